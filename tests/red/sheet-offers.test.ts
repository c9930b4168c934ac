import { expect, test } from "vitest";
import { bandFor, lastBand } from "../../src/rules/core/helpers/bands.ts";
import { totalOf } from "../../src/rules/core/sum.ts";
import { profileOf } from "../../src/rules/red/derive/profile.ts";
import { checkTerms } from "../../src/rules/red/features/skills/skill-check.ts";
import { dvAt } from "../../src/rules/red/mechanics/range.ts";
import { SKILL_CATEGORIES } from "../../src/rules/red/model/skill-categories.ts";
import { SKILL_IDS, STATS } from "../../src/rules/red/model/skills.ts";
import { odds } from "../../src/rules/red/odds/index.ts";
import { opposedOffer } from "../../src/rules/red/offers/skills.ts";
import { say } from "../support/scenario.ts";
import { red } from "./support.ts";

const profile = (game, name) => profileOf(game.fighter(name), game.arena.rules);

test("range bands work in any order", () => {
  const table = red({ A: {} }).arena.library.find("rangeTable", "pistol");
  const bands = table.system.bands.toReversed();
  for (const metres of [0, 6, 7, 25, 26, 200, 201])
    expect(dvAt({ system: { bands } }, metres)).toBe(dvAt(table, metres));
  expect(bandFor(bands, "metres", 7)).toEqual({ metres: 12, dv: 15 });
  expect(lastBand(bands, "metres")).toEqual(table.system.bands.at(-1));
});

test("every skill stands in one category", () => {
  expect(Object.values(SKILL_CATEGORIES).flat().sort()).toEqual(SKILL_IDS.toSorted());
});

test("the total shown for a skill or a stat is what a check adds to its die", () => {
  const game = red({ A: { hp: 5, gear: ["Flak (Body)", "Broken Jaw", "Damaged Eye"] } });
  const shown = (skill) => totalOf(checkTerms(profile(game, "A"), skill));
  for (const skill of [...SKILL_IDS, ...STATS])
    expect(game.do("check", "5", { skill }).totals, skill).toEqual([shown(skill) + 5]);
  expect([shown("stealth"), shown("persuasion"), shown("perception")]).toEqual([0, 0, 2]);
});

test("an opposed check picks what resists it, and names the opponent", () => {
  const game = red({ A: {}, B: {} });
  const opposed = (name, stat) =>
    opposedOffer(profile(game, "A"), profile(game, "B"), { name, label: name, stat });
  expect(say(opposed("stealth", "dex").hint)).toBe("stealth against B’s Perception.");
  expect(opposed("Juggling", "dex").choices).toEqual({ skill: "Juggling", against: "dex" });
});

test("a grenade, a knife and a captive are not all thrown by a button of one name", () => {
  const game = red({ A: { gear: ["Light Melee Weapon"] }, B: {} });
  game.do("grab", "9 2", { targets: ["B"] });
  const labels = game.offers().map(({ label }) => say(label));
  expect(labels.filter((label) => label.startsWith("Throw"))).toEqual([
    "Throw weapon",
    "Throw an object",
    "Throw B",
  ]);
});

test("a shot at someone behind cover shows no odds, and says why", () => {
  const game = red({
    A: { at: [0, 0], gear: ["Heavy Pistol"] },
    Cover: { from: "Car Door", at: [6, 0] },
    B: { at: [8, 0] },
  });
  const [{ action, item, choices, detail }] = game.offers("A", "B");
  const at = (name) =>
    odds(
      { actor: game.fighter("A").id, action, item, choices, targets: [game.fighter(name).id], waived: true },
      game.arena,
    );
  expect([say(detail), at("B")]).toEqual(["Behind cover", null]);
  expect(at("Cover").hit).toBeGreaterThan(0);
});
