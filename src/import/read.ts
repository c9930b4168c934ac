import { refuse } from "../rules/core/refusal.ts";
import { text } from "../rules/core/text.ts";
import { readCoreActors } from "./core/file.ts";
import { checkSize, type Context, type Reading } from "./imported.ts";
import { readSpreadsheet } from "./spreadsheet/rows.ts";
import { readStatBlocks } from "./text/blocks.ts";

/** A stat block may start with a bracket too, as in `[3] INT`. */
const JSON_START = /^(?:\{|\[\s*[{\]"])/;

/** Reads whatever a GM brought, told apart by its shape and never by a file's name. Throws `Refused`. */
export function read(source: string, context: Context): Reading {
  checkSize(source.length);
  const start = source.trimStart();
  if (start === "") refuse(text("import.refuse.empty"));
  if (JSON_START.test(start)) return readCoreActors(start, context);
  const lines = source.normalize("NFC").replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n");
  return readSpreadsheet(lines, context) ?? readStatBlocks(lines, context);
}
