import { describe, expect, test } from "vitest";
import { npcFields } from "../../src/import/roster/fields.ts";
import { correctedNpc } from "../../src/import/roster/needed.ts";
import { readRoster } from "../../src/import/roster/read.ts";
import { rosterOf } from "../../src/import/roster/rosters.ts";
import { valueAt } from "../../src/rules/core/data.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { systemOf } from "../../src/simulation/catalogue.ts";
import { readCatalogue, readText } from "../../tools/build/sources.ts";
import { say } from "../../tools/cli/wording.ts";

const OTHERS = RULESETS.slice(1);
const catalogues = new Map(OTHERS.map((ruleset) => [ruleset.id, readCatalogue(ruleset)]));
const contextOf = (id) => ({ roster: rosterOf(id), library: catalogues.get(id).library, say });
const sample = (id) => readText(`tests/import/fixtures/rosters/${id}.csv`);

/** Whatever is read must fit the shapes. */
function read(id, source) {
  const context = contextOf(id);
  const { actors, items } = context.roster.ruleset;
  const { fighters, remarks } = readRoster(source, context);
  const npcs = fighters.map(({ fighter, count, guessed }) => ({
    ...systemOf(actors, fighter.type, fighter.system, ""),
    name: fighter.name,
    count,
    guessed,
    gear: fighter.items.map(({ name, type, system }) => ({ name, ...systemOf(items, type, system, "") })),
  }));
  return { npcs, remarks: [...remarks, ...fighters.flatMap((each) => each.remarks)].map(say) };
}

const named = (...names) => names.map((name) => (typeof name === "string" ? { name } : name));

const EXPECTED = {
  xyberpunk: [
    {
      role: "Ganger",
      stats: { ref: 7, body: 8 },
      skills: { handgun: 5, melee: 3, dodge: 2 },
      notes: "<p>Flees when alone</p>",
      guessed: [],
      gear: named(
        { name: "9mm Pistol", ammo: "ap", inHand: true },
        { name: "Knife", inHand: false },
        "Kevlar Vest",
        "AP Rounds",
      ),
    },
    { gear: named("12mm Pistol", { sp: { head: 14, leftLeg: 14 } }, "Standard Rounds") },
  ],
  "combat-flow": [
    {
      hp: { value: 18, max: 18 },
      traits: { tech: 1 },
      skills: { guns: 3, melee: 4 },
      gear: named({ held: true }, { held: true }, { held: false }, "Jacket"),
    },
    { body: "mechanical", gear: named("Rifle", { name: "Grenade", quantity: 2 }, "Plate") },
  ],
  redmenace: [
    { hp: { value: 1, max: 1 }, melee: 2, range: 0, defense: 11, minion: true, gear: named("Ram") },
    {
      hp: { value: 6, max: 6 },
      melee: 3,
      defense: 14,
      guessed: [],
      gear: named("Duelist", "Parry", "Double Strike", "Challenge", "Fatal Clash"),
    },
  ],
  "steel-and-chaos": [
    {
      attributes: { ps: 14, spd: 15 },
      sdc: { value: 24, max: 24 },
      mega: false,
      bonuses: { parry: { handToHand: 2 } },
      guns: { energyRifle: { tier: "skill" } },
    },
    { hp: { value: 90, max: 90 }, mega: true, actions: 5, gear: [{ name: "Vibro-Blade", damage: "3d6" }] },
  ],
};

describe.each(OTHERS.map(({ id }) => id))("%s", (id) => {
  test("a roster is read whole, with commas, tabs or a title", () => {
    const clean = read(id, sample(id));
    expect(clean).toMatchObject({ npcs: EXPECTED[id], remarks: [] });
    expect(clean.npcs).toMatchObject([
      { name: "Pier Thug", count: 3 },
      { name: "Señora Vex", count: 1 },
    ]);
    const tabs = sample(id)
      .replace(/,(?! )/g, "\t")
      .replaceAll("\n", "\r\n");
    expect(read(id, `\ufeffNight one\r\n\r\n${tabs}`)).toEqual(clean);
  });

  test("every number on the NPC's sheet can be a column, under its labels", () => {
    const numbers = npcFields(contextOf(id)).all.filter(
      ({ field, path }) => field.kind === "number" && !path.startsWith("armor."),
    );
    expect(numbers.length).toBeGreaterThan(3);
    for (const { path, labels } of numbers)
      expect(valueAt(read(id, `Name\t${labels.join(" ")}\nA\t4`).npcs[0], path), path).toBe(4);
  });

  test("the packs have at least ten NPCs, no two alike", () => {
    const npcs = catalogues.get(id).actors.filter(({ type }) => type === rosterOf(id).npc);
    expect(
      new Set(npcs.map(({ items }) => items.map(({ name }) => name).join())).size,
    ).toBeGreaterThanOrEqual(10);
  });

  test("a text with no NPC is refused", () => {
    expect(() => read(id, "Milk, eggs\nand bread")).toThrow();
  });
});

describe("a Xyberpunk stat block", () => {
  const thug = {
    name: "Pier Thug",
    stats: { int: 4, ref: 7, body: 8 },
    skills: { handgun: 5 },
    gear: named("9mm Pistol", "Kevlar Vest", "Standard Rounds"),
  };

  test.each([
    "Pier Thug\nINT 4 REF 7 BODY 8\nSkills: Handgun 5\nWeapons: 9mm Pistol\nArmor: Kevlar Vest",
    "Pier Thug: INT 4, REF 7, BODY 8, Handgun +5, 9mm Pistol, Kevlar Vest",
    "Name: Pier Thug\nRole: Ganger\nINT: 4  REF: 7  BODY: 8\nSave: 8  BTM: -3\nHandgun: 5\nGear: 9mm Pistol; Kevlar Vest",
    "## Pier Thug\n\n**INT** [4] **REF** [7] **BOD** [8]\n- Handgun 5\n- 9mm Pistol\n- Kevlar Vest",
    "Pier Thug\nINT REF BODY\n4 7 8\nSkills:\nHandgun 5\nWeapons: 9mm Pistol + Kevlar Vest",
    "Pier Thug\nA big man in a wet coat.\nStats: INT 4, REF 7, BODY 8\nSkills: Handgun (5).\nWeapons: 9mm Pistol, Kevlar Vest.",
  ])("is read from %j, alone or twice over", (block) => {
    expect(read("xyberpunk", block)).toMatchObject({ npcs: [thug], remarks: [] });
    expect(read("xyberpunk", `${block}\n\n${block}`)).toMatchObject({ npcs: [thug, thug], remarks: [] });
  });

  test("takes a count, SP by location and a skill of its own, and says what it doubts", () => {
    const { npcs, remarks } = read(
      "xyberpunk",
      "Guard x4\nREF 7, BODY 8, BTM -1\nSkills: Stealth 4\nArmor: Head 14, Torso 18\nCyberware: Optics",
    );
    expect(npcs).toMatchObject([
      {
        name: "Guard",
        count: 4,
        otherSkills: [{ name: "Stealth", rank: 4 }],
        gear: [{ sp: { head: 14, torso: 18, leftArm: 0 } }],
        notes: expect.stringContaining("Optics"),
      },
    ]);
    expect(remarks).toEqual([
      expect.stringContaining('"Stealth"'),
      expect.stringContaining("the rules make it 3"),
    ]);
  });
});

test("a bad cell is named with its line, kept in the notes, and marked as a guess", () => {
  const { npcs, remarks } = read(
    "combat-flow",
    "Name,REF,HP,Body,Loot,Gear\n<b>A</b>,9,12-Oct,slime,5 eb,Pistol",
  );
  expect(remarks).toEqual([
    'The column "Loot" is not known, and is kept in the notes.',
    'line 2: REF: "9" was not used, as the number must be from 1 to 5.',
    'line 2: HP: "12-Oct" was not used, as it is not a whole number.',
    'line 2: Body: "slime" was not used, as it must be one of: Organic, Mechanical.',
    expect.stringContaining("Did you mean one of these: Holdout Pistol, Machine Pistol?"),
  ]);
  expect(npcs[0].guessed).toEqual(expect.arrayContaining(["traits.ref", "hp.max"]));
  expect(npcs[0].notes).toMatch(/REF: 9.*12-Oct.*slime.*5 eb.*Pistol/);
});

test("Steel and Chaos reads pools, parts, proficiencies and things of an NPC's own", () => {
  const { npcs, remarks } = read(
    "steel-and-chaos",
    "Name|HP|Parts|W.P.|Bonuses|Weapons|Armor\nA|12/20|Tail 10|Rifle, Knife 2, Handgun Affinity|+2 to dodge|Bite 2d6 M.D.|40 M.D.C.",
  );
  expect(npcs).toMatchObject([
    {
      hp: { value: 12, max: 20 },
      parts: [{ name: "Tail", value: 10, max: 10 }],
      guns: { rifle: { tier: "skill" }, handgun: { tier: "affinity" } },
      melee: { knife: { trained: true, strike: 2, parry: 2 } },
      bonuses: { dodge: { handToHand: 2 } },
      mega: false,
      gear: [
        { name: "Bite", damage: "2d6", mega: true },
        { body: { value: 40, max: 40 }, mega: true },
      ],
    },
  ]);
  expect(remarks).toEqual([expect.stringContaining("made a melee weapon")]);
});

test("a correction keeps a full pool full, and a wrong one is refused", () => {
  const context = contextOf("combat-flow");
  const [{ fighter }] = readRoster(sample("combat-flow"), context).fighters;
  expect(correctedNpc(fighter, "hp.max", "40", context).system.hp).toEqual({ value: 40, max: 40 });
  expect(() => correctedNpc(fighter, "traits.ref", "6", context)).toThrow();
});

test("blocks with no gap stay apart after a doubtful figure, and a pack armor's SP goes only where it covers", () => {
  const { npcs, remarks } = read(
    "xyberpunk",
    "Guard\nREF 8/7\nArmor: Kevlar Vest (SP 12)\nWeapons: Avenger (9mm, 2d6+1)\nRunner\nREF 9",
  );
  expect(npcs).toMatchObject([
    { stats: { ref: 8 }, gear: [{ sp: { head: 0, torso: 12 } }] },
    { name: "Runner", stats: { ref: 9 } },
  ]);
  expect(remarks).toEqual([expect.stringContaining("two numbers"), expect.stringContaining("9mm Pistol")]);
});

test.each(["SP 14 torso, arms; 20 head", "14 (torso and arms), Head 20", "Head 20, Torso 14, Arms 14"])(
  "Xyberpunk's armor may be written as %j",
  (armor) => {
    const { npcs, remarks } = read("xyberpunk", `Guard\nREF 8\nArmor: ${armor}`);
    const sp = { head: 20, torso: 14, leftArm: 14, rightArm: 14, leftLeg: 0, rightLeg: 0 };
    expect([npcs[0].gear, remarks]).toMatchObject([[{ sp }], []]);
  },
);

test("dice beside a gun whose calibre gives its damage are listed with the reason", () => {
  const { remarks } = read("xyberpunk", "Guard\nREF 8\nWeapons: 9mm Pistol 2d6+1");
  expect(remarks).toEqual([expect.stringContaining("no damage of its own")]);
});

test("a sheet with no names still has an NPC to each row, and a number may be in a spreadsheet's notation", () => {
  expect(read("redmenace", "Count,HP\n3.00E+00,2.0\n1,5").npcs).toMatchObject([
    { count: 3, hp: { max: 2 } },
    { count: 1, hp: { max: 5 } },
  ]);
});

test("a Damage column completes the weapon before it, and # counts the tokens", () => {
  const { npcs } = read(
    "steel-and-chaos",
    "Name,#,HP,Weapon,Damage\nBandit,3,18,Laser Rifle,4D6 MD\nBeast,1,40,Claws,2d6 M.D.",
  );
  expect(npcs).toMatchObject([
    { count: 3, gear: [{ name: "Laser Rifle", damage: "4d6", mega: true }] },
    { gear: [{ name: "Claws", damage: "2d6", mega: true }] },
  ]);
});
