import fc from "fast-check";
import { expect, test } from "vitest";
import { read } from "../../src/import/read.ts";
import { fixture } from "./fixture.ts";
import { FAN_TABLE, GENERATED, PDF } from "./samples.ts";
import { context, imported, one, refusalOf } from "./support.ts";

const notes = (name) => fixture(`notes/${name}.md`);
const gun = (name, attack, more = {}) => ({ name, attack, ...more });
const FISTS = { name: "Brawling" };

test("a chat model's file, with a preamble, a summary table and loot", () => {
  const { fighters, unread } = imported(notes("chat"));
  expect(fighters).toMatchObject([
    {
      name: "Gaff Hook",
      count: 4,
      hp: 30,
      sp: { head: 0, body: 7 },
      role: null,
      remarks: [],
      skills: { Handgun: 9, Evasion: 10 },
      weapons: [{ attack: 11 }, gun("Medium Pistol", 9, { quality: "poor" }), FISTS],
    },
    {
      name: "Sister Brine",
      hp: 45,
      sp: { head: 12, body: 12 },
      armorPenalty: 2,
      remarks: [],
      role: { name: "solo", rank: 4 },
      skills: { Evasion: 13, Autofire: 12 },
      system: { initiative: 10, notes: expect.stringContaining("Flak vest") },
      weapons: [gun("Psalm 9", 14, { loaded: 25 }), gun("Wolvers", 13), FISTS],
    },
  ]);
  expect(unread).toEqual([expect.stringContaining('"Loot" was left out')]);
});

test("an Obsidian note, with front matter, links, fields and nested lists", () => {
  expect(one(notes("vault"))).toMatchObject({
    name: "Mara Voss",
    hp: 50,
    stats: { ref: 8, body: 9 },
    sp: { head: 7, body: 11 },
    role: { rank: 5 },
    remarks: [],
    weapons: [gun("Heavy Pistol Mk 2", 15), gun("Widowmaker", 12, { loaded: 4 }), gun("Thorn", 10), FISTS],
  });
});

test("a note with no title is named after its file", () => {
  const { fighters } = read("---\nhp: 20\n---\n## Past\nNone.\n## Weapons\nSMG", {
    ...context,
    fileName: "Pip.md",
  });
  expect(fighters).toMatchObject([{ fighter: { name: "Pip", items: [{ name: "SMG" }] } }]);
});

test("a Homebrewery page, in both its styles", () => {
  expect(imported(notes("brew"))).toMatchObject({
    unread: [expect.stringContaining("Hellhound")],
    fighters: [
      {
        name: "Toll Taker",
        hp: 25,
        sp: { body: 7 },
        weapons: [gun("Heavy Pistol", 10), gun("Knife", 7), FISTS],
        remarks: [],
      },
      {
        name: "Bridge Troll",
        hp: 60,
        sp: { head: 11, body: 13 },
        weapons: [gun("Grenade Launcher", 12), FISTS],
        remarks: [],
      },
    ],
  });
});

test("a wiki's page, with an infobox and skill levels", () => {
  expect(one(notes("wiki"))).toMatchObject({
    name: "Officer Lind",
    hp: 40,
    sp: { head: 7, body: 11 },
    stats: { int: 5, emp: 5 },
    skills: { Handgun: 12 },
    remarks: [],
  });
});

test("an evening's notes, with one-liners, bold names, a roster and code blocks", () => {
  expect(
    imported(notes("session")).fighters.map(({ name, count, hp, weapons }) => [
      name,
      count,
      hp,
      weapons[0].attack,
    ]),
  ).toEqual([
    ["Roof Guard", 2, 25, 10],
    ["Dogs", 3, 15, 10],
    ["Quartermaster", 1, 35, 11],
    ["The Accountant", 1, 20, 6],
    ["Porter", 1, 30, 6],
    ["Night Manager", 1, 40, 6],
    ["Lift Drone", 1, 20, 12],
    ["Enforcer", 1, 40, 13],
  ]);
});

test("a character sheet, with long labels and its sums shown", () => {
  expect(one(notes("sheet"))).toMatchObject({
    name: 'Juno "Patch" Abara',
    hp: 35,
    sp: { head: 7, body: 11 },
    role: { name: "medtech", rank: 5 },
    remarks: [],
    stats: { int: 7, tech: 8, body: 5 },
    skills: { Athletics: 7, Evasion: 9, Handgun: 12 },
  });
});

test("a cell of totals may name the skill, which says what the weapon is", () => {
  const table = "|Weapon|Skill Base|DMG|\n|-|-|-|\n|Censer|Melee Weapon 12|3d6|\n|SMG|13 (Autofire 11)|2d6|";
  expect(one(`## Deacon\nHP 30\n\n${table}`).items).toMatchObject([
    { system: { melee: true, attack: 12 } },
    { system: { attack: 13 } },
  ]);
});

test("names and parts may have headings of the same rank", () => {
  const npc = (name, weapon) => `## ${name}\n## Stats\nHP 30\n## Weapons\n- ${weapon}\n`;
  expect(imported(npc("Ann", "SMG") + npc("Johnny Cash", "Shotgun")).fighters).toMatchObject([
    { name: "Ann", items: [{ name: "SMG" }] },
    { name: "Johnny Cash", items: [{ name: "Shotgun" }] },
  ]);
});

test("numbers under a heading that says nothing are listed, and arm nobody", () => {
  expect(one("## Ann\nHP 30\nSMG\n### Her dog\n- Bite 2d6")).toMatchObject({
    items: [{ name: "SMG" }],
    remarks: [expect.stringContaining("Her dog")],
  });
});

test("one row under an NPC's heading is that NPC's", () => {
  const source =
    "## Lone\n|Name|HP|Weapon|Damage|Attack|\n|-|-|-|-|-|\n|Wolf|30|SMG|3d6|12|\n\nSkills: Evasion 9";
  expect(one(source)).toMatchObject({
    name: "Wolf",
    hp: 30,
    skills: { Evasion: 9 },
    weapons: [gun("SMG", 12, { damage: "3d6" }), FISTS],
  });
});

test.each([
  ["a PDF's text", PDF],
  ["a generator's columns", GENERATED],
  ["a generator's columns in a code block", `\`\`\`\n${GENERATED}\n\`\`\``],
  ["a fan's table", FAN_TABLE],
])("%s reads the same under a heading", (_, block) => {
  const figures = ({ hp, stats, sp, skills, weapons, role, gear }) => ({
    hp,
    stats,
    sp,
    skills,
    weapons,
    role,
    gear,
  });
  expect(figures(one(`## Boss\n\n${block}`))).toEqual(figures(one(block)));
});

test("spaces at the ends of lines change nothing", () => {
  expect(imported(notes("vault").replaceAll("\n", " \n"))).toEqual(imported(notes("vault")));
});

test("lists nested without end are refused in words", () => {
  expect(refusalOf(() => imported(`# A\n${">".repeat(20_000)}`))).toContain("nested too deeply");
});

test("reordering NPCs, or adding prose anywhere, changes no number", () => {
  const files = ["heading-name", "next-block-leak", "armor-table", "skill-table", "weapon-table-total"];
  const npcs = [notes("chat"), ...files.map((name) => fixture(`faults/${name}.md`))]
    .flatMap((file) => file.split(/^(?=## )/m).slice(file.startsWith("## ") ? 0 : 1))
    .map((chapter) => chapter.trim().split("\n\n"));
  const prose = fc.constantFrom(
    "He has 99 HP and REF 2 on a bad day.",
    "**Veteran option:** +2 to attacks; SP 18 on request.",
    "*Guards the crane.*",
    "HP 10 is when she runs.",
    "Move 3 blocks north.",
    "> They say that she once carried a Shotgun (5d6) with Handgun 20.",
    "Adds 2 to Basic Tech, Cybertech, First Aid, and nothing else",
    "Everyone wears Flak at SP 15 when it rains.",
  );
  const numbers = (chapters) =>
    Object.fromEntries(
      imported(`# Foes\n\n${chapters.flat().join("\n\n")}`).fighters.map(({ name, system, items }) => [
        name,
        { ...system, notes: "", items },
      ]),
    );
  const expected = numbers(npcs);
  expect(Object.keys(expected)).toHaveLength(8);
  fc.assert(
    fc.property(
      fc.shuffledSubarray(npcs, { minLength: npcs.length }),
      fc.array(fc.tuple(fc.nat(npcs.length - 1), fc.nat(), prose), { minLength: 10, maxLength: 20 }),
      (shuffled, additions) => {
        const chapters = shuffled.map((chapter) => [...chapter]);
        for (const [i, at, words] of additions) chapters[i].splice(1 + (at % chapters[i].length), 0, words);
        expect(numbers(chapters)).toEqual(expected);
      },
    ),
    { seed: 16, numRuns: process.env.FLATLINE_LONG ? 500 : 20, endOnFailure: true },
  );
});
