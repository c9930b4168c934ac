import type { Term } from "../../core/sum.ts";
import type { Effect, EffectKind } from "../shapes/effects.ts";
import type { RedFighter, RedGear } from "../types.ts";

/** An effect in force, labelled with the item that gives it. */
export type Active = Effect & { readonly label: string };

const NONE: readonly Effect[] = [];

/** Everything in force on a person. An attachment counts only for its own gun: see `attachmentEffects`. */
export function activeEffects({ items }: Pick<RedFighter, "items">): Active[] {
  const active = [];
  for (const item of items) for (const effect of inForce(item)) active.push(labelled(effect, item));
  return active;
}

/** A second attachment of the same kind does nothing. */
export function attachmentEffects({ items }: Pick<RedFighter, "items">, gun: string): Active[] {
  const active: Active[] = [];
  for (const item of items) {
    if (item.type !== "attachment" || item.system.host !== gun) continue;
    if (active.some(({ label }) => label === item.name)) continue;
    for (const effect of item.system.effects) active.push(labelled(effect, item));
  }
  return active;
}

export function has(effects: readonly Effect[], kind: EffectKind): boolean {
  return effects.some((effect) => effect.kind === kind);
}

export function countOf(effects: readonly Effect[], kind: EffectKind): number {
  return effects.filter((effect) => effect.kind === kind).length;
}

export function amountOf(effects: readonly Effect[], kind: EffectKind): number {
  let amount = 0;
  for (const effect of effects) if (effect.kind === kind) amount += effect.value;
  return amount;
}

export function termsOf(effects: readonly Active[], kind: EffectKind): Term[] {
  const terms = [];
  for (const effect of effects)
    if (effect.kind === kind) terms.push({ label: effect.label, value: effect.value });
  return terms;
}

/** For bonuses that do not stack. */
export function bestOf(effects: readonly Active[], kind: EffectKind): Term[] {
  return termsOf(effects, kind)
    .sort((a, b) => b.value - a.value)
    .slice(0, 1);
}

function labelled({ kind, value, on }: Effect, item: RedGear): Active {
  return { kind, value, on, label: item.name };
}

function inForce(item: RedGear): readonly Effect[] {
  switch (item.type) {
    case "cyberware": {
      const { installed, disabledUntil, seconds, until, effects } = item.system;
      return installed && disabledUntil === null && (seconds === 0 || until !== null) ? effects : NONE;
    }
    case "drug":
      if (item.system.until !== null) return item.system.effects;
      return item.system.addicted ? item.system.withdrawal : NONE;
    case "injury":
      return item.system.fixed ? NONE : item.system.effects;
    case "hazard":
      return item.system.effects;
    default:
      return NONE;
  }
}
