import { requireAmount } from "../core/helpers/gm-tools.ts";
import { requireAction } from "../core/helpers/lookup.ts";
import { chosenFlag, type Order } from "../core/order.ts";
import { refuse } from "../core/refusal.ts";
import { text } from "../core/text.ts";
import { learnMove, takeArchetype } from "./features/archetype.ts";
import { isDesperate } from "./derive/cast.ts";
import { check } from "./features/check.ts";
import { drop, heal } from "./mechanics/damage.ts";
import type { Combatant, MenacePlay } from "./model/game.ts";
import { endScene, removeSummon, setDesperate } from "./mechanics/scene.ts";
import type { Steps } from "./model/steps.ts";
import { massiveDamageResults } from "./model/tables.ts";
import { clear, prolong, release } from "./features/upkeep.ts";
import { actorOf, useMove } from "./features/use.ts";

type Action = (play: MenacePlay, order: Order, fighter: Combatant) => Steps;

const ACTIONS: Readonly<Record<string, Action>> = {
  use: useMove,
  attack: useMove,
  check,
  prolong,
  release,
  clear,
  archetype: takeArchetype,
  learn: learnMove,
  damage: takeDamage,
  heal: takeHealing,
  deathSave: rollAtZero,
  desperate: switchDesperate,
  endScene: closeScene,
};

export function stepsFor(play: MenacePlay, order: Order): Steps {
  if (order.action === "dismiss") return dismiss(play, order);
  const fighter = actorOf(play, order);
  return requireAction(ACTIONS, order, fighter)(play, order, fighter);
}

function takeDamage(play: MenacePlay, order: Order, { id, name, system }: Combatant): Steps {
  if (system.out) refuse(text("redmenace.refuse.out", { name }));
  massiveDamageResults(play.situation);
  play.title = text("action.damage");
  return [{ kind: "hurt", target: id, amount: requireAmount(order), type: null }];
}

/** The GM's healing also brings someone back into the scene. */
function takeHealing(play: MenacePlay, order: Order, fighter: Combatant): Steps {
  const amount = requireAmount(order);
  if (fighter.system.out) play.requireGm(order);
  play.title = text("action.heal");
  play.update(fighter, { out: false });
  heal(play, fighter, amount);
  return [];
}

/** For HP that was set to 0 by hand, on the sheet or the token's bar. */
function rollAtZero(play: MenacePlay, _order: Order, fighter: Combatant): Steps {
  const { name, system } = fighter;
  if (system.out) refuse(text("redmenace.refuse.out", { name }));
  if (system.hp.value > 0) refuse(text("redmenace.refuse.notDown", { name }));
  play.title = text("redmenace.card.massiveDamage");
  return drop(play, fighter);
}

function switchDesperate(play: MenacePlay, order: Order, fighter: Combatant): Steps {
  play.requireGm(order);
  play.title = text("redmenace.state.desperate");
  setDesperate(play, fighter, chosenFlag(order, "on", !isDesperate(play.situation, fighter)));
  return [];
}

/** A combat's scene ends with the combat. This is for one played without the tracker. */
function closeScene(play: MenacePlay, order: Order): Steps {
  play.requireGm(order);
  if (play.situation.fight) refuse(text("redmenace.refuse.endCombat"));
  endScene(play);
  return [];
}

function dismiss(play: MenacePlay, order: Order): Steps {
  const fighter = play.fighter(order.actor);
  const { name } = fighter;
  play.title = text("redmenace.action.dismiss");
  if (fighter.type === "menaceZone") {
    play.note(text("redmenace.card.removed", { name }));
    play.dismiss(fighter);
  } else if (fighter.type === "menaceSummon") {
    removeSummon(play, fighter);
  } else {
    refuse(text("refuse.unknownAction", { name, action: order.action }));
  }
  return [];
}
