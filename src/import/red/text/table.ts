import { keyOf } from "../../names.ts";
import { partNamed } from "../parts.ts";
import { figureNamed, isVital, type Section } from "../vocabulary.ts";
import { headerOf, isFigureLabel, type Header } from "./table-header.ts";
import { restate, type Restated } from "./table-rows.ts";

const NOTHING: Restated = { facts: [], notes: [] };

/** Reads the rows of a table inside a stat block by their headers. Any row may be a new header. */
export class TableReader {
  #header: Header | undefined;
  #rows = 0;

  constructor(private section: Section = "none") {}

  /** Undefined for a row that stands under no header. */
  read(cells: readonly string[], next: readonly string[]): Restated | undefined {
    const header = headerOf(cells, this.section);
    // Labels with no row of numbers under them may have their numbers elsewhere.
    if (header && (header.lists !== "figures" || fits(next, header))) {
      [this.#header, this.#rows] = [header, 0];
      return NOTHING;
    }
    const current = this.#header;
    if (current && fits(cells, current)) {
      // A second row of the same figures is a variant, such as the STATs in armor.
      if (current.lists === "figures" && this.#rows++ > 0) return { facts: [], notes: [cells.join(" · ")] };
      return restate(current, cells);
    }
    this.#header = undefined;
    this.section = partNamed(cells[0] ?? "")?.section ?? this.section;
    return undefined;
  }
}

/** Whether a row belongs under a header, and is not the start of something else. */
function fits(cells: readonly string[], { lists, labels }: Header): boolean {
  if (lists === "figures") {
    if (isFigureLabel(cells[0] ?? "")) return false;
    const numbers = cells.filter((cell) => /\d|^[–—-]*$/.test(cell) && !isFigureLabel(cell));
    return (
      cells.length === labels.length &&
      numbers.length >= cells.length / 2 &&
      !cells.slice(1).some(isFigureLabel)
    );
  }
  const [first = "", ...others] = cells;
  const isHeading =
    others.every((cell) => cell === "") &&
    (cells.length !== labels.length || (partNamed(first) && !/ skills$/i.test(first)));
  const hasVital = cells.some((cell, i) => {
    const figure = figureNamed(keyOf(cell));
    // With no number beside it, "Body" heads a group of skills.
    return (
      figure && isVital(figure) && (figure === "hp" || (i === 0 && lists !== "armor" && cells[1] !== ""))
    );
  });
  return !isHeading && !hasVital;
}
