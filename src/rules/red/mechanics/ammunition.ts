import { requireLoaded, setLoaded } from "../../core/helpers/ammunition.ts";
import { chosenText } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import { isCalled, itemOf } from "../derive/lookup.ts";
import { ammoKey, capacityOf, hasMagazine, stacksFor } from "../derive/magazine.ts";
import type { Profile } from "../derive/profile.ts";
import { fold } from "../model/skills.ts";
import { takeAction } from "./budget.ts";
import type { RedItem, Person, RedOrder, RedPlay, RedSituation, Weapon } from "../model/types.ts";

type Ammo = RedItem<"ammo">;

/** The rules of what a weapon is loaded with: the owner's own stack, or else the pack's. Null is plain rounds. */
export function loadedAmmo(
  { library }: Pick<RedSituation, "library">,
  owner: Person,
  weapon: Weapon,
): Ammo | null {
  const { melee, calibre, ammo } = weapon.system;
  if (melee || calibre === "none") return null;
  for (const item of owner.items)
    if (item.type === "ammo" && item.system.calibre === calibre && item.system.variety === ammo) return item;
  return library.find("ammo", ammoKey(calibre, ammo)) ?? null;
}

/** Our ruling: nobody counts the spare rounds of a mook who lists none, or of a weapon with no calibre. */
export function isUncounted(owner: Person, weapon: Weapon): boolean {
  return weapon.system.calibre === "none" || (owner.type === "mook" && stacksFor(owner, weapon).length === 0);
}

export function requireRounds(owner: Person, item: Weapon | Ammo, rounds: number): void {
  if (item.type === "ammo")
    return item.system.quantity > 0 ? undefined : refuse(text("red.refuse.noneLeft", { item: item.name }));
  if (rounds === 0) return;
  const { ammo } = item.system;
  if (hasMagazine(item)) {
    requireLoaded(item, rounds);
  } else if (!isUncounted(owner, item) && spareOf(stacksOf(owner, item, ammo)) < rounds) {
    refuse(text("red.refuse.noAmmo", { name: owner.name, item: item.name }));
  }
}

export function spendRounds(play: RedPlay, owner: Person, item: Weapon | Ammo, rounds: number): void {
  const used = item.type === "ammo" ? 1 : rounds;
  if (used === 0) return;
  if (item.type === "ammo") {
    takeFrom(play, owner, [item], used);
  } else if (hasMagazine(item)) {
    setLoaded(play, owner, item, item.system.loaded - used);
  } else {
    takeFrom(play, owner, stacksOf(owner, item, item.system.ammo), used);
  }
  if (play.situation.fight && (owner.type === "character" || owner.player))
    play.updateItem<{ readonly fired: number }>(owner, item, { fired: item.system.fired + used });
}

/** Fills a weapon with one variety. Rounds of another go back to the spares, and a short supply fills what it can. */
export function reload(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const weapon = itemOf(person, order, "weapon");
  const { loaded, ammo } = weapon.system;
  const item = weapon.name;
  const variety = varietyFor(order, person, weapon);
  play.title = text("red.title.attack", { name: item, how: text("red.action.reload") });
  if (!hasMagazine(weapon)) {
    if (weapon.system.melee || variety === ammo) refuse(text("red.refuse.needsNoReload", { item }));
    play.updateItem(person, weapon, { ammo: variety });
    return play.note(stacksOf(person, weapon, variety)[0]?.name ?? variety);
  }

  const stacks = stacksOf(person, weapon, variety);
  const kept = variety === ammo ? loaded : 0;
  const room = capacityOf(person, weapon) - kept;
  const rounds = isUncounted(person, weapon) ? room : Math.min(room, spareOf(stacks));
  if (room <= 0) refuse(text("refuse.full", { item }));
  if (rounds === 0) refuse(text("red.refuse.noAmmo", { name: person.name, item }));
  takeAction(play, order, actor);
  unload(play, person, weapon, loaded - kept);
  play.updateItem(person, weapon, { loaded: kept + rounds, ammo: variety });
  play.showChange(person, text("card.roundsIn", { item }), loaded, kept + rounds);
  takeFrom(play, person, stacks, rounds);
}

/** Puts loaded rounds back among the spares. */
export function unload(play: RedPlay, owner: Person, weapon: Weapon, rounds: number): void {
  if (rounds <= 0) return;
  const model = isUncounted(owner, weapon) ? null : loadedAmmo(play.situation, owner, weapon);
  play.updateItem(owner, weapon, { loaded: weapon.system.loaded - rounds });
  if (model && owner.items.includes(model))
    play.updateItem(owner, model, { quantity: model.system.quantity + rounds });
  else if (model) play.addItem(owner, { ...model, system: { ...model.system, quantity: rounds } });
}

export function unjam(play: RedPlay, order: RedOrder, actor: Profile): void {
  const weapon = itemOf(actor.person, order, "weapon");
  if (!weapon.system.jammed) refuse(text("red.refuse.notJammed", { item: weapon.name }));
  takeAction(play, order, actor);
  play.updateItem(actor.person, weapon, { jammed: false });
  play.note(text("red.card.unjammed", { item: weapon.name }));
}

/** What was asked for, or else more of the same, or else whatever there is. */
function varietyFor(order: RedOrder, owner: Person, weapon: Weapon): string {
  const wanted = chosenText(order, "ammo");
  const stacks = stacksFor(owner, weapon);
  const { ammo } = weapon.system;
  if (!wanted) {
    const left = stacks.filter(({ system }) => system.quantity > 0).map(({ system }) => system.variety);
    return left.includes(ammo) || weapon.system.loaded > 0 ? ammo : (left[0] ?? ammo);
  }
  if (fold(wanted) === fold(ammo)) return ammo;
  const stack = stacks.find((each) => isCalled(each, wanted) || fold(each.system.variety) === fold(wanted));
  return (
    stack?.system.variety ??
    refuse(text("red.refuse.noSuchAmmo", { name: owner.name, ammo: wanted, item: weapon.name }))
  );
}

function stacksOf(owner: Person, weapon: Weapon, variety: string): Ammo[] {
  return stacksFor(owner, weapon).filter(({ system }) => system.variety === variety);
}

function spareOf(stacks: readonly Ammo[]): number {
  return stacks.reduce((spare, { system }) => spare + system.quantity, 0);
}

function takeFrom(play: RedPlay, owner: Person, stacks: readonly Ammo[], rounds: number): void {
  let wanted = rounds;
  for (const stack of stacks) {
    const { quantity } = stack.system;
    const taken = Math.min(wanted, quantity);
    wanted -= taken;
    play.updateItem(owner, stack, { quantity: quantity - taken });
    play.showChange(owner, stack.name, quantity, quantity - taken);
  }
}
