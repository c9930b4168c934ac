import type { Budget } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import type { FlowFighter, FlowSituation } from "../model/game.ts";
import { allowance, metresFor, metresLeft } from "./movement.ts";
import { hasReaction, spent } from "./turn.ts";

export function budget(fighter: FlowFighter, situation: FlowSituation): Budget {
  if (!situation.fight) return { parts: [], movement: null };
  const { action, bonus } = spent(fighter, situation);
  const inCover = fighter.statuses.includes("inCover");
  const pinned = inCover && bonus;
  const metres = pinned ? 0 : Math.max(0, metresLeft(fighter, situation));
  const more =
    (action ? 0 : metresFor(fighter, "sprint")) + (bonus || inCover ? 0 : metresFor(fighter, "hustle"));
  const [walk, run] = [allowance(fighter, situation), allowance(fighter, situation, more)];
  return {
    parts: [
      part("action", action),
      part("bonus", bonus),
      part("reaction", !hasReaction(fighter, situation)),
      {
        label: text("combat-flow.activity.move"),
        left: text("combat-flow.budget.metres", { metres }),
        spent: metres === 0,
      },
    ],
    movement: pinned ? { walk: fighter.moved, run: fighter.moved } : { walk, run },
  };
}

function part(name: "action" | "bonus" | "reaction", used: boolean): Budget["parts"][number] {
  const left = text(used ? "combat-flow.budget.used" : "combat-flow.budget.ready");
  return { label: text(`combat-flow.budget.part.${name}`), left, spent: used };
}
