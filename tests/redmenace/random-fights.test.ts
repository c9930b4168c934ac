import { expect, test } from "vitest";
import { REDMENACE } from "../../src/rules/redmenace/index.ts";
import { randomFights } from "../support/random-fights.ts";
import { catalogueOf } from "../support/scenario.ts";
import { square } from "./skirmish.ts";

const moves = catalogueOf(REDMENACE)
  .library.all("menaceMove")
  .filter(({ system }) => system.tier !== "basic");

/** Four fighters who between them have every move. */
function fighters(mapped) {
  const specs = ["Ada", "Bo", "Cy", "Di"].map((name, i) => [
    name,
    {
      type: i === 3 ? "menaceNpc" : "menaceCharacter",
      player: i < 3,
      side: i % 2 === 0 ? "heroes" : "foes",
      desperate: true,
      moves: moves.filter((_, n) => n % 4 === i).map((move) => move.name),
      ...(mapped && { at: square(i % 2, Math.floor(i / 2)) }),
    },
  ]);
  return Object.fromEntries(specs);
}

function invariant({ name, type, system }, { fighters: all }) {
  const inScene = (id) => all.has(id) && !all.get(id).system.out;
  const sources =
    type === "menaceZone"
      ? [system.zone.source]
      : [...system.conditions.map(({ source }) => source), system.owner];
  if (!sources.filter(Boolean).every(inScene))
    throw new Error(`${name} keeps something of a fighter who has left`);
  if (system.hp.value > system.hp.max) throw new Error(`${name} has too much HP`);
  if (system.tempHp?.value > 1) throw new Error(`${name}'s temporary HP has stacked`);
  if (system.charged > 0 && !system.charging) throw new Error(`${name} has a charge without charging`);
}

test.each([
  { where: "on a map", mapped: true, houseRules: {} },
  {
    where: "with no map and every house rule",
    mapped: false,
    houseRules: { reactionsDrainBank: false, debuffDamage: true, loseBasicMoves: true, autoDesperate: true },
  },
])("random fights $where keep the rules' invariants, and undo exactly", async ({ mapped, houseRules }) => {
  const file = {
    ruleset: "redmenace",
    houseRules: { ...houseRules, generalMoves: 32, startingAp: 4 },
    fighters: fighters(mapped),
  };
  expect([...(await randomFights(file, { invariant, runs: 10 }))]).toEqual(
    expect.arrayContaining(["use", "check", "damage", "dismiss"]),
  );
});
