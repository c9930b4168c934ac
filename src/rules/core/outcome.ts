import type { Data, Json } from "./data.ts";
import type { Die } from "./dice.ts";
import type { FixtureState, Point } from "./space.ts";
import type { Term } from "./sum.ts";
import type { Word } from "./text.ts";

export type Turn = { readonly round: number; readonly current: string | null };

type Moved<T> = { readonly before: T; readonly after: T };

/**
 * One stored value, with absolute `before` and `after`, so that it can be written twice safely and undone
 * exactly. `subject` is a fighter's id, the fight's for `fight` and `turn`, or "world" for the `clock`. An item or a fighter is
 * created when `before` is null and deleted when `after` is, and keeps its id either way. A fixture's `path` is its id.
 */
export type Change = { readonly subject: string } & (
  | ({ readonly kind: "field"; readonly item: string | null; readonly path: string } & Moved<Json>)
  | ({ readonly kind: "status"; readonly status: string } & Moved<boolean>)
  | ({ readonly kind: "item"; readonly item: string } & Moved<Data | null>)
  | ({ readonly kind: "fighter" } & Moved<Data | null>)
  | ({ readonly kind: "initiative"; readonly fight: string } & Moved<number | null>)
  | ({ readonly kind: "place"; readonly scene: string } & Moved<Point>)
  | ({ readonly kind: "fixture"; readonly path: string } & Moved<FixtureState>)
  | ({ readonly kind: "fight"; readonly path: string } & Moved<Json>)
  | ({ readonly kind: "turn" } & Moved<Turn>)
  | ({ readonly kind: "clock" } & Moved<number>)
);

export type Tone = "good" | "bad" | "grave" | "plain";

/** Where a line goes and who sees it. */
export type Audience = {
  /** The fighter under whose name it stands. With none, it stands at the head of the card. */
  readonly about?: string;
  /** The fighter whose numbers it gives away. Players see it only if that fighter is a player's. */
  readonly secret?: string;
};

/** How a card's face presents a line. None of it changes the line's words. */
export type Emphasis = {
  /** The damage that it tells of, before armor. */
  readonly damage?: number;
  /** How to word an amount of that damage, in a game with several kinds. The key takes `amount`. */
  readonly damageKey?: string;
  /** A turn of the fight that the whole table should notice. */
  readonly event?: "injury" | "kill";
  /** Bookkeeping, such as rounds spent. */
  readonly quiet?: boolean;
  /** A verdict that speaks of the defender, so the card puts their total first. */
  readonly defenderFirst?: boolean;
  /** The fighter whose last roll it reports, where many roll before any result is told. */
  readonly roller?: string;
  /** The Referee's own word on the card, such as that it was amended. It stays when the card is played again. */
  readonly remark?: boolean;
};

/** One step of a card's explanation. Sums are folded away beneath the rest. */
export type CardLine = Audience &
  Emphasis &
  (
    | { readonly kind: "verdict"; readonly text: Word; readonly detail?: Word; readonly tone: Tone }
    | { readonly kind: "note"; readonly text: Word; readonly tone?: Tone }
    | ({ readonly kind: "change"; readonly label: Word } & Moved<Word>)
    | { readonly kind: "sum"; readonly label: Word; readonly terms: readonly Term[]; readonly total: number }
  );

export type Option = {
  readonly id: string;
  readonly label: Word;
  /** On a masked card: a ticked box that this user does not see, and still sends back. */
  readonly unseen?: boolean;
};

export type Question = {
  /** Whose owners may answer. The GM always may, and with null nobody else. */
  readonly fighter: string | null;
  readonly text: Word;
  readonly options: readonly Option[];
  /** Tick boxes and a confirm button, instead of one button for each option. */
  readonly many?: boolean;
  /** A point on the map may be given instead (see `pointPick`). This is the side, in metres, of the square to outline. */
  readonly area?: number;
  /** The option ids that stand when nobody can be asked; with `many`, those that start ticked. */
  readonly fallback: readonly string[];
};

/** The option ids picked for each question of a prompt, in order. */
export type Answers = readonly (readonly string[])[];

/** A pause. The questions are put at once; `memo` is plain data that the ruleset needs to carry on. */
export type Prompt<ResumeData = unknown> = {
  readonly questions: readonly Question[];
  readonly memo: ResumeData;
};

export interface Outcome<ResumeData = unknown> {
  readonly title: Word | null;
  readonly lines: readonly CardLine[];
  readonly changes: readonly Change[];
  readonly dice: readonly Die[];
  readonly prompt: Prompt<ResumeData> | null;
}
