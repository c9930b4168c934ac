import { chosenNumber, chosenText } from "../../../core/order.ts";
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

export function aim(play: RedPlay, order: RedOrder, actor: Profile): void {
  if (!play.situation.rules.aimAction) refuse(text("red.refuse.noAimAction"));
  takeAction(play, order, actor);
  const bonus = Math.min(MOST_AIM, actor.person.system.aim + 1);
  updatePerson(play, actor.person, { aim: bonus });
  play.note(text("red.card.aim", { bonus: signed(bonus) }));
}

export function run(play: RedPlay, order: RedOrder, actor: Profile): void {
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

export function getUp(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  if (!person.statuses.includes("prone")) refuse(text("red.refuse.notProne", { name: person.name }));
  requireAction(play, order, actor);
  if (!tryRecovery(play, order, actor)) spendAction(play, order, actor);
  play.setStatus(person, "prone", false);
  play.note(text("red.card.getUp", { name: person.name }));
}

export function useObject(play: RedPlay, order: RedOrder, actor: Profile): void {
  takeAction(play, order, actor);
  play.note(chosenText(order, "what") || text("red.card.useObject", { name: actor.person.name }));
}

/** Divides a Solo's Combat Awareness afresh. It is free outside a combat. */
export function allocate(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const awareness: Record<Ability, number> = { ...person.system.awareness };
  for (const ability of ABILITIES) {
    const { step, most } = ABILITY_COSTS[ability];
    awareness[ability] = chosenNumber(order, ability, 0, { max: most });
    if (awareness[ability] % step !== 0)
      refuse(text("red.refuse.steps", { ability: text(`red.ability.${ability}`), step }));
  }
  const [points, rank] = [pointsIn(awareness), soloRank(person)];
  if (points > rank) refuse(text("red.refuse.overRank", { points, rank }));
  // Their rank is known only from their points, so points left out would be lost.
  if (points < rank && person.system.role !== "solo") refuse(text("red.refuse.underRank", { rank }));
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

export function refillLuck(play: RedPlay, _order: RedOrder, { person }: Profile): void {
  const { value, max } = luckOf(person);
  if (person.system.luckSpent === 0) refuse(text("red.refuse.luckFull"));
  updatePerson(play, person, { luckSpent: 0 });
  play.showChange(person, text("red.term.luck"), value, max);
}
