import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isData, isList } from "../../src/rules/core/data.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { BadInput } from "../../src/simulation/bad-input.ts";
import { Replay } from "../../src/simulation/replay.ts";
import { readScenario } from "../../src/simulation/scenario.ts";
import { readJson } from "../../tools/build/sources.ts";
import { catalogueOf, scenario } from "../support/scenario.ts";

const EXAMPLE = readJson("docs/examples/autofire.json");
const [BURST] = EXAMPLE.steps;

const withTomo = (Tomo) => ({ ...EXAMPLE, fighters: { ...EXAMPLE.fighters, Tomo } });
const withStep = (changes) => ({ ...EXAMPLE, steps: [{ ...BURST, ...changes }] });
const only = (fighters) => scenario({ ruleset: "red", fighters });

function faultIn(file) {
  try {
    return void new Replay(readScenario(file, catalogueOf)).reports;
  } catch (error) {
    if (error instanceof BadInput) return error.message;
    throw error;
  }
}

describe("reading a scenario", () => {
  test("a count makes numbered fighters on one side, who share no gear", () => {
    const { fighter, item } = only({ Goon: { count: 2, gear: ["Heavy Pistol"] } });
    expect([fighter("Goon 1").side, fighter("Goon 2").side]).toEqual(["Goon", "Goon"]);
    expect(item("Goon 1", "Heavy Pistol").system).not.toBe(item("Goon 2", "Heavy Pistol").system);
  });

  test("pack items are found whatever their case and spaces, and two of a kind get their own ids", () => {
    const { items } = only({ Tomo: { gear: [" heavy\u00a0pistol", "Heavy Pistol"] } }).fighter("Tomo");
    const pistols = items.filter(({ name }) => name === "Heavy Pistol");
    expect(pistols.map(({ id }) => id)).toEqual(["Heavy Pistol", "Heavy Pistol 2"]);
  });

  test.each(["constructor", "__proto__", "Zoë 🐍", "<b>{name}</b>"])("a fighter may be called %s", (name) => {
    expect(only({ [name]: {} }).report(name).hp).toBe(40);
  });

  test.each(RULESETS.map((ruleset) => [ruleset.id, ruleset]))(
    "every pack actor of %s can be cast",
    (id, ruleset) => {
      const names = catalogueOf(ruleset).actors.map(({ name }) => name);
      const fighters = Object.fromEntries(names.map((name) => [name, { from: name }]));
      const { reports } = new Replay(readScenario({ ruleset: id, fighters }, catalogueOf));
      expect(reports.map(({ name }) => name)).toEqual(names);
    },
  );
});

describe("bad input names its place and cause", () => {
  test.each([
    ["expected an object", []],
    ["ruleset: this is missing", {}],
    ['ruleset: "Red" is not one of red', { ...EXAMPLE, ruleset: "Red" }],
    ['preset: "toString" is not one of handbook, core', { ...EXAMPLE, preset: "toString" }],
    ["step: this key is not known", { ...EXAMPLE, step: [] }],
    ["houseRules.nope: this key is not known", { ...EXAMPLE, houseRules: { nope: true } }],
    ["fighters: expected an object", { ...EXAMPLE, fighters: [] }],
    ["fighters: a fighter needs a name", { ...EXAMPLE, fighters: { " ": {} } }],
    ["fighters: there are over 500", { ...EXAMPLE, fighters: { A: { count: 500 }, B: {} } }],
    ['fighters.A 2: there are two of "A 2"', { ...EXAMPLE, fighters: { A: { count: 2 }, "A 2": {} } }],
    ["steps: expected a list, not an object", { ...EXAMPLE, steps: BURST }],
    ['fight.current: "Ann" is not one of Vesna, Tomo', { ...EXAMPLE, fight: { round: 1, current: "Ann" } }],

    ["fighters.Tomo: expected an object", withTomo(null)],
    ["fighters.Tomo.armour: this key is not known", withTomo({ armour: 11 })],
    ["fighters.Tomo.count: expected a whole number, not 1.5", withTomo({ count: 1.5 })],
    ["fighters.Tomo.at[2]: the list is too long", withTomo({ at: [1, 2, 3] })],
    ['fighters.Tomo.statuses: "sad" is not one of', withTomo({ statuses: ["sad"] })],
    ['fighters.Tomo.from: no pack actor is named "Nobody"', withTomo({ from: "Nobody" })],
    ['gear[0]: no pack item is named "Armorjack"; did you mean "', withTomo({ gear: ["Armorjack"] })],
    [
      'gear[0]: no pack item is named "Asault Rifle"; did you mean "Assault Rifle"',
      withTomo({ gear: ["Asault Rifle"] }),
    ],

    ["steps[0].actor: this is missing", withStep({ actor: undefined })],
    ['steps[0].targets: "Tom" is not one of Vesna, Tomo', withStep({ targets: ["Tom"] })],
    ['steps[0].targets: expected a list, not "Tomo"', withStep({ targets: "Tomo" })],
    ['steps[0].item: "Shotgun" is not one of', withStep({ item: "Shotgun" })],
    ["steps[0].range: expected at least 0, not -1", withStep({ range: -1 })],
    ['steps[0].range: expected a number, not "14"', withStep({ range: "14" })],
    ["steps[0].rnage: this key is not known", withStep({ rnage: 14 })],
    ["steps[0].valueOf: this key is not known", withStep({ valueOf: 14 })],
    ["steps[0]: a step needs exactly one of action,", withStep({ action: undefined })],
    ["steps[0]: a step needs exactly one of action,", withStep({ wait: 3 })],
    ["steps[0].tracker: no combat has been started", { ...EXAMPLE, steps: [{ tracker: "next" }] }],
    ["steps[0].answers: nobody was asked for: dodge", withStep({ answers: ["dodge"] })],
    ["steps[0].dice: ran out after 2 faces, with a d6 to roll", withStep({ dice: [7, 2] })],
    ["steps[0].dice: faces left unused: 4, 5", withStep({ dice: [7, 2, 3, 4, 5] })],
    ["steps[0].dice[1]: 7 is not a face of a d6", withStep({ dice: [7, 7, 3] })],
    ["steps[0].dice[0]: expected at least 1, not 0", withStep({ dice: [0, 2, 3] })],
  ])("%s", (message, file) => {
    expect(faultIn(file)).toContain(message);
  });

  const pathsIn = (value) =>
    isData(value) || isList(value)
      ? Object.entries(value).flatMap(([key, each]) => [
          [key],
          ...pathsIn(each).map((path) => [key, ...path]),
        ])
      : [];

  test("whatever is put anywhere in a scenario, it plays or the fault is told in one line", () => {
    expect(faultIn(EXAMPLE)).toBeUndefined();
    const odd = fc.constantFrom(undefined, null, -1, 0.5, 1e308, Infinity, "", "constructor", [], [[]], {});
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(EXAMPLE)), fc.oneof(odd, fc.jsonValue()), (path, value) => {
        const file = structuredClone(EXAMPLE);
        path.slice(0, -1).reduce((parent, key) => parent[key], file)[path.at(-1)] = value;
        expect(faultIn(file) ?? "played").toMatch(/^(played|[a-z].*: .+)$/);
      }),
      { seed: 1, numRuns: process.env.FLATLINE_LONG ? 20_000 : 300 },
    );
  });
});
