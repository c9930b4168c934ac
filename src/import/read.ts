import { refuse, Refused } from "../rules/core/refusal.ts";
import { text } from "../rules/core/text.ts";
import { checkSize } from "./limits.ts";
import { hasStructure, isMarkdown } from "./markdown/blocks.ts";
import { readCore } from "./red/core/file.ts";
import type { Context, Reading } from "./red/imported.ts";
import { readMarkdown } from "./red/markdown/read.ts";
import { readSpreadsheet } from "./red/spreadsheet/rows.ts";
import { readStatBlocks } from "./red/text/blocks.ts";
import { isGenerated } from "./red/text/generator.ts";
import { takeIce } from "./red/text/ice-blocks.ts";
import { FENCES, JSON_TEXT, plainText } from "./plain-text.ts";

/** Titles that start with # do not make Markdown of a spreadsheet, even under one that is padded with empty cells. */
const TITLES = /^(?:(?:#.*|.{0,400}[,;\t]{2})\n+){1,9}/;

/** Reads whatever a GM brought, told apart by its shape and never by a file's name. Throws `Refused`. */
export function read(source: string, context: Context): Reading {
  checkSize(source.length);
  const start = source.replace(FENCES, "").trimStart();
  if (start === "") refuse(text("import.refuse.empty"));
  if (JSON_TEXT.test(start)) return readCore(start, context);
  const { others, rest } = takeIce(plainText(source), context);
  if (others.length === 0) return readNpcs(rest, context);
  try {
    const { fighters, remarks } = readNpcs(rest, context);
    const names = others.map(({ document }) => document.name);
    return {
      fighters,
      others,
      remarks: [...remarks, text("import.remark.ice", { names, count: names.length })],
    };
  } catch (error) {
    if (!(error instanceof Refused) || error.refusal.reason.key !== "import.refuse.nothing") throw error;
    return { fighters: [], remarks: [], others };
  }
}

function readNpcs(lines: string, context: Context): Reading {
  const bare = lines.replace(FENCES, "");
  const sheet = hasStructure(lines.replace(TITLES, "")) ? null : readSpreadsheet(bare, context);
  // Outside a code block, Markdown would run a generator's columns together.
  const isMarked = isMarkdown(lines) && !(lines === bare && isGenerated(lines));
  return sheet ?? (isMarked ? readMarkdown(lines, context) : readStatBlocks(bare, context));
}
