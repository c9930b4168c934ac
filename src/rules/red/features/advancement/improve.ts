import { defineAction } from "../../../core/action.ts";
import { defineChoices, textChoice } from "../../../core/choices.ts";
import { refuse } from "../../../core/refusal.ts";
import { text, type Text, type Word } from "../../../core/text.ts";
import type { Profile } from "../../derive/profile.ts";
import { rankIn, rolesOf } from "../../derive/roles.ts";
import { isDifficult, skillLabel, statOfSkill } from "../../derive/skills.ts";
import { changeIp, requireCharacter } from "../../mechanics/accounts.ts";
import { MOST_RANK, type Role } from "../../model/campaign.ts";
import { fold, skillIdOf } from "../../model/skills.ts";
import type { Character, RedOrder, RedPlay } from "../../model/types.ts";
import { claimPerks } from "../downtime/bills.ts";
import { requireRole } from "../roles/ability.ts";
import { issueSuit } from "../roles/exec.ts";

/** The next level of a skill or rank of a role. */
export interface Improvement {
  readonly level: number;
  readonly price: number;
  /** Why it cannot be bought, whatever the character's Improvement Points. */
  readonly barred: Text | null;
}

const IP_PER_LEVEL = 20;
const IP_PER_RANK = 60;
const RANK_FOR_A_NEW_ROLE = 4;

/** The character's own level, which is never a chip's or a bonus. */
export function ownLevel({ system }: Pick<Character, "system">, skill: string): number {
  const id = skillIdOf(skill);
  return (
    system.customSkills.find(({ name }) => fold(name) === fold(skill))?.level ?? (id ? system.skills[id] : 0)
  );
}

export function nextLevel(character: Character, skill: string): Improvement {
  const level = ownLevel(character, skill) + 1;
  const price = IP_PER_LEVEL * level * (isDifficult(skill) ? 2 : 1);
  const label = skillLabel(skill);
  if (["surgery", "medicaltech"].includes(fold(skill)))
    return { level, price, barred: text("red.refuse.fromMedicine", { label }) };
  return { level, price, barred: level > MOST_RANK ? text("red.refuse.atTheTop", { label }) : null };
}

export function nextRank(character: Character, role: Role): Improvement {
  const level = rankIn(character, role) + 1;
  const price = IP_PER_RANK * level;
  const newest = rolesOf(character).at(-1);
  if (level === 1 && newest && newest.role !== role && newest.rank < RANK_FOR_A_NEW_ROLE) {
    const barred = text("red.refuse.newRole", {
      role: text(`red.role.${newest.role}`),
      rank: RANK_FOR_A_NEW_ROLE,
    });
    return { level, price, barred };
  }
  const label = text(`red.role.${role}`);
  return { level, price, barred: level > MOST_RANK ? text("red.refuse.atTheTop", { label }) : null };
}

/** A role by its id or its English name. */
const IMPROVE_CHOICES = defineChoices({ skill: textChoice(), role: textChoice() });

export const IMPROVE = defineAction({ id: "improve", choices: IMPROVE_CHOICES, run: improve });

/** Buys one level of a `skill`, or one rank of a `role`. */
function improve(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const character = requireCharacter(person);
  const skill = IMPROVE_CHOICES.skill(order);
  const role = IMPROVE_CHOICES.role(order);
  if (!skill === !role) refuse(text("red.refuse.skillOrRole"));
  if (skill) improveSkill(play, order, character, skill);
  else improveRole(play, order, character, requireRole(role));
}

function improveSkill(play: RedPlay, order: RedOrder, character: Character, name: string): void {
  const { customSkills } = character.system;
  const custom = customSkills.find((each) => fold(each.name) === fold(name));
  const id = skillIdOf(name);
  const stat = custom?.stat ?? statOfSkill(name) ?? refuse(text("red.refuse.unknownSkill", { skill: name }));
  const level = payFor(play, order, character, nextLevel(character, name), {
    label: skillLabel(name),
    reason: id ?? name,
  });
  if (custom)
    play.update(character, {
      customSkills: customSkills.map((each) => (each === custom ? { ...each, level } : each)),
    });
  else if (id) play.update(character, { skills: { [id]: level } });
  else play.update(character, { customSkills: [...customSkills, { name, stat, level }] });
}

function improveRole(play: RedPlay, order: RedOrder, character: Character, role: Role): void {
  const { role: first, otherRoles } = character.system;
  const next = nextRank(character, role);
  const label = text(`red.role.${role}`);
  if (next.level > MOST_RANK) refuse(text("red.refuse.atTheTop", { label }));
  const rank = payFor(play, order, character, next, { label, reason: role });
  const at = otherRoles.findIndex((held) => held.role === role);
  if (first === role || (first === "none" && at < 0)) play.update(character, { role, rank });
  else
    play.update(character, {
      otherRoles: at < 0 ? [...otherRoles, { role, rank }] : otherRoles.with(at, { role, rank }),
    });
  if (role !== "exec") return;
  if (rank === 1) issueSuit(play, character);
  claimPerks(play, character);
}

function payFor(
  play: RedPlay,
  order: RedOrder,
  character: Character,
  { level, price, barred }: Improvement,
  { label, reason }: { readonly label: Word; readonly reason: string },
): number {
  const { ip } = character.system;
  if (barred) play.forbid(order, barred);
  if (price > ip) play.forbid(order, text("red.refuse.ip", { name: character.name, price, ip }));
  play.showChange(character, label, level - 1, level);
  changeIp(play, character, -price, { cause: "improved", reason });
  return level;
}
