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

/** A stat block may start with a bracket too, as in `[3] INT`. An actor's keys show it under any first line. */
const JSON_TEXT = /^(?:\{(?!\{)|\[\s*[{\]"])|"(?:system|derivedStats)" ?: ?\{/;

// eslint-disable-next-line no-control-regex -- A terminal's colour code starts with the escape character.
const COLOURS = /\x1b\[[\d;]{0,20}m/g;
const FENCES = /^```\w{0,20}$/gm;

/** A title that starts with # does not make Markdown of a spreadsheet. */
const TITLES = /^(?:#.*\n+){1,9}/;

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

function plainText(source: string): string {
  return (
    source
      .replace(/^\ufeff+/, "")
      .replace(COLOURS, "")
      .normalize("NFC")
      .replace(/\r{1,3}\n|[\r\v\f\u0085\u2028\u2029]/g, "\n")
      // Ligatures from a PDF, full-width letters and digits, and spaces that only look like one.
      .replace(/[\ufb00-\ufb06\uff01-\uff5e\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, (odd) =>
        odd.normalize("NFKC"),
      )
  );
}
