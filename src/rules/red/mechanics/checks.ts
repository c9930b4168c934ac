import { defineChoices, manyOf, numberChoice } from "../../core/choices.ts";
import { joined } from "../../core/data.ts";
import type { Dice } from "../../core/dice.ts";
import type { Order } from "../../core/order.ts";
import type { Audience } from "../../core/outcome.ts";
import { refuse } from "../../core/refusal.ts";
import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { versus } from "../../core/helpers/verdicts.ts";
import { abilityBonus } from "../derive/awareness.ts";
import { has, termsOf, type Active } from "../derive/effects.ts";
import { luckOf, type Profile } from "../derive/profile.ts";
import { baseOf, type Base } from "../derive/skills.ts";
import { updatePerson } from "./update.ts";
import { fold, type Stat } from "../model/skills.ts";
import type { Person, RedPlay } from "../model/types.ts";
import { mayHaveRoleBonus, roleTerms } from "../derive/roles.ts";

/** The tick boxes of a roll. `blinded` and `intoMelee` are left to the GM by the rules, so their values are our ruling. */
export const SITUATIONS = new Map(
  Object.entries({
    lowLight: -1,
    firstTry: -1,
    complex: -2,
    wrongTools: -2,
    badSleep: -2,
    stress: -2,
    intoMelee: -2,
    exhausted: -4,
    drunk: -4,
    covert: -4,
    obscured: -4,
    blinded: -4,
    supported: 1,
    extraTime: 1,
  }),
);

/** What an injury may hinder. A roll says which of them it leans on. */
export const FACULTIES = ["sight", "hearing", "speech", "hand"] as const;

export type Faculty = (typeof FACULTIES)[number];

export interface Check {
  readonly skill: string | Base;
  /** The order of the person who chose to make the check, with their Luck and modifiers. */
  readonly order?: Order;
  readonly opponents?: readonly string[];
  readonly extra?: readonly Term[];
}

const D10 = text("card.die", { sides: 10 });

/** A 10 adds another die and a 1 takes one away, once. Fumble Recovery steadies a 1. */
export function rollD10(dice: Dice, steady = false): Term[] {
  const face = dice.roll(10);
  const die = { label: D10, value: face, faces: [face] };
  if (face !== 10 && (face !== 1 || steady)) return [die];
  const extra = dice.roll(10);
  const label = text(face === 10 ? "red.term.critical" : "red.term.fumble");
  return [
    die,
    {
      label,
      value: face === 10 ? extra : -extra,
      faces: [extra],
      special: face === 10 ? "explodes" : "fumble",
    },
  ];
}

export function armorTerm({ stats, unarmored }: Profile, stat: Stat | null): Term {
  return {
    label: text("red.field.penalty"),
    value: stat === "ref" || stat === "dex" ? stats[stat] - unarmored[stat] : 0,
  };
}

/** Every check and attack starts from these: the base, armor, wounds, injuries, chrome and a lost Facedown. */
export function standingTerms(
  actor: Profile,
  base: Base,
  opponents: readonly string[] = [],
): readonly Term[] {
  const { person, effects } = actor;
  const skill = base.folded;
  let terms = joined(base.terms, actor.penalties);
  if (actor.armorPenalty > 0) terms = joined(terms, [armorTerm(actor, base.stat)]);
  for (const { kind, on, label, value } of effects)
    if ((kind === "skill" || kind === "skillBySight") && fold(on) === skill)
      terms = joined(terms, [{ label, value }]);
  if (mayHaveRoleBonus(person)) terms = joined(terms, roleTerms(person, skill, base.inProject));
  if (skill === "perception")
    terms = withTerm(terms, "red.ability.threatDetection", abilityBonus(person, "threatDetection"));
  return person.system.cowedBy.length > 0 && isCowed(person, opponents)
    ? withTerm(terms, "red.term.cowed", -2)
    : terms;
}

/** A modifier of nothing is left out. */
export function withTerm(terms: readonly Term[], key: string, value: number): readonly Term[] {
  return value === 0 ? terms : joined(terms, [{ label: text(key), value }]);
}

function isCowed({ system }: Person, opponents: readonly string[]): boolean {
  return system.cowedBy.some(({ id }) => opponents.includes(id));
}

/** The choices of every action that rolls a check. */
export const ROLL_CHOICES = defineChoices({
  situation: manyOf([...SITUATIONS.keys()]),
  uses: manyOf(FACULTIES),
  luck: numberChoice(0),
});

/** What the sender declared beside Luck. `found` are situations that the rules saw for themselves. */
export function declaredTerms(
  play: RedPlay,
  order: Order,
  effects: readonly Active[],
  found: readonly string[] = [],
): Term[] {
  const terms = play.declared(order);
  if (order.choices.situation !== undefined || found.length > 0) {
    for (const id of new Set([...found, ...ROLL_CHOICES.situation(order)])) {
      if ((id === "lowLight" || id === "obscured") && has(effects, "nightVision")) continue;
      const term = { label: text(`red.situation.${id}`), value: SITUATIONS.get(id) ?? 0 };
      play.note(
        text(term.value < 0 ? "card.declaredPenalty" : "card.declaredBonus", {
          ...term,
          value: Math.abs(term.value),
        }),
      );
      terms.push(term);
    }
  }
  if (order.choices.uses !== undefined)
    for (const faculty of ROLL_CHOICES.uses(order)) terms.push(...termsOf(effects, faculty));
  return terms;
}

export function spendLuck(play: RedPlay, order: Order, person: Person): number {
  const points = ROLL_CHOICES.luck(order);
  if (points === 0) return 0;
  const left = luckOf(person).value;
  if (points > left) refuse(text("red.refuse.luck", { name: person.name, left }));
  updatePerson(play, person, { luckSpent: person.system.luckSpent + points });
  play.showChange(person, text("red.term.luck"), left, left - points);
  return points;
}

export function rollCheck(
  play: RedPlay,
  actor: Profile,
  { skill, order, opponents, extra = [] }: Check,
): number {
  const { person } = actor;
  const base = typeof skill === "string" ? baseOf(actor, skill) : skill;
  let terms = joined(standingTerms(actor, base, opponents), extra);
  if (order) {
    terms = joined(terms, declaredTerms(play, order, actor.effects));
    terms = withTerm(terms, "red.term.luck", spendLuck(play, order, person));
  }
  const audience = order ? { secret: person.id } : { about: person.id, secret: person.id };
  return play.sumWithDice(base.label, terms, rollD10(play.diceFor("roll", person.id)), audience);
}

/** A check must beat what it is up against: a tie fails. */
export function judge(play: RedPlay, total: number, against: number, audience: Audience = {}): boolean {
  const success = total > against;
  const detail = versus(total, against);
  play.verdict(success ? "good" : "bad", text(success ? "verdict.success" : "verdict.failure"), {
    detail,
    ...audience,
  });
  return success;
}
