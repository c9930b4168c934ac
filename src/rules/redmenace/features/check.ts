import { defineAction } from "../../core/action.ts";
import { defineChoices, numberChoice, flagChoice, textChoice } from "../../core/choices.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { announce, rollDie, versus } from "../../core/helpers/verdicts.ts";
import { openToAssist } from "../mechanics/assist.ts";
import { isOwnTurn } from "../derive/cast.ts";
import { setConditions } from "../mechanics/conditions.ts";
import type { Combatant, MenacePlay, Scene } from "../model/game.ts";
import { influences, termOf, type Influence } from "../mechanics/modifiers.ts";
import type { StepOf, Steps } from "../model/steps.ts";

/** The Command that a fighter could follow with this roll. It counts only on the fighter's own turn. */
export function commandFor(scene: Scene, fighter: Combatant): Influence | undefined {
  return !scene.fight || isOwnTurn(scene, fighter) ? influences(scene, fighter, "objective")[0] : undefined;
}

export const ROLL_CHOICES = defineChoices({ commanded: flagChoice() });

/** What the sender adds to a roll: declared modifiers, and a tick that it serves a Command's objective. */
export function claimedTerms(play: MenacePlay, order: Order, fighter: Combatant): Term[] {
  if (!ROLL_CHOICES.commanded(order)) return play.declared(order);
  const command =
    commandFor(play.situation, fighter) ?? refuse(text("redmenace.refuse.noCommand", { name: fighter.name }));
  setConditions(
    play,
    fighter,
    fighter.system.conditions.filter((each) => each !== command.condition),
  );
  play.note(text("redmenace.card.commanded", { move: command.name }));
  return [...play.declared(order), termOf(command)];
}

const CHECK_CHOICES = defineChoices({ dv: numberChoice(null), skill: textChoice() });

export const CHECK = defineAction({
  id: "check",
  choices: { ...ROLL_CHOICES, ...CHECK_CHOICES },
  run: check,
});

/** Ruling: a check is a d20 against a number that the GM sets. */
function check(play: MenacePlay, order: Order, fighter: Combatant): Steps {
  const against = CHECK_CHOICES.dv(order);
  const title = CHECK_CHOICES.skill(order) || text("redmenace.action.check");
  const terms = claimedTerms(play, order, fighter);
  play.title = title;
  const total = play.sum(title, [rollDie(play, 20), ...terms]);
  return [openToAssist(play.situation, fighter, { kind: "checkRolled", total, against })];
}

export function checkRolled(play: MenacePlay, { total, against }: StepOf<"checkRolled">): Steps {
  if (against === null) {
    play.verdict("plain", text("redmenace.card.rolled", { total }));
  } else {
    announce(play, total >= against, versus(total, against));
  }
  return [];
}
