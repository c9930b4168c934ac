import { defineAction } from "../../core/action.ts";
import { text } from "../../core/text.ts";
import type { Order } from "../../core/order.ts";
import { requireAwake } from "../mechanics/turn.ts";
import { requireWeapon, type Person, type XyberPlay } from "../model/game.ts";
import { melee } from "./melee.ts";
import { shoot } from "./shooting.ts";
import { suppress, ZONE_CHOICES } from "./suppression.ts";
import { FIRE_CHOICES } from "./firearms.ts";
import { CALLED_SHOT_CHOICES, CIRCUMSTANCE_CHOICES } from "../mechanics/modifiers.ts";
import { ROLL_CHOICES } from "../mechanics/check.ts";

export const ATTACK = defineAction({
  id: "attack",
  choices: {
    ...FIRE_CHOICES,
    ...ZONE_CHOICES,
    ...CALLED_SHOT_CHOICES,
    ...CIRCUMSTANCE_CHOICES,
    ...ROLL_CHOICES,
  },
  run: attack,
});

function attack(play: XyberPlay, actor: Person, order: Order): void {
  const weapon = requireWeapon(actor, order);
  // Before the target is looked at, so that a sheet gives this as the reason.
  requireAwake(actor);
  if (weapon.type === "xyberMelee") {
    play.title = weapon.name;
    return melee(play, order, { actor, move: "strike", weapon });
  }
  const mode = FIRE_CHOICES.mode(order);
  play.title = text("xyberpunk.title.withItem", {
    item: weapon.name,
    action: text(`xyberpunk.mode.${mode}`),
  });
  if (mode === "suppression") suppress(play, order, actor, weapon);
  else shoot(play, order, { actor, weapon, mode });
}
