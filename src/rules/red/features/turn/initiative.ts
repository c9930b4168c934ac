import type { Dice } from "../../../core/dice.ts";
import { defineAction } from "../../../core/action.ts";
import { joined } from "../../../core/data.ts";
import { rollInitiative } from "../../../core/helpers/initiative.ts";
import { fightersOf } from "../../../core/helpers/lookup.ts";
import type { Term } from "../../../core/sum.ts";
import { text } from "../../../core/text.ts";
import { armorTerm, rollD10, spendLuck, ROLL_CHOICES } from "../../mechanics/checks.ts";
import { abilityBonus, soloRank } from "../../derive/awareness.ts";
import { bestOf, termsOf } from "../../derive/effects.ts";
import { profileOf, type Profile } from "../../derive/profile.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { isPerson, type Person, type RedOrder, type RedPlay } from "../../model/types.ts";
import type { HouseRules } from "../../model/house-rules.ts";
import { refuse } from "../../../core/refusal.ts";
import { wearOff } from "../../mechanics/wearing-off.ts";

/** Wounds and situational modifiers do not apply. */
export function initiativeTerms(actor: Profile, rules: HouseRules): readonly Term[] {
  const { person, effects } = actor;
  const armor = armorTerm(actor, "ref");
  if (person.type === "mook" && person.system.initiative !== null) {
    const hindrances = termsOf(effects, "initiative").filter(({ value }) => value < 0);
    return joined([{ label: text("initiative.title"), value: person.system.initiative }, armor], hindrances);
  }
  const solo = rules.soloRankInitiative
    ? { label: text("red.field.awareness"), value: soloRank(person) }
    : { label: text("red.ability.initiativeReaction"), value: abilityBonus(person, "initiativeReaction") };
  const ref = { label: text("red.stat.ref"), value: actor.unarmored.ref };
  return joined([ref, armor, solo], joined(bestOf(effects, "speedware"), termsOf(effects, "initiative")));
}

/** Cover and vehicles take no Turns, so they do not roll. */
export function rollInitiativeFor(play: RedPlay, ids: readonly string[]): void {
  const { situation } = play;
  const people = (among: readonly string[]): Person[] => fightersOf(situation, among).filter(isPerson);
  const rolling = people(ids);
  for (const person of rolling) wearOff(play, person, situation.gameTime);

  const roll = (person: Person, dice: Dice): Term[] => {
    const luck = { label: text("red.term.luck"), value: person.system.initiativeLuck };
    if (luck.value !== 0) updatePerson(play, person, { initiativeLuck: 0 });
    return [...initiativeTerms(profileOf(person, situation.rules), situation.rules), luck, ...rollD10(dice)];
  };
  rollInitiative(play, { rolling, others: people(situation.fight?.order ?? []) }, { roll });
}

export const LUCK_ON_INITIATIVE = defineAction({
  id: "luckOnInitiative",
  choices: { luck: ROLL_CHOICES.luck },
  run: luckOnInitiative,
});

/** The tracker rolls for everyone at once, so Luck is put on initiative beforehand. */
function luckOnInitiative(play: RedPlay, order: RedOrder, { person }: Profile): void {
  if (ROLL_CHOICES.luck(order) === 0) refuse(text("red.refuse.noLuckDeclared"));
  const points = person.system.initiativeLuck + spendLuck(play, order, person);
  updatePerson(play, person, { initiativeLuck: points });
  play.note(text("red.card.initiativeLuck", { points }));
}
