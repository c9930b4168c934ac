import type { Card, CastMember } from "../../referee/card.ts";
import type { Question, Tone } from "../../rules/core/outcome.ts";
import type { Link } from "../sheets/sheet-rules.ts";

/** What `cards/card` draws. */
export interface CardContext extends CardButtons {
  readonly state: Card["state"] | "alone";
  readonly stateLabel: string;
  readonly title: string;
  readonly target: CastMember | false | undefined;
  readonly parts: readonly PartView[];
  readonly total: string;
  readonly overall: readonly LineView[];
  readonly bookkeeping: string;
  readonly sums: readonly SumView[];
  readonly links: readonly (Link & { readonly label: string })[];
}

export interface CardButtons {
  /** The changes that could not be made. */
  readonly missed?: readonly string[];
  readonly canCancel?: boolean;
  readonly canJudge?: boolean;
  readonly canApply?: boolean;
  readonly canAmend?: boolean;
  readonly canCopy?: boolean;
  readonly canUndo?: boolean;
}

export interface PartView {
  readonly index: number;
  readonly serial: number;
  readonly roll: WantedRollView | WaitingView | false | undefined;
  readonly rows: readonly CardRowView[];
  readonly questions: readonly (QuestionView | WaitingView)[] | undefined;
}

export interface CardRowView {
  readonly who?: CastMember;
  readonly what?: string;
  readonly target?: CastMember | false;
  readonly compact: boolean;
  readonly lines?: readonly LineView[];
}

/** What `parts/line` draws. A change has a label, a before and an after, and any other line has a text. */
export interface LineView {
  readonly kind: "change" | "note" | "damage" | "event" | "verdict";
  readonly text?: string;
  readonly detail?: string;
  readonly tone?: Tone;
  readonly event?: string;
  readonly icon?: string;
  readonly long?: boolean;
  readonly label?: string;
  readonly before?: string;
  readonly after?: string;
  readonly rolls?: readonly DiceView[];
}

export interface DiceView {
  readonly rival: boolean;
  readonly label: string;
  readonly tone: Tone | undefined;
  readonly dice: readonly { readonly face: number; readonly sides?: number; readonly highest: boolean }[];
}

/** One table of the working. */
export interface SumView {
  readonly label: string;
  readonly name: string | undefined;
  readonly total: number;
  readonly terms: readonly {
    readonly label: string;
    readonly value: string;
    readonly faces?: readonly number[];
  }[];
}

export interface QuestionView extends Pick<Question, "many" | "area"> {
  readonly index: number;
  readonly text?: string;
  readonly plain?: boolean;
  readonly options: readonly AnswerView[];
  readonly luck?: readonly AnswerView[];
  /** The fighter to whom a volley puts this question more than once. */
  readonly alike?: string | false | null;
  readonly hint?: string | false;
}

interface AnswerView {
  readonly id: string;
  readonly label: string;
  readonly usual: boolean;
  readonly unseen?: boolean;
}

/** A box for the faces of physical dice. */
export interface WantedRollView {
  readonly serial: number;
  readonly text: string;
  readonly hint: string;
}

/** In place of a question or a roll that is someone else's. */
export interface WaitingView {
  readonly waitingFor: string;
  readonly plain?: boolean;
}
