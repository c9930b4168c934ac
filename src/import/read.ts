import { refuse } from "../rules/core/refusal.ts";
import { text } from "../rules/core/text.ts";
import { readCoreActors } from "./red/core/file.ts";
import { checkSize, type Context, type Reading } from "./red/imported.ts";
import { readSpreadsheet } from "./red/spreadsheet/rows.ts";
import { readStatBlocks } from "./red/text/blocks.ts";

/** A stat block may start with a bracket too, as in `[3] INT`. An actor's keys show it under any first line. */
const JSON_TEXT = /^(?:\{|\[\s*[{\]"])|"(?:system|derivedStats)" ?: ?\{/;

/** What comes along from a chat or a terminal: code fences and colour codes. */
// eslint-disable-next-line no-control-regex -- A colour code starts with the escape character.
const WRAPPING = /^```\w{0,20}$|\x1b\[[\d;]{0,20}m/gm;

/** Reads whatever a GM brought, told apart by its shape and never by a file's name. Throws `Refused`. */
export function read(source: string, context: Context): Reading {
  checkSize(source.length);
  const bare = source.replace(WRAPPING, "");
  const start = bare.trimStart();
  if (start === "") refuse(text("import.refuse.empty"));
  if (JSON_TEXT.test(start)) return readCoreActors(start, context);
  const lines = bare
    .normalize("NFC")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    // Ligatures from a PDF, full-width letters and digits, and spaces that only look like one.
    .replace(/[\ufb00-\ufb06\uff01-\uff5e\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, (odd) =>
      odd.normalize("NFKC"),
    );
  return readSpreadsheet(lines, context) ?? readStatBlocks(lines, context);
}
