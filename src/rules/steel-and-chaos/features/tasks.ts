import { defineAction } from "../../core/action.ts";
import { requireRoom, setLoaded } from "../../core/helpers/ammunition.ts";
import { ofType } from "../../core/fighter.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import { versus } from "../../core/helpers/verdicts.ts";
import { takePass } from "../mechanics/actions.ts";
import { feetPerAction } from "../derive/distance.ts";
import type { Combatant, SteelPlay } from "../model/game.ts";
import { reloadActions } from "../derive/proficiency.ts";
import { PLAN_CHOICES } from "./declaration.ts";

export const RELOAD = defineAction({ id: "reload", run: reload });

function reload(play: SteelPlay, order: Order, fighter: Combatant): void {
  const gun = ofType(fighter.items, "steelGun").find(({ id }) => id === order.item);
  if (!gun) refuse(text("steel-and-chaos.refuse.noGun", { name: fighter.name }));
  requireRoom(gun, gun.system.payload);
  play.title = text("steel-and-chaos.action.reload");
  takePass(play, order, fighter, { actions: reloadActions(fighter, gun) });
  setLoaded(play, fighter, gun, gun.system.payload);
}

export const MOVE = defineAction({ id: "move", run: move });

function move(play: SteelPlay, order: Order, fighter: Combatant): void {
  play.title = text("steel-and-chaos.action.move");
  play.note(text("steel-and-chaos.card.move", { feet: feetPerAction(fighter) }), { secret: fighter.id });
  takePass(play, order, fighter, { actions: 1 });
}

export const TASK = defineAction({ id: "task", choices: PLAN_CHOICES, run: task });

/** Anything that the rules do not know about. */
function task(play: SteelPlay, order: Order, fighter: Combatant): void {
  play.title = text("steel-and-chaos.action.task");
  play.note(PLAN_CHOICES.plan(order) || text("steel-and-chaos.card.aloud"));
  takePass(play, order, fighter, { actions: 1 });
}

export const EVADE = defineAction({ id: "evade", run: evade });

/** Ruling: evasive action costs an action, needs a d100 at or under the pilot skill, and lasts the round. */
function evade(play: SteelPlay, order: Order, fighter: Combatant): void {
  const { name, id, system } = fighter;
  if (system.pilot === 0) refuse(text("steel-and-chaos.refuse.noPilot", { name }));
  if (fighter.statuses.includes("evading")) refuse(text("steel-and-chaos.refuse.alreadyEvading", { name }));
  play.title = text("steel-and-chaos.action.evade");
  takePass(play, order, fighter, { actions: 1 });

  const skill = { label: text("steel-and-chaos.field.pilot"), value: system.pilot };
  const needed = play.sum(text("steel-and-chaos.term.chance"), [skill, ...play.declared(order)], {
    secret: id,
  });
  const face = play.roll(100);
  const success = face <= needed;
  const detail = fighter.player ? versus(face, needed) : face;
  play.verdict(success ? "good" : "bad", text(success ? "status.evading" : "verdict.failure"), { detail });
  play.setStatus(fighter, "evading", success);
}
