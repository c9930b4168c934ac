import { defineChoices, oneOf } from "../../core/choices.ts";
import { notSelf } from "../../core/helpers/lookup.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { requireClearLine } from "../../core/helpers/sight.ts";
import type { Place } from "../../core/space.ts";
import { text } from "../../core/text.ts";
import { alliesOf, isAlly, isCombatant, isTurret, opponentsOf } from "../derive/cast.ts";
import type { Combatant, MenacePlay, Move, Scene } from "../model/game.ts";
import { disarmedBy } from "./modifiers.ts";
import { ATTACK_TYPES, type AttackType } from "../model/move-shape.ts";
import { effectOf } from "../derive/moves.ts";
import { inMelee, placeOf, SLACK, squareOf } from "../derive/reach.ts";
import { bestType } from "./attack-type.ts";

/** An order to use a move, while it is being checked. */
export interface Intent {
  readonly order: Order;
  readonly user: Combatant;
  readonly move: Move;
}

/** Whom a move could be used on, opponents first. Players may also turn on each other. */
export function candidatesFor(scene: Scene, user: Combatant, { system: { target } }: Move): Combatant[] {
  const allies = alliesOf(scene, user).filter(({ hidden }) => !hidden);
  if (target === "opponent")
    return [
      ...opponentsOf(scene, user),
      ...allies.filter((each) => user.player && each.player && each.type === "menaceCharacter"),
    ];
  return target === "ally" ? allies : target === "turret" ? allies.filter(isTurret) : [];
}

/** With no map there is no token to target, so the card has to ask. */
export function lacksTarget(scene: Scene, { order, user, move }: Intent): boolean {
  return !placeOf(scene, user) && candidatesFor(scene, user, move).length > 0 && order.targets.length === 0;
}

/** Ruling: anyone else may be treated as an opponent, since players can fight each other. */
export function targetsOf(play: MenacePlay, { order, user, move }: Intent): Combatant[] {
  const { target: wanted, attack, handler } = move.system;
  if (handler === "theWell" && opponentsOf(play.situation, user).length === 0)
    refuse(text("redmenace.refuse.noOpponents"));
  if (wanted === "none" || wanted === "location" || wanted === "here") return [];
  if (order.targets.length === 0 && attack.roll === "roll" && handler === "none") return [];

  const several = order.targets.length > 1 && order.targets.length <= attack.times;
  return (several ? order.targets.map((id) => play.fighter(id)) : [play.target(order)]).map((target) => {
    const names = { name: target.name, move: move.name };
    if (!isCombatant(target)) refuse(text("redmenace.refuse.marker", names), "target");
    notSelf(target, order);
    if (target.system.out) refuse(text("redmenace.refuse.out", names), "target");
    if (wanted === "turret" && !isTurret(target)) refuse(text("redmenace.refuse.notTurret", names), "target");
    if (wanted !== "opponent" && !isAlly(user, target))
      play.forbid(order, text("redmenace.refuse.notAlly", names));
    const most = effectOf(move, "defeat")?.amount ?? Infinity;
    if (target.system.hp.value > most) refuse(text("redmenace.refuse.tooHealthy", { ...names, hp: most }));
    return target;
  });
}

/** Checks that each target can be reached from where the user will stand, and settles the type of attack. */
export function engage(
  play: MenacePlay,
  intent: Intent,
  targets: readonly Combatant[],
  from: Place | null,
): AttackType | null {
  const scene = play.situation;
  const { order, user, move } = intent;
  const { meleeRange, attack } = move.system;
  const matters = targets.length > 0 && (meleeRange || !["none", "ranged"].includes(attack.type));
  const typed =
    matters && order.range !== undefined ? play.range(order, user, null) <= squareOf(scene) + SLACK : null;
  const nearness = targets.map((target) => typed ?? inMelee(scene, from, target.place));
  const near = nearness.includes(false) ? false : nearness.includes(true) || null;

  const type = typeOf(play, intent, { near, target: targets[0] ?? null });
  const disarm = type && disarmedBy(scene, user, type);
  if (disarm) refuse(text(`redmenace.disarmed.${type}`, { name: user.name, cause: disarm.name }));

  targets.forEach((target, i) => {
    if (nearness[i] === false && (meleeRange || type === "melee")) {
      play.forbid(order, text("redmenace.refuse.notInMelee", { name: target.name }));
    } else if (type) {
      requireClearLine(play, order, from, target);
    }
  });
  return type;
}

export const TYPE_CHOICES = defineChoices({ type: oneOf(ATTACK_TYPES, null) });

/** Ruling: every archetype may use either type, at its own bonus for it. */
function typeOf(
  play: MenacePlay,
  { order, user, move }: Intent,
  { near, target }: { near: boolean | null; target: Combatant | null },
): AttackType | null {
  const { type, roll } = move.system.attack;
  if (type === "melee" || type === "ranged") return type;
  if (type === "none" && roll === "none") return null;
  const asked = TYPE_CHOICES.type(order);
  if (type === "distance") {
    if (near === null) return asked ?? refuse(text("refuse.noRange"), "range");
    return near ? "melee" : "ranged";
  }
  return (
    asked ??
    bestType(play.situation, { attacker: user, target }, near === false ? ["ranged"] : ATTACK_TYPES) ??
    "ranged"
  );
}
