import { defineAction } from "../../../core/action.ts";
import { defineChoices, textChoice } from "../../../core/choices.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { isCalled, itemOf } from "../../derive/lookup.ts";
import { capacityOf, hasMagazine, stacksFor } from "../../derive/magazine.ts";
import type { Profile } from "../../derive/profile.ts";
import { takeAction } from "../../mechanics/budget.ts";
import { fold } from "../../model/skills.ts";
import type { Person, RedOrder, RedPlay, Weapon } from "../../model/types.ts";
import { isUncounted, spareOf, stacksOf, takeFrom, unload } from "../../mechanics/ammunition.ts";

const RELOAD_CHOICES = defineChoices({ ammo: textChoice() });

export const RELOAD = defineAction({ id: "reload", choices: RELOAD_CHOICES, run: reload });

/** Fills a weapon with one variety. Rounds of another go back to the spares, and a short supply fills what it can. */
function reload(play: RedPlay, order: RedOrder, actor: Profile): void {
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
  if (play.situation.fight && weapon.system.traits.includes("slowReload") && !weapon.system.halfReloaded) {
    play.updateItem(person, weapon, { halfReloaded: true });
    return play.note(text("red.card.halfReloaded", { item }));
  }
  unload(play, person, weapon, loaded - kept);
  play.updateItem(person, weapon, { loaded: kept + rounds, ammo: variety, halfReloaded: false });
  play.showChange(person, text("card.roundsIn", { item }), loaded, kept + rounds);
  takeFrom(play, person, stacks, rounds);
}

export const UNJAM = defineAction({ id: "unjam", run: unjam });

function unjam(play: RedPlay, order: RedOrder, actor: Profile): void {
  const weapon = itemOf(actor.person, order, "weapon");
  if (!weapon.system.jammed) refuse(text("red.refuse.notJammed", { item: weapon.name }));
  takeAction(play, order, actor);
  play.updateItem(actor.person, weapon, { jammed: false });
  play.note(text("red.card.unjammed", { item: weapon.name }));
}

/** What was asked for, or else more of the same, or else whatever there is. */
function varietyFor(order: RedOrder, owner: Person, weapon: Weapon): string {
  const wanted = RELOAD_CHOICES.ammo(order);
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
