import { defineAction } from "../../../core/action.ts";
import { defineChoices, flagChoice, oneOf, textChoice } from "../../../core/choices.ts";
import { text } from "../../../core/text.ts";
import { lookUp } from "../../derive/lookup.ts";
import type { Profile } from "../../derive/profile.ts";
import { requireAwake, requireCalm } from "../../mechanics/budget.ts";
import { judge, ROLL_CHOICES, rollCheck } from "../../mechanics/checks.ts";
import { DAY, WEEK_DAYS } from "../../mechanics/clock.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { fold } from "../../model/skills.ts";
import type { RedOrder, RedPlay } from "../../model/types.ts";
import { abilityBase, requireRank } from "./ability.ts";

export const AUDIENCES = ["one", "group", "crowd"] as const;

const PEOPLE = { one: 1, group: 6, crowd: 7 };
const RANK_FOR_CROWDS = 3;

const IMPACT_CHOICES = defineChoices({
  audience: oneOf(AUDIENCES, "one"),
  makeFans: flagChoice(),
  fans: textChoice(),
  favour: textChoice(),
});

export const IMPACT = defineAction({
  id: "charismaticImpact",
  choices: { ...ROLL_CHOICES, ...IMPACT_CHOICES },
  run: impact,
});

/** Ranks 1 to 8 go in pairs, and 9 and 10 each stand alone. */
export function rankTier(rank: number): number {
  return rank > 8 ? rank - 4 : Math.ceil(rank / 2);
}

/** Makes fans, or asks a favour of them. A favour that is refused is barred for a week. */
function impact(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const { gameTime } = play.situation;
  const rank = requireRank(person, "rockerboy");
  const audience = IMPACT_CHOICES.audience(order);
  const makeFans = IMPACT_CHOICES.makeFans(order);
  const asked = { fans: IMPACT_CHOICES.fans(order) || audience, favour: IMPACT_CHOICES.favour(order) };
  const refused = person.system.refusedFavours.filter(({ until }) => until > gameTime);
  const dv = lookUp(play.situation, "impact-dv", PEOPLE[audience]);
  requireAwake(person);
  if (audience === "crowd" && rank < RANK_FOR_CROWDS)
    play.forbid(order, text("red.refuse.noCrowds", { rank: RANK_FOR_CROWDS }));
  if (makeFans) requireCalm(play, order);
  else if (
    refused.some(({ fans, favour }) => fold(fans) === fold(asked.fans) && fold(favour) === fold(asked.favour))
  )
    play.forbid(order, text("red.refuse.favourBarred"));

  play.note(
    [text(`red.audience.${audience}`), IMPACT_CHOICES.fans(order), asked.favour].filter(
      (each) => each !== "",
    ),
  );
  const success = judge(play, rollCheck(play, actor, { skill: abilityBase(person, "rockerboy"), order }), dv);
  if (makeFans) return success ? play.note(text("red.card.newFans"), { tone: "good" }) : undefined;
  if (success)
    return play.note(text("red.card.favour", { most: text(`red.favour.${audience}.${rankTier(rank)}`) }));
  updatePerson(play, person, {
    refusedFavours: [...refused, { ...asked, until: Math.round(gameTime) + WEEK_DAYS * DAY }],
  });
  play.note(text("red.card.favourBarred"), { tone: "bad" });
}
