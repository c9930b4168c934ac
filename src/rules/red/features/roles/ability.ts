import { defineAction } from "../../../core/action.ts";
import { defineChoices, numberChoice, textChoice } from "../../../core/choices.ts";
import { refuse } from "../../../core/refusal.ts";
import { text, type Text, type Word } from "../../../core/text.ts";
import type { Profile } from "../../derive/profile.ts";
import { rankIn, rolesOf, type MakerSpecialty } from "../../derive/roles.ts";
import type { Base } from "../../derive/skills.ts";
import { requireAwake } from "../../mechanics/budget.ts";
import { judge, ROLL_CHOICES, rollCheck } from "../../mechanics/checks.ts";
import { ROLES, type Role } from "../../model/campaign.ts";
import { fold } from "../../model/skills.ts";
import type { Person, RedOrder, RedPlay } from "../../model/types.ts";

export function requireRole(name: string): Role {
  const roles = ROLES.filter((role) => role !== "none");
  return (
    roles.find((role) => role === fold(name)) ??
    refuse(text("refuse.option", { name: "role", value: name, options: roles }))
  );
}

export function requireRank(person: Person, role: Role): number {
  return (
    rankIn(person, role) ||
    refuse(text("red.refuse.notThatRole", { name: person.name, role: text(`red.role.${role}`) }))
  );
}

export function needsPoint({ name }: Person, specialty: MakerSpecialty): Text {
  return text("red.refuse.needsPoint", { name, specialty: text(`red.specialty.${specialty}`) });
}

/** Our ruling: rank + d10 is a skill check with no STAT, so Luck, wounds and the extra die apply. */
export function abilityBase(person: Person, role: Role): Base {
  const label = text(`red.roleAbility.${role}`);
  return {
    name: role,
    folded: role,
    label,
    stat: null,
    terms: [{ label, value: requireRank(person, role) }],
  };
}

/** The role that an order names, or else the first. */
export function chosenRole(person: Person, name: string): Role {
  if (name) return requireRole(name);
  return rolesOf(person)[0]?.role ?? refuse(text("red.refuse.noRole", { name: person.name }));
}

const ABILITY_CHOICES = defineChoices({ role: textChoice(), dv: numberChoice(null) });

export const ROLE_CHECK = defineAction({
  id: "roleCheck",
  choices: { ...ROLL_CHOICES, ...ABILITY_CHOICES },
  run: roleCheck,
});

/** A plain roll of any role's ability, for whatever the GM calls for. */
function roleCheck(play: RedPlay, order: RedOrder, actor: Profile): void {
  const skill = abilityBase(actor.person, chosenRole(actor.person, ABILITY_CHOICES.role(order)));
  const dv = ABILITY_CHOICES.dv(order);
  requireAwake(actor.person);
  play.title = skill.label;
  const total = rollCheck(play, actor, { skill, order });
  if (dv === null) play.verdict("plain", total);
  else judge(play, total, dv);
}

/** A d10 or a d6 that takes no Luck, no wounds and no extra die. */
export function rollPlain(play: RedPlay, sides: number, label: Word): number {
  const face = play.roll(sides);
  return play.sum(label, [{ label: text("card.die", { sides }), value: face, faces: [face] }]);
}
