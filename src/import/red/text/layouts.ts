import type { Source } from "../mook/draft.ts";
import { keyOf } from "../../names.ts";
import { figureNamed, sectionNamed } from "../vocabulary.ts";
import { fromGenerator, isGenerated } from "./generator.ts";
import { stretchesOf, type Stretch } from "./passages.ts";

const RULE = /^[\s|:=_*─━═-]*$/;
const MAY_BE_MARKUP = /[\\®™\u00ad\u200b\u200e\u200f\ufeff`*_>]/;
const DICE = /\dd\d/i;
const NAME_COLUMN = /^(?:name|type|weapons?|attacks?|armou?r)$/;
const DETAIL_COLUMN =
  /^(?:rof|dmg|damage|mag|magazine|shots|skill|sp|basicsp|meleesp|head|body|headsp|bodysp)$/;

/** A text's lines with their layout undone: no Markdown, and each cell of a table beside its own label. */
export function* plainLines(source: string): Generator<Stretch> {
  const generated = isGenerated(source);
  for (const stretch of stretchesOf(source))
    yield* stretch.isPassage ? [stretch] : linesOf(stretch, generated);
}

function* linesOf({ text: source, line: first }: Source, generated: boolean): Generator<Source> {
  const lines = source.split("\n");
  let header: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const [line, text] = [first + index, withoutMarkup(lines[index] ?? "")];
    if (RULE.test(text)) {
      if (!text.includes("|")) yield { line, text: "" };
      if (text.trim() === "") header = [];
    } else if (generated) yield* fromGenerator(text).map((cell) => ({ line, text: cell }));
    else if (!/[|\t]/.test(text)) {
      header = [];
      yield { line, text };
    } else {
      const cells = cellsOf(text);
      if (/\d/.test(text) && fits(cells, header)) {
        yield { line, text: labelled(cells, header) };
        continue;
      }
      // Labels with no row of numbers under them are left for the reader to pair up.
      const isLoose = isFigures(cells) && !fits(cellsOf(nextRow(lines, index)), cells);
      header = isHeader(cells) && !isLoose ? cells : [];
      if (header.length === 0) yield { line, text: isOneWeapon(cells) ? cells.join(" ") : text };
      else if (sectionNamed(keyOf(cells[0] ?? ""))) yield { line, text: `${cells[0]}:` };
    }
  }
}

function withoutMarkup(line: string): string {
  if (!MAY_BE_MARKUP.test(line)) return line;
  return line
    .replace(/\\(?=\W)|[®™\u00ad\u200b\u200e\u200f\ufeff`]|\*(?!\d)|(?<!\d)\*|__|^ {0,3}> /g, "")
    .replace(/<br ?\/?>/gi, ", ");
}

function cellsOf(line: string): string[] {
  if (!line.includes("|"))
    return line
      .trimEnd()
      .split("\t")
      .map((cell) => cell.trim());
  return line
    .trim()
    .replace(/^\||\|$/g, "")
    .split("|")
    .map((cell) => cell.trim());
}

function nextRow(lines: readonly string[], index: number): string {
  return (
    lines
      .slice(index + 1, index + 3)
      .map(withoutMarkup)
      .find((line) => !RULE.test(line)) ?? ""
  );
}

function isFigures(cells: readonly string[]): boolean {
  return cells.every(
    (cell) => figureNamed(keyOf(cell)) !== undefined || /^(?:head|body)?sp$/.test(keyOf(cell)),
  );
}

function isHeader(cells: readonly string[]): boolean {
  if (cells.length < 2 || cells.length > 20) return false;
  const [first = "", ...others] = cells.map(keyOf);
  return isFigures(cells) || (NAME_COLUMN.test(first) && others.some((key) => DETAIL_COLUMN.test(key)));
}

/** Whether a row belongs under a header, and is not the start of something else with as many cells. */
function fits(cells: readonly string[], header: readonly string[]): boolean {
  if (cells.length !== header.length) return false;
  if (isFigures(header)) return cells.every((cell) => !/^\p{L}{2}/u.test(cell));
  return figureNamed(keyOf(cells[0] ?? "")) === undefined;
}

function labelled(cells: readonly string[], header: readonly string[]): string {
  const figures = isFigures(header);
  const parts = cells.map((cell, column) => {
    const label = header[column] ?? "";
    const key = keyOf(label);
    if (figures) return cell && `${label} ${cell}`;
    // The rules halve SP against melee by themselves.
    if (key === "meleesp" || RULE.test(cell)) return "";
    if (column === 0 || DICE.test(cell) || keyOf(cell).startsWith(key)) return cell;
    if (key === "basicsp") return `SP ${cell}`;
    return DETAIL_COLUMN.test(key) || figureNamed(key) ? `${label} ${cell}` : `(${label} ${cell})`;
  });
  return parts.filter(Boolean).join(figures ? ", " : " ");
}

function isOneWeapon(cells: readonly string[]): boolean {
  const isLabel = (cell: string): boolean => figureNamed(keyOf(cell.replace(/\d/g, ""))) !== undefined;
  return cells.length > 1 && cells.filter((cell) => DICE.test(cell)).length === 1 && !cells.some(isLabel);
}
