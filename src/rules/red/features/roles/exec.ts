import { defineAction } from "../../../core/action.ts";
import { defineChoices, numberChoice, oneOf, textChoice } from "../../../core/choices.ts";
import { requireOther, requirePacked } from "../../../core/helpers/lookup.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { lookUp } from "../../derive/lookup.ts";
import type { Profile } from "../../derive/profile.ts";
import { spendMoney } from "../../mechanics/accounts.ts";
import { copyGoods } from "../../mechanics/goods.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { JOBS } from "../../model/campaign.ts";
import { fold } from "../../model/skills.ts";
import type { Person, RedActor, RedFighter, RedOrder, RedPlay } from "../../model/types.ts";
import { requireRank, rollPlain } from "./ability.ts";

type Member = RedActor<"mook">;

/** In the order of the rows of the table `loyalty-changes`. */
export const LOYALTY_EVENTS = [
  "praise",
  "perk",
  "share",
  "risk",
  "rebuke",
  "slight",
  "brokenPromise",
  "scapegoat",
  "abandoned",
] as const;

/** What the company provides, from each rank on. They are the keys of services. */
const PERKS = [
  [2, "corporate-conapt"],
  [6, "trauma-team-silver"],
  [7, "corporate-house"],
  [8, "trauma-team-executive"],
  [10, "mansion"],
  [10, "penthouse"],
] as const;

const SUIT = ["jacket", "top", "bottoms", "footwear"];

const LOYALTY_BETWEEN_SESSIONS = 10;

/** The keys of the homes and the Trauma Team plans that an Exec gets for nothing. */
export function execPerks(rank: number): string[] {
  return PERKS.filter(([from]) => rank >= from).map(([, key]) => key);
}

/** The perk of rank 1. */
export function issueSuit(play: RedPlay, exec: Person): void {
  const suit = SUIT.map((garment) => requirePacked(play.situation, "clothing", `businesswear-${garment}`));
  for (const item of suit) copyGoods(play, null, exec, { item, quantity: 1 });
  play.note(suit.map(({ name }) => name));
}

/** A member counts only while both ends agree, so a copy of their token is not one. */
export function isInTeam(exec: Person, fighter: RedFighter): boolean {
  return (
    fighter.type === "mook" &&
    fighter.system.employer === exec.id &&
    exec.system.team.members.some(({ id }) => id === fighter.id)
  );
}

const HIRE_CHOICES = defineChoices({ job: oneOf(JOBS, null) });

export const HIRE = defineAction({ id: "hire", choices: HIRE_CHOICES, run: hire });

/** The targeted mook joins with Loyalty 1d6 + 1. One who replaces another costs money, and starts at 1. */
function hire(play: RedPlay, order: RedOrder, { person: exec }: Profile): void {
  const most = lookUp(play.situation, "team-size", requireRank(exec, "exec"));
  const member = requireOther(play, order);
  const { members, lost } = exec.system.team;
  const { name } = member;
  if (member.type !== "mook") refuse(text("red.refuse.notAMook", { name }), "target");
  if (isInTeam(exec, member)) refuse(text("red.refuse.alreadyHired", { name }));
  const others = members.filter(({ id }) => id !== member.id);
  if (others.length >= most) play.forbid(order, text("red.refuse.teamFull", { name: exec.name, most }));
  if (!order.byGm && !member.player) play.forbid(order, text("red.refuse.gmsToGive", { name }));
  const job = HIRE_CHOICES.job(order) ?? (member.system.job === "none" ? "bodyguard" : member.system.job);
  const fee = lost > 0 ? requirePacked(play.situation, "service", "replacement-team-member").system.cost : 0;
  spendMoney(play, order, exec, fee, { cause: "hired", reason: name });

  const loyalty = lost > 0 ? 1 : rollPlain(play, 6, text("red.field.loyalty")) + 1;
  updatePerson(play, exec, {
    team: { members: [...others, { id: member.id, name }], lost: Math.max(0, lost - 1) },
  });
  play.update(member, { employer: exec.id, job, loyalty, gained: false });
  play.note(text("red.card.hired", { name, job: text(`red.job.${job}`), loyalty }));
}

const RELEASE_CHOICES = defineChoices({ member: textChoice() });

export const RELEASE = defineAction({ id: "release", choices: RELEASE_CHOICES, run: release });

/** Takes a `member` off the roster by id or name, which works even after their actor has been deleted. */
function release(play: RedPlay, order: RedOrder, { person: exec }: Profile): void {
  const wanted = RELEASE_CHOICES.member(order) || play.target(order).id;
  const { members, lost } = exec.system.team;
  const listed =
    members.find(({ id, name }) => id === wanted || fold(name) === fold(wanted)) ??
    refuse(text("red.refuse.notInTeam", { name: exec.name }));
  const member = play.situation.fighters.get(listed.id);
  if (member?.type === "mook" && isInTeam(exec, member)) play.update(member, { employer: "" });
  updatePerson(play, exec, { team: { members: members.filter((each) => each !== listed), lost: lost + 1 } });
  play.note(text("red.card.released", { name: listed.name }));
}

export const COMMAND = defineAction({ id: "command", run: command });

/** An order is followed on a d6 under Loyalty. */
function command(play: RedPlay, order: RedOrder, { person: exec }: Profile): void {
  const { name, system } = requireMember(play, order, exec);
  const face = rollPlain(play, 6, text("red.field.loyalty"));
  const follows = face < system.loyalty;
  play.verdict(
    follows ? "good" : "bad",
    text(follows ? "red.verdict.obeys" : "red.verdict.disobeys", { name }),
    {
      detail: text("red.verdict.underLoyalty", { face, loyalty: system.loyalty }),
    },
  );
}

const LOYALTY_CHOICES = defineChoices({
  event: oneOf(LOYALTY_EVENTS, null),
  amount: numberChoice(0, { min: -20, max: 20 }),
});

export const LOYALTY = defineAction({ id: "loyalty", choices: LOYALTY_CHOICES, run: moveLoyalty });

function moveLoyalty(play: RedPlay, order: RedOrder, { person: exec }: Profile): void {
  play.requireGm(order);
  const member = requireMember(play, order, exec);
  const event = LOYALTY_CHOICES.event(order);
  const listed = event ? lookUp(play.situation, "loyalty-changes", LOYALTY_EVENTS.indexOf(event) + 1) : 0;
  const amount = LOYALTY_CHOICES.amount(order) || listed;
  if (amount === 0) refuse(text("red.refuse.noChange"));
  if (event) play.note(text(`red.loyaltyEvent.${event}`));
  setLoyalty(play, exec, member, member.system.loyalty + amount);
  if (amount > 0) play.update(member, { gained: true });
}

export const END_SESSION = defineAction({ id: "endSession", run: endSession });

/** Between game sessions Loyalty drops to 10, and by 1 if it has not risen. Members off the scene must be targets. */
function endSession(play: RedPlay, order: RedOrder, { person: exec }: Profile): void {
  play.requireGm(order);
  const team = [...play.situation.fighters.values()]
    .filter((fighter) => fighter.type === "mook")
    .filter((mook) => isInTeam(exec, mook));
  if (team.length === 0) refuse(text("red.refuse.notInTeam", { name: exec.name }));
  for (const member of team) {
    const { loyalty, gained } = member.system;
    setLoyalty(play, exec, member, Math.min(LOYALTY_BETWEEN_SESSIONS, gained ? loyalty : loyalty - 1));
    play.update(member, { gained: false });
  }
}

function setLoyalty(play: RedPlay, exec: Person, member: Member, loyalty: number): void {
  const before = member.system.loyalty;
  play.update(member, { loyalty });
  play.showChange(member, text("red.field.loyalty"), before, loyalty, { secret: exec.id });
  if (loyalty <= 0 && before > 0)
    play.note(text("red.card.traitor", { name: member.name }), {
      about: member.id,
      secret: "",
      tone: "grave",
    });
}

function requireMember(play: RedPlay, order: RedOrder, exec: Person): Member {
  const member = requireOther(play, order);
  return member.type === "mook" && isInTeam(exec, member)
    ? member
    : refuse(text("red.refuse.notInTeam", { name: exec.name }), "target");
}
