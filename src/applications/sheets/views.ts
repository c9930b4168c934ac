import type { Tone } from "../../rules/core/outcome.ts";
import type { FieldView } from "../forms/field-view.ts";
import type { ButtonView } from "../offers/buttons.ts";

export interface TagView {
  readonly label: string;
  readonly tone: Tone;
}

export interface TabView {
  readonly id: string;
  readonly label: string;
  readonly active: boolean;
}

/** What `parts/figure` draws, and a cell of a strip of stats. */
export interface FigureView {
  readonly label: string;
  readonly value: number | string;
  readonly max?: number | false;
  readonly sign?: string;
  readonly tone?: Tone | "";
  readonly tip?: string;
}

/** One row of `parts/rows`. */
export interface RowView {
  /** The item's, or empty for a row that has none. */
  readonly id: string;
  readonly name: string;
  readonly img: string;
  readonly dimmed: boolean | undefined;
  readonly facts: readonly string[];
  readonly problems: readonly string[];
  readonly badge: TagView | false | undefined;
  readonly meter: FigureView | false | undefined;
  readonly fields: readonly FieldView[];
  readonly attacks: readonly ButtonView[];
  readonly extras: readonly ButtonView[];
}

/** One section of `parts/sections`. */
export interface SectionView {
  /** The item type that edit mode can add. */
  readonly type?: string | false;
  readonly title: string;
  readonly rows: readonly RowView[];
}
