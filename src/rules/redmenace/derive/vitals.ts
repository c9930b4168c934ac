import type { Tone } from "../../core/outcome.ts";
import type { Budget, Vitals } from "../../core/ruleset.ts";
import { icon, text } from "../../core/text.ts";
import { isCombatant, isOwnTurn, isTurret } from "./cast.ts";
import type { Combatant, Condition, MenaceFighter, Scene } from "../model/game.ts";
import type { Effect, EffectKind } from "../model/move-shape.ts";
import { metresPerMove } from "./reach.ts";

/** The token icons that follow from a fighter's own data. */
export const MARKS = {
  outOfScene: icon("exit-door"),
  pinned: icon("pin"),
  disarmed: icon("drop-weapon"),
  charging: icon("energise"),
  watching: icon("eye-target"),
  boosted: icon("upgrade"),
  hindered: icon("broken-shield"),
};

const HAVE_OWN_ICON: readonly EffectKind[] = ["pinned", "disarmed", "sealed", "unconscious", "overwatch"];

const TONES = { unhurt: "good", hurt: "bad", down: "grave", out: "grave", zone: "plain" } satisfies Record<
  string,
  Tone
>;

export function vitals(fighter: MenaceFighter): Vitals {
  const woundState = stateOf(fighter);
  const basics = {
    maxHp: fighter.system.hp.max,
    woundState,
    label: text(`redmenace.state.${woundState}`),
    tone: TONES[woundState],
    penalties: [],
  };
  if (!isCombatant(fighter)) return { ...basics, stats: {}, marks: [], defeated: false };
  const { melee, range, defense, conditions, out } = fighter.system;
  const always = conditions.flatMap(({ effects }) => effects).filter(({ versus }) => versus === "anyone");
  const total = (kind: EffectKind, type: string): number =>
    always.reduce(
      (sum, each) => (each.kind === kind && ["any", type].includes(each.only) ? sum + each.amount : sum),
      0,
    );
  const stats = {
    melee: melee + total("attack", "melee"),
    range: range + total("attack", "ranged"),
    defense: defense + total("defense", "any"),
  };
  return { ...basics, stats, marks: marksOf(fighter), defeated: out };
}

function stateOf(fighter: MenaceFighter): keyof typeof TONES {
  if (!isCombatant(fighter)) return "zone";
  const { out, hp } = fighter.system;
  if (out) return "out";
  if (hp.value === 0) return "down";
  return hp.value < hp.max ? "hurt" : "unhurt";
}

/** Above 0 for a condition that on the whole helps its bearer, and below 0 for one that hinders. */
export function worthOf({ effects }: Condition): number {
  return effects.reduce((sum, effect) => sum + worthOfEffect(effect), 0);
}

function worthOfEffect({ kind, amount }: Effect): number {
  if (kind === "attack" || kind === "defense" || kind === "objective" || kind === "ap") return amount;
  if (kind === "attacked") return -amount;
  return kind === "defended" || kind === "concealed" || kind === "overwatch" ? 1 : -1;
}

function marksOf({ system }: Combatant): string[] {
  const effects = system.conditions.flatMap((condition) => condition.effects);
  const has = (...kinds: EffectKind[]): boolean => effects.some(({ kind }) => kinds.includes(kind));
  const worths = system.conditions
    .filter((each) => each.effects.some(({ kind }) => !HAVE_OWN_ICON.includes(kind)))
    .map(worthOf);
  const shown: Record<keyof typeof MARKS, boolean> = {
    outOfScene: system.out,
    pinned: has("pinned"),
    disarmed: has("disarmed", "sealed"),
    charging: system.charging,
    watching: has("overwatch"),
    boosted: system.tempHp.value > 0 || worths.some((worth) => worth > 0),
    hindered: worths.some((worth) => worth < 0),
  };
  return Object.entries(shown).flatMap(([mark, on]) => (on ? [mark] : []));
}

export function budget(fighter: MenaceFighter, scene: Scene): Budget {
  if (!scene.fight || !isCombatant(fighter) || isTurret(fighter)) return { parts: [], movement: null };
  const { ap, charging, charged, stride } = fighter.system;
  const label = text(isOwnTurn(scene, fighter) ? "redmenace.field.ap" : "redmenace.card.banked");
  const charge = { label: text("redmenace.card.charged"), left: charged, spent: false };
  const metres = Math.max(stride.upTo, metresPerMove(scene));
  return {
    parts: [{ label, left: ap, spent: ap === 0 }, ...(charging ? [charge] : [])],
    movement: { walk: metres, run: metres },
  };
}
