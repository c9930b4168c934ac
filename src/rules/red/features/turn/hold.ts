import { defineAction, actionsById } from "../../../core/action.ts";
import { defineChoices, oneOfGiven, textChoice } from "../../../core/choices.ts";
import { refuse } from "../../../core/refusal.ts";
import { text, type Word } from "../../../core/text.ts";
import { ATTACK } from "../attack/attack.ts";
import { attackMethodOf, METHOD_CHOICES } from "../attack/method.ts";
import { CHOKE, GRAB, THROW } from "../grapple/grapple.ts";
import { STABILIZE } from "../medicine/mending.ts";
import type { Profile } from "../../derive/profile.ts";
import { updatePerson } from "../../mechanics/update.ts";
import type { Person, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { requireAwake, takeAction } from "../../mechanics/budget.ts";
import { isStillToAct, turnStamp } from "../../mechanics/clock.ts";
import { USE_OBJECT } from "./simple-actions.ts";
import type { PersonAction } from "../action.ts";
import { rehearse } from "../../../core/engine/rehearse.ts";
import type { Strike } from "../../model/strike.ts";

type Held = Person["system"]["held"];

/** What can be held beside an attack. */
export const HOLDABLE = ["grab", "choke", "throw", "stabilize", "useObject"] as const;

const HELD_ACTIONS = actionsById<PersonAction>([ATTACK, GRAB, CHOKE, THROW, STABILIZE, USE_OBJECT]);

/** The Action that a person holds now. One that has lapsed is not cleared, only ignored. */
export function heldAction({ id, system: { held } }: Person, { fight, rules }: RedSituation): Held | null {
  if (!fight || held.fight !== fight.id) return null;
  if (held.firedIn) return held.firedIn === turnStamp(fight) ? held : null;
  const carriesOver = rules.holdUntilNextTurn && fight.round === held.round + 1 && isStillToAct(fight, id);
  return fight.round === held.round || carriesOver ? held : null;
}

/** The kind of area that a held attack covers, or null if it has one target or can no longer be made. */
export function heldArea(situation: RedSituation, actor: Profile, held: Held): Strike["form"] | null {
  if (held.action !== "attack") return null;
  const choices = { mode: held.mode, aim: held.aim };
  const order = {
    actor: actor.person.id,
    action: "attack",
    item: held.item || undefined,
    targets: [],
    choices,
  };
  const form = rehearse(situation, () => attackMethodOf(situation, order, actor).form);
  return form === "blast" || form === "shell" || form === "suppressive" ? form : null;
}

export function heldLabel({ items }: Person, held: Pick<Held, "action" | "item">): Word {
  if (held.action !== "attack") return text(`red.action.${held.action}`);
  return items.find(({ id }) => id === held.item)?.name ?? text("red.skill.brawling");
}

const HOLD_CHOICES = defineChoices({
  intent: oneOfGiven(),
  trigger: textChoice(),
  mode: textChoice(),
  aim: textChoice(),
});

export const HOLD = defineAction({ id: "hold", choices: { ...METHOD_CHOICES, ...HOLD_CHOICES }, run: hold });

/** The choice `intent` is a weapon's id, `brawling`, or another action. */
function hold(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const fight = play.situation.fight ?? refuse(text("red.refuse.holdOutsideCombat"));
  const ids = person.items.map(({ id }) => id);
  const intent = HOLD_CHOICES.intent(order, [...HOLDABLE, "brawling", ...ids]) ?? order.item ?? "brawling";
  const action = HOLDABLE.find((each) => each === intent) ?? "attack";
  const item = ids.includes(intent) ? intent : "";
  const trigger = HOLD_CHOICES.trigger(order) || refuse(text("red.refuse.noTrigger"));
  if (action === "attack") attackMethodOf(play.situation, { ...order, item: item || undefined }, actor);
  takeAction(play, order, actor);

  const [mode, aim] = [HOLD_CHOICES.mode(order), HOLD_CHOICES.aim(order)];
  const target = order.targets[0] ?? "";
  updatePerson(play, person, {
    held: { fight: fight.id, round: fight.round, action, item, mode, aim, target, trigger, firedIn: "" },
  });
  play.note(text("red.card.hold", { action: heldLabel(person, { action, item }), trigger }), {
    secret: person.id,
  });
}

export const FIRE_HELD = defineAction({
  id: "fireHeld",
  choices: { ...ATTACK.choices, ...GRAB.choices, ...USE_OBJECT.choices },
  run: fireHeld,
});

function fireHeld(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const { fight, fighters } = play.situation;
  requireAwake(person);
  const held = heldAction(person, play.situation);
  const action = held && HELD_ACTIONS.get(held.action);
  if (!fight || !held || !action) refuse(text("red.refuse.nothingHeld", { name: person.name }));

  // On a map an area is aimed when it is fired, and catches whoever is there then.
  const isAimedNow = !!order.point || (!!person.place && heldArea(play.situation, actor, held) !== null);
  const named = order.targets.length === 0 && !isAimedNow && fighters.has(held.target);
  const fired = {
    ...order,
    action: held.action,
    item: held.item || undefined,
    targets: named ? [held.target] : order.targets,
    choices: { ...order.choices, mode: held.mode, aim: held.aim },
    held: true,
  };
  play.title = heldLabel(person, held);
  play.note(text("red.card.fireHeld", { trigger: held.trigger }));
  action.run(play, fired, actor);
}
