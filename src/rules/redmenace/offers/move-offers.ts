import { offerOf, type DetailsOf } from "../../core/action.ts";
import type { Input, Offer } from "../../core/offer.ts";
import { text, type Word } from "../../core/text.ts";
import { isUsed } from "../mechanics/action-points.ts";
import { beginsCharging } from "../features/cannon.ts";
import { commandFor } from "../features/check.ts";
import type { Combatant, Move, Scene } from "../model/game.ts";
import { ATTACK_TYPES, type AttackType } from "../model/move-shape.ts";
import { effectOf } from "../derive/moves.ts";
import { locationSize, placeOf } from "../derive/reach.ts";
import { repeaterOf, USE } from "../features/use.ts";

const GLYPHS = { melee: "hand-fist", ranged: "crosshairs" };

/** A button for a move, or two where the user picks between melee and ranged. */
export function moveOffers(scene: Scene, user: Combatant, move: Move): Offer[] {
  const { attack, cost, ap, effects, target } = move.system;
  const repeater = isUsed(scene, user, move) ? repeaterOf(scene, user) : undefined;
  const again = repeater && !isUsed(scene, user, repeater) ? repeater : undefined;
  const owned = user.items.some(({ id }) => id === move.id);
  const rolls = attack.roll === "roll" && !beginsCharging(user, move);
  const command = rolls ? commandInputs(scene, user) : [];
  const inputs = [...ownInputs(move), ...command];
  const price = { ap: ap + (again?.system.ap ?? 0) };

  const label = labelOf(user, move);
  const group = rolls && (owned || effectOf(move, "damage")) ? "attack" : "action";
  const details: DetailsOf<typeof USE> = {
    ...(owned && { item: move.id }),
    choices: { ...(!owned && { move: move.id }), ...(again && { again: true }) },
    detail: text(
      again ? "redmenace.offer.again" : cost === "any" ? "redmenace.offer.anyAp" : "redmenace.offer.ap",
      price,
    ),
    hint: again ? text("redmenace.offer.repeats", { move: again.name }) : summaryOf(move),
    ...(target === "location" && { area: locationSize(scene) }),
    ...(inputs.length > 0 && { inputs }),
    ...(rolls && { takes: ["modifier"] }),
    ask: cost === "any" || command.length > 0 || effectOf(move, "objective") !== undefined,
  };
  const variant = (name: "type" | "pick", type: AttackType): Offer => {
    const typed = text("redmenace.card.typedMove", { move: label, type: text(`redmenace.type.${type}`) });
    const choices = { ...details.choices, [name]: type };
    return offerOf(USE, { group, label: typed, glyph: GLYPHS[type] }, { ...details, choices });
  };
  const unmeasured = attack.type === "distance" && !placeOf(scene, user);
  if (attack.type === "either" || unmeasured) return ATTACK_TYPES.map((type) => variant("type", type));
  const picksNow = attack.roll === "none" && effects.some(({ only }) => only === "chosen");
  return picksNow
    ? ATTACK_TYPES.map((type) => variant("pick", type))
    : [offerOf(USE, { group, label }, details)];
}

/** The move's description, without the markup that an editor wraps it in. */
export function summaryOf({ system }: Move): string {
  return system.description
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ")
    .trim();
}

function labelOf(user: Combatant, move: Move): Word {
  if (!effectOf(move, "charge")) return move.name;
  return text(user.system.charging ? "redmenace.offer.fire" : "redmenace.offer.charge", { move: move.name });
}

function ownInputs(move: Move): Input<"ap" | "says">[] {
  const { cost, ap, effects } = move.system;
  const least = Math.max(1, ap);
  if (cost === "any")
    return [{ kind: "number", name: "ap", label: text("redmenace.offer.spend"), initial: least, min: least }];
  if (effectOf(move, "objective"))
    return [{ kind: "text", name: "says", label: text("redmenace.offer.objective") }];
  return effects.length === 0 ? [{ kind: "text", name: "says", label: text("redmenace.offer.says") }] : [];
}

export function commandInputs(scene: Scene, user: Combatant): Input<"commanded">[] {
  const command = commandFor(scene, user);
  if (!command) return [];
  const label = text("redmenace.offer.commanded", { move: command.name, amount: command.amount });
  return [{ kind: "flag", name: "commanded", label }];
}
