import { describe, expect, test } from "vitest";
import { objection } from "../../src/rules/core/engine/attempt.ts";
import { copy } from "../../src/rules/core/data.ts";
import { softwareOf } from "../../src/rules/red/derive/deck.ts";
import { profileOf } from "../../src/rules/red/derive/profile.ts";
import {
  creationProblems,
  skillPointsLeft,
  statPointsLeft,
  withSubject,
} from "../../src/rules/red/features/creation/points.ts";
import { RED } from "../../src/rules/red/index.ts";
import { ROLES } from "../../src/rules/red/model/campaign.ts";
import { billOffers, downtimeOffers } from "../../src/rules/red/offers/life.ts";
import { roleCheckOffer, rolePageOffers } from "../../src/rules/red/offers/roles.ts";
import { catalogueOf, say } from "../support/scenario.ts";
import { combat, red } from "./support.ts";

const READY_MADE = catalogueOf(RED).packs.find(({ name }) => name === "red-ready-made").entries;

/** A ready-made character who has finished their making. */
function made(role) {
  const game = red({ A: {} });
  Object.assign(game.fighter("A").system, copy(READY_MADE.find(({ system }) => system.role === role).system));
  game.do("outfit");
  return game;
}

describe("the ready-made characters", () => {
  test("are one of each role", () => {
    expect(READY_MADE.map(({ system }) => system.role).sort()).toEqual(ROLES.slice(1).sort());
  });

  test.each(READY_MADE)(
    "$name spends every point, can pay for the basket, and has a loaded gun",
    (sample) => {
      expect([creationProblems(sample), statPointsLeft(sample), skillPointsLeft(sample)]).toEqual([[], 0, 0]);
      const game = made(sample.system.role);
      const { system, items } = game.fighter("A");
      expect(system.money).toBeGreaterThanOrEqual(0);
      expect(system.creation.step).toBe("");
      expect(game.report("A").stats.emp).toBeGreaterThan(2);
      expect(items.filter((item) => item.type === "armor" && item.system.worn)).toHaveLength(2);
      expect(items.some((item) => item.type === "weapon" && item.system.loaded > 0)).toBe(true);
    },
  );

  test.each(ROLES.slice(1))("every button on a %s's pages is worded, and the role can be rolled", (role) => {
    const { arena, fighter } = made(role);
    const view = { actor: profileOf(fighter("A"), arena.rules), situation: arena, target: null };
    const check = roleCheckOffer(view, { role, rank: 4 });
    const offers = [
      check,
      ...rolePageOffers(view, { role, rank: 4 }),
      ...billOffers(fighter("A"), arena),
      ...downtimeOffers(fighter("A"), arena),
    ];
    const words = offers.flatMap(({ label, hint, inputs = [] }) => [
      label,
      hint,
      ...inputs.flatMap((input) => [input, ...(input.options ?? [])].map((each) => each.label)),
    ]);
    expect(words.map(say)).not.toContain("");
    expect(objection(RED, arena, { ...check, actor: fighter("A").id, byGm: false })).toBeNull();
  });
});

test("a Fixer's first foreign language is free at creation, and later ranks give more", () => {
  const { system } = red({ A: { roles: { Fixer: 4 } } }).fighter("A");
  const adding = (draft, ...skill) => ({
    system: { ...draft.system, customSkills: withSubject(draft, ...skill) },
  });
  const one = adding({ system }, "language", "Polish");
  const two = adding(one, "language", "Thai");
  expect(two.system.customSkills.map(({ level }) => level)).toEqual([4, 1]);
  expect([{ system }, one, two].map(skillPointsLeft)).toEqual([86, 86, 85]);

  const game = made("fixer");
  expect(game.refusal("learnLanguage", { language: "Thai" })).toMatch("every language");
  game.fighter("A").system.rank = 5;
  expect(game.refusal("learnLanguage", { language: "mandarin" })).toMatch("already");
  for (const language of ["Thai", "Hindi"]) game.do("learnLanguage", "", { language });
  expect(game.fighter("A").system.customSkills.at(-1)).toMatchObject({ name: "language (Hindi)", level: 4 });
  expect(game.refusal("learnLanguage", { language: "Zulu" })).toMatch("every language");
});

test("a motor pool gives a pick back only with the GM's leave, down to none", () => {
  const game = made("nomad");
  expect(game.refusal("motorPool", { add: "Jetski" })).toMatch("only that many");
  expect(game.refusal("motorPool", { drop: "Compact Groundcar" })).toMatch("cannot be taken back");
  expect(game.refusal("motorPool", { picks: ["Jetski"] })).toMatch("cannot be taken back");
  game.do("motorPool", "", { drop: "Compact Groundcar", waived: true });
  game.do("motorPool", "", { add: "Jetski" });
  const { motorPool } = game.fighter("A").system;
  expect(motorPool).toEqual({ picks: ["roadbike", "heavy-chassis", "nos", "jetski"], out: "roadbike" });
  for (const drop of motorPool.picks) game.do("motorPool", "", { drop, waived: true });
  expect(game.fighter("A").system.motorPool).toEqual({ picks: [], out: "" });
});

test("a Tech can name the item to upgrade as goods", () => {
  const game = made("tech");
  const goods = game.item("A", "Light Armorjack (Body)").id;
  game.do("startProject", "9", { kind: "upgrade", goods, upgrade: "extraSp" });
  expect(game.item("A", "Light Armorjack (Body)").system.sp.body).toBe(12);
});

test("a new Netrunner's programs start in the deck", () => {
  expect(softwareOf(made("netrunner").fighter("A"))).toHaveLength(5);
});

test("a combat that cost the crew nothing still has a closing card, which leads on to their pay", () => {
  expect(combat({ A: {}, B: {} }).step({ tracker: "end" }).text).toMatch("nothing to reload");
});
