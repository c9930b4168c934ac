import { defineAction } from "../../core/action.ts";
import { defineChoices, flagChoice } from "../../core/choices.ts";
import { requireAmount, AMOUNT_CHOICES } from "../../core/helpers/gm-tools.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import { isDesperate } from "../derive/cast.ts";
import { drop, heal } from "../mechanics/damage.ts";
import { endScene, removeSummon, setDesperate } from "../mechanics/scene.ts";
import type { Combatant, MenacePlay } from "../model/game.ts";
import type { Steps } from "../model/steps.ts";
import { massiveDamageResults } from "../model/tables.ts";

export const DAMAGE = defineAction({ id: "damage", choices: AMOUNT_CHOICES, run: takeDamage });

function takeDamage(play: MenacePlay, order: Order, { id, name, system }: Combatant): Steps {
  if (system.out) refuse(text("redmenace.refuse.out", { name }));
  massiveDamageResults(play.situation);
  play.title = text("action.damage");
  return [{ kind: "hurt", target: id, amount: requireAmount(order), type: null }];
}

export const HEAL = defineAction({ id: "heal", choices: AMOUNT_CHOICES, run: takeHealing });

/** The GM's healing also brings someone back into the scene. */
function takeHealing(play: MenacePlay, order: Order, fighter: Combatant): Steps {
  const amount = requireAmount(order);
  if (fighter.system.out) play.requireGm(order);
  play.title = text("action.heal");
  play.update(fighter, { out: false });
  heal(play, fighter, amount);
  return [];
}

export const DEATH_SAVE = defineAction({ id: "deathSave", run: rollAtZero });

/** For HP that was set to 0 by hand, on the sheet or the token's bar. */
function rollAtZero(play: MenacePlay, _order: Order, fighter: Combatant): Steps {
  const { name, system } = fighter;
  if (system.out) refuse(text("redmenace.refuse.out", { name }));
  if (system.hp.value > 0) refuse(text("redmenace.refuse.notDown", { name }));
  play.title = text("redmenace.card.massiveDamage");
  return drop(play, fighter);
}

const DESPERATE_CHOICES = defineChoices({ on: flagChoice() });

export const DESPERATE = defineAction({ id: "desperate", choices: DESPERATE_CHOICES, run: switchDesperate });

function switchDesperate(play: MenacePlay, order: Order, fighter: Combatant): Steps {
  play.requireGm(order);
  play.title = text("redmenace.state.desperate");
  setDesperate(play, fighter, DESPERATE_CHOICES.on(order, !isDesperate(play.situation, fighter)));
  return [];
}

export const END_SCENE = defineAction({ id: "endScene", run: closeScene });

/** A combat's scene ends with the combat. This is for one played without the tracker. */
function closeScene(play: MenacePlay, order: Order): Steps {
  play.requireGm(order);
  if (play.situation.fight) refuse(text("redmenace.refuse.endCombat"));
  endScene(play);
  return [];
}

export const DISMISS = defineAction({ id: "dismiss", run: dismiss });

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
