import { Lexer, type MarkedToken, type Token } from "marked";

const MAY_BE_MARKUP = /[\\*_`[<&~]/;

/** The lexer's time grows with the square of a line's marks, and no line of a stat block is longer than this. */
const LONGEST_LINE = 2000;

const INVISIBLE = /[®™\u00ad\u200b\u200e\u200f\ufeff]/g;
const ENTITIES: Readonly<Record<string, string>> = {
  nbsp: " ",
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  mdash: "—",
  ndash: "–",
};

/** The lexer's own type allows for tokens from extensions, and none is in use. */
export function isStandard(token: Token): token is MarkedToken {
  return token.type !== "";
}

/** A line's words without their markup. A bold label in mid-line, or a `<br>`, starts a new entry. */
export function plain(source: string): string {
  const line = source.replace(INVISIBLE, "").trim();
  if (line.length > LONGEST_LINE || !MAY_BE_MARKUP.test(line)) return line;
  return wordsOf(Lexer.lexInline(line.replace(/(?<=\d)\*(?=\d)/g, "×")))
    .replace(/&(\w{2,5});/g, (all, name: string) =>
      Object.hasOwn(ENTITIES, name) ? `${ENTITIES[name]}` : all,
    )
    .replace(/\*\*|__|^ · /g, "")
    .replace(/ {2,}/g, " ")
    .trim();
}

function wordsOf(tokens: readonly Token[]): string {
  let words = "";
  for (const token of tokens.filter(isStandard)) {
    if (token.type === "strong" && /:$/.test(token.text) && /[\p{L}\d)] $/u.test(words)) words += "· ";
    if (token.type === "html") words += /^<br/i.test(token.raw) ? " · " : "";
    else if (token.type === "codespan") words += token.text.replace(/^dice: ?/, "");
    // What is struck out no longer holds.
    else if (token.type === "image" || token.type === "del") continue;
    else if ("tokens" in token && token.tokens) words += wordsOf(token.tokens);
    else words += "text" in token ? token.text : " ";
  }
  return words;
}

/** Obsidian's, Homebrewery's, Foundry's and wikis' additions as ordinary Markdown. Every line keeps its number. */
export function standardised(source: string): string {
  return source
    .replace(/%%[^%]{0,2000}%%|<!--[^<>]{0,2000}-->|<style>[^<]{0,9000}<\/style>/g, (hidden) =>
      hidden.replace(/.+/g, ""),
    )
    .replace(/\[\[(?:\/\w{1,9} )?(\d{0,2}d\d[\d +-]{0,9})\]\]/g, "$1")
    .replace(/!\[\[[^[\]\n]{0,200}\]\]|\[\^\w{1,20}\]|\\?\[edit\\?\]/g, "")
    .replace(
      /\[\[(?:[^[\]|\n]{0,200}\||[^[\]/\n]{0,100}\/){0,9}([^[\]#|\n]{1,200})(?:#[^[\]|\n]{0,100})?\]\]/g,
      "$1",
    )
    .replace(
      /^(={2,6}) ?([^=\n]{1,200}?) ?\1$/gm,
      (_, marks: string, title: string) => `${"#".repeat(marks.length)} ${title}`,
    )
    .replace(
      /^(?:\\(?:page|column)\w{0,5}|:{1,9}|\{\{[\w,:#%-]{0,200}|\}\}|<\/?(?:div|details|aside)[^<>\n]{0,200}>) {0,9}$/gm,
      "",
    )
    .replace(/\{\{[\w,:#%-]{0,200} ?|\}\}/g, "")
    .replace(/==([^=\n]{1,200})==/g, "$1")
    .replace(/\[!\w{1,20}(?:\|[\w -]{0,40})?\][+-]? ?(.{0,200})/g, (_, title: string) =>
      title.trim() ? `**${title.trim()}**` : "",
    )
    .replace(/\[(\w{1,30}):: ([^[\]\n]{1,80})\]/g, "$1: $2 ·")
    .replaceAll("'''", "**")
    .replace(/(?::(\*\*))? ?:: ?/g, "$1: ");
}
