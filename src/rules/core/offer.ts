import type { Choices } from "./order.ts";
import type { Option } from "./outcome.ts";
import type { Bounds } from "./shape.ts";
import type { Word } from "./text.ts";

/**
 * A button for something a fighter can do now. Sheets and the HUD draw these, and learn why one is disabled
 * by trying it (see `objection`), so no rule is written twice.
 */
export interface Offer {
  readonly action: string;
  readonly item?: string;
  readonly choices?: Choices;
  /** Fixed targets, such as the captive of a Choke. Left out, the user's current targets are sent. */
  readonly targets?: readonly string[];
  readonly label: Word;
  /** Beside the label, such as "DV 15" or "2 AP". Players see it, so never a target's numbers. */
  readonly detail?: Word;
  /** A sentence on what it does, shown on hover. */
  readonly hint?: Word;
  /** A Font Awesome Free name, such as "crosshairs". */
  readonly glyph?: string;
  /**
   * Where it stands: `attack` buttons and `item` buttons (smaller) on their item's row, `action` ones in plain
   * sight, `more` folded away, `gm` for the GM alone, and `sheet` wherever the ruleset's own template puts it.
   */
  readonly group: "attack" | "item" | "action" | "more" | "gm" | "sheet";
  /** What Shift or a right click asks. Each answer becomes the choice of that name. */
  readonly inputs?: readonly Input[];
  /** Whether that dialog also takes a labelled modifier, and a typed range. */
  readonly takes?: readonly ("modifier" | "range")[];
  /** For an action aimed at a point: the side, in metres, of the square to outline while the user picks it. */
  readonly area?: number;
  /** For the attack that a volley should prefer: how many of them the weapon's rate of fire gives one action. */
  readonly rateOfFire?: number;
  /** Always open the dialog, for an action that needs an answer. */
  readonly ask?: boolean;
}

export type Input<Name extends string = string> = { readonly name: Name; readonly label: Word } & (
  | ({ readonly kind: "number"; readonly initial?: number } & Bounds)
  | { readonly kind: "text"; readonly initial?: string }
  | { readonly kind: "flag"; readonly initial?: boolean }
  | { readonly kind: "one"; readonly options: readonly Option[]; readonly initial?: string }
  | { readonly kind: "many"; readonly options: readonly Option[] }
);

/** The exact chances of an order against its target, each from 0 to 1, and the HP it should cost them. */
export interface Odds {
  /** Against the range alone. It gives nothing away, so players see it. */
  readonly open: number | null;
  readonly hit: number;
  readonly damage: number;
  readonly drop: number;
  /** For an attack that only hinders, such as a grab: the chance to hit is all there is to say. */
  readonly harmless?: boolean;
  /** Where it should cost more than HP, such as armor with points of its own: each amount, with its unit. */
  readonly losses?: readonly { readonly amount: number; readonly unit: Word }[];
}

/** For fire whose every hit changes the next, so that the harm has too many cases to count on a redraw. */
export interface BurstOdds extends Pick<Odds, "open" | "hit"> {
  /** How many rounds should hit. */
  readonly rounds: number;
}
