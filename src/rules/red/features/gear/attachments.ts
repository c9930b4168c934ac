import { defineAction } from "../../../core/action.ts";
import { defineChoices, textChoice } from "../../../core/choices.ts";
import { ofType } from "../../../core/fighter.ts";
import { requirePacked } from "../../../core/helpers/lookup.ts";
import { refuse } from "../../../core/refusal.ts";
import { text, type Text } from "../../../core/text.ts";
import { isCalled, itemOf } from "../../derive/lookup.ts";
import { has } from "../../derive/effects.ts";
import { capacityOf, hasMagazine } from "../../derive/magazine.ts";
import type { Profile } from "../../derive/profile.ts";
import { skillIdOf } from "../../model/skills.ts";
import { requireCalm } from "../../mechanics/budget.ts";
import type { RedItem, Person, RedOrder, RedPlay, Weapon } from "../../model/types.ts";
import { unload } from "../../mechanics/ammunition.ts";
import { attachmentSlots } from "../../derive/exotics.ts";

type Attachment = RedItem<"attachment">;

export function gunsOf({ items }: Pick<Person, "items">): Weapon[] {
  return ofType(items, "weapon").filter(({ system }) => !system.melee && !system.host);
}

/** The gun that an attachment is on, unless that has been deleted. */
export function fittedTo(owner: Person, { system }: Attachment): Weapon | undefined {
  return gunsOf(owner).find(({ id }) => id === system.host);
}

export function whyNotFit(owner: Pick<Person, "items">, attachment: Attachment, gun: Weapon): Text | null {
  const names = { item: attachment.name, gun: gun.name };
  const fitted = ofType(owner.items, "attachment").filter(({ system }) => system.host === gun.id);
  const slots = fitted.reduce((used, { system }) => used + system.slots, attachment.system.slots);
  if (attachment.system.shoulderArmsOnly && skillIdOf(gun.system.skill) !== "shoulderArms")
    return text("red.refuse.shoulderArmsOnly", names);
  if (isMagazine(attachment) && (!hasMagazine(gun) || fitted.some(isMagazine)))
    return text("red.refuse.noRoomForMagazine", names);
  return slots > attachmentSlots(gun) ? text("red.refuse.noSlots", names) : null;
}

const FIT_CHOICES = defineChoices({ gun: textChoice() });

export const FIT = defineAction({ id: "fit", choices: FIT_CHOICES, run: fit });

function fit(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const attachment = itemOf(person, order, "attachment");
  const wanted = FIT_CHOICES.gun(order);
  if (fittedTo(person, attachment)) refuse(text("red.refuse.alreadyFitted", { item: attachment.name }));
  const guns = gunsOf(person).filter((gun) => !wanted || isCalled(gun, wanted));
  const gun =
    guns.find((each) => !whyNotFit(person, attachment, each)) ??
    guns[0] ??
    refuse(text("red.refuse.noGun", { name: person.name }));
  const reason = whyNotFit(person, attachment, gun);
  if (reason) refuse(reason);
  requireCalm(play, order);

  play.updateItem(person, attachment, { host: gun.id });
  play.note(text("red.card.fitted", { item: attachment.name, gun: gun.name }));
  if (!attachment.system.weapon) return;
  const added = requirePacked(play.situation, "weapon", attachment.system.weapon);
  play.addItem(person, { ...added, system: { ...added.system, host: gun.id, loaded: 0 } });
}

export const UNFIT = defineAction({ id: "unfit", run: unfit });

function unfit(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const attachment = itemOf(person, order, "attachment");
  const gun = fittedTo(person, attachment) ?? refuse(text("red.refuse.notFitted", { item: attachment.name }));
  requireCalm(play, order);
  play.updateItem(person, attachment, { host: "" });
  play.note(text("red.card.unfitted", { item: attachment.name, gun: gun.name }));
  unload(play, person, gun, gun.system.loaded - capacityOf(person, gun));
  const added = ofType(person.items, "weapon").find(
    ({ system }) => system.host === gun.id && system.key === attachment.system.weapon,
  );
  if (!added) return;
  unload(play, person, added, added.system.loaded);
  play.removeItem(person, added);
}

export function isConcealable({ items }: Pick<Person, "items">, weapon: Weapon): boolean {
  const bulky = ofType(items, "attachment").some(({ system }) => system.host === weapon.id && system.bulky);
  return weapon.system.traits.includes("concealable") && !bulky;
}

function isMagazine({ system }: Attachment): boolean {
  return has(system.effects, "extendedMagazine") || has(system.effects, "drumMagazine");
}
