import { MOST_DOCUMENTS } from "../../src/import/limits.ts";

/** Writes an input of at most this many characters. */
export type Input = (size: number) => string;

export const BLOCK = `Enforcer
INT REF DEX TECH COOL 4 7 6 3 5 5 — 5 7 3
Hit Points 40, Armor: Light Armorjack, Head 11 SP, Body 11 SP
Weapons: Assault Rifle 5d6, Poor Quality Heavy Pistol 3d6
Skill Bases Athletics 10, Autofire 12, Evasion 11, Handgun 12, Perception 9, Shoulder Arms 13
Gear: Rifle Ammo x50, Radio
`;

const CHAPTER = `## Enforcer

| HP | REF | SP |
|---|---|---|
| 40 | 7 | 11 |

### Weapons

- **Assault Rifle:** 5d6, +13

### Notes

`;

const PROSE = "She owes 300 to a fixer, and will move on the docks once the rain stops. ";
const HEADER = "Name,HP,REF,Head SP,Body SP,Weapon,Damage,Skills,Notes\n";
const ROW = 'Enforcer,40,7,11,11,Assault Rifle,5d6,"Autofire 12, Evasion 11","';

const CORE_ITEMS = [
  { type: "skill", name: "Handgun", system: { level: 6, stat: "ref" } },
  { type: "weapon", name: "Sidearm", system: { weaponType: "heavyPistol", damage: "3d6", isRanged: true } },
  { type: "armor", name: "Kevlar", system: { isBodyLocation: true, bodyLocation: { sp: 7 } } },
  { type: "gear", name: "Rope", system: { description: { value: `<p>${PROSE}</p>` } } },
];
const CORE_START =
  '{"name":"Enforcer","type":"mook","system":{"stats":{},"derivedStats":{"hp":{"max":40}}},"items":[';

function filled(start: string, repeated: string, end = "x"): Input {
  return (size) => start + repeated.repeat((size - start.length - end.length) / repeated.length) + end;
}

function actors(each: Input, { start = "", count = MOST_DOCUMENTS } = {}): Input {
  return (size) => start + each((size - start.length) / count).repeat(count);
}

/** What a GM might really bring, with as many actors as are allowed. */
export const REAL: Readonly<Record<string, Input>> = {
  "stat blocks with long notes": actors(filled(`${BLOCK}Notes:\n`, `${PROSE.repeat(4)}\n`, "\n")),
  "CSV with long notes": actors(filled(ROW, PROSE, '"\n'), { start: HEADER }),
  Markdown: actors(filled(CHAPTER, `${PROSE.repeat(4)}\n\n`, "\n")),
  "Core JSON": actors(filled(CORE_START, `${JSON.stringify(CORE_ITEMS).slice(1, -1)},`, "{}]}\n")),
};

export const TOO_MANY: Readonly<Record<string, Input>> = {
  "stat blocks": filled("", BLOCK),
  headings: filled("", `${CHAPTER}${PROSE}\n\n`),
  rows: filled(HEADER, `${ROW}"\n`),
  "Core actors": filled("", `${CORE_START}${JSON.stringify(CORE_ITEMS).slice(1)}}\n`, ""),
};

/** The shapes that make a careless reader go back over its input. */
export const AWKWARD: Readonly<Record<string, Input>> = {
  prose: filled("A: HP 20\n", "the quick brown fox, "),
  "no stat block": filled("", `${PROSE}\n`),
  "prose between blocks": actors(filled(BLOCK, `${PROSE}\n`, "\n")),
  "one word": filled("A: HP 20 ", "a"),
  digits: filled("A: HP 20 ", "1"),
  spaces: filled("[3] INT", " "),
  "blank lines": filled("A: HP 20", "\n"),
  brackets: filled("A: HP 20 ", "(["),
  labels: filled("A: HP 20\n", "REF\n"),
  figures: filled("A: HP 20\n", "Rep 2, "),
  titles: filled("A: HP 20\n", "Bob\n"),
  vitals: filled("A: HP 20\n", "Rope, REF 5, "),
  "names alone": filled("A: HP 20\n", "Name: Bob\n"),
  gear: filled("A: HP 20\nGear: ", "Rope x2, "),
  "empty rows": filled("Name,HP\nA,20\n", ",,\n"),
  "rows of nothing": filled("Name,HP\nA,20\n", "a,b\n"),
  "one cell": filled("Name,HP,Skills\nA,20,", "Dance 4 "),
  markup: filled('{"system":{"stats":{},"derivedStats":{"hp":{}},"information":{"notes":"', "<p <", '"}}}'),
};

/** A campaign as the manual's macro saves it. Each actor has about 100 items and weighs about 120 KB, as real ones do. */
export function campaignOf(count: number): string {
  const idOf = (kind: string, number: number): string =>
    kind + String(number).padStart(16 - kind.length, "0");
  const description = { value: `<p>${PROSE.repeat(14)}</p>` };
  const skills = Array.from({ length: 70 }, (_, i) => ({
    type: "skill",
    name: `Science (Field ${i})`,
    system: { level: i % 10 === 0 ? 4 : 0, stat: "int", core: true },
  }));
  const chrome = ["Neural Link", "Kerenzikov", "Cybereye", "Targeting Scope", "Cyberarm", "Tool Hand"].map(
    (name, i) => ({
      type: "cyberware",
      name,
      system: { installedItems: { slots: 4, list: i % 2 === 0 ? [idOf("item", i + 1)] : [] } },
    }),
  );
  const role = { type: "role", name: "Solo", system: { rank: 4 } };
  const items = [...chrome, role, ...skills, ...Array.from({ length: 6 }, () => CORE_ITEMS).flat()].map(
    (item, i) => ({
      ...item,
      _id: idOf("item", i),
      system: { description, ...item.system },
    }),
  );
  const transactions = Array.from({ length: 60 }, (_, i) => [
    `wealth increased by 10 to ${10 * i + 10}`,
    "A job",
  ]);
  const actors = Array.from({ length: count }, (_, i) => ({
    _id: idOf("actor", i),
    name: `Enforcer ${i}`,
    type: i % 10 === 0 ? "character" : "mook",
    folder: idOf("folder", Math.floor(i / 10)),
    system: {
      stats: { ref: { value: 7 }, emp: { value: 5, max: 5 } },
      derivedStats: { hp: { max: 40 } },
      installedItems: { list: [0, 2, 4].map((each) => idOf("item", each)) },
      wealth: { value: 600, transactions },
    },
    items,
  }));
  const folders = Array.from({ length: count / 10 }, (_, i) => ({
    _id: idOf("folder", i),
    name: `Gang ${i}`,
    type: "Actor",
  }));
  return JSON.stringify({ actors, items: [], folders });
}
