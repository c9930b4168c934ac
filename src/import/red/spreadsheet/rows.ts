import { refuse } from "../../../rules/core/refusal.ts";
import { text, type Text } from "../../../rules/core/text.ts";
import { atLine, excerpt, quote, type Row } from "../../source.ts";
import { checkDocuments } from "../../limits.ts";
import type { Context, Reading } from "../imported.ts";
import { Draft } from "../mook/draft.ts";
import { mookFrom } from "../mook/mook.ts";
import { keyOf } from "../../names.ts";
import { isNumber, readCells } from "./cells.ts";
import { columnsOf, isHeader, type Column } from "./columns.ts";
import { MOST_ROWS, tableOf } from "../../spreadsheet/table.ts";

const SUMMARY = /^(?:(?:grand|sub)?totals?|sum|average)$/;

/** One NPC for each row under a header. Null if the text is not a spreadsheet. */
export function readSpreadsheet(source: string, context: Context): Reading | null {
  const rows = tableOf(source, isHeader);
  const remarks: Text[] = [];
  const drafts = rows && draftsOfRows(rows, context, remarks);
  if (!drafts) return null;
  if (drafts.length === 0) refuse(remarks[0] ?? text("import.refuse.noRows"));
  return { fighters: drafts.map((draft) => mookFrom(draft, context)), remarks };
}

/** Null if the rows are only a table inside a stat block. What belongs to no NPC is added to `remarks`. */
export function draftsOfRows(rows: readonly Row[], context: Context, remarks: Text[]): Draft[] | null {
  const drafts: Draft[] = [];
  const unknown = new Map<string, Text>();
  let columns: Column[] = [];
  let lastRead: Row | undefined;

  for (const [i, row] of rows.entries()) {
    context.progress?.(i / rows.length);
    const { line, cells } = row;
    const skip = (key: string, data?: Text["data"]): unknown =>
      remarks.push(atLine(line, text(`import.remark.${key}`, { text: quote(cells.join(", ")), ...data })));
    if (cells.length > 1 && !cells.some(isNumber) && isHeader(cells)) columns = columnsOf(cells);
    else if (columns.length === 0) {
      // A title is no loss, but figures above the header mean a stat block that only holds a table.
      if (cells.some((cell) => /\b(?:hp|ref|hit points)\b\W{0,3}\d|\dd\d/i.test(cell))) return null;
      if (cells.filter(isNumber).length > 1) skip("aboveHeader");
    } else if (SUMMARY.test(keyOf(cells[0] ?? ""))) skip("summary");
    else if (isShifted(row, columns)) skip("tooWide", { cells: cells.length, columns: columns.length });
    else {
      const above = rows[i - 1] === lastRead && isMoreWeapons(row, columns) ? drafts.at(-1) : undefined;
      const draft = above ?? new Draft(line);
      const labelled = columns.flatMap(({ header }, at) => (cells[at] ? `${header}: ${cells[at]}` : []));
      draft.source = excerpt(above ? [above.source, ...labelled] : labelled);
      readCells(draft, row, { columns, unknown, ...context });
      lastRead = draft.isEmpty ? undefined : row;
      if (above) continue;
      if (draft.isEmpty && draft.totals.size === 0) skip("noRow");
      else checkDocuments(drafts.push(draft));
    }
  }
  if (rows.length > MOST_ROWS) refuse(text("import.refuse.rows", { most: MOST_ROWS }));
  remarks.unshift(...unknown.values());
  return drafts;
}

/** A sheet with merged cells gives each further weapon a row of its own, with no name and no figures. */
function isMoreWeapons({ cells }: Row, columns: readonly Column[]): boolean {
  return (
    columns.some(({ kind }) => kind === "name") &&
    columns.every(({ kind }, at) => !cells[at] || kind === "weapon" || kind === "weaponSkill")
  );
}

/** A comma in a cell that has no quotes pushes the rest of the row under the wrong headers. */
function isShifted({ cells }: Row, columns: readonly Column[]): boolean {
  return cells.length > columns.length;
}
