import { defineAction } from "../../../core/action.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { itemOf } from "../../derive/lookup.ts";
import type { Profile } from "../../derive/profile.ts";
import { requireAwake, takeAction } from "../../mechanics/budget.ts";
import type { RedOrder, RedPlay } from "../../model/types.ts";
import {
  carry,
  fillsAHand,
  isImplanted,
  requireHands,
  type Carried,
  type Holdable,
} from "../../mechanics/hands.ts";
import { isSpare } from "../../derive/implants.ts";

export const DRAW = defineAction({ id: "draw", run: draw });

/** Drawing a weapon is free. Picking one up, or taking up a shield, is an Action. */
function draw(play: RedPlay, order: RedOrder, actor: Profile): void {
  const item = requireMovable(actor, order, "held");
  requireHands(play, order, actor, fillsAHand(item) ? 1 : 0);
  if (!isImplanted(item) && (item.type === "shield" || item.system.carried === "dropped"))
    takeAction(play, order, actor);
  carry(play, actor.person, item, "held");
}

export const STOW = defineAction({ id: "stow", run: stow });

function stow(play: RedPlay, order: RedOrder, actor: Profile): void {
  const item = requireMovable(actor, order, "stowed");
  if (item.type === "shield" && item.system.corpse) refuse(text("red.refuse.wrongItem", { item: item.name }));
  if (!isImplanted(item)) takeAction(play, order, actor);
  carry(play, actor.person, item, "stowed");
}

export const DROP = defineAction({ id: "drop", run: drop });

function drop(play: RedPlay, order: RedOrder, actor: Profile): void {
  const item = requireMovable(actor, order, "dropped");
  if (isImplanted(item)) refuse(text("red.refuse.implanted", { item: item.name }));
  if (item.type === "shield") takeAction(play, order, actor);
  carry(play, actor.person, item, "dropped");
}

export const WEAR = defineAction({ id: "wear", run: wear });

function wear(play: RedPlay, order: RedOrder, actor: Profile): void {
  const armor = itemOf(actor.person, order, "armor");
  if (armor.system.implanted) refuse(text("red.refuse.implanted", { item: armor.name }));
  takeAction(play, order, actor);
  play.title = text(armor.system.worn ? "red.action.takeOff" : "red.action.wear");
  play.updateItem(actor.person, armor, { worn: !armor.system.worn });
  play.note(armor.name);
}

function requireMovable({ person }: Profile, order: RedOrder, to: Carried): Holdable {
  const item = itemOf(person, order, "weapon", "shield");
  if (isSpare(item)) refuse(text("red.refuse.notInstalled", { item: item.name }));
  requireAwake(person);
  if (item.system.carried === to)
    refuse(text("red.refuse.alreadyThere", { item: item.name, where: text(`red.carried.${to}`) }));
  return item;
}
