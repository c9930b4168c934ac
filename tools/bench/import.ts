import { MOST_ACTORS, type Context } from "../../src/import/imported.ts";
import { read } from "../../src/import/read.ts";
import { Stock } from "../../src/import/stock.ts";
import { Refused } from "../../src/rules/core/refusal.ts";
import { RED } from "../../src/rules/red/index.ts";
import { readCatalogue } from "../build/sources.ts";
import { say } from "../cli/wording.ts";
import type { Figure } from "./figure.ts";

const BLOCK = `Enforcer
INT REF DEX TECH COOL 4 7 6 3 5 5 — 5 7 3
Hit Points 40, Armor: Light Armorjack, Head 11 SP, Body 11 SP
Weapons: Assault Rifle 5d6, Poor Quality Heavy Pistol 3d6
Skill Bases Athletics 10, Autofire 12, Evasion 11, Handgun 12, Perception 9, Shoulder Arms 13
Gear: Rifle Ammo x50, Radio
`;

/** A start, and what is repeated after it: the shapes that make a careless reader go back over its input. */
const AWKWARD: Readonly<Record<string, readonly [string, string]>> = {
  prose: ["A: HP 20\n", "the quick brown fox, "],
  "one word": ["A: HP 20 ", "a"],
  digits: ["A: HP 20 ", "1"],
  spaces: ["[3] INT", " "],
  brackets: ["A: HP 20 ", "(["],
  labels: ["A: HP 20\n", "REF\n"],
  titles: ["A: HP 20\n", "Bob\n"],
  gear: ["A: HP 20\nGear: ", "Rope x2, "],
  "empty rows": ["Name,HP\nA,20\n", ",,\n"],
  "one cell": ["Name,HP,Skills\nA,20,", "Dance 4 "],
  markup: ['{"system":{"stats":{},"derivedStats":{"hp":{}},"information":{"notes":"', "<p <"],
};

const [SMALL, GROWTH] = [20_000, 10];

export function measureImport(): Figure[] {
  const context = { stock: new Stock(readCatalogue(RED).library), say };
  const runs = Object.entries(AWKWARD).map(([shape, [start, repeated]]) => {
    const end = shape === "markup" ? '"}}}' : "x";
    const [small = 0, large = 0] = [SMALL, SMALL * GROWTH].map((size) =>
      millisecondsFor(start + repeated.repeat(size / repeated.length) + end, context),
    );
    return { shape, small, large };
  });
  // A read of a few milliseconds is mostly noise, so a ratio is taken of no less than this.
  const growth = Math.max(...runs.map(({ small, large }) => large / Math.max(small, 10)));
  const slowest = runs.reduce((worst, run) => (run.large > worst.large ? run : worst));
  return [
    {
      measure: `Import ${MOST_ACTORS} stat blocks`,
      value: millisecondsFor(BLOCK.repeat(MOST_ACTORS), context),
      unit: "ms",
    },
    {
      measure: `Import 200 KB of the slowest awkward text (${slowest.shape})`,
      value: slowest.large,
      unit: "ms",
    },
    {
      measure: `Import time for ${GROWTH} times the text, at worst`,
      value: growth,
      unit: "×",
      atMost: 2 * GROWTH,
    },
  ];
}

/** Processor time, which a busy machine disturbs less than the clock. */
function millisecondsFor(source: string, context: Context): number {
  const start = process.cpuUsage();
  try {
    read(source, context);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
  }
  return process.cpuUsage(start).user / 1000;
}
