import { LOCATIONS, type HitLocation } from "../../../rules/red/model/items.ts";
import type { Draft, StatedArmor } from "../mook/draft.ts";
import type { Source } from "../../source.ts";
import { tidyName } from "../../names.ts";
import { figureNamed, sectionNamed, skillNamed } from "../vocabulary.ts";
import { figuresAt } from "./figures.ts";
import type { Token } from "./scan.ts";
import type { Tokens } from "./tokens.ts";

const MOST_TOKENS = 40;
const MOST_SP = 99;

const UNIT = /^(?:sp|stopping|power)$/;
const FILLER = /^(?:sp|stopping|power|armou?r|penalty|none|no|both|only|on|)$/;
const WORN_ON: Readonly<Record<HitLocation, RegExp>> = {
  head: /helmet|\bhat\b|mask/i,
  body: /vest\b|jacket|coat\b/i,
};

/** What came before, which decides whether "Body 11" is a STAT or an SP, and which of "7/11" is the head's. */
export interface ArmorState {
  afterHead: boolean;
  bodyFirst: boolean;
}

function locationOf({ key }: Token): HitLocation | undefined {
  return LOCATIONS.find((location) => location === key);
}

/** Whether "SP" stands here as the unit of the number before it, rather than as the label of the next. */
function isUnit(tokens: Tokens, at: number): boolean {
  return (
    tokens.at(at).key === "sp" &&
    !tokens.is(at + 1, "number", "colon") &&
    !(locationOf(tokens.at(at + 1)) === "head")
  );
}

/** Whether armor starts here whatever the section: `SP 7`, `11 SP`, `Head 12` or `Body: Kevlar`. */
export function startsArmor(tokens: Tokens, at: number, afterHead: boolean): boolean {
  const token = tokens.at(at);
  const next = tokens.skip(at + 1, ["colon", "bar"]);
  if (token.kind === "number") {
    if (token.text.startsWith("+")) return false;
    const after = tokens.is(at + 1, "slash") ? at + 3 : at + 1;
    return (
      isUnit(tokens, after) ||
      tokens.at(after).key === "head" ||
      (afterHead && tokens.at(after).key === "body")
    );
  }
  if (token.key === "sp" || (token.key === "stopping" && tokens.at(at + 1).key === "power")) return true;
  if (!locationOf(token)) return false;
  if (/^(?:sp|armou?r)$/.test(tokens.at(next).key) || tokens.is(next, "slash")) return true;
  if (tokens.is(next, "word")) return tokens.is(at + 1, "colon") && !tokens.phrase(next, figureNamed);
  if (!tokens.is(next, "number")) return false;
  if (token.key === "head" || afterHead || isUnit(tokens, next + 1)) return true;
  // "Body 11, Head 7" is armor, and "Body 6, Head 7, Body 11" starts with the STAT.
  const head = tokens.skip(next + 1, ["comma", "slash", "line"]);
  const isBodyAgain = [2, 3, 4, 5].some((step) => tokens.at(head + step).key === "body");
  return (
    tokens.at(head).key === "head" && tokens.is(tokens.skip(head + 1, ["colon"]), "number") && !isBodyAgain
  );
}

export function armorEnd(tokens: Tokens, from: number): number {
  let [hasNumber, hasHead] = [false, false];
  for (let at = from; at < from + MOST_TOKENS; at++) {
    const token = tokens.at(at);
    const isFigure = (): boolean => at > from && figuresAt(tokens, at) !== undefined;
    if (token.kind === "number") {
      if (hasNumber && !locationOf(tokens.at(at + 1)) && isFigure()) return at;
      hasNumber = true;
    } else if (locationOf(token)) {
      // In "SP Body 11" the SP has no other number.
      const isSp =
        hasHead || (!hasNumber && tokens.at(at - 1).key === "sp") || startsArmor(tokens, at, false);
      if (token.key === "body" && !isSp && isFigure()) return at;
      hasHead ||= token.key === "head";
      if (tokens.is(at + 1, "colon")) hasNumber = false;
    } else if (token.kind === "word" && !UNIT.test(token.key)) {
      const section = tokens.phrase(at, sectionNamed)?.value ?? "armor";
      if (at > from && (hasNumber || section !== "armor" || isFigure() || tokens.phrase(at, skillNamed)))
        return at;
    } else if (tokens.is(at, "bar", "line")) {
      if (hasNumber || !tokens.is(at + 1, "number")) return at;
    } else if (token.kind === "comma") {
      // "Head: Kevlar, SP 7" is one piece.
      const isPlaced = /\b(?:head|body)\b/i.test(tokens.source(from, at).text);
      if (hasNumber || !isPlaced || tokens.at(at + 1).key !== "sp") return Math.max(at, from + 1);
    } else if (!tokens.is(at, "word", "aside", "slash", "colon", "dash")) return Math.max(at, from + 1);
  }
  return from + MOST_TOKENS;
}

interface Piece {
  locations: HitLocation[];
  /** Split where a slash stands between two. */
  names: string[];
  numbers: number[];
  /** What is left of its SP. */
  now?: number;
}

export function stateArmor(
  draft: Draft,
  tokens: Tokens,
  [from, to]: readonly [number, number],
  state: ArmorState,
): void {
  const source = tokens.source(from, to);
  const parts = flattened(tokens, from, to);
  const penalty = parts.find(({ kind, text }) => kind === "number" && /^[−-]/.test(text));
  if (penalty) draft.state("penalty", Number(penalty.text.slice(1)), source);

  const pieces = piecesOf(parts.filter((part) => part !== penalty));
  const [first] = pieces;
  // "Kevlar, Head 7, Body 7": a name that comes first is that of every piece.
  const shared = pieces.length > 1 ? first?.names : undefined;
  for (const piece of pieces) {
    if (piece.locations.length === 2 && piece.numbers.length + piece.names.length === 0)
      state.bodyFirst = piece.locations[0] === "body";
    statePiece(
      draft,
      { ...piece, names: piece.names.length > 0 ? piece.names : (shared ?? []) },
      state,
      source,
    );
  }
  state.afterHead = pieces.at(-1)?.locations.join() === "head" && !draft.hasOwnSp("body");
}

function flattened(tokens: Tokens, from: number, to: number): Token[] {
  const parts = [];
  for (let at = from; at < to && !tokens.is(at, "end"); at++)
    parts.push(...(tokens.is(at, "aside") ? flattened(tokens.inside(at), 0, MOST_TOKENS) : [tokens.at(at)]));
  return parts;
}

/** A location either leads its number (`Head 7, Body 11`) or follows it (`7 head, 11 body`). */
function piecesOf(parts: readonly Token[]): Piece[] {
  const follows = parts.find((part) => part.kind === "number" || locationOf(part))?.kind === "number";
  let piece: Piece = { locations: [], names: [], numbers: [] };
  const pieces = [piece];
  const startPiece = (): unknown => pieces.push((piece = { locations: [], names: [], numbers: [] }));
  for (const [i, part] of parts.entries()) {
    const location = locationOf(part);
    const previous = parts[i - 1];
    if (location) {
      const isNamed =
        piece.locations.length > 0 &&
        piece.names.length > 0 &&
        previous?.kind === "word" &&
        !locationOf(previous);
      if (!follows && (piece.numbers.length > 0 || isNamed)) startPiece();
      piece.locations.push(location);
    } else if (part.key === "now") continue;
    else if (part.kind === "number" && previous?.key === "now") piece.now = Number(part.text);
    else if (part.kind === "number") {
      if (follows && piece.locations.length > 0) startPiece();
      piece.numbers.push(Number(part.text.replace("−", "-")));
    } else if (
      part.kind === "word" &&
      (!FILLER.test(part.key) || (/^armou?r$/.test(part.key) && piece.names.length > 0))
    ) {
      const start = previous?.kind === "slash" ? "" : (piece.names.pop() ?? "");
      piece.names.push(tidyName(`${start} ${part.text}`));
    }
  }
  return pieces;
}

function statePiece(
  draft: Draft,
  { locations, names, numbers, now }: Piece,
  state: ArmorState,
  source: Source,
): void {
  if (numbers.length > 2 || names.length > 2 || numbers.some((sp) => !(sp >= 0 && sp <= MOST_SP)))
    return draft.keep(source);
  const implied = LOCATIONS.filter((location) => WORN_ON[location].test(names.join(" ")));
  const both: readonly HitLocation[] = state.bodyFirst ? LOCATIONS.toReversed() : LOCATIONS;
  const where = locations.length > 0 ? locations : implied.length === 1 ? implied : both;
  for (const [i, location] of where.entries()) {
    const stated: StatedArmor =
      where.length === 1
        ? { name: names.join(" / ") || undefined, sp: numbers[0], most: numbers[1] }
        : { name: names[i] ?? names[0], sp: numbers[i] ?? numbers[0] };
    const isOverall = where === both && numbers.length < 2 && names.length < 2;
    // Our ruling: wear that is given for no location is the body's, where most hits land.
    const isWorn = now !== undefined && (where.length === 1 || location === "body");
    const worn = isWorn && { sp: now, most: stated.most ?? stated.sp };
    draft.addArmor(location, { ...stated, ...worn, isOverall }, source);
  }
}
