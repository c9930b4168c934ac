import { defineAction } from "../../core/action.ts";
import { defineChoices, oneOf, numberChoice, flagChoice, textChoice } from "../../core/choices.ts";
import { requirePacked } from "../../core/helpers/lookup.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import type { Point } from "../../core/space.ts";
import { text } from "../../core/text.ts";
import { isUsed, payFor, shortfall, type Bill } from "../mechanics/action-points.ts";
import { beginCharging, beginsCharging, chargeOf, loseCharge } from "./cannon.ts";
import { chooserOf, isCombatant, isDesperate } from "../derive/cast.ts";
import { claimedTerms, ROLL_CHOICES } from "./check.ts";
import { needsConsent, withConsent } from "../mechanics/consent.ts";
import { pointOf, userDestination } from "../mechanics/destinations.ts";
import type { Combatant, MenacePlay, Move, Scene } from "../model/game.ts";
import { ATTACK_TYPES } from "../model/move-shape.ts";
import { whyNotUse, effectOf, keyOf, movesOf, overLimit, readyMoves } from "../derive/moves.ts";
import type { Steps, Use } from "../model/steps.ts";
import { basicAttack, massiveDamageResults, packMove } from "../model/tables.ts";
import { engage, lacksTarget, targetsOf, TYPE_CHOICES, type Intent } from "../mechanics/targeting.ts";

const MOST_AP = 20;

export function actorOf(play: MenacePlay, order: Order): Combatant {
  const fighter = play.fighter(order.actor);
  return isCombatant(fighter) ? fighter : refuse(text("redmenace.refuse.marker", { name: fighter.name }));
}

const MOVE_CHOICES = defineChoices({
  ap: numberChoice(null),
  move: textChoice(),
  pick: oneOf(ATTACK_TYPES, null),
  again: flagChoice(),
  says: textChoice(),
});

/** The order's item, or else the move that it names, or else Attack. */
export function orderedMove(scene: Scene, user: Combatant, order: Order): Move | undefined {
  const moves = movesOf(scene, user);
  if (order.item !== undefined) return moves.find(({ id }) => id === order.item);
  const wanted = (MOVE_CHOICES.move(order) || "attack").toLowerCase();
  return moves.find((move) => [keyOf(move), move.name].some((name) => name.toLowerCase() === wanted));
}

export function repeaterOf(scene: Scene, user: Combatant): Move | undefined {
  return readyMoves(scene, user, ({ system }) => system.timing === "repeat")[0];
}

export const USE = defineAction({
  id: "use",
  choices: { ...MOVE_CHOICES, ...TYPE_CHOICES, ...ROLL_CHOICES },
  run: useMove,
});

/** What `Actor#attack` sends. */
export const ATTACK = defineAction({ ...USE, id: "attack" });

/** Checks an order to use a move, pays for it and sets it going. Nothing is rolled before it has passed. */
export function useMove(play: MenacePlay, order: Order): Steps {
  const scene = play.situation;
  const user = actorOf(play, order);
  const move =
    orderedMove(scene, user, order) ?? refuse(text("redmenace.refuse.noMove", { name: user.name }));
  const intent = { order, user, move };
  play.title = move.name;
  requireUsable(play, intent);
  const bill = billFor(play, intent);
  if (beginsCharging(user, move)) {
    payFor(play, user, bill);
    beginCharging(play, user);
    return [];
  }

  if (lacksTarget(scene, intent)) return [{ kind: "target", order }];
  const targets = targetsOf(play, intent);
  const to = userDestination(play, intent, targets[0]);
  const type = engage(play, intent, targets, to);
  const point = pointOf(play, intent, targets[0]);
  const pick = MOVE_CHOICES.pick(order);
  if (type)
    play.title = text("redmenace.card.typedMove", { move: move.name, type: text(`redmenace.type.${type}`) });

  const unasked =
    move.system.target === "opponent" && targets.find((each) => needsConsent(scene, user, each));
  if (unasked) return withConsent(user, unasked, [{ kind: "order", order }]);

  const charge = chargeOf(user, move);
  const use: Use = {
    user: user.id,
    move: move.id,
    targets: targets.map(({ id }) => id),
    type,
    ap: ownCost(intent),
    terms: [...charge.terms, ...(move.system.attack.roll === "roll" ? claimedTerms(play, order, user) : [])],
    extraDamage: charge.extraDamage,
    ...(pick && { pick }),
    ...(to && { to: bare(to) }),
    ...(point && { point: bare(point) }),
  };
  announce(play, intent, bill);
  payFor(play, user, bill);
  if (effectOf(move, "charge")) loseCharge(play, user);
  return [{ kind: "perform", use }];
}

function bare({ x, y }: Point): Point {
  return { x, y };
}

function requireUsable(play: MenacePlay, { order, user, move }: Intent): void {
  const scene = play.situation;
  const { timing, needsDesperate, effects } = move.system;
  if (timing !== "turn") refuse(text(`redmenace.notByHand.${timing}`, { move: move.name }));
  const reason = whyNotUse(user, move);
  if (reason) refuse(reason);
  if (needsDesperate && !isDesperate(scene, user))
    refuse(text("redmenace.refuse.notDesperate", { move: move.name }));
  if (chooserOf(scene, user) === null && !order.byGm)
    refuse(text("redmenace.refuse.undirected", { name: user.name }));
  const excess = overLimit(scene, user, move);
  if (excess) play.forbid(order, excess);

  // What the move may come to need is looked up now, so that nothing is found missing after a die is cast.
  basicAttack(scene);
  massiveDamageResults(scene);
  for (const { summon } of effects.filter(({ kind }) => kind === "summon")) {
    const { acts, turretMove } = requirePacked(scene, "menaceBlueprint", summon).system;
    if (acts !== "ownTurn") packMove(scene, turretMove);
  }
}

function ownCost({ order, move }: Intent): number {
  const { cost, ap } = move.system;
  return cost === "any"
    ? (MOVE_CHOICES.ap(order, { min: Math.max(1, ap), max: MOST_AP }) ?? Math.max(1, ap))
    : ap;
}

/** Double Time is not used by itself: it is added to the move that it repeats. */
function billFor(play: MenacePlay, intent: Intent): Bill {
  const scene = play.situation;
  const { order, user, move } = intent;
  let bill: Bill = { moves: [move], ap: ownCost(intent) };
  if (MOVE_CHOICES.again(order) && isUsed(scene, user, move)) {
    const repeater =
      repeaterOf(scene, user) ?? refuse(text("redmenace.refuse.cannotRepeat", { name: user.name }));
    bill = { moves: [repeater, move], ap: repeater.system.ap + bill.ap };
  }
  const problem = shortfall(scene, user, bill, order.volley);
  if (problem) play.forbid(order, problem);
  return bill;
}

function announce(play: MenacePlay, { order, user, move }: Intent, { moves }: Bill): void {
  const [first] = moves;
  if (first !== move || move.system.effects.length === 0)
    play.note(text("redmenace.card.uses", { name: user.name, move: first.name }));
  const words = MOVE_CHOICES.says(order);
  if (words) play.note(text("redmenace.card.says", { words }));
}
