import { memoized } from "../../../rules/core/helpers/memoized.ts";
import { keyOf, tidyName } from "../../names.ts";

/** A full stop parts a list only after a number or a bracket. */
const FULL_STOP = /(?<=[\d)\]])\.(?= |$)/y;

/** In the order that they are tried. Every repeat is bounded or cannot fail, so a line is read in one pass. */
const PATTERNS = [
  ["word", /⟦[^⟦⟧]{1,200}⟧/],
  ["aside", /\((?:[^()]|\([^()]{0,60}\)){0,240}\)|\[[^[\]]{0,240}\]/],
  [
    "dice",
    /\d{0,4}[dD]\d{1,4}(?:(?:[+−-]| [+−-] )\d{1,4}(?:[dD]\d{1,4})?){0,3}(?:[x×*]\d{1,3})?(?![\p{L}\d])/u,
  ],
  ["times", /[xX×] ?\d{1,4}(?![\p{L}\d])|\d{1,4}[xX×](?![\p{L}\d])/u],
  ["other", /\d{1,9}\.\d+|\d{5}\d*/],
  ["number", /(?:\+|(?<![\p{L}\d])[−-])?\d+/u],
  ["dash", /[–—−-]+|[nN]\/[aA]\b/],
  ["word", /\p{L}[\p{L}\p{M}#'’]{0,60}(?:[-_]\p{L}[\p{L}\p{M}'’]{0,60}){0,4}(?:\.(?! |$))?|[#&]/u],
  ["colon", /[:=]/],
  ["slash", /\//],
  ["comma", /[,;•⦁●▪■·∙▶►▸‣◆\ue000-\uf8ff]/],
  ["bar", /[|\t]/],
  ["other", /\S/u],
] as const;

/** A token with the spaces before it. */
const PIECE = new RegExp(`[^\\S\\t]*(?:${PATTERNS.map(([, { source }]) => source).join("|")})`, "gu");
const WHOLE = new RegExp(`^(?:${PATTERNS.map(([, { source }]) => `(${source})`).join("|")})$`, "u");

/** A `gap` ends a paragraph. The kinds of a `Stretch` are one token each. */
export type Kind = (typeof PATTERNS)[number][0] | "line" | "gap" | "passage" | "prose" | "foreign" | "end";

/** It says nothing of where it stands, so that one object serves for every use of a word. */
export interface Token {
  readonly kind: Kind;
  readonly text: string;
  /** A word without its case and accents. */
  readonly key: string;
  /** Whether no space comes before it. */
  readonly glued: boolean;
  /** Its text, after a space unless it is glued. */
  readonly spaced: string;
}

export function mark(kind: Kind): Token {
  return { kind, text: "", key: "", glued: false, spaced: "" };
}

/** The key of a name that a table gave whole. It is no label's. */
export const QUOTED = "⟦⟧";

/** Marks a cell as one name, whatever numbers, commas or labels it holds. */
export function quoted(name: string): string {
  const bare = tidyName(name.replace(/[⟦⟧]/g, ""));
  return bare && `⟦${bare}⟧`;
}

const STOP: Token = { ...mark("comma"), text: ".", glued: true, spaced: "." };

const tokenOf = memoized((piece): Token => {
  const text = piece.trimStart() || "\t";
  const kind = PATTERNS[(WHOLE.exec(text)?.indexOf(text, 1) ?? 0) - 1]?.[0] ?? "other";
  const glued = text === piece;
  if (kind === "word" && text.startsWith("⟦")) {
    const name = text.slice(1, -1);
    return { kind, text: name, key: QUOTED, glued: false, spaced: ` ${name}` };
  }
  return { kind, text, key: kind === "word" ? keyOf(text) : "", glued, spaced: glued ? text : ` ${text}` };
});

/** Adds the tokens of a line that has no space at either end. */
export function scan(line: string, tokens: Token[]): void {
  // The first token of a line is never glued.
  const spaced = ` ${line}`;
  let offset = 0;
  for (const piece of spaced.match(PIECE) ?? []) {
    FULL_STOP.lastIndex = offset;
    tokens.push(piece === "." && FULL_STOP.test(spaced) ? STOP : tokenOf(piece));
    offset += piece.length;
  }
}
