import { describe, expect, test } from "vitest";
import { ACTOR_BASICS, ITEM_BASICS } from "../../src/rules/core/fighter.ts";
import { count, group, list, plainText } from "../../src/rules/core/shape.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { Catalogue } from "../../src/simulation/catalogue.ts";
import { glyphOf } from "../../tools/build/art.ts";
import { documentsOf } from "../../tools/build/documents.ts";
import { manifestOf, templateOf } from "../../tools/build/manifest.ts";
import { readJson } from "../../tools/build/sources.ts";
import { catalogueOf } from "../support/scenario.ts";

const person = { ...ACTOR_BASICS, hands: group({ held: list(plainText()) }, { internal: true }) };
const ruleset = {
  id: "toy",
  actors: { hero: person, goon: person },
  items: {
    tool: { ...ITEM_BASICS, skill: plainText(), host: plainText("", { internal: true }), uses: count(3) },
  },
};
const tool = (name, system = {}) => ({ name, type: "tool", icon: "wrench", system });
const actor = (type, more = {}) => ({ name: type, type, icon: "cowled", ...more });

function catalogue(tools, actors = []) {
  return new Catalogue(ruleset, {
    tools: { type: "Item", label: "Tools", entries: tools },
    people: { type: "Actor", label: "People", entries: actors },
  });
}

const built = (...entries) => catalogue(...entries).packs.map((pack) => documentsOf(ruleset, pack));

describe("pack documents", () => {
  test("an item's id follows its key, whatever its name, place or numbers", () => {
    const [[before]] = built([tool("Saw")]);
    const [[other, after]] = built([tool("Axe"), tool("Hacksaw", { key: "saw", uses: 9 })]);
    expect(after._id).toBe(before._id);
    expect(other._id).not.toBe(before._id);
  });

  test("references follow gear to its new id, and text that only shares its name does not", () => {
    const gear = ["Saw", "Saw", { name: "Blade", system: { host: "Saw 2", skill: "Saw" } }];
    const system = { hands: { held: ["Saw"] } };
    const [, [hero]] = built([tool("Saw"), tool("Blade")], [actor("hero", { gear, system })]);
    const [first, second, blade] = hero.items;
    expect(first._id).not.toBe(second._id);
    expect(hero.system.hands.held).toEqual([first._id]);
    expect(blade.system).toMatchObject({ host: second._id, skill: "Saw" });
  });

  test("a player character's token is linked and a goon's is not, and each shows its side", () => {
    const [, [hero, goon]] = built([], [actor("hero", { side: "friendly" }), actor("goon")]);
    expect(hero.prototypeToken).toMatchObject({ actorLink: true, disposition: 1, bar1: { attribute: "hp" } });
    expect(goon.prototypeToken).toMatchObject({ actorLink: false, disposition: -1 });
    expect(goon.prototypeToken.texture.src).toBe("systems/flatline/assets/icons/hostile/cowled.svg");
  });

  test.each([
    [[tool("Saw"), tool("Saw")], 'Saw: its name or key is already that of "Saw"'],
    [[tool("Saw"), tool("SAW", { key: "big" })], 'SAW: its name or key is already that of "Saw"'],
    [[tool("Saw", { uses: -1 })], "Saw.system.uses: expected at least 0, not -1"],
    [[tool("Saw", { usez: 1 })], "Saw.system.usez: this key is not known"],
    [[{ ...tool("Saw"), type: "gun" }], 'Saw.type: "gun" is not one of tool'],
  ])("a faulty item is refused by file and name: %#", (tools, message) => {
    expect(() => catalogue(tools)).toThrow(`packs/toy/tools.json: ${message}`);
  });

  test("two actors of one name are refused", () => {
    expect(() => catalogue([], [actor("goon"), actor("goon")])).toThrow("people.json: goon: another actor");
  });

  test("an unknown icon is refused with its place and some that exist", () => {
    expect(() => glyphOf("pistol-gunn", "src/a.ts")).toThrow(/^src\/a\.ts: .*"pistol-gunn".*pistol-gun\b/);
  });
});

describe("the manifest and template.json", () => {
  test("declare the same types and rich text, with each type's defaults", () => {
    const catalogues = [catalogue([])];
    expect(manifestOf(catalogues).documentTypes).toEqual({
      Actor: { hero: { htmlFields: ["notes"] }, goon: { htmlFields: ["notes"] } },
      Item: { tool: { htmlFields: ["description"] } },
      ChatMessage: { card: {} },
    });
    expect(templateOf(catalogues).Item).toEqual({
      types: ["tool"],
      htmlFields: ["description"],
      tool: { key: "", description: "", skill: "", host: "", uses: 3 },
    });
  });

  test("are current in the repository (if not, run `npm run generate`)", () => {
    const catalogues = RULESETS.map(catalogueOf);
    expect(readJson("system.json")).toEqual(manifestOf(catalogues));
    expect(readJson("template.json")).toEqual(templateOf(catalogues));
  });

  test("give no subtype to two rulesets", () => {
    const types = RULESETS.flatMap(({ actors, items }) => Object.keys({ ...actors, ...items }));
    expect(types.filter((type, i) => types.indexOf(type) !== i)).toEqual([]);
  });
});
