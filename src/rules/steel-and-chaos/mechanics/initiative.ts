import type { Dice } from "../../core/dice.ts";
import { rollInitiative } from "../../core/helpers/initiative.ts";
import { fightersOf } from "../../core/helpers/lookup.ts";
import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { rollDie } from "../../core/helpers/verdicts.ts";
import { roundOf } from "./actions.ts";
import { bonusTerms } from "../derive/bonuses.ts";
import type { Combatant, SteelFight, SteelPlay, SteelSituation } from "../model/game.ts";

/** Ruling: an early call also wins the ties that its bonus makes. The tracker hides the fraction. */
const EARLY_EDGE = 0.1;

/** Everyone in the tracker, in its order. */
export function lineUp(situation: SteelSituation, fight: SteelFight): Combatant[] {
  return fightersOf(situation, fight.order);
}

export function rollFor(play: SteelPlay, fight: SteelFight, rolling: readonly Combatant[]): void {
  const roll = (fighter: Combatant, dice: Dice): Term[] => [
    rollDie(dice, 20),
    ...bonusTerms(fighter, "initiative"),
    {
      label: text("steel-and-chaos.timing.early"),
      value: roundOf(fighter, fight).timing === "early" ? play.situation.rules.earlyBonus : 0,
    },
  ];
  if (rolling.length > 0) rollInitiative(play, { rolling, others: lineUp(play.situation, fight) }, { roll });
}

/** Gives or takes back the bonus for an early call. One who has yet to roll gets it with the roll. */
export function shiftForEarlyCall(play: SteelPlay, fighter: Combatant, direction: number): void {
  const before = fighter.initiative;
  if (before === null || direction === 0) return;
  const after = Number((before + direction * (play.situation.rules.earlyBonus + EARLY_EDGE)).toFixed(4));
  play.setInitiative(fighter, after);
  play.showChange(fighter, text("initiative.title"), Math.round(before), Math.round(after));
}
