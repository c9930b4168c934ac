import type { Tone } from "../../core/outcome.ts";
import { refuse } from "../../core/refusal.ts";
import type { Vitals } from "../../core/ruleset.ts";
import { text, type Text } from "../../core/text.ts";
import type { Combatant } from "../model/game.ts";

export const OUT_OF_THE_FIGHT = ["coma", "dead", "destroyed"] as const;

type Condition = "unhurt" | "bruised" | "wounded" | "damaged" | (typeof OUT_OF_THE_FIGHT)[number];

const TONES: Readonly<Record<Condition, Tone>> = {
  unhurt: "good",
  bruised: "plain",
  wounded: "bad",
  damaged: "bad",
  coma: "grave",
  dead: "grave",
  destroyed: "grave",
};

/** Whether it has S.D.C. and hit points, rather than one main body. */
export function isMortal(
  fighter: Combatant,
): fighter is Exclude<Combatant, { type: "steelVehicle" }> & Mortal {
  return fighter.type !== "steelVehicle" && !fighter.system.mega;
}

type Mortal = { readonly system: { readonly mega: false } };

export function conditionOf(fighter: Combatant): Condition {
  const { hp, attributes } = fighter.system;
  if (!isMortal(fighter)) {
    if (hp.value <= 0) return fighter.type === "steelVehicle" ? "destroyed" : "dead";
    return hp.value < hp.max ? "damaged" : "unhurt";
  }
  if (hp.value <= -attributes.pe) return "dead";
  if (hp.value <= 0) return "coma";
  if (hp.value < hp.max) return "wounded";
  return fighter.system.sdc.value < fighter.system.sdc.max ? "bruised" : "unhurt";
}

export function isOut(fighter: Combatant): boolean {
  return fighter.system.hp.value <= 0;
}

export function requireAble(fighter: Combatant): void {
  if (isOut(fighter)) refuse(text("steel-and-chaos.refuse.out", { name: fighter.name }));
}

export function unitOf({ mega }: { readonly mega: boolean }): Text {
  return text(mega ? "steel-and-chaos.unit.mdc" : "steel-and-chaos.unit.sdc");
}

/** What `hp` counts for this fighter. */
export function lifeLabel(fighter: Combatant): Text {
  return isMortal(fighter) ? text("field.hp") : unitOf(fighter.system);
}

export function vitals(fighter: Combatant): Vitals {
  const condition = conditionOf(fighter);
  return {
    maxHp: fighter.system.hp.max,
    woundState: condition,
    label: text(`steel-and-chaos.condition.${condition}`),
    tone: TONES[condition],
    stats: fighter.system.attributes,
    penalties: [],
    marks: OUT_OF_THE_FIGHT.filter((mark) => mark === condition),
    defeated: isOut(fighter),
  };
}
