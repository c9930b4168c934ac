import { defineAction } from "../../../core/action.ts";
import { defineChoices, numberChoice, textChoice } from "../../../core/choices.ts";
import { refuse } from "../../../core/refusal.ts";
import { signed, text } from "../../../core/text.ts";
import { tryRecovery } from "../martial-arts/special-moves.ts";
import { ABILITY_COSTS, pointsIn, soloRank, type Ability } from "../../derive/awareness.ts";
import { luckOf, type Profile } from "../../derive/profile.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { ABILITIES, MOST_AIM } from "../../model/actors.ts";
import type { RedOrder, RedPlay } from "../../model/types.ts";
import {
  requireAction,
  requireAwake,
  runOf,
  spend,
  spendAction,
  takeAction,
  turnOf,
  walkOf,
} from "../../mechanics/budget.ts";
import { ROLL_CHOICES } from "../../mechanics/checks.ts";
import { rankIn } from "../../derive/roles.ts";

export const AIM = defineAction({ id: "aim", run: aim });

function aim(play: RedPlay, order: RedOrder, actor: Profile): void {
  if (!play.situation.rules.aimAction) refuse(text("red.refuse.noAimAction"));
  takeAction(play, order, actor);
  const bonus = Math.min(MOST_AIM, actor.person.system.aim + 1);
  updatePerson(play, actor.person, { aim: bonus });
  play.note(text("red.card.aim", { bonus: signed(bonus) }));
}

export const RUN = defineAction({ id: "run", run: run });

function run(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { situation } = play;
  const { person } = actor;
  requireAwake(person);
  if (person.system.seat.vehicle) refuse(text("red.refuse.runInVehicle"));
  if (runOf(actor, situation) === 0) refuse(text("red.refuse.cannotMove", { name: person.name }));
  // The token may have been dragged the whole way before the button is pressed.
  requireAction(play, order, { ...actor, person: { ...person, moved: 0 } });
  spend(play, person, { acted: true, extraMove: true });
  const first = turnOf(person, situation).moveSpent ? 0 : walkOf(actor, situation);
  play.note(text("red.card.run", { metres: first + runOf(actor, situation) }));
}

export const GET_UP = defineAction({ id: "getUp", choices: ROLL_CHOICES, run: getUp });

function getUp(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  if (!person.statuses.includes("prone")) refuse(text("red.refuse.notProne", { name: person.name }));
  requireAction(play, order, actor);
  if (!tryRecovery(play, order, actor)) spendAction(play, order, actor);
  play.setStatus(person, "prone", false);
  play.note(text("red.card.getUp", { name: person.name }));
}

const USE_OBJECT_CHOICES = defineChoices({ what: textChoice() });

export const USE_OBJECT = defineAction({ id: "useObject", choices: USE_OBJECT_CHOICES, run: useObject });

function useObject(play: RedPlay, order: RedOrder, actor: Profile): void {
  takeAction(play, order, actor);
  play.note(USE_OBJECT_CHOICES.what(order) || text("red.card.useObject", { name: actor.person.name }));
}

const ALLOCATE_CHOICES = defineChoices({
  damageDeflection: numberChoice(0),
  fumbleRecovery: numberChoice(0),
  initiativeReaction: numberChoice(0),
  precisionAttack: numberChoice(0),
  spotWeakness: numberChoice(0),
  threatDetection: numberChoice(0),
});

export const ALLOCATE = defineAction({ id: "allocate", choices: ALLOCATE_CHOICES, run: allocate });

/** Divides a Solo's Combat Awareness afresh. It is free outside a combat. */
function allocate(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const awareness: Record<Ability, number> = { ...person.system.awareness };
  for (const ability of ABILITIES) {
    const { step, most } = ABILITY_COSTS[ability];
    awareness[ability] = ALLOCATE_CHOICES[ability](order, { max: most });
    if (awareness[ability] % step !== 0)
      refuse(text("red.refuse.steps", { ability: text(`red.ability.${ability}`), step }));
  }
  const [points, rank] = [pointsIn(awareness), soloRank(person)];
  if (points > rank) refuse(text("red.refuse.overRank", { points, rank }));
  // Their rank is known only from their points, so points left out would be lost.
  if (points < rank && rankIn(person, "solo") === 0) refuse(text("red.refuse.underRank", { rank }));
  takeAction(play, order, actor);
  for (const ability of ABILITIES)
    play.showChange(
      person,
      text(`red.ability.${ability}`),
      person.system.awareness[ability],
      awareness[ability],
    );
  updatePerson(play, person, { awareness });
}

export const REFILL_LUCK = defineAction({ id: "refillLuck", run: refillLuck });

function refillLuck(play: RedPlay, _order: RedOrder, { person }: Profile): void {
  const { value, max } = luckOf(person);
  if (person.system.luckSpent === 0) refuse(text("red.refuse.luckFull"));
  updatePerson(play, person, { luckSpent: 0 });
  play.showChange(person, text("red.term.luck"), value, max);
}
