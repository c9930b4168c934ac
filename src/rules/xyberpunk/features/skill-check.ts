import { defineAction } from "../../core/action.ts";
import { defineChoices, numberChoice, flagChoice, textChoice } from "../../core/choices.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import type { Term } from "../../core/sum.ts";
import { text, type Word } from "../../core/text.ts";
import { fold } from "../../core/helpers/names.ts";
import { announce } from "../../core/helpers/verdicts.ts";
import { declaredTerms, marginOf, reaches, rollCheck, ROLL_CHOICES } from "../mechanics/check.ts";
import type { Person, XyberPlay } from "../model/game.ts";
import { skillTerms, statTerms } from "../derive/stats.ts";
import { requireAwake, takeAction } from "../mechanics/turn.ts";
import { SKILLS, STATS } from "../model/vocabulary.ts";

export type Rollable = { readonly id: string; readonly label: Word; readonly terms: readonly Term[] };

/** Every skill, then the fighter's own by name, then the bare stats. */
export function rollables(person: Person): Rollable[] {
  return [
    ...SKILLS.map((id) => ({ id, label: text(`xyberpunk.skill.${id}`), terms: skillTerms(person, id) })),
    ...person.system.otherSkills.map(({ name, stat, rank }) => ({
      id: name.trim(),
      label: name,
      terms: [...statTerms(person, stat), { label: name, value: rank }],
    })),
    ...STATS.map((id) => ({ id, label: text(`xyberpunk.stat.${id}`), terms: statTerms(person, id) })),
  ];
}

const CHECK_CHOICES = defineChoices({ skill: textChoice(), dv: numberChoice(null), asAction: flagChoice() });

export const CHECK = defineAction({
  id: "check",
  choices: { ...ROLL_CHOICES, ...CHECK_CHOICES },
  run: skillCheck,
});

/** Free and at any time, unless it is declared to be one of the turn's actions. */
function skillCheck(play: XyberPlay, actor: Person, order: Order): void {
  const value = CHECK_CHOICES.skill(order);
  const known = rollables(actor);
  const { label, terms } =
    known.find(({ id }) => id.toLowerCase() === value.toLowerCase()) ??
    known.find(({ id }) => fold(id) === fold(value)) ??
    refuse(text("refuse.option", { name: "skill", value, options: known.map(({ id }) => id) }));
  const difficulty = CHECK_CHOICES.dv(order);
  requireAwake(actor);
  const haste = CHECK_CHOICES.asAction(order) ? takeAction(play, actor, order) : [];

  play.title = label;
  const check = rollCheck(play, actor, {
    label,
    terms: [...terms, ...haste, ...declaredTerms(play, actor, order)],
  });
  if (difficulty === null && !check.fumbled) play.verdict("plain", check.total);
  else announce(play, reaches(check, difficulty ?? 0), marginOf(check, difficulty ?? 0));
}
