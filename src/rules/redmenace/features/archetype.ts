import { defineAction } from "../../core/action.ts";
import { defineChoices, textChoice } from "../../core/choices.ts";
import { ofType } from "../../core/fighter.ts";
import { requireItem, requirePacked } from "../../core/helpers/lookup.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import type { Combatant, MenacePlay } from "../model/game.ts";
import { overLimit, whyNotLearn } from "../derive/moves.ts";
import type { Steps } from "../model/steps.ts";

const ARCHETYPE_CHOICES = defineChoices({ archetype: textChoice() });

export const ARCHETYPE = defineAction({ id: "archetype", choices: ARCHETYPE_CHOICES, run: takeArchetype });

/**
 * Makes a character of an archetype: one just dropped on the actor, or one from the packs by its key.
 * Its numbers and its two moves replace those of any earlier archetype, and general moves stay.
 */
function takeArchetype(play: MenacePlay, order: Order, fighter: Combatant): Steps {
  const scene = play.situation;
  const held = ofType(fighter.items, "menaceArchetype");
  const archetype =
    order.item === undefined
      ? requirePacked(scene, "menaceArchetype", ARCHETYPE_CHOICES.archetype(order))
      : requireItem({ name: fighter.name, items: held }, order.item);
  const { hp, melee, range, defense, moves: keys } = archetype.system;
  const moves = keys.map((key) => requirePacked(scene, "menaceMove", key));
  if (scene.fight?.order.includes(fighter.id) && fighter.system.turns > 0) {
    play.forbid(order, text("redmenace.refuse.midScene", { name: fighter.name }));
  }

  const outgoing = [...keys, ...held.flatMap(({ system }) => system.moves)];
  const stale = ofType(fighter.items, "menaceMove").filter(({ system }) => outgoing.includes(system.key));
  for (const item of [...stale, ...held]) if (item !== archetype) play.removeItem(fighter, item);
  for (const item of [archetype, ...moves]) if (!fighter.items.includes(item)) play.addItem(fighter, item);
  play.update(fighter, { hp: { value: hp, max: hp }, melee, range, defense });

  play.title = archetype.name;
  const line = text("redmenace.card.archetype", {
    hp,
    melee,
    range,
    defense,
    moves: moves.map(({ name }) => name),
  });
  play.note(line, { about: fighter.id, secret: fighter.id });
  return [];
}

const LEARN_CHOICES = defineChoices({ move: textChoice() });

export const LEARN = defineAction({ id: "learn", choices: LEARN_CHOICES, run: learnMove });

/** Adds a move from the packs by its key. */
function learnMove(play: MenacePlay, order: Order, fighter: Combatant): Steps {
  const move = requirePacked(play.situation, "menaceMove", LEARN_CHOICES.move(order));
  const names = { name: fighter.name, move: move.name };
  const objection = whyNotLearn(play.situation, fighter, move);
  if (objection) refuse(objection);
  const excess = overLimit(play.situation, fighter, play.addItem(fighter, move));
  if (excess) refuse(excess);
  play.title = move.name;
  play.note(text("redmenace.card.learns", names), { secret: fighter.id });
  return [];
}
