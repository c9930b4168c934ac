import { expect, test } from "vitest";
import { planVolley } from "../../src/applications/hud/plan-volley.ts";
import { actionMenuOf } from "../support/action-menus.ts";
import { refereed } from "../support/memory-world.ts";
import { say } from "../support/scenario.ts";
import { hp } from "./fighters.ts";

test("a volley fires at its full rate, spreads over the targets, and leaves out who cannot attack", () => {
  const goon = (y, gear = "Heavy Pistol") => ({ gear: [gear], at: [1, y] });
  const fighters = {
    A: goon(1),
    B: goon(3, "Very Heavy Pistol"),
    C: goon(5),
    X: { at: [11, 1] },
    Y: { at: [11, 3] },
    Z: { at: [11, 5] },
  };
  const { arena, fighter } = refereed({ ruleset: "red", fighters });
  fighter("C").items[0].system.loaded = 0;
  const field = { ruleset: arena.ruleset, actionMenu: actionMenuOf(arena), situation: arena };
  const plan = (targets) =>
    planVolley(field, [..."ABC"].map(fighter), [...targets].map(fighter)).map(({ shots, obstacle }) =>
      obstacle ? say(obstacle) : shots.map(({ target }) => target.id).join(""),
    );
  expect(plan("XY")).toEqual(["XX", "Y", expect.stringMatching(/\w \w/)]);
  expect(plan("XYZ").slice(0, 2)).toEqual(["XZ", "Y"]);
});

test("a RedMenace NPC joins a volley out of turn with its Banked AP", async () => {
  const foe = { archetype: "Defender", side: "foes" };
  const table = refereed({
    ruleset: "redmenace",
    fighters: { Ada: { archetype: "Marksman", side: "heroes" }, A: foe, B: foe },
  });
  const { arena, fighter } = table;
  await table.tracker(arena.startFight(["A", "Ada", "B"]));
  await table.tracker(arena.nextTurn());
  const field = { ruleset: arena.ruleset, actionMenu: actionMenuOf(arena), situation: arena };
  const [ready, spent] = planVolley(field, [..."AB"].map(fighter), [fighter("Ada")]);
  expect(say(spent.obstacle)).toMatch(/1 AP/);
  await table.send({ kind: "act", orders: [ready.shots[0].order], volley: true }, { dice: [20] });
  expect([fighter("A").system.ap, hp(table, "Ada")]).toEqual([1, 2]);
});
