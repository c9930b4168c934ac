import { Lexer, type Token } from "marked";
import { refuse } from "../../rules/core/refusal.ts";
import { text } from "../../rules/core/text.ts";
import { lineBreaksIn, type Row, type Source } from "../source.ts";
import type { Block } from "./block.ts";
import { isStandard, plain, standardised } from "./inline.ts";
import { propertiesIn } from "./properties.ts";

const FRONT_MATTER = /^\s{0,9}---[ \t]{0,9}\n([^]{0,20000}?)\n(?:---|\.\.\.)[ \t]{0,9}(?:\n|$)/;

/** A heading, or the rule under a table's header. */
const STRUCTURE = /^[> ]{0,6}(?:#{1,6} \S|== ?\w|\|? ?:?-+:? ?\| ?:?-)/m;

/** A line that starts in bold, a wiki's link or field, or YAML. A spreadsheet's cell may hold these too. */
const MARKS = /^[> ]{0,6}(?:(?:[-*+] )?\*\*\S|\w{1,30}:: |```(?:ya?ml|statblock))|\[\[\w/m;

const BOLD = /^(\*\*|__)[^*]{1,100}\1(?:$| ?[(x×—–-])/;
const RULE_ROW = /^[\s|:=+-]*$/;

/** The lexer slows down on a long text, so it is given one piece at a time. */
const PIECE = 30_000;

export function hasStructure(source: string): boolean {
  return FRONT_MATTER.test(source) || STRUCTURE.test(source);
}

export function isMarkdown(source: string): boolean {
  return hasStructure(source) || MARKS.test(source);
}

/** A document's front matter, and its headings, lines, tables and code in order, with no markup left in them. */
export function blocksOf(source: string): { frontMatter: Block[]; body: Iterable<Block> } {
  const [matter = "", yaml = ""] = FRONT_MATTER.exec(source) ?? [];
  const frontMatter = propertiesIn({ text: yaml, line: 2 });
  // A text may also start with a rule, and have another further down.
  if (!frontMatter) return { frontMatter: [], body: bodyOf({ text: source, line: 1 }) };
  return { frontMatter, body: bodyOf({ text: source.slice(matter.length), line: 1 + lineBreaksIn(matter) }) };
}

function* bodyOf({ text: source, line }: Source): Generator<Block> {
  for (let start = 0; start < source.length;) {
    const most = source.slice(start, start + PIECE);
    const cut = ["\n#", "\n\n", "\n"].map((mark) => most.lastIndexOf(mark)).find((at) => at > 0);
    const piece = most.length === PIECE && cut ? most.slice(0, cut + 1) : most;
    yield* fromTokens(lexed(standardised(piece)), line);
    line += lineBreaksIn(piece);
    start += piece.length;
  }
}

function lexed(source: string): Token[] {
  try {
    return new Lexer().blockTokens(source);
  } catch (error) {
    if (error instanceof RangeError) refuse(text("import.refuse.nested"));
    throw error;
  }
}

function* fromTokens(tokens: readonly Token[], first: number): Generator<Block> {
  let line = first;
  for (const token of tokens.filter(isStandard)) {
    // A rule straight under "HP 30" makes a heading of it, which its writer did not mean.
    if (token.type === "heading" && (/^ *#/.test(token.raw) || !/[\d:|\n]/.test(token.text)))
      yield { kind: "heading", line, depth: token.depth, text: plain(token.text) };
    else if (token.type === "hr") yield { kind: "rule", line };
    else if (token.type === "list") yield* fromTokens(token.items, line);
    else if (token.type === "list_item" || token.type === "blockquote") yield* fromTokens(token.tokens, line);
    else if (token.type === "code" && token.codeBlockStyle !== "indented") {
      const code = { text: token.text, line: line + 1 };
      yield* (
        (/^(?:ya?ml|statblock)/.test(token.lang ?? "") && propertiesIn(code)) || [{ kind: "code", ...code }]
      );
    } else if (token.type !== "checkbox") yield* fromLines({ text: token.raw, line });
    line += lineBreaksIn(token.raw);
  }
}

/** Rows are cut from the text, since people write tables with ragged rows or no rule, and the lexer drops such cells. */
function* fromLines({ text: source, line: first }: Source): Generator<Block> {
  const lines = source.split("\n").map((each) => each.trim());
  const isTable = lines.some((each) => each.includes("|") && each.includes("-") && RULE_ROW.test(each));
  let rows: Row[] = [];
  for (const [i, raw] of lines.entries()) {
    const line = first + i;
    if (RULE_ROW.test(raw)) continue;
    if (raw.startsWith("|") || raw.includes("\t") || (isTable && raw.includes("|"))) {
      rows.push({ line, cells: cellsOf(raw).map(plain) });
      continue;
    }
    if (rows[0]) yield { kind: "table", line: rows[0].line, rows };
    rows = [];
    const words = plain(raw.replace(/\\$/, ""));
    if (words)
      yield {
        kind: "line",
        line,
        text: words,
        isBold: BOLD.test(raw),
        runsOn: i > 0 && !raw.startsWith("**"),
      };
  }
  if (rows[0]) yield { kind: "table", line: rows[0].line, rows };
}

export function cellsOf(row: string): string[] {
  const cells = row.includes("|")
    ? row
        .trim()
        .replace(/^\||\|$/g, "")
        .split(/(?<!\\)\|/)
    : row.trimEnd().split("\t");
  return cells.map((cell) => cell.trim());
}
