import type { Budget } from "../../../core/ruleset.ts";
import { signed, text } from "../../../core/text.ts";
import { isAwake, profileOf } from "../../derive/profile.ts";
import { isPerson, type RedFighter, type RedSituation } from "../../model/types.ts";
import { METRES_PER_MOVE, MOST_ATTACKS, runOf, turnOf, walkOf, whyNoAction } from "../../mechanics/budget.ts";
import { heldAction } from "./hold.ts";

export function whatIsLeft(fighter: RedFighter, situation: RedSituation): Budget {
  if (!isPerson(fighter)) {
    const walk = fighter.type === "vehicle" ? fighter.system.move * METRES_PER_MOVE : null;
    return { parts: [], movement: situation.fight && walk !== null ? { walk, run: walk } : null };
  }
  const { aim, seat } = fighter.system;
  const aiming = aim > 0 ? [{ label: text("red.action.aim"), left: signed(aim), spent: false }] : [];
  if (!situation.fight) return { parts: aiming, movement: null };

  const actor = profileOf(fighter, situation.rules);
  const turn = turnOf(fighter, situation);
  const can = (part: "whole" | "half"): boolean => isAwake(fighter) && !whyNoAction(actor, situation, part);
  const first = walkOf(actor, situation);
  const both = first + runOf(actor, situation);
  const walk = turn.extraMove ? both : first;
  const mayRun = !turn.acted && turn.attacks === 0 && !seat.vehicle;
  const metres = Math.max(0, Math.round(walk - fighter.moved));
  const attacks = can("half") ? MOST_ATTACKS - turn.attacks : 0;
  const partly = attacks > 0 ? "attacking" : "spent";
  const unspent = can("whole") ? "ready" : partly;
  const action = heldAction(fighter, situation) ? "held" : unspent;
  return {
    parts: [
      { label: text("red.budget.move"), left: text("red.metres", { metres }), spent: metres === 0 },
      { label: text("red.budget.action"), left: text(`red.budget.${action}`), spent: action === "spent" },
      { label: text("red.budget.attacks"), left: attacks, spent: attacks === 0 },
      ...aiming,
    ],
    movement: { walk, run: mayRun ? both : walk },
  };
}
