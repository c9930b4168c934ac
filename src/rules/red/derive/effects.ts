import { joined, same } from "../../core/data.ts";
import type { Term } from "../../core/sum.ts";
import { BONUSES, type Effect, type EffectKind } from "../model/effects.ts";
import type { RedFighter, RedGear, RedItem } from "../model/types.ts";
import { missingImplants, wornHost } from "./implants.ts";

/** An effect in force, labelled with the item that gives it. */
export type Active = Effect & { readonly label: string; readonly source: RedGear["type"] };

const NONE: readonly never[] = [];
const UNSTACKED: readonly EffectKind[] = [...BONUSES, "run", "healingTimes"];

/** Everything in force on a person. An attachment counts only for its own gun: see `attachmentEffects`. */
export function activeEffects(owner: Pick<RedFighter, "items">): readonly Active[] {
  let active: readonly Active[] = NONE;
  for (const item of owner.items) {
    let effects = inForce(item);
    if (effects.length === 0) continue;
    if (item.type === "cyberware" || item.type === "gear") effects = withoutCopies(owner, item, effects);
    active = joined(active, labelled(effects, item));
  }
  return active;
}

/**
 * What a piece of chrome or gear adds, given the rest. A bonus from a second copy does not stack, and a copy is
 * whatever does the very same, as an Internal Agent does for an Agent.
 */
function withoutCopies(
  owner: Pick<RedFighter, "items">,
  item: RedItem<"cyberware" | "gear">,
  effects: readonly Effect[],
): readonly Effect[] {
  const { key, worksWith } = item.system;
  if (!isWorking(owner, item)) return NONE;
  if (!key) return effects;
  for (const other of owner.items) {
    if (other === item) break;
    if ((other.type !== "cyberware" && other.type !== "gear") || !other.system.key) continue;
    if (same(inForce(other), effects) && same(other.system.worksWith, worksWith) && isWorking(owner, other))
      return effects.filter(({ kind }) => !UNSTACKED.includes(kind));
  }
  return effects;
}

function isWorking(owner: Pick<RedFighter, "items">, item: RedItem<"cyberware" | "gear">): boolean {
  const { worksWith } = item.system;
  if (worksWith.length > 0 && missingImplants(owner, worksWith, item).length > 0) return false;
  return item.type === "gear" || wornHost(owner, item)?.system.equipped !== false;
}

/** A second attachment of the same kind does nothing. */
export function attachmentEffects({ items }: Pick<RedFighter, "items">, gun: string): readonly Active[] {
  let active: readonly Active[] = NONE;
  let counted: readonly RedItem<"attachment">[] = NONE;
  for (const item of items) {
    if (item.type !== "attachment" || item.system.host !== gun) continue;
    if (counted.some((each) => isSameKind(each, item))) continue;
    counted = [...counted, item];
    active = joined(active, labelled(item.system.effects, item));
  }
  return active;
}

/** Copies share a key, whatever they are called, until one is given other effects. With no key, the name serves as one. */
export function isSameKind<T extends RedItem<"attachment" | "drug">>(a: T, b: T): boolean {
  if (a.system.key !== b.system.key) return false;
  return a.system.key ? same(a.system.effects, b.system.effects) : a.name === b.name;
}

export function has(effects: readonly Effect[], kind: EffectKind): boolean {
  for (const effect of effects) if (effect.kind === kind) return true;
  return false;
}

export function countOf(effects: readonly Effect[], kind: EffectKind): number {
  let count = 0;
  for (const effect of effects) if (effect.kind === kind) count++;
  return count;
}

export function amountOf(effects: readonly Effect[], kind: EffectKind): number {
  let amount = 0;
  for (const effect of effects) if (effect.kind === kind) amount += effect.value;
  return amount;
}

export function termsOf(effects: readonly Active[], kind: EffectKind): readonly Term[] {
  let terms: readonly Term[] = NONE;
  for (const effect of effects)
    if (effect.kind === kind) terms = joined(terms, [{ label: effect.label, value: effect.value }]);
  return terms;
}

/** For bonuses that do not stack. */
export function bestOf(effects: readonly Active[], kind: EffectKind): readonly Term[] {
  const terms = termsOf(effects, kind);
  return terms.length < 2 ? terms : terms.toSorted((a, b) => b.value - a.value).slice(0, 1);
}

function labelled(effects: readonly Effect[], { name, type }: RedGear): Active[] {
  return effects.map(({ kind, value, on }) => ({ kind, value, on, label: name, source: type }));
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
    case "gear":
      return item.system.equipped && item.system.quantity > 0 ? item.system.effects : NONE;
    case "hazard":
      return item.system.effects;
    default:
      return NONE;
  }
}
