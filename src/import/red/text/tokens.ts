import type { Source } from "../../source.ts";
import type { Stretch } from "./passages.ts";
import { mark, scan, type Kind, type Token } from "./scan.ts";
import { spelledOut } from "./shorthand.ts";

export interface Found<T> {
  readonly value: T;
  /** The index after it. */
  readonly end: number;
}

export const BREAKS: readonly Kind[] = ["line", "gap"];
export const SEPARATORS: readonly Kind[] = ["comma", "bar", ...BREAKS];

const [END, LINE, GAP] = [mark("end"), mark("line"), mark("gap")];
const MOST_LABEL_TOKENS = 5;
const MOST_SKIPPED = 12;
const REMEMBERED = 256;

/** A text as a list of tokens, scanned only as far as it is read. Looking ahead is bounded, which keeps reading linear. */
export class Tokens {
  readonly #all: Token[] = [];
  /** The line of each token. */
  readonly #lines: number[] = [];
  readonly #unscanned: Iterator<Stretch, unknown>;

  constructor(lines: Iterable<Stretch>) {
    this.#unscanned = lines[Symbol.iterator]();
  }

  at(index: number): Token {
    // One token further, since a blank line turns the break before it into a gap.
    while (index + 1 >= this.#all.length && this.#scanLine());
    return (index >= 0 && this.#all[index]) || END;
  }

  line(index: number): number {
    return this.at(index) === END ? 0 : (this.#lines[index] ?? 0);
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
    while (before > index - MOST_SKIPPED && this.is(before, "bar", "comma", "dash")) before--;
    return this.is(before, ...BREAKS, "end");
  }

  number(index: number): number {
    return Number(this.at(index).text.replace("−", "-"));
  }

  /** What a pair of brackets holds. */
  inside(index: number): Tokens {
    return new Tokens([{ text: this.at(index).text.slice(1, -1), line: this.line(index) }]);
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
    this.at(to);
    const parts = this.#all.slice(from, to).map(({ spaced }) => spaced);
    return { line: this.line(from), text: parts.join("").trim() };
  }

  /** False at the end of the text. */
  #scanLine(): boolean {
    const next = this.#unscanned.next();
    if (next.done) return false;
    const [all, bare] = [this.#all, next.value.text.trim()];
    const last = all.at(-1);
    if (last && last !== GAP) {
      if (last === LINE) all.pop();
      all.push(bare === "" ? GAP : LINE);
    }
    const { kind } = next.value;
    if (kind && bare !== "") all.push({ ...mark(kind), spaced: `\n${bare}\n` });
    else if (bare !== "") scan(spelledOut(bare), all);
    while (this.#lines.length < all.length) this.#lines.push(next.value.line);
    return true;
  }
}

/** Looking ahead asks about the same places again and again, so the latest answers are kept. */
export function remembered<T>(find: (tokens: Tokens, at: number) => T): (tokens: Tokens, at: number) => T {
  const answers = new WeakMap<Tokens, { readonly at: number; readonly value: T }[]>();
  return (tokens, at) => {
    let recent = answers.get(tokens);
    if (!recent) answers.set(tokens, (recent = []));
    const known = recent[at % REMEMBERED];
    if (known?.at === at) return known.value;
    const value = find(tokens, at);
    recent[at % REMEMBERED] = { at, value };
    return value;
  };
}
