import { say } from "../../foundry/words.ts";
import type { Card, Part } from "../../referee/card.ts";
import type { Question } from "../../rules/core/outcome.ts";
import type { Viewer } from "../../rules/core/secrets.ts";
import { text, type Word } from "../../rules/core/text.ts";
import { mayAnswer } from "./for-viewer.ts";
import type { QuestionView, WaitingView, WantedRollView } from "./views.ts";

/** The questions and dice that a card waits for, as one user may answer them. */
export class PromptView {
  /** @param isAsked Whether it is a check that the GM has asked for. */
  constructor(
    readonly masked: Card,
    readonly viewer: Viewer,
    readonly isVolley: boolean,
    readonly isAsked: boolean,
  ) {}

  question(question: Question, index: number): QuestionView | WaitingView {
    const { fighter, text: words, options, many, area, fallback } = question;
    if (!mayAnswer(this.viewer, fighter))
      return {
        plain: this.isAsked,
        waitingFor: say(text("card.waitingFor", { name: this.#nameOf(fighter) })),
      };
    const choices = options.map((option) => ({
      ...option,
      label: say(option.label),
      usual: fallback.includes(option.id),
    }));
    if (this.isAsked && !words)
      return { index, plain: true, options: choices.slice(0, 1), luck: choices.slice(1) };
    const alike = this.#questionsTo(fighter);
    const hint =
      alike.length > 1 &&
      alike[0] === question &&
      say(text("hand.volley.answerAll", { count: alike.length }));
    return {
      index,
      text: say(words),
      many,
      area,
      options: choices,
      alike: alike.length > 1 && fighter,
      hint,
    };
  }

  /** The open questions with buttons that a volley puts to one fighter. */
  #questionsTo(fighter: string | null): Question[] {
    if (!this.isVolley || fighter === null) return [];
    return this.masked.parts.flatMap(
      ({ prompt }) =>
        prompt?.questions.filter((each, i) => each.fighter === fighter && !each.many && !prompt.picks[i]) ??
        [],
    );
  }

  roll({ wanted, dice }: Part): WantedRollView | WaitingView | undefined {
    if (!wanted) return undefined;
    const { what, by, count, sides, user } = wanted;
    const name = this.#nameOf(by);
    if (user !== game.user.id && !this.viewer.isGm)
      return { waitingFor: say(text("card.waitingFor", { name })) };
    const words = text("hand.rollFor", {
      name,
      what: text(`hand.purpose.${what}`),
      dice: `${count}d${sides}`,
    });
    const last = dice.at(-1);
    // Such as the second die of a 10, which would otherwise look like the same question again.
    const isAnother = last?.what === what && last.by === by && last.sides === sides;
    return {
      serial: dice.length,
      text: say(isAnother ? text("hand.rollAgain", { roll: words, face: last.face }) : words),
      hint: say(text("hand.faces", { count })),
    };
  }

  #nameOf(id: string | null | undefined): Word {
    return this.masked.cast.find((member) => member.id === id)?.name ?? text("card.theGm");
  }
}
