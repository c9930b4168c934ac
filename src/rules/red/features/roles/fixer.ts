import { defineAction } from "../../../core/action.ts";
import { defineChoices, numberChoice, oneOf, textChoice } from "../../../core/choices.ts";
import { requireOther } from "../../../core/helpers/lookup.ts";
import { refuse } from "../../../core/refusal.ts";
import type { Term } from "../../../core/sum.ts";
import { text } from "../../../core/text.ts";
import { lookUp, requirePerson } from "../../derive/lookup.ts";
import { profileOf, type Profile } from "../../derive/profile.ts";
import { rankIn } from "../../derive/roles.ts";
import { skillLabel } from "../../derive/skills.ts";
import { requireCharacter } from "../../mechanics/accounts.ts";
import { requireAwake, requireCalm } from "../../mechanics/budget.ts";
import { judge, ROLL_CHOICES, rollCheck, rollD10 } from "../../mechanics/checks.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { DEALS } from "../../model/campaign.ts";
import { fold } from "../../model/skills.ts";
import type { Person, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { ownLevel } from "../advancement/improve.ts";
import { DEAL_RANKS } from "../trade/deals.ts";
import { requireRank } from "./ability.ts";

export const WINNABLE_DEALS = DEALS.filter((deal) => deal !== "none");

const HAGGLE_CHOICES = defineChoices({
  deal: oneOf(WINNABLE_DEALS, "tenPercent"),
  opposing: numberChoice(null),
});

export const HAGGLE = defineAction({
  id: "haggle",
  choices: { ...ROLL_CHOICES, ...HAGGLE_CHOICES },
  run: haggle,
});

/** Against a typed `opposing` base, or else the target. The deal is kept for the next purchase, sale or pay that it fits. */
function haggle(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const rank = requireRank(person, "fixer");
  const deal = HAGGLE_CHOICES.deal(order);
  const opposing = HAGGLE_CHOICES.opposing(order);
  if (opposing === null && order.targets.length === 0) refuse(text("red.refuse.noOtherSide"));
  const rival =
    opposing === null ? profileOf(requirePerson(requireOther(play, order)), play.situation.rules) : null;
  const label = text(`red.deal.${deal}`);
  if (rank < DEAL_RANKS[deal])
    play.forbid(order, text("red.refuse.dealRank", { deal: label, rank: DEAL_RANKS[deal] }));
  requireAwake(person);
  requireCalm(play, order);

  const total = rollCheck(play, actor, { skill: "trading", order, extra: operator(person) });
  const other = text("red.input.opposing");
  const against = rival
    ? rollCheck(play, rival, { skill: "trading", extra: operator(rival.person) })
    : play.sum(text("red.skill.trading"), [{ label: other, value: opposing ?? 0 }, ...rollD10(play)]);
  const won = judge(play, total, against);
  updatePerson(play, person, { deal: won ? deal : "none" });
  if (won) play.note(text("red.card.dealWon", { deal: label }), { tone: "good" });
}

function operator(person: Person): Term[] {
  return [{ label: text("red.roleAbility.fixer"), value: rankIn(person, "fixer") }];
}

const LANGUAGE_LEVEL = 4;

/** How many languages the rank gives that a Fixer has not named yet. */
export function languagesOwed(situation: Pick<RedSituation, "library">, person: Person): number {
  if (person.type !== "character") return 0;
  return lookUp(situation, "operator-languages", rankIn(person, "fixer")) - person.system.operatorLanguages;
}

const LANGUAGE_CHOICES = defineChoices({ language: textChoice() });

export const LEARN_LANGUAGE = defineAction({
  id: "learnLanguage",
  choices: LANGUAGE_CHOICES,
  run: learnLanguage,
});

function learnLanguage(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const fixer = requireCharacter(person);
  const { customSkills, operatorLanguages } = fixer.system;
  const name = `language (${LANGUAGE_CHOICES.language(order) || refuse(text("red.refuse.nameTheLanguage"))})`;
  const said = { name: fixer.name, skill: skillLabel(name), level: LANGUAGE_LEVEL };
  requireRank(fixer, "fixer");
  if (ownLevel(fixer, name) >= LANGUAGE_LEVEL) refuse(text("red.refuse.speaksAlready", said));
  if (languagesOwed(play.situation, fixer) <= 0) play.forbid(order, text("red.refuse.noLanguageOwed", said));
  const others = customSkills.filter((skill) => fold(skill.name) !== fold(name));
  play.update(fixer, {
    customSkills: [...others, { name, stat: "int", level: LANGUAGE_LEVEL }],
    operatorLanguages: operatorLanguages + 1,
  });
  play.note(text("red.card.learned", said));
}
