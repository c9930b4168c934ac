import { cellsOf } from "../../markdown/blocks.ts";
import { keyOf, wordsOf } from "../../names.ts";
import type { Source } from "../../source.ts";
import { partNamed } from "../parts.ts";
import type { Stock } from "../stock.ts";
import { figureNamed } from "../vocabulary.ts";
import { GeneratorReader, isGenerated } from "./generator.ts";
import { stretchesOf, type Stretch } from "./passages.ts";
import { isForeign, isSentence, startsWithFact, strangeLabels, vitalsIn } from "./prose.ts";
import { TableReader } from "./table.ts";

const RULE = /^[\s|:=_*─━═-]*$/;
const MAY_BE_MARKUP = /[\\®™\u00ad\u200b\u200e\u200f\ufeff`*_>#]/;
const DICE = /\dd\d/i;
const MOST_TITLE_WORDS = 5;

/** With no such line, the sentences are all that there is to read. */
const LABELLED_VITAL = /(?:^|[:,;|\t▶(]) {0,9}(?:hp|hit points|ref|int)\b\W{0,4}(?:\d|ref)|\d\] ref/im;

/** A text's lines with their layout undone: each cell of a table beside its own label, and prose set apart. */
export function* plainLines({ text: source, line }: Source, stock: Stock): Generator<Stretch> {
  const generator = isGenerated(source) ? new GeneratorReader() : undefined;
  const hasLabels = LABELLED_VITAL.test(source);
  for (const stretch of stretchesOf(source, line)) {
    if (stretch.kind) yield stretch;
    else yield* laidOut(sorted(stretch, { stock, hasLabels }), generator);
  }
}

/** Marks the sentences, and the blocks of something that is no NPC. */
function sorted(
  { text: source, line }: Source,
  { stock, hasLabels }: { stock: Stock; hasLabels: boolean },
): Stretch[] {
  const lines = source.split("\n").map(withoutMarkup);
  let kind: Stretch["kind"];
  return lines.map((text, i) => {
    const [before = "", next = ""] = [lines[i - 1], lines[i + 1]];
    const runsOn = kind === "prose" && /^\s*\p{Ll}/u.test(text) && !startsWithFact(text, stock);
    if (
      kind === "foreign" &&
      !RULE.test(text) &&
      vitalsIn(`${text}\n${isTitle(text, stock) ? next : ""}`).length === 0
    )
      return { line: line + i, text, kind };
    const isStrange = (words: string): boolean =>
      before.trim() === "" && i > 0 && strangeLabels(words, stock).length >= 2;
    const [title = "", rest = ""] = text.split(": ", 2);
    const startsForeign =
      isForeign(text, stock) ||
      ((rest ? isStrange(text) : isForeign(next, stock) || isStrange(next)) && isTitle(title, stock));
    kind = startsForeign
      ? "foreign"
      : runsOn || (hasLabels && isSentence(text.trim(), stock))
        ? "prose"
        : undefined;
    return { line: line + i, text, kind };
  });
}

function isTitle(text: string, stock: Stock): boolean {
  const words = wordsOf(text).length;
  return (
    words > 0 &&
    words <= MOST_TITLE_WORDS &&
    !/[,;]/.test(text) &&
    !partNamed(text) &&
    !startsWithFact(text, stock)
  );
}

function* laidOut(lines: readonly Stretch[], generator: GeneratorReader | undefined): Generator<Stretch> {
  let table = new TableReader();
  for (const [index, stretch] of lines.entries()) {
    const { line, text } = stretch;
    if (RULE.test(text)) {
      if (!text.includes("|")) yield { line, text: "" };
      if (text.trim() === "") table = new TableReader();
    } else if (stretch.kind === "foreign") yield stretch;
    else if (generator)
      yield* stretch.kind ? [stretch] : generator.read(text).map((cell) => ({ line, text: cell }));
    else if (!/[|\t]/.test(text.trim())) {
      table = new TableReader(partNamed(text)?.section);
      yield stretch;
    } else {
      const cells = cellsOf(text);
      const next = lines.slice(index + 1, index + 3).find((each) => !RULE.test(each.text));
      const row = table.read(cells, cellsOf(next?.text ?? ""));
      if (!row) yield { ...stretch, text: isOneWeapon(cells) ? cells.join(" ") : text };
      for (const fact of row?.facts ?? []) yield { line, text: fact };
      for (const note of row?.notes ?? []) yield { line, text: note, kind: "prose" };
    }
  }
}

function withoutMarkup(line: string): string {
  if (!MAY_BE_MARKUP.test(line)) return line;
  return line
    .replace(/\\(?=\W)|[®™\u00ad\u200b\u200e\u200f\ufeff`]|\*(?!\d)|(?<!\d)\*|__|^ {0,3}(?:>|#{1,6}) /g, "")
    .replace(/<br ?\/?>/gi, ", ");
}

export function isOneWeapon(cells: readonly string[]): boolean {
  const isLabel = (cell: string): boolean => figureNamed(keyOf(cell.replace(/\d/g, ""))) !== undefined;
  return cells.length > 1 && cells.filter((cell) => DICE.test(cell)).length === 1 && !cells.some(isLabel);
}
