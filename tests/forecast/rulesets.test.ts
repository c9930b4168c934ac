import { describe, expect, test } from "vitest";
import { objection } from "../../src/rules/core/engine/attempt.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { Forecast } from "../../src/simulation/forecast/forecast.ts";
import { actionMenuOf } from "../support/action-menus.ts";
import { catalogueOf, scenario } from "../support/scenario.ts";
import { encounterFor, forecaster, TACTICS } from "./support.ts";

const LONG = Boolean(process.env.FLATLINE_LONG);

/** A mixed pair for each side, with guns and blades between them. */
const PAIRS = {
  red: ["Rust Rat", "Rust Rat Bruiser"],
  xyberpunk: ["Ines Tarrow", "Dock Rat"],
  "combat-flow": ["Gunfighter", "Enforcer"],
  redmenace: ["Tamsin Cogg", "Alley Cutpurse"],
  "steel-and-chaos": ["Militia Soldier", "Two-Gun Raider"],
};

describe.each(RULESETS)("$id", (ruleset) => {
  const { id } = ruleset;
  const forecast = forecaster(id);
  const side = (name, more) =>
    Object.fromEntries(PAIRS[id].map((from) => [`${name} ${from}`, { from, side: name, ...more }]));
  const people = catalogueOf(ruleset).actors.filter((actor) => TACTICS[id].takesPart(actor));

  test("equal sides win equally often, though one is listed first and has players", () => {
    // The small sample has the 95% margin. Five large ones would miss that by chance too often, so they have 99.7%.
    const [runs, errors] = LONG ? [10_000, 3] : [300, 1.96];
    const { wins, draws } = forecast({ ...side("crew", { player: true }), ...side("gang") }, { runs });
    expect(draws.value).toBeLessThan(0.1);
    // The two margins together are that of the difference.
    expect(Math.abs(wins.crew - wins.gang)).toBeLessThan(2 * errors * Math.sqrt(0.25 / runs));
  });

  test("twice as many nearly always win", () => {
    expect(
      forecast({ ...side("crew"), ...side("gang", { count: 2 }) }, { runs: 40 }).wins.gang,
    ).toBeGreaterThan(0.75);
  });

  test("every pack fighter can be forecast on three sides, and a chunk goes the same whatever came before", () => {
    const fighters = Object.fromEntries(
      people.map(({ name }, i) => [name, { from: name, side: `side ${i % 3}` }]),
    );
    const encounter = encounterFor(id, fighters);
    const before = JSON.stringify(encounter);
    const fights = new Forecast(TACTICS[id], encounter);
    const [first, second, again] = [0, 1, 0].map((index) => fights.playChunk(index, LONG ? 100 : 2));
    expect(again).toEqual(first);
    expect(second).not.toEqual(first);
    expect(JSON.stringify(encounter)).toBe(before);
  });

  test("every attack button of every pack fighter has odds", () => {
    const without = [];
    let counted = 0;
    for (const { name } of people) {
      const fighters = { Ada: { from: name, at: [1, 1] }, Bo: { from: PAIRS[id][0], at: [3, 1] } };
      const { arena, fighter } = scenario({ ruleset: id, fighters });
      const menu = actionMenuOf(arena);
      for (const { action, item, choices = {}, group } of menu.offers(fighter("Ada"), arena, [
        fighter("Bo"),
      ])) {
        const order = { actor: "Ada", action, item, choices, targets: ["Bo"], byGm: true };
        if ((group !== "attack" && action !== "attack") || objection(ruleset, arena, order)) continue;
        if (menu.odds(order, arena)) counted++;
        else without.push([name, action, item, choices]);
      }
    }
    expect(without).toEqual([]);
    expect(counted).toBeGreaterThanOrEqual(people.length / 2);
  });
});
