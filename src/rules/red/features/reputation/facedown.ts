import { defineAction } from "../../../core/action.ts";
import { defineChoices, textChoice } from "../../../core/choices.ts";
import { requireOther } from "../../../core/helpers/lookup.ts";
import type { Answers } from "../../../core/outcome.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { versus } from "../../../core/helpers/verdicts.ts";
import { personAt, requirePerson } from "../../derive/lookup.ts";
import type { ResumeDataOf } from "../../model/memo.ts";
import { profileOf, type Profile } from "../../derive/profile.ts";
import type { Base } from "../../derive/skills.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { requireAwake } from "../../mechanics/budget.ts";
import type { RedOrder, RedPlay } from "../../model/types.ts";
import { rollCheck, ROLL_CHOICES } from "../../mechanics/checks.ts";
import { overcome } from "../../mechanics/reputation.ts";

export const FACEDOWN = defineAction({
  id: "facedown",
  choices: ROLL_CHOICES,
  run: facedown,
  resume: { facedown: answerFacedown },
});

function facedown(play: RedPlay, order: RedOrder, actor: Profile): void {
  const rival = profileOf(requirePerson(requireOther(play, order)), play.situation.rules);
  requireAwake(actor.person);
  requireAwake(rival.person);
  const total = rollCheck(play, actor, { skill: nerveOf(actor), order, opponents: [rival.person.id] });
  const against = rollCheck(play, rival, { skill: nerveOf(rival), opponents: [actor.person.id] });
  const detail = versus(total, against);
  if (total === against) return play.verdict("plain", text("red.verdict.standoff"), { detail });

  const [winner, loser] = total > against ? [actor.person, rival.person] : [rival.person, actor.person];
  play.verdict(total > against ? "good" : "bad", text("red.verdict.wins", { name: winner.name }), {
    detail,
    defenderFirst: total < against,
  });
  overcome(play, winner, loser.id);
  const options = ["backDown", "standGround"].map((id) => ({ id, label: text(`red.answer.${id}`) }));
  const asked = text("red.ask.facedown", { loser: loser.name, winner: winner.name });
  play.ask([{ fighter: loser.id, text: asked, options, fallback: ["standGround"] }], {
    step: "facedown",
    loser: loser.id,
    winner: winner.id,
  });
}

function answerFacedown(play: RedPlay, memo: ResumeDataOf<"facedown">, answers: Answers): void {
  const [loser, winner] = [personAt(play.situation, memo.loser), personAt(play.situation, memo.winner)];
  if (!loser || !winner) return play.note(text("refuse.gone"));
  if (answers[0]?.[0] === "backDown") return play.note(text("red.card.backsDown", { name: loser.name }));
  const others = loser.system.cowedBy.filter(({ id }) => id !== winner.id);
  updatePerson(play, loser, { cowedBy: [...others, { id: winner.id, name: winner.name }] });
  play.note(text("red.card.cowed", { loser: loser.name, winner: winner.name }));
}

const DECLARE_BEATEN_CHOICES = defineChoices({ rival: textChoice() });

export const DECLARE_BEATEN = defineAction({
  id: "declareBeaten",
  choices: DECLARE_BEATEN_CHOICES,
  run: declareBeaten,
});

/** For a defeat that the rules did not see, such as a surrender. */
function declareBeaten(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const rival = DECLARE_BEATEN_CHOICES.rival(order) || (order.targets[0] ?? "");
  if (!person.system.cowedBy.some(({ id }) => id === rival))
    refuse(text("red.refuse.notCowed", { name: person.name }));
  overcome(play, person, rival);
}

export const RECOGNIZE = defineAction({ id: "recognize", run: recognize });

/** Whether each target, or one stranger, has heard of the actor: a plain d10 under their Reputation. */
function recognize(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const { level } = person.system.reputation;
  const strangers =
    order.targets.length > 0 ? order.targets.map((id) => ({ about: play.fighter(id).id })) : [{}];
  for (const audience of strangers) {
    const face = play.roll(10);
    const verdict = text(face < level ? "red.verdict.known" : "red.verdict.unknown", { name: person.name });
    play.verdict(face < level ? "good" : "plain", verdict, {
      detail: text("red.rolled", { face }),
      ...audience,
    });
  }
}

function nerveOf({ person, stats }: Profile): Base {
  const { level, cowardice } = person.system.reputation;
  const reputation = { label: text("red.field.reputation"), value: cowardice ? -level : level };
  const terms = [{ label: text("red.stat.cool"), value: stats.cool }, reputation];
  return { name: "facedown", folded: "facedown", label: text("red.action.facedown"), stat: "cool", terms };
}
