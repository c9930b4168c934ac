import { STATS } from "../../../rules/red/model/skills.ts";
import type { Draft } from "../mook/draft.ts";
import type { Source } from "../../source.ts";
import { figureNamed, isStat, type Figure } from "../vocabulary.ts";
import type { Kind } from "./scan.ts";
import { remembered, SEPARATORS, type Found, type Tokens } from "./tokens.ts";

/** `7`, `21/32` or `7 (5)`. A dash has no `number`. */
export interface Value {
  readonly number?: number;
  readonly outOf?: number;
  readonly bracketed?: number;
}

/** Labels and their values, which a PDF gives as all the labels and then all the numbers. */
export interface Figures {
  readonly labels: readonly Figure[];
  readonly values: readonly Value[];
}

const BETWEEN: readonly Kind[] = [...SEPARATORS, "colon"];
const MOST_LABELS = 20;
const TOP_ROW = STATS.slice(0, 5).join();
const BRACKETED = /^[([] ?\+?(\d{1,4}) ?[)\]]$/;

export function valueAt(tokens: Tokens, at: number): Found<Value> | undefined {
  if (tokens.is(at, "dash")) return { value: {}, end: at + 1 };
  if (inBrackets(tokens, at) !== undefined) return { value: { number: inBrackets(tokens, at) }, end: at + 1 };
  if (!tokens.is(at, "number")) return undefined;
  const number = tokens.number(at);
  if (tokens.is(at + 1, "slash") && tokens.is(at + 2, "number"))
    return { value: { number, outOf: tokens.number(at + 2) }, end: at + 3 };
  const bracketed = inBrackets(tokens, at + 1);
  return { value: { number, bracketed }, end: at + (bracketed === undefined ? 1 : 2) };
}

function inBrackets(tokens: Tokens, at: number): number | undefined {
  const digits = tokens.is(at, "aside") ? BRACKETED.exec(tokens.at(at).text)?.[1] : undefined;
  return digits === undefined ? digits : Number(digits);
}

const recentFigures = remembered(findFigures);

export function figuresAt(tokens: Tokens, at: number): Found<Figures> | undefined {
  const { kind } = tokens.at(at);
  return kind === "word" || kind === "number" ? recentFigures(tokens, at) : undefined;
}

const labelAt = remembered((tokens, at) => tokens.phrase(at, figureNamed));

function findFigures(tokens: Tokens, at: number): Found<Figures> | undefined {
  if (tokens.is(at, "number")) return valueFirst(tokens, at);
  const labels: Figure[] = [];
  let next = at;
  for (let label; labels.length < MOST_LABELS && (label = labelAt(tokens, next));) {
    labels.push(label.value);
    next = tokens.skip(label.end, BETWEEN);
  }
  if (labels.length === 0) return undefined;
  if (labels.length === 1) {
    const value = valueAt(tokens, tokens.is(next, "dash") && tokens.is(next + 1, "number") ? next + 1 : next);
    // "HP 30-35" is a range, and reading it as 30 would be a guess.
    const isRange =
      value &&
      tokens.is(value.end, "dash") &&
      tokens.at(value.end).glued &&
      tokens.is(value.end + 1, "number");
    return value && !isRange ? { value: { labels, values: [value.value] }, end: value.end } : undefined;
  }

  const values: Value[] = [];
  let end = next;
  for (let value; values.length <= MOST_LABELS && (value = valueAt(tokens, next));) {
    if (values.length >= labels.length && tokens.startsLine(next) && tokens.is(value.end, "word")) break;
    values.push(value.value);
    end = value.end;
    next = tokens.skip(end, SEPARATORS);
  }
  // One value belongs to the last label alone, and the words before it are something else.
  if (values.length < 2) return undefined;
  const isBookOrder = labels.join() === TOP_ROW && values.length === STATS.length;
  return { value: { labels: isBookOrder ? STATS : labels, values }, end };
}

/** `35 HP`, unless the label has a number of its own. */
function valueFirst(tokens: Tokens, at: number): Found<Figures> | undefined {
  const value = valueAt(tokens, at);
  const label = value && tokens.phrase(value.end, figureNamed);
  // "+2 REF" is what something adds.
  if (!value || !label || (tokens.at(at).text.startsWith("+") && label.value !== "attack")) return undefined;
  const next = tokens.skip(label.end, ["colon"]);
  const startsAnother = tokens.phrase(next + 1, figureNamed) && !tokens.is(next + 2, "number", "colon");
  if (tokens.is(next, "number") && !startsAnother) return undefined;
  return { value: { labels: [label.value], values: [value.value] }, end: label.end };
}

export function stateFigures(draft: Draft, { labels, values }: Figures, source: Source): void {
  if (labels.length !== values.length)
    return draft.keep(source, "mismatch", { labels: labels.length, numbers: values.length });
  for (const [i, figure] of labels.entries()) stateValue(draft, figure, values[i] ?? {}, source);
}

export function stateValue(draft: Draft, figure: Figure, value: Value, source: Source): void {
  const { number, outOf, bracketed } = value;
  if (number === undefined) return;
  if (figure === "hp" && outOf !== undefined) draft.state("maxHp", outOf, source);
  else if (outOf !== undefined && outOf !== number && figure !== "luck" && figure !== "emp")
    draft.remark(source, "firstOfTwo", { used: number });
  draft.state(figure, number, source);
  // In brackets is the stat under an armor penalty, or else a number that nothing here explains.
  if (bracketed === undefined || bracketed === number) return;
  const isBurdened = ["ref", "dex", "move"].includes(figure) && bracketed < number;
  if (isBurdened && !draft.figures.has("penalty")) draft.state("penalty", number - bracketed, source);
  if (!isBurdened && isStat(figure)) draft.remark(source, "firstOfTwo", { used: number });
}
