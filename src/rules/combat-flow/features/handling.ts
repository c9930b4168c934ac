import { defineAction } from "../../core/action.ts";
import { defineChoices, oneOfGiven, textChoice } from "../../core/choices.ts";
import { requireRoom, setLoaded } from "../../core/helpers/ammunition.ts";
import { requireItem } from "../../core/helpers/lookup.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import type { FlowFighter, FlowPlay, FlowSituation, Handheld, Weapon } from "../model/game.ts";
import { freeHands, requireWeapon, takesHands, usesRounds } from "../derive/gear.ts";
import { pay, payOnce, spend, spent } from "../mechanics/turn.ts";

export const DRAW = defineAction({ id: "draw", run: draw });

function draw(play: FlowPlay, order: Order, fighter: FlowFighter): void {
  const item = requireHandheld(order, fighter);
  if (item.system.held) refuse(text("combat-flow.refuse.alreadyHeld", { item: item.name }));
  const [hands, free] = [item.system.hands, freeHands(fighter)];
  if (hands > free) refuse(text("combat-flow.refuse.handsFull", { item: item.name, hands, free }));
  handle(play, order, fighter, item);
  play.title = text("combat-flow.activity.draw");
  play.note(text("combat-flow.card.draws", { name: fighter.name, item: item.name }), { quiet: true });
}

export const STOW = defineAction({ id: "stow", run: stow });

function stow(play: FlowPlay, order: Order, fighter: FlowFighter): void {
  const item = requireHandheld(order, fighter);
  if (!item.system.held) refuse(text("combat-flow.refuse.alreadyStowed", { item: item.name }));
  handle(play, order, fighter, item);
  play.title = text("combat-flow.activity.stow");
  play.note(text("combat-flow.card.stows", { name: fighter.name, item: item.name }));
}

function requireHandheld(order: Order, fighter: FlowFighter): Handheld {
  const item = requireItem(fighter, order.item);
  return takesHands(item) ? item : refuse(text("combat-flow.refuse.noHands", { item: item.name }));
}

/** One activity lets every hand draw or stow once, so only the first item of a turn is paid for. */
function handle(play: FlowPlay, order: Order, fighter: FlowFighter, item: Handheld): void {
  const used = spent(fighter, play.situation).hands;
  const hands = used + item.system.hands;
  pay(play, order, fighter, used > 0 ? "free" : play.situation.rules.costs.draw);
  if (used > 0 && hands > fighter.system.hands)
    play.forbid(order, text("combat-flow.refuse.handsUsed", { name: fighter.name, item: item.name }));
  spend(play, fighter, { hands });
  play.updateItem<{ readonly held: boolean }>(fighter, item, { held: !item.system.held });
}

/** A weapon that allows either takes the Bonus Action while there is one, which keeps the Action for a shot. */
export function reloadCost(
  fighter: FlowFighter,
  weapon: Weapon,
  situation: FlowSituation,
): "action" | "bonus" {
  if (weapon.system.reload !== "either") return weapon.system.reload;
  return spent(fighter, situation).bonus ? "action" : "bonus";
}

const RELOAD_CHOICES = defineChoices({ cost: oneOfGiven() });

export const RELOAD = defineAction({ id: "reload", choices: RELOAD_CHOICES, run: reload });

function reload(play: FlowPlay, order: Order, fighter: FlowFighter): void {
  const weapon = requireWeapon(fighter, order.item);
  const { magazine, reload: allowed } = weapon.system;
  if (!usesRounds(weapon)) refuse(text("combat-flow.refuse.noMagazine", { item: weapon.name }));
  requireRoom(weapon, magazine);
  const costs = allowed === "either" ? (["action", "bonus"] as const) : [allowed];
  pay(play, order, fighter, RELOAD_CHOICES.cost(order, costs) ?? reloadCost(fighter, weapon, play.situation));

  play.title = text("combat-flow.activity.reload");
  play.note(text("combat-flow.card.reloads", { name: fighter.name, item: weapon.name }));
  setLoaded(play, fighter, weapon, magazine);
}

const INTERACT_CHOICES = defineChoices({ what: textChoice() });

export const INTERACT = defineAction({ id: "interact", choices: INTERACT_CHOICES, run: interact });

function interact(play: FlowPlay, order: Order, fighter: FlowFighter): void {
  payOnce(play, order, fighter, "interact");
  play.title = text("combat-flow.activity.interact");
  play.note(INTERACT_CHOICES.what(order) || text("combat-flow.card.interacts", { name: fighter.name }));
}
