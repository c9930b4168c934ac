import { refuse } from "../../rules/core/refusal.ts";
import { text, type Text } from "../../rules/core/text.ts";
import { checkDocuments } from "../limits.ts";
import { keyOf } from "../names.ts";
import { atLine, quote, type Row } from "../source.ts";
import { MOST_ROWS, tableOf } from "../spreadsheet/table.ts";
import { Draft } from "./draft.ts";
import type { Labels } from "./labels.ts";
import { counted, DICE, entriesOf, numberIn } from "./values.ts";

const SUMMARY = /^(?:(?:grand|sub)?totals?|sum|average)$/;

/** One NPC for each row under a header, or null if the text has none. What belongs to no NPC goes in `remarks`. */
export function draftsOfRows(source: string, labels: Labels, remarks: Text[]): Draft[] | null {
  const rows = tableOf(source, (cells) => isHeader(cells, labels));
  if (!rows) return null;
  if (rows.length > MOST_ROWS) refuse(text("import.refuse.rows", { most: MOST_ROWS }));
  const drafts: Draft[] = [];
  const unknown = new Set<string>();
  let headers: readonly string[] = [];

  for (const [i, row] of rows.entries()) {
    labels.context.progress?.(i / rows.length);
    const { line, cells } = row;
    const skip = (key: string, data?: Text["data"]): unknown =>
      remarks.push(atLine(line, text(key, { text: quote(cells.join(", ")), ...data })));
    if (isHeader(cells, labels) && (headers.length === 0 || hasName(cells, labels)))
      headers = named(cells, labels);
    else if (headers.length === 0) {
      if (cells.filter(isNumber).length > 1) skip("import.remark.aboveHeader");
    } else if (SUMMARY.test(keyOf(cells.find(Boolean) ?? ""))) skip("import.remark.summary");
    else if (cells.length > headers.length)
      skip("import.remark.tooWide", { cells: cells.length, columns: headers.length });
    else {
      const draft = draftOf(row, headers, labels, unknown);
      if (draft.isEmpty && !draft.hasRemarks) skip("roster.remark.nothing");
      else checkDocuments(drafts.push(draft));
    }
  }
  if (drafts.length === 0) refuse(remarks[0] ?? text("import.refuse.noRows"));
  remarks.unshift(...[...unknown].map((header) => text("import.remark.column", { header })));
  return drafts;
}

function draftOf(
  { line, cells }: Row,
  headers: readonly string[],
  labels: Labels,
  unknown: Set<string>,
): Draft {
  const draft = new Draft(labels, line);
  // "Claws" beside "2d6 M.D." is one weapon, which its name alone would not make.
  const isDamageOfItem = (at: number): boolean =>
    /^(?:damage|dmg)\d?$/.test(keyOf(headers[at] ?? "")) &&
    DICE.exec(cells[at] ?? "")?.index === 0 &&
    labels.meaningOf(headers[at - 1] ?? "").kind === "gear" &&
    entriesOf(cells[at - 1] ?? "").length === 1 &&
    counted(cells[at - 1] ?? "").count === undefined;
  for (const [at, header] of headers.entries()) {
    const cell = cells[at] ?? "";
    if (cell !== "") draft.source.push(`${header}: ${cell}`);
    if (isDamageOfItem(at)) continue;
    const value = isDamageOfItem(at + 1) ? `${cell} ${cells[at + 1]}` : cell;
    if (!draft.take([header, value]) && cell !== "") unknown.add(header);
  }
  return draft;
}

function isNumber(cell: string): boolean {
  return numberIn(cell) !== undefined;
}

function hasName(cells: readonly string[], labels: Labels): boolean {
  return cells.some((cell) => labels.meaningOf(cell).kind === "name");
}

/** A line with nothing but the labels of figures belongs to a stat block. */
function isHeader(cells: readonly string[], labels: Labels): boolean {
  if (cells.some((cell) => isNumber(cell) || /:./.test(cell))) return false;
  const known = cells.filter((cell) => labels.knows(cell)).length;
  const hasMore = cells.some((cell) =>
    ["name", "count", "gear", "notes"].includes(labels.meaningOf(cell).kind),
  );
  return known > 1 && (hasMore || !labels.knows(cells[0] ?? ""));
}

/** With no column called Name, an unknown first one holds the names. */
function named(cells: readonly string[], labels: Labels): readonly string[] {
  // Before the names, a # numbers the rows.
  const headers = cells.map((cell, i) => (cell === "#" && i > 0 ? "Count" : cell));
  return hasName(cells, labels) || labels.knows(cells[0] ?? "") ? headers : ["Name", ...headers.slice(1)];
}
