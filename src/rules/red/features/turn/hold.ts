import { chosen, chosenText } from "../../../core/order.ts";
import { refuse } from "../../../core/refusal.ts";
import { text, type Word } from "../../../core/text.ts";
import { attack } from "../attack/attack.ts";
import { attackMethodOf } from "../attack/method.ts";
import { choke, grab, throwCaptive } from "../grapple/grapple.ts";
import { stabilize } from "../medicine/mending.ts";
import type { Profile } from "../../derive/profile.ts";
import { updatePerson } from "../../mechanics/update.ts";
import type { Handler, Person, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { requireAwake, takeAction } from "../../mechanics/budget.ts";
import { isStillToAct, turnStamp } from "../../mechanics/clock.ts";
import { useObject } from "./simple-actions.ts";

type Held = Person["system"]["held"];

/** What can be held beside an attack. */
export const HOLDABLE = ["grab", "choke", "throw", "stabilize", "useObject"] as const;

const HANDLERS = new Map<string, Handler>(
  Object.entries({ attack, grab, choke, throw: throwCaptive, stabilize, useObject }),
);

/** The Action that a person holds now. One that has lapsed is not cleared, only ignored. */
export function heldAction({ id, system: { held } }: Person, { fight, rules }: RedSituation): Held | null {
  if (!fight || held.fight !== fight.id) return null;
  if (held.firedIn) return held.firedIn === turnStamp(fight) ? held : null;
  const carriesOver = rules.holdUntilNextTurn && fight.round === held.round + 1 && isStillToAct(fight, id);
  return fight.round === held.round || carriesOver ? held : null;
}

export function heldLabel({ items }: Person, held: Pick<Held, "action" | "item">): Word {
  if (held.action !== "attack") return text(`red.action.${held.action}`);
  return items.find(({ id }) => id === held.item)?.name ?? text("red.skill.brawling");
}

/** The choice `intent` is a weapon's id, `brawling`, or another action. */
export function hold(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const fight = play.situation.fight ?? refuse(text("red.refuse.holdOutsideCombat"));
  const ids = person.items.map(({ id }) => id);
  const intent = chosen(order, "intent", [...HOLDABLE, "brawling", ...ids], order.item ?? "brawling");
  const action = HOLDABLE.find((each) => each === intent) ?? "attack";
  const item = ids.includes(intent) ? intent : "";
  const trigger = chosenText(order, "trigger") || refuse(text("red.refuse.noTrigger"));
  if (action === "attack") attackMethodOf(play.situation, { ...order, item: item || undefined }, actor);
  takeAction(play, order, actor);

  const [mode, aim] = [chosenText(order, "mode"), chosenText(order, "aim")];
  const target = order.targets[0] ?? "";
  updatePerson(play, person, {
    held: { fight: fight.id, round: fight.round, action, item, mode, aim, target, trigger, firedIn: "" },
  });
  play.note(text("red.card.hold", { action: heldLabel(person, { action, item }), trigger }), {
    secret: person.id,
  });
}

export function fireHeld(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const { fight, fighters } = play.situation;
  requireAwake(person);
  const held = heldAction(person, play.situation);
  const handler = held && HANDLERS.get(held.action);
  if (!fight || !held || !handler) refuse(text("red.refuse.nothingHeld", { name: person.name }));

  const named = order.targets.length === 0 && !order.point && fighters.has(held.target);
  const fired = {
    ...order,
    action: held.action,
    item: held.item || undefined,
    targets: named ? [held.target] : order.targets,
    choices: { ...order.choices, mode: held.mode, aim: held.aim },
    held: true,
  };
  const second =
    !held.firedIn && held.action === "attack" && !attackMethodOf(play.situation, fired, actor).whole;
  play.title = heldLabel(person, held);
  play.note(text("red.card.fireHeld", { trigger: held.trigger }));
  updatePerson(play, person, { held: second ? { firedIn: turnStamp(fight) } : { fight: "" } });
  handler(play, fired, actor);
}
