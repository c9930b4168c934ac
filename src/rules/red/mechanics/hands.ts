import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import { isCalled } from "../derive/lookup.ts";
import { activeEffects, countOf, has } from "../derive/effects.ts";
import { isGrappling, type Profile } from "../derive/profile.ts";
import type { RedItem, Person, RedFighter, RedGear, RedOrder, RedPlay, Weapon } from "../model/types.ts";
import type { Mode } from "../model/strike.ts";

export type Holdable = RedItem<"weapon" | "shield">;

export type Carried = Holdable["system"]["carried"];

const HANDS = 2;
const ONE_HANDED_BODY = 8;

/** Our ruling: anything is carried in one hand, and a two-handed weapon needs the other only to attack. */
export function heldItems({ items }: RedFighter): Holdable[] {
  return items.filter(isInHand);
}

function isInHand(item: RedGear): item is Holdable {
  return (
    (item.type === "weapon" || item.type === "shield") && item.system.carried === "held" && fillsAHand(item)
  );
}

/** What can be taken from someone, or shot out of their hand. */
export function looseItems(person: Person): Holdable[] {
  return heldItems(person).filter((item) => !isImplanted(item));
}

export function freeHands({ person, effects }: Pick<Profile, "person" | "effects">): number {
  const { grapple, seat } = person.system;
  const steering = seat.driving && !has(effects, "handsFree");
  let free = HANDS - countOf(effects, "lostHand") - Number(grapple.holding !== "") - Number(steering);
  for (const item of person.items) if (isInHand(item)) free--;
  return free;
}

/** An implant folds away for nothing. Outside a combat so does any weapon, since no Action is counted. */
export function requireHands(
  play: RedPlay,
  order: RedOrder,
  actor: Profile,
  needed: number,
  keep: Holdable | null = null,
): void {
  if (needed > 0 && freeHands(actor) < needed) freeUpHands(play, order, actor, needed, keep);
}

function freeUpHands(
  play: RedPlay,
  order: RedOrder,
  actor: Profile,
  needed: number,
  keep: Holdable | null,
): void {
  const { person } = actor;
  for (const item of heldItems(person)) {
    if (item === keep || freeHands(actor) >= needed) continue;
    if (isImplanted(item) || (!play.situation.fight && item.type === "weapon"))
      carry(play, person, item, "stowed");
  }
  if (freeHands(actor) >= needed) return;
  const others = heldItems(person)
    .filter((item) => item !== keep)
    .map(({ name }) => name);
  play.forbid(
    order,
    text(others.length > 0 ? "red.refuse.handsFull" : "red.refuse.noHand", {
      name: person.name,
      items: others,
    }),
  );
}

/** A stowed weapon is drawn on the way, which is free. */
export function makeReady(
  play: RedPlay,
  order: RedOrder,
  actor: Profile,
  { item, mode }: { readonly item: RedGear | null; readonly mode: Mode },
): void {
  const { person } = actor;
  if (item?.type !== "weapon") return requireHands(play, order, actor, mode === "thrown" ? 1 : 0);
  const weapon = hostOf(person, item);
  const hands = mode === "thrown" ? 1 : handsFor(actor, item);
  if (hands > 1 && isGrappling(person)) refuse(text("red.refuse.twoHandedInGrapple", { item: item.name }));
  if (weapon.system.carried === "dropped" && play.situation.fight)
    play.forbid(order, text("red.refuse.dropped", { item: weapon.name }));
  const inHand = weapon.system.carried === "held";
  requireHands(play, order, actor, hands - Number(inHand), weapon);
  if (!inHand && hands > 0) carry(play, person, weapon, "held");
}

export function pickLoose(person: Person, wanted: string): Holdable | undefined {
  const items = looseItems(person);
  return (
    items.find((item) => isCalled(item, wanted)) ?? items.find(({ type }) => type === "weapon") ?? items[0]
  );
}

export function knockLoose(play: RedPlay, person: Person, wanted: string): void {
  const item = pickLoose(person, wanted);
  if (item) carry(play, person, item, "dropped");
  else play.note(text("red.card.dropsSomething"), { about: person.id });
}

/** Our ruling: the hand that is hurt is the one with the weapon in it. */
export function loseGrip(play: RedPlay, person: Person): void {
  if (looseItems(person).length > 0) knockLoose(play, person, "");
  while (freeHands({ person, effects: activeEffects(person) }) < 0 && looseItems(person).length > 0)
    knockLoose(play, person, "");
}

/** Hands a held item to someone else, with whatever is fitted to it. */
export function seize(play: RedPlay, taker: Person, owner: Person, item: Holdable): void {
  const fitted = owner.items
    .filter((each) => each.type === "attachment" || each.type === "weapon")
    .filter(({ system }) => system.host === item.id);
  const { id } = play.addItem(taker, item);
  play.removeItem(owner, item);
  for (const part of fitted) {
    play.updateItem<{ readonly host: string }>(taker, play.addItem(taker, part), { host: id });
    play.removeItem(owner, part);
  }
  play.note(text("red.card.seizes", { name: taker.name, item: item.name }), { about: owner.id });
}

export function isImplanted(item: Holdable): boolean {
  return item.type === "weapon" ? item.system.traits.includes("implanted") : item.system.implanted;
}

export function fillsAHand(item: Holdable): boolean {
  return item.type === "shield" || (item.system.hands > 0 && !item.system.host);
}

export function carry(play: RedPlay, person: Person, item: Holdable, carried: Carried): void {
  if (item.type === "shield" && item.system.corpse) play.removeItem(person, item);
  else play.updateItem<{ readonly carried: Carried }>(person, item, { carried });
  play.note(text(`red.carries.${carried}`, { name: person.name, item: item.name }), { quiet: true });
}

function hostOf({ items }: Person, weapon: Weapon): Weapon {
  const { host } = weapon.system;
  if (host) for (const item of items) if (item.id === host && item.type === "weapon") return item;
  return weapon;
}

function handsFor({ stats }: Profile, { system: { hands, melee, host } }: Weapon): number {
  return melee && !host && stats.body >= ONE_HANDED_BODY ? Math.min(1, hands) : hands;
}
