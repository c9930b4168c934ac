import { requireLoaded, setLoaded } from "../../core/helpers/ammunition.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import { ammoKey, hasMagazine, stacksFor } from "../derive/magazine.ts";
import type { RedItem, Person, RedPlay, RedSituation, Weapon } from "../model/types.ts";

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

/** Puts loaded rounds back among the spares. */
export function unload(play: RedPlay, owner: Person, weapon: Weapon, rounds: number): void {
  if (rounds <= 0) return;
  const model = isUncounted(owner, weapon) ? null : loadedAmmo(play.situation, owner, weapon);
  play.updateItem(owner, weapon, { loaded: weapon.system.loaded - rounds });
  if (model && owner.items.includes(model))
    play.updateItem(owner, model, { quantity: model.system.quantity + rounds });
  else if (model) play.addItem(owner, { ...model, system: { ...model.system, quantity: rounds } });
}

export function stacksOf(owner: Person, weapon: Weapon, variety: string): Ammo[] {
  return stacksFor(owner, weapon).filter(({ system }) => system.variety === variety);
}

export function spareOf(stacks: readonly Ammo[]): number {
  return stacks.reduce((spare, { system }) => spare + system.quantity, 0);
}

export function takeFrom(play: RedPlay, owner: Person, stacks: readonly Ammo[], rounds: number): void {
  let wanted = rounds;
  for (const stack of stacks) {
    const { quantity } = stack.system;
    const taken = Math.min(wanted, quantity);
    wanted -= taken;
    play.updateItem(owner, stack, { quantity: quantity - taken });
    play.showChange(owner, stack.name, quantity, quantity - taken);
  }
}
