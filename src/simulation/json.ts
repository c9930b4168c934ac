import { printParseErrorCode, visit } from "jsonc-parser";
import { BadInput } from "./bad-input.ts";

/** Far deeper than any real file, and well short of what would overflow the stack. */
const MOST_DEPTH = 200;

const CAUSES: Readonly<Record<string, string>> = {
  InvalidSymbol: "text must be in straight double quotes",
  InvalidNumberFormat: "this is not a number",
  PropertyNameExpected: "a key in double quotes should come here",
  ValueExpected: "a value should come here",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "there is more after the end",
  InvalidCommentToken: "comments are not allowed",
  UnexpectedEndOfComment: "comments are not allowed",
  UnexpectedEndOfString: "a closing quote is missing",
  UnexpectedEndOfNumber: "a number is cut short",
  InvalidUnicode: "\\u needs four hexadecimal digits",
  InvalidEscapeCharacter: "a backslash in text must be doubled",
  InvalidCharacter: "text holds a tab or another control character",
};

/** `JSON.parse`, but a fault is placed by line and column, and a repeated key is one too. */
export function parseJson(text: string): unknown {
  if (text.trim() === "") throw new BadInput("", "it is empty");
  requireSound(text);
  return JSON.parse(text);
}

function requireSound(text: string): void {
  /** The keys seen so far in each object or list that is open. */
  const open: Set<string>[] = [];
  const fail = (offset: number, cause: string): never => {
    throw new BadInput(placeOf(Math.min(offset, text.trimEnd().length), text), cause);
  };
  const enter = (offset: number): void => {
    if (open.push(new Set()) > MOST_DEPTH) fail(offset, `this is nested more than ${MOST_DEPTH} deep`);
  };
  const leave = (): void => void open.pop();

  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      // `JSON.parse` keeps only the last of two equal keys, which would lose a copied fighter without a word.
      onObjectProperty(key, offset) {
        if (open.at(-1)?.has(key)) fail(offset, `${JSON.stringify(key)} is given twice`);
        open.at(-1)?.add(key);
      },
      onError(code, offset) {
        const name = printParseErrorCode(code);
        fail(offset, `this is not valid JSON (${CAUSES[name] ?? name})`);
      },
    },
    { disallowComments: true },
  );
}

function placeOf(index: number, text: string): string {
  const lines = text.slice(0, index).split(/\r\n?|\n/);
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}
