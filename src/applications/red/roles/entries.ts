import type { Offer } from "../../../rules/core/offer.ts";
import { text, type Word } from "../../../rules/core/text.ts";
import { findGoods } from "../../../rules/red/derive/goods.ts";
import { isInTeam } from "../../../rules/red/features/roles/exec.ts";
import { motorPicks } from "../../../rules/red/features/roles/nomad.ts";
import { workTime } from "../../../rules/red/mechanics/work-time.ts";
import { AUDIENCES } from "../../../rules/red/features/roles/rockerboy.ts";
import { DAY } from "../../../rules/red/mechanics/clock.ts";
import type { Role } from "../../../rules/red/model/campaign.ts";
import type { View } from "../../../rules/red/offers/inputs.ts";
import { memberOffers, pickOffers } from "../../../rules/red/offers/roles.ts";
import { projectOffers } from "../../../rules/red/offers/specialists.ts";

/** A line under a role: a project, a team member, a pick of the motor pool or a refused favor. */
export interface Entry {
  readonly name: Word;
  readonly facts: readonly Word[];
  readonly offers: readonly Offer[];
}

export function roleEntries(view: View, role: Role): Entry[] {
  switch (role) {
    case "tech":
      return projects(view);
    case "exec":
      return team(view);
    case "nomad":
      return motorPool(view);
    case "rockerboy":
      return refusedFavours(view);
    default:
      return [];
  }
}

function projects(view: View): Entry[] {
  const { person } = view.actor;
  return (person.type === "character" ? person.system.projects : []).map((project, i) => ({
    name: project.name,
    facts: [
      text(`red.specialty.${project.kind}`),
      text("red.roles.progress", {
        dv: project.dv,
        left: workTime(project.minutes - project.worked),
      }),
    ],
    offers: projectOffers(view, project, i + 1),
  }));
}

function team({ actor: { person }, situation }: View): Entry[] {
  return person.system.team.members.map(({ id, name }) => {
    const member = situation.fighters.get(id);
    if (member?.type !== "mook" || !isInTeam(person, member))
      return { name, facts: [text("red.roles.gone")], offers: memberOffers(id, false) };
    const { job, loyalty } = member.system;
    const facts = [text(`red.job.${job}`), text("red.roles.loyalty", { loyalty })];
    return { name: member.name, facts, offers: memberOffers(id, true) };
  });
}

function motorPool(view: View): Entry[] {
  const { picks, out } = view.actor.person.system.motorPool;
  const all = motorPicks(view.situation);
  return picks
    .flatMap((key) => findGoods(all, key) ?? [])
    .map((pick) => ({
      name: pick.name,
      facts: pick.system.key === out ? [text("red.roles.out")] : [],
      offers: pickOffers(view, pick),
    }));
}

function refusedFavours({ actor: { person }, situation: { gameTime } }: View): Entry[] {
  return person.system.refusedFavours
    .filter(({ until }) => until > gameTime)
    .map(({ fans, favour, until }) => ({
      name: favour || text("red.input.favour"),
      facts: [
        AUDIENCES.some((id) => id === fans) ? text(`red.audience.${fans}`) : fans,
        text("red.roles.barred", { days: Math.ceil((until - gameTime) / DAY) }),
      ],
      offers: [],
    }));
}
