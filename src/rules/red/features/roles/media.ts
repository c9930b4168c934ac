import { defineAction } from "../../../core/action.ts";
import { defineChoices, numberChoice, textChoice } from "../../../core/choices.ts";
import { refuse } from "../../../core/refusal.ts";
import { text, type Text } from "../../../core/text.ts";
import { lookUp } from "../../derive/lookup.ts";
import type { Profile } from "../../derive/profile.ts";
import { baseOf } from "../../derive/skills.ts";
import { ROLL_CHOICES, rollCheck, rollD10, standingTerms } from "../../mechanics/checks.ts";
import type { RedOrder, RedPlay } from "../../model/types.ts";
import { abilityBase, requireRank, rollPlain } from "./ability.ts";
import { rankTier } from "./rockerboy.ts";

const DETAIL = ["vague", "typical", "substantial", "detailed"] as const;
const STRONG_CASE = 5;

/** A secret that is no fighter's is the GM's alone. */
const FOR_THE_GM = { secret: "" };

export const RUMOR = defineAction({ id: "rumor", run: rumor });

/** The GM's secret roll for what a Media hears without looking. */
function rumor(play: RedPlay, order: RedOrder, actor: Profile): void {
  const base = abilityBase(actor.person, "media");
  play.requireGm(order);
  play.covert = true;
  const total = play.sum(base.label, [...standingTerms(actor, base), ...rollD10(play)], FOR_THE_GM);
  play.verdict("plain", bestRumor(play, "rumor-dv", total), { detail: total, ...FOR_THE_GM });
}

const SEARCH_CHOICES = defineChoices({ skill: textChoice() });

export const SEEK_RUMOR = defineAction({
  id: "seekRumor",
  choices: { ...ROLL_CHOICES, ...SEARCH_CHOICES },
  run: seekRumor,
});

function seekRumor(play: RedPlay, order: RedOrder, actor: Profile): void {
  const name = SEARCH_CHOICES.skill(order) || "streetwise";
  const skill = baseOf(actor, name);
  requireRank(actor.person, "media");
  if (!skill.stat) refuse(text("red.refuse.noSkill", { name: actor.person.name, skill: name }));
  const total = rollCheck(play, actor, { skill, order });
  play.verdict("plain", bestRumor(play, "rumor-search-dv", total), { detail: total });
}

function bestRumor({ situation }: RedPlay, table: string, total: number): Text {
  return text(`red.rumor.${DETAIL.findLast((_, i) => total > lookUp(situation, table, i + 1)) ?? "none"}`);
}

const STORY_CHOICES = defineChoices({ evidence: numberChoice(0) });

export const PUBLISH = defineAction({ id: "publish", choices: STORY_CHOICES, run: publish });

/** A story is believed on a d10 at or under its Believability. */
function publish(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const rank = requireRank(person, "media");
  const evidence = STORY_CHOICES.evidence(order);
  const believability = play.sum(text("red.term.believability"), [
    { label: text("red.roleAbility.media"), value: lookUp(play.situation, "believability", rank) },
    { label: text("red.term.evidence"), value: (evidence > 0 ? 1 : 0) + (evidence >= STRONG_CASE ? 2 : 0) },
  ]);
  const face = rollPlain(play, 10, text("red.action.publish"));
  const believed = face <= believability;
  play.verdict(
    believed ? "good" : "bad",
    text(believed ? "red.verdict.believed" : "red.verdict.notBelieved"),
    {
      detail: text("red.verdict.believability", { face, believability }),
    },
  );
  play.note(text(`red.readers.${rankTier(rank)}`));
}
