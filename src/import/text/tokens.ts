import { keyOf } from "../names.ts";
import type { Source } from "../mook/draft.ts";

/** In the order that they are tried. Every repeat is bounded or cannot fail, so a line is read in one pass. */
const PATTERNS = [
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
  ["comma", /[,;•⦁●▪■·∙▶►▸‣◆\ue000-\uf8ff]|(?<=[\d)\]])\.(?= |$)/],
  ["bar", /[|\t]/],
  ["other", /\S/u],
] as const;

const TOKEN = new RegExp(PATTERNS.map(([, { source }]) => `(${source})`).join("|"), "gu");

/** A `gap` ends a paragraph, and a `heading` mark starts a line that Markdown makes a heading of. */
export type Kind = (typeof PATTERNS)[number][0] | "line" | "gap" | "heading" | "end";

export interface Token {
  readonly kind: Kind;
  readonly text: string;
  /** A word without its case and accents. */
  readonly key: string;
  readonly line: number;
  /** Whether no space comes before it. */
  readonly glued: boolean;
}

export interface Found<T> {
  readonly value: T;
  /** The index after it. */
  readonly end: number;
}

export const BREAKS: readonly Kind[] = ["line", "gap"];
export const SEPARATORS: readonly Kind[] = ["comma", "bar", "heading", ...BREAKS];

const END: Token = { kind: "end", text: "", key: "", line: 0, glued: false };
const MOST_LABEL_TOKENS = 5;
const MOST_SKIPPED = 12;
const REMEMBERED = 256;

/** Armor written as `H7/B11`. */
const INITIALS = /\bH ?(\d{1,2})[ /,]{1,3}B ?(\d{1,2})\b/gi;

/** A text as a list of tokens. Looking ahead is always bounded, which keeps reading linear. */
export class Tokens {
  readonly #all: Token[] = [];

  constructor(lines: Iterable<Source>) {
    for (const { text, line } of lines) {
      const bare = text.trim();
      if (this.#all.length > 0) this.#breakLine(bare === "" ? "gap" : "line", line);
      const mark = /^#{1,6} /.exec(bare)?.[0] ?? "";
      if (mark) this.#all.push({ ...END, kind: "heading", line });
      this.#scan(bare.slice(mark.length).replace(INITIALS, "Head $1 Body $2"), line);
    }
  }

  at(index: number): Token {
    return this.#all[index] ?? END;
  }

  is(index: number, ...kinds: readonly Kind[]): boolean {
    return kinds.includes(this.at(index).kind);
  }

  skip(from: number, kinds: readonly Kind[]): number {
    let index = from;
    while (index < from + MOST_SKIPPED && kinds.includes(this.at(index).kind)) index++;
    return index;
  }

  /** Whether only marks and bullets come before it on its line. */
  startsLine(index: number): boolean {
    let before = index - 1;
    while (before > index - MOST_SKIPPED && this.is(before, "bar", "comma", "dash", "heading")) before--;
    return this.is(before, ...BREAKS, "end");
  }

  number(index: number): number {
    return Number(this.at(index).text.replace("−", "-"));
  }

  /** What a pair of brackets holds. */
  inside(index: number): Tokens {
    const { text, line } = this.at(index);
    return new Tokens([{ text: text.slice(1, -1), line }]);
  }

  /** The longest run of words here that means something. */
  phrase<T>(from: number, meaningOf: (key: string) => T | undefined): Found<T> | undefined {
    let [key, found]: [string, Found<T> | undefined] = ["", undefined];
    for (let index = from; index < from + MOST_LABEL_TOKENS; index++) {
      const token = this.at(index);
      if (token.kind !== "word" && (token.kind !== "slash" || index === from)) break;
      key += token.key;
      const value = token.key === "" ? undefined : meaningOf(key);
      if (value !== undefined) found = { value, end: index + 1 };
    }
    return found;
  }

  source(from: number, to: number): Source {
    const parts = this.#all.slice(from, to).map(({ text, glued }) => (glued || !text ? text : ` ${text}`));
    return { line: this.at(from).line, text: parts.join("").trim() };
  }

  #breakLine(kind: "line" | "gap", line: number): void {
    const last = this.#all.at(-1)?.kind;
    if (last === "gap") return;
    if (last === "line") this.#all.pop();
    this.#all.push({ ...END, kind, line });
  }

  #scan(source: string, line: number): void {
    let end = -1;
    for (const match of source.matchAll(TOKEN)) {
      const [text] = match;
      const kind = PATTERNS[match.indexOf(text, 1) - 1]?.[0] ?? "other";
      this.#all.push({
        kind,
        text,
        key: kind === "word" ? keyOf(text) : "",
        line,
        glued: match.index === end,
      });
      end = match.index + text.length;
    }
  }
}

/** Looking ahead asks about the same places again and again, so the latest answers are kept. */
export function remembered<T>(find: (tokens: Tokens, at: number) => T): (tokens: Tokens, at: number) => T {
  const answers = new WeakMap<Tokens, { readonly at: number; readonly value: T }[]>();
  return (tokens, at) => {
    const recent = answers.get(tokens) ?? [];
    const known = recent[at % REMEMBERED];
    if (known?.at === at) return known.value;
    const value = find(tokens, at);
    recent[at % REMEMBERED] = { at, value };
    answers.set(tokens, recent);
    return value;
  };
}
