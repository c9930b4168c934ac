import type { Vitals } from "../../core/ruleset.ts";
import { totalOf, type Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { encumbrance } from "./armor.ts";
import { isPerson, type Person, type Xyberpunk } from "../model/game.ts";
import { STATS, TRACK_LENGTH, type Skill, type Stat } from "../model/vocabulary.ts";
import { stateAt, woundLabel, woundsOf, woundState } from "./wounds.ts";

/** The Body Type Modifier rises by one at each of these. */
const BTM_STEPS = [3, 5, 8, 10, 11];

const DAMAGE_MODIFIERS = [
  { body: 15, value: 8 },
  { body: 13, value: 6 },
  { body: 11, value: 4 },
  { body: 10, value: 2 },
  { body: 8, value: 1 },
  { body: 5, value: 0 },
  { body: 3, value: -1 },
];

const TONES = {
  unhurt: "good",
  light: "plain",
  serious: "bad",
  critical: "bad",
  mortal: "grave",
  dead: "grave",
} as const;

export function btm({ system }: Person): number {
  return BTM_STEPS.filter((step) => system.stats.body >= step).length;
}

export function damageModifier({ system }: Person): number {
  return DAMAGE_MODIFIERS.find(({ body }) => system.stats.body >= body)?.value ?? -2;
}

export function luckLeft({ system }: Person): number {
  return Math.max(0, system.stats.luck - system.luckSpent);
}

/** A stat and what comes off it: armor first, then wounds. Ruling: neither takes it below 1. */
export function statTerms(person: Person, stat: Stat): Term[] {
  const base = person.system.stats[stat];
  const laden = stat === "ref" ? Math.max(1, base - encumbrance(person)) : base;
  return [
    { label: text(`xyberpunk.stat.${stat}`), value: base },
    { label: text("xyberpunk.term.ev"), value: laden - base },
    { label: text("xyberpunk.term.wounds"), value: wounded(laden, stat, woundsOf(person)) - laden },
  ];
}

function wounded(value: number, stat: Stat, wounds: number): number {
  if (stat !== "ref" && stat !== "int" && stat !== "cool") return value;
  switch (stateAt(wounds)) {
    case "serious":
      return stat === "ref" ? Math.max(1, value - 2) : value;
    case "critical":
      return Math.ceil(value / 2);
    case "mortal":
      return Math.ceil(value / 3);
    default:
      return value;
  }
}

export function statOf(person: Person, stat: Stat): number {
  return totalOf(statTerms(person, stat));
}

export function skillStat(skill: Skill): Stat {
  if (skill === "firstAid" || skill === "medicalTech") return "tech";
  return skill === "awareness" ? "int" : "ref";
}

export function skillTerms(person: Person, skill: Skill): Term[] {
  const rank = { label: text(`xyberpunk.skill.${skill}`), value: person.system.skills[skill] };
  return [...statTerms(person, skillStat(skill)), rank];
}

/** The highest of some skills, and the first named of equals. */
export function bestSkill({ system }: Person, skills: readonly [Skill, ...Skill[]]): Skill {
  return skills.reduce((best, skill) => (system.skills[skill] > system.skills[best] ? skill : best));
}

export function vitals(fighter: Xyberpunk["fighter"]): Vitals {
  if (!isPerson(fighter)) {
    const label = text("xyberpunk.mode.suppression");
    return {
      maxHp: fighter.system.hp.max,
      woundState: "unhurt",
      label,
      tone: "plain",
      stats: {},
      penalties: [],
      marks: [],
      defeated: false,
    };
  }
  const state = woundState(fighter);
  return {
    maxHp: TRACK_LENGTH,
    woundState: state,
    label: woundLabel(fighter),
    tone: TONES[state],
    stats: Object.fromEntries(STATS.map((stat) => [stat, statOf(fighter, stat)])),
    // Wounds and armor lower stats in this game, so nothing comes off every roll.
    penalties: [],
    marks: state === "unhurt" || state === "dead" ? [] : [`${state}Wound`],
    // The stunned keep their turns, on which they try to come round.
    defeated: state === "dead",
  };
}
