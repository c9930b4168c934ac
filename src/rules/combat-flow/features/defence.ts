import type { Order } from "../../core/order.ts";
import type { Answers, Question } from "../../core/outcome.ts";
import { declaredBy } from "../../core/helpers/reactions.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import { counterChoice } from "./counter.ts";
import type {
  Choice,
  Decision,
  Defence,
  Flow,
  FlowFighter,
  FlowPlay,
  Manner,
  Strike,
} from "../model/game.ts";
import { lungeChoice } from "./lunge.ts";
import { reactionChoice } from "./react.ts";
import { whyNotReact } from "./reactions.ts";
import { REACTIONS } from "../model/terms.ts";

const CHOICES: Record<Decision["kind"], (play: FlowPlay, defence: Defence) => Choice> = {
  reaction: reactionChoice,
  lunge: lungeChoice,
  counter: counterChoice,
};

/** A decision, with its answer if one has been given. */
type Step = Decision & { readonly pick?: string };

/** Works through what the defenders must decide. Those who have to be asked are asked together. */
export function defend(play: FlowPlay, strike: Strike, steps: readonly Step[]): void {
  const waiting: Decision[] = [];
  const questions: Question[] = [];

  const decide = ({ pick, ...decision }: Step): void => {
    const defender = play.situation.fighters.get(decision.defender);
    if (!defender) return play.note(text("card.targetGone"));
    const choice = CHOICES[decision.kind](play, { strike, defender, range: decision.range });
    if (pick === undefined && defender.system.standing === "ask" && choice.options.length > 1) {
      waiting.push(decision);
      questions.push({
        fighter: defender.id,
        text: choice.text,
        options: choice.options,
        fallback: [choice.usual],
      });
      return;
    }
    const next = choice.take(pick ?? choice.usual);
    if (next) decide({ ...decision, kind: next });
  };

  for (const step of steps) decide(step);
  if (questions.length > 0) play.ask(questions, { strike, decisions: waiting });
}

export function resume(play: FlowPlay, { strike, decisions }: Flow["memo"], answers: Answers): void {
  const steps = decisions.map((decision, i) => ({ ...decision, pick: answers[i]?.[0] ?? "none" }));
  defend(play, strike, steps);
}

/** The reaction that a target declared ahead. One that their REF or gear rules out refuses the whole order. */
export function declaredReaction(order: Order, target: FlowFighter, manner: Manner): string | undefined {
  const [value] = declaredBy(order, target.id);
  if (value === undefined || value === "none") return value;
  const reaction =
    REACTIONS.find((each) => each === value) ??
    refuse(text("refuse.option", { name: "reaction", value, options: [...REACTIONS, "none"] }));
  const why = whyNotReact(target, reaction, manner);
  if (!why) return reaction;
  const what = text(`combat-flow.reaction.${reaction}`);
  return refuse(text("combat-flow.refuse.barred", { name: target.name, reaction: what, why }));
}
