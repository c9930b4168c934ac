import { memoized } from "../../rules/core/helpers/memoized.ts";
import { wordsOf } from "../names.ts";
import { withoutAsides } from "./stock.ts";
import { saysLevels, type Reach, type Section } from "./vocabulary.ts";

/** What a heading or a label says of the lines under it. */
export interface Part {
  readonly section: Section;
  readonly reach?: Reach;
  readonly areLevels?: boolean;
  /** Whether it may as well be a name: "Campaign Notes" is like "Johnny Cash". */
  readonly isDoubtful?: boolean;
}

/** Our ruling: loot and optional variants are notes, so that they arm and armor nobody. */
const WORDS: readonly (readonly [Section, RegExp])[] = [
  [
    "notes",
    /^(?:notes?|description|tactics?|background|backstory|bio|biography|history|appearance|personality)$/,
  ],
  [
    "notes",
    /^(?:loot|treasure|rewards?|drops|cash|money|variants?|options?|optional|scaling|hooks?|quotes?|secrets?)$/,
  ],
  [
    "notes",
    /^(?:behaviou?r|morale|motivations?|roleplay(?:ing)?|lifepath|relationships|comments|remarks|tips)$/,
  ],
  [
    "weapons",
    /^(?:weapons?|weaponry|attacks?|arsenal|armament|guns|firearms|sidearm|offen[sc]e|actions|melee|ranged)$/,
  ],
  ["armor", /^(?:armou?r|protection)$/],
  ["skills", /^(?:skills?|proficiencies)$/],
  [
    "gear",
    /^(?:gear|equipment|inventory|items|cyberware|chrome|cybernetics|implants|augmentations|possessions)$/,
  ],
  ["gear", /^(?:programs|ammo|ammunition|drugs|kit)$/],
  [
    "none",
    /^(?:stats?|statistics|attributes|characteristics|vitals|statblock|statline|numbers|profile|derived|combat)$/,
  ],
  [
    "none",
    /^(?:defen[sc]es?|loadout|health|hp|hit|mechanics|sheet|overview|summary|role|abilit(?:y|ies)|infobox|info|information|details|identity|basics|general)$/,
  ],
];

const FILLER =
  /^(?:the|of|in|at|a|key|main|primary|secondary|core|basic|base|bases|totals?|levels?|other|important|notable|relevant|special|quick|game|gm|block|line|list|values|points|carried|installed|worn|character|npc|plot|sp|\d+)$/;

/** "Key Skills" and "Dray's Gear" name a part of a stat block, and "Weapons Dealer" does not. */
export const partNamed = memoized((title): Part | undefined => {
  const [head = ""] = withoutAsides(title.slice(0, 120)).split(/ [—–-] |:/);
  const words = wordsOf(head.replace(/^.*['’]s /, "")).filter((word) => !FILLER.test(word));
  const sections = words.map((word) => WORDS.find(([, pattern]) => pattern.test(word))?.[0]);
  if (sections.at(-1) === "notes" && sections.length <= 2)
    return {
      section: "notes",
      isDoubtful: sections.includes(undefined) && !/variant|option|scaling/i.test(head),
    };
  if (words.length === 0 || sections.includes(undefined)) return undefined;
  const lists = new Set(sections.filter((section) => section !== "none" && section !== "notes"));
  // Under "Weapons & Armor", each line says which it is.
  const [section = "none"] = lists.size === 1 ? lists : lists.has("gear") ? (["gear"] as const) : [];
  const reaches = (["melee", "ranged"] as const).filter((reach) => words.includes(reach));
  return {
    section: sections[0] === "notes" ? "notes" : section,
    reach: reaches.length === 1 ? reaches[0] : undefined,
    areLevels: section === "skills" && saysLevels(title.split(":")[0] ?? ""),
  };
});
