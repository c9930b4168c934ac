import { defineAction } from "../../../core/action.ts";
import { defineChoices, textChoice } from "../../../core/choices.ts";
import { ofType } from "../../../core/fighter.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { isSpare } from "../../derive/implants.ts";
import { isCalled, itemOf } from "../../derive/lookup.ts";
import type { Profile } from "../../derive/profile.ts";
import { takeAction } from "../../mechanics/budget.ts";
import { MINUTE } from "../../mechanics/clock.ts";
import { discard } from "../../mechanics/goods.ts";
import type { Person, RedOrder, RedPlay, Weapon } from "../../model/types.ts";

const LASTS = 30 * MINUTE;
const LIGHT_MELEE_DAMAGE = "1d6";

const COAT_CHOICES = defineChoices({ weapon: textChoice() });

export const COAT = defineAction({ id: "coat", choices: COAT_CHOICES, run: coat });

export function lightBlades({ items }: Person): Weapon[] {
  return ofType(items, "weapon").filter(
    (weapon) => weapon.system.melee && weapon.system.damage === LIGHT_MELEE_DAMAGE && !isSpare(weapon),
  );
}

/** A vial makes a Light Melee Weapon's hits act as poisoned ammunition does. */
function coat(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const vial = itemOf(person, order, "gear");
  const wanted = COAT_CHOICES.weapon(order);
  if (!vial.system.hazard) refuse(text("red.refuse.wrongItem", { item: vial.name }));
  if (vial.system.quantity === 0) refuse(text("red.refuse.noneLeft", { item: vial.name }));
  const blade =
    lightBlades(person).find((each) => !wanted || isCalled(each, wanted)) ??
    refuse(text("red.refuse.noBlade", { name: person.name }));
  takeAction(play, order, actor);
  play.updateItem(person, blade, {
    coating: { hazard: vial.system.hazard, until: play.situation.gameTime + LASTS },
  });
  discard(play, person, { item: vial, quantity: 1 });
  play.note(text("red.card.coated", { item: blade.name, vial: vial.name }));
}
