import type { Vitals } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import type { FlowFighter, FlowPlay } from "../model/game.ts";

/** Our ruling: at 0 HP a fighter takes no turns and no reactions, and any healing gets them up. */
export function isDown({ system }: FlowFighter): boolean {
  return system.hp.value <= 0;
}

export function isHurt({ system: { hp } }: FlowFighter): boolean {
  return hp.value < hp.max;
}

const TONES = { unhurt: "good", hurt: "bad", down: "grave" } as const;

export function vitals(fighter: FlowFighter): Vitals {
  const defeated = isDown(fighter);
  const standing = isHurt(fighter) ? "hurt" : "unhurt";
  const woundState = defeated ? "down" : standing;
  const busy = fighter.system.treatment.actions > 0 ? ["treating"] : [];
  return {
    maxHp: fighter.system.hp.max,
    woundState,
    label: text(`combat-flow.health.${woundState}`),
    tone: TONES[woundState],
    stats: fighter.system.traits,
    penalties: [],
    marks: defeated ? ["down"] : busy,
    defeated,
  };
}

export function loseHp(play: FlowPlay, fighter: FlowFighter, amount: number): void {
  setHp(play, fighter, Math.max(0, fighter.system.hp.value - amount));
}

export function regainHp(play: FlowPlay, fighter: FlowFighter, amount: number): void {
  const { value, max } = fighter.system.hp;
  if (isHurt(fighter)) setHp(play, fighter, Math.min(max, value + amount));
  else play.note(text("combat-flow.refuse.unhurt", { name: fighter.name }), { secret: fighter.id });
}

function setHp(play: FlowPlay, fighter: FlowFighter, value: number): void {
  const { id, name } = fighter;
  const wasDown = isDown(fighter);
  play.showChange(fighter, text("field.hp"), fighter.system.hp.value, value);
  play.update(fighter, { hp: { value } });
  if (isDown(fighter) === wasDown) return;
  if (wasDown) play.note(text("combat-flow.card.backUp", { name }), { about: id, tone: "good" });
  else play.note(text("combat-flow.card.goesDown", { name }), { about: id, tone: "grave", event: "kill" });
}
