import { expect, test } from "vitest";
import { attempt } from "../../src/rules/core/engine/attempt.ts";
import { seededDice } from "../../src/simulation/dice.ts";
import { foe, hero, skirmish } from "../redmenace/skirmish.ts";
import { actionMenuOf } from "../support/action-menus.ts";
import { scenario } from "../support/scenario.ts";

function menaceOdds(item, { aims = false } = {}) {
  const game = skirmish({
    Ada: hero("Duelist", { moves: ["Aim", "Double Strike"] }),
    Rat: foe("Scoundrel", { minion: true, hp: 2 }),
  });
  if (aims) game.use("Ada", "Aim", "Rat");
  const order = { actor: "Ada", action: "use", item, targets: ["Rat"], choices: { type: "melee" } };
  return actionMenuOf(game.arena).odds(order, game.arena);
}

const near = (hit, damage, drop) => ({
  open: null,
  hit: expect.closeTo(hit, 9),
  damage: expect.closeTo(damage, 9),
  drop: expect.closeTo(drop, 9),
});

test("a Double Strike has two rolls at 45%, and Aim helps only the first", () => {
  expect(menaceOdds("Double Strike")).toEqual(near(1 - 0.55 ** 2, 0.9, 0.45 ** 2));
  expect(menaceOdds("Double Strike", { aims: true })).toEqual(near(1 - 0.3 * 0.55, 0.7 + 0.45, 0.7 * 0.45));
});

test("a Fatal Clash at +1 wins 210 of 400 pairs and ties 19", () => {
  expect(menaceOdds("Fatal Clash")).toEqual(near(229 / 400, (2 * 210 + 19) / 400, 210 / 400));
});

test("a Pin has only a chance to hit", () => {
  expect(menaceOdds("pin")).toEqual({ ...near(0.55, 0, 0), harmless: true });
});

test("the odds of RED's Grab agree with playing it", () => {
  const { arena, fighter } = scenario({
    ruleset: "red",
    fighters: { Ada: { skills: { Brawling: 4 } }, Bo: {} },
  });
  const order = { actor: "Ada", action: "grab", targets: ["Bo"], range: 2, choices: {} };
  const [dice, runs] = [seededDice(3), 4000];
  let held = 0;
  for (let run = 0; run < runs; run++) {
    const play = attempt(arena.ruleset, arena, { order }, dice);
    if (fighter("Bo").system.grapple.heldBy) held++;
    play.revert();
  }
  expect(Math.abs(actionMenuOf(arena).odds(order, arena).hit - held / runs)).toBeLessThan(0.025);
});
