import type { Action } from "../../core/action.ts";
import type { Answers } from "../../core/outcome.ts";
import type { Profile } from "../derive/profile.ts";
import type { ResumeData, ResumeDataOf } from "../model/memo.ts";
import type { RedFighter, RedOrder, RedPlay } from "../model/types.ts";

export type PromptStep = ResumeData["step"];

/** How to carry on after a prompt, by the step at which the action paused. */
export type Resumers = {
  readonly [Step in PromptStep]?: (play: RedPlay, memo: ResumeDataOf<Step>, answers: Answers) => void;
};

/** Something that a character or a mook does. */
export type PersonAction = Action<(play: RedPlay, order: RedOrder, actor: Profile) => void, Resumers>;

/** Something that any RED actor can be given as an order, even cover or a vehicle. */
export type FighterAction = Action<(play: RedPlay, order: RedOrder, actor: RedFighter) => void, Resumers>;
