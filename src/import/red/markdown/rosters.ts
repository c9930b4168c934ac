import type { Block } from "../../markdown/block.ts";
import type { Chapter } from "../../markdown/outline.ts";
import { keyOf } from "../../names.ts";
import type { Row } from "../../source.ts";
import { tableOf, turned } from "../../spreadsheet/table.ts";
import { partNamed } from "../parts.ts";
import { columnsOf, isHeader } from "../spreadsheet/columns.ts";
import { isFigureLabel } from "../text/table-header.ts";
import { isVital } from "../vocabulary.ts";
import { isGroup } from "./titles.ts";

const SIDEWAYS_CORNER = /^(?:name|npc|stats?|attribute|)$/;
const NO_NAME =
  /^(?:value|score|rating|base|current|max|total|notes?|mod|effective|with|in |modified|armou?red|stat|attribute|description|details?|$)/i;
const ROW_LABEL = /^(?:stats?|attributes?|value|score|base|)$/;

/** Takes every table with a row or a column for each NPC out of an outline, and gives their rows. */
export function takeRosters(chapter: Chapter): Row[][] {
  const rosters: Row[][] = [];
  const found = chapter.blocks.map(rosterIn);
  // One row under an NPC's own heading holds its figures, and the lists around it are its own too.
  const isOwn = found.flatMap((rows) => rows ?? []).length === 2 && !isGroup(chapter.title);
  chapter.blocks = chapter.blocks.flatMap((block, i): Block | Block[] => {
    const [header, row] = found[i] ?? [];
    if (!header) return block;
    if (!isOwn || !row) {
      rosters.push(found[i] ?? []);
      return [];
    }
    return row.cells.flatMap((cell, column) =>
      cell ? { kind: "line", line: row.line, text: `${header.cells[column]}: ${cell}` } : [],
    );
  });
  const inner = chapter.chapters.filter(
    ({ title }) => !/variant|scaling|option/i.test(title) || !partNamed(title),
  );
  return [...rosters, ...inner.flatMap(takeRosters)];
}

function rosterIn(block: Block): Row[] | null {
  if (block.kind === "code") return tableOf(block.text, isHeader);
  if (block.kind !== "table") return null;
  const [{ cells: [corner = "", ...others] = [] } = {}, ...body] = block.rows;
  const isSideways =
    SIDEWAYS_CORNER.test(keyOf(corner)) &&
    others.length > 1 &&
    others.every((cell) => !NO_NAME.test(cell) && !isFigureLabel(cell) && /^\p{L}/u.test(cell)) &&
    body.some(({ cells }) => /^(?:hp|hitpoints)$/.test(keyOf(cells[0] ?? "")));
  if (isSideways) return turned([{ line: block.line, cells: ["Name", ...others] }, ...body]);

  const header = [corner, ...others];
  const hasVitals = columnsOf(header).some(
    (column) => column.kind === "figure" && isVital(column.figure) && column.figure !== "body",
  );
  if (
    !hasVitals ||
    !isHeader(header) ||
    (ROW_LABEL.test(keyOf(corner)) && NO_NAME.test(body[0]?.cells[0] ?? ""))
  )
    return null;
  return [...block.rows];
}
