import type { Tone } from "../../core/outcome.ts";
import type { Vitals } from "../../core/ruleset.ts";
import { icon, text } from "../../core/text.ts";
import type { HouseRules } from "../model/house-rules.ts";
import { profileOf, type WoundState } from "./profile.ts";
import { isPerson, type Thing, type Person, type RedFighter } from "../model/types.ts";

export const STATUSES = {
  dead: icon("death-skull"),
  prone: icon("falling"),
  unconscious: icon("knocked-out-stars"),
  suppressed: icon("bullet-impacts"),
  lightlyWounded: icon("sticking-plaster"),
  seriouslyWounded: icon("bleeding-wound"),
  mortallyWounded: icon("broken-heart"),
  burning: icon("flame"),
  grappled: icon("grab"),
  destroyed: icon("broken-wall"),
};

export const MARKS = [
  "lightlyWounded",
  "seriouslyWounded",
  "mortallyWounded",
  "burning",
  "grappled",
  "destroyed",
];

const WOUNDS: Readonly<Record<WoundState, { readonly tone: Tone; readonly marks: readonly string[] }>> = {
  unhurt: { tone: "good", marks: [] },
  lightly: { tone: "plain", marks: ["lightlyWounded"] },
  seriously: { tone: "bad", marks: ["seriouslyWounded"] },
  mortally: { tone: "grave", marks: ["mortallyWounded"] },
  dead: { tone: "grave", marks: [] },
};

export function vitals(fighter: RedFighter, rules: HouseRules): Vitals {
  if (!isPerson(fighter)) return objectVitals(fighter);
  const { woundState, stats, penalties, maxHp } = profileOf(fighter, rules);
  const { tone, marks } = WOUNDS[woundState];
  const label = text(`red.wound.${woundState}`);
  return {
    woundState,
    label,
    tone,
    stats,
    penalties,
    maxHp,
    marks: [...marks, ...conditionMarks(fighter)],
    defeated: woundState === "dead",
  };
}

/** The conditions that follow from a person's data, beside the statuses that are set on them. */
export function conditionMarks({ items, system }: Person): string[] {
  const marks = [];
  if (items.some((item) => item.type === "hazard" && item.system.danger === "fire")) marks.push("burning");
  if (system.grapple.heldBy) marks.push("grappled");
  return marks;
}

export function isDestroyed(thing: Thing): boolean {
  const { value, max } = thing.system.hp;
  return value === 0 && (max > 0 || thing.type !== "cover" || thing.system.broken);
}

function objectVitals(thing: Thing): Vitals {
  const { value, max } = thing.system.hp;
  const defeated = isDestroyed(thing);
  const standing = value < max ? "damaged" : "intact";
  const woundState = defeated ? "destroyed" : standing;
  return {
    woundState,
    label: text(`red.wound.${woundState}`),
    tone: ({ intact: "good", damaged: "plain", destroyed: "grave" } as const)[woundState],
    stats: thing.type === "vehicle" ? { move: thing.system.move } : {},
    penalties: [],
    maxHp: max,
    marks: defeated ? ["destroyed"] : [],
    defeated,
  };
}
