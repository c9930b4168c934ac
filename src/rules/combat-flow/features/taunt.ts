import { defineAction } from "../../core/action.ts";
import { requireOther } from "../../core/helpers/lookup.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import { announce, versus } from "../../core/helpers/verdicts.ts";
import type { FlowFighter, FlowPlay } from "../model/game.ts";
import { isDown } from "../derive/health.ts";
import { rollPairing } from "../mechanics/rolls.ts";
import { payOnce } from "../mechanics/turn.ts";

export const TAUNT = defineAction({ id: "taunt", run: taunt });

/** Our ruling: a tie goes to the NPC, and a win only marks them until their next turn ends, with no modifier. */
function taunt(play: FlowPlay, order: Order, fighter: FlowFighter): void {
  const { rolls } = play.situation.rules;
  const target = requireOther(play, order);
  const { id, name } = target;
  if (target.player) refuse(text("combat-flow.refuse.notNpc", { name }), "target");
  if (isDown(target)) refuse(text("combat-flow.refuse.down", { name }), "target");
  payOnce(play, order, fighter, "taunt");

  play.title = text("combat-flow.activity.taunt");
  const terms = [rollPairing(play, fighter, rolls.taunt), ...play.declared(order)];
  const total = play.sum(play.title, terms, { secret: fighter.id });
  const will = rollPairing(play, target, rolls.resist);
  const against = play.sum(text("combat-flow.taunt.resist"), [will], { about: id, secret: id });
  announce(play, total > against, versus(total, against));
  if (total <= against) return;
  play.setStatus(target, "taunted", true);
  play.update(target, { tauntedBy: fighter.name, taunter: fighter.id });
  recallTaunt(play, target);
}

export function recallTaunt(play: FlowPlay, { id, name, statuses, system }: FlowFighter): void {
  if (!statuses.includes("taunted") || !system.tauntedBy) return;
  play.title ??= text("status.taunted");
  play.note(text("combat-flow.taunt.reminder", { name, by: system.tauntedBy }), { about: id });
}

export function forgetTaunt(play: FlowPlay, fighter: FlowFighter): void {
  if (fighter.statuses.includes("taunted")) {
    play.title ??= text("status.taunted");
    play.note(text("combat-flow.taunt.over", { name: fighter.name }), { about: fighter.id });
  }
  play.setStatus(fighter, "taunted", false);
  play.update(fighter, { tauntedBy: "", taunter: "" });
}
