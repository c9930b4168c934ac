import { defineAction } from "../../../core/action.ts";
import { defineChoices, textChoice } from "../../../core/choices.ts";
import { text } from "../../../core/text.ts";
import { lookUp } from "../../derive/lookup.ts";
import type { Profile } from "../../derive/profile.ts";
import { rankIn } from "../../derive/roles.ts";
import { changeMoney } from "../../mechanics/accounts.ts";
import { requireAwake, requireCalm } from "../../mechanics/budget.ts";
import { WEEK_DAYS } from "../../mechanics/clock.ts";
import type { Role } from "../../model/campaign.ts";
import type { Person, RedOrder, RedPlay } from "../../model/types.ts";
import { passDays } from "../medicine/rest.ts";
import { chosenRole, requireRank } from "../roles/ability.ts";

const HUSTLE_CHOICES = defineChoices({ role: textChoice() });

export const HUSTLE = defineAction({ id: "hustle", choices: HUSTLE_CHOICES, run: hustle });

/** A week of small jobs in one `role`, by default the first. */
function hustle(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const role = chosenRole(person, HUSTLE_CHOICES.role(order));
  requireRank(person, role);
  requireAwake(person);
  requireCalm(play, order);
  workAWeek(play, person, role);
  passDays(play, person, WEEK_DAYS);
}

export function workAWeek(play: RedPlay, person: Person, role: Role): void {
  const face = play.roll(6);
  const grade = lookUp(play.situation, `hustle-${role}`, face);
  const amount = lookUp(play.situation, `hustle-pay-${grade}`, rankIn(person, role));
  play.note(text("red.card.hustled", { role: text(`red.role.${role}`), face, amount }), { about: person.id });
  changeMoney(play, person, amount, { cause: "hustle", reason: role });
}
