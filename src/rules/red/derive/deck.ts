import { parseFormula } from "../../core/dice.ts";
import { ofType } from "../../core/fighter.ts";
import type { NetEffect } from "../model/net.ts";
import type { Person, RedGear, RedItem } from "../model/types.ts";
import { isWorn } from "./armor.ts";

export type Deck = RedItem<"cyberdeck">;
export type Hardware = RedItem<"hardware">;
export type Software = RedItem<"program" | "blackIce">;
export type Slotted = Software | Hardware;

type Owner = Pick<Person, "items">;

export function isSlotted(item: RedGear): item is Slotted {
  return item.type === "hardware" || isSoftware(item);
}

export function isSoftware(item: RedGear): item is Software {
  return item.type === "program" || item.type === "blackIce";
}

/** A lone deck needs no plugging in. */
export function deckOf({ items }: Owner): Deck | undefined {
  const decks = ofType(items, "cyberdeck");
  return decks.find(({ system }) => system.plugged) ?? decks[0];
}

/** In slot order. What waits on a Backup Drive keeps its slot. */
export function installedIn({ items }: Owner, deck: Deck | undefined): Slotted[] {
  return items.filter(isSlotted).filter(({ system }) => system.host === deck?.id);
}

/** The programs and ICE that a runner can use. */
export function softwareOf(owner: Owner): Software[] {
  return installedIn(owner, deckOf(owner))
    .filter(isSoftware)
    .filter((item) => item.type === "blackIce" || !item.system.backedUp);
}

export function rezzedOf(owner: Owner): Software[] {
  return softwareOf(owner).filter(({ system }) => system.on && system.rez.value > 0);
}

export function isAttacker({ type, system }: Software): boolean {
  return type === "program" && system.programClass !== "booster" && system.programClass !== "defender";
}

export function hardwareOf(
  owner: Owner,
  feature: Hardware["system"]["feature"],
  deck = deckOf(owner),
): Hardware | undefined {
  return ofType(installedIn(owner, deck), "hardware").find(({ system }) => system.feature === feature);
}

export function reachOf(owner: Owner, deck: Deck): number {
  return Math.max(deck.system.reach, hardwareOf(owner, "range", deck)?.system.rating ?? 0);
}

export interface Slots {
  readonly used: number;
  readonly all: number;
  /** How many of them take only hardware. */
  readonly forHardware: number;
  readonly fits: boolean;
}

/** @param more What is about to be installed. */
export function slotsOf(owner: Owner, deck: Deck, ...more: Slotted[]): Slots {
  const installed = [...installedIn(owner, deck), ...more];
  const inSuit = owner.items.some((item) => isWorn(item) && item.system.key === "bodyweight-suit");
  const forHardware = Number(inSuit && deck === deckOf(owner));
  const forAnything = deck.system.slots + Number(deck.system.builtIn);
  const used = installed.reduce((sum, { system }) => sum + system.size, 0);
  const all = forAnything + forHardware;
  // A piece of hardware cannot be split between the suit and the deck.
  const inItsSlot = installed.some(({ type, system }) => type === "hardware" && system.size <= forHardware);
  return { used, all, forHardware, fits: used <= (inItsSlot ? all : forAnything) };
}

/** An effect of a rezzed program, which is a plain number. */
export interface StandingEffect extends NetEffect {
  readonly program: Software;
  readonly value: number;
}

export function standingEffects(owner: Owner, kind: NetEffect["kind"]): StandingEffect[] {
  return rezzedOf(owner).flatMap((program) =>
    program.system.netEffects
      .filter((effect) => effect.kind === kind)
      .map((effect) => ({ ...effect, program, value: plainAmount(effect) })),
  );
}

export function plainAmount({ amount }: NetEffect): number {
  return parseFormula(amount)?.bonus ?? 0;
}

/** Whether a fighter is one of some actors. An unlinked token counts as the actor that it was made from. */
export function isAmong(actors: readonly string[], { id }: { readonly id: string }): boolean {
  return actors.some((actor) => id === actor || id.endsWith(`.${actor}`));
}
