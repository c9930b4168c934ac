import Papa from "papaparse";
import { refuse } from "../../rules/core/refusal.ts";
import { text } from "../../rules/core/text.ts";
import { atLine, type Row } from "../source.ts";

/** Whether a row holds the labels of a roster. Each ruleset knows its own. */
export type HeaderTest = (cells: readonly string[]) => boolean;

const DELIMITERS = ["\t", ",", ";", "|"];

/** The header is looked for in the start of a file only, so that a long text is not parsed four times over. */
const SEARCHED = { characters: 20_000, rows: 30 };

/** More than a sheet of NPCs could use. Excel may pad a row with thousands of empty cells. */
const MOST_COLUMNS = 300;

/** Ten for each actor. Parsing stops at the first row beyond them. */
export const MOST_ROWS = 20_000;

/** A spreadsheet's filled rows, from any title on, with one NPC to a row. Null if the text has no header. */
export function tableOf(source: string, isHeader: HeaderTest): Row[] | null {
  for (const delimiter of DELIMITERS) {
    const start = rowsOf(source.slice(0, SEARCHED.characters), delimiter, SEARCHED.rows).rows;
    const isUpright = start.some(({ cells }) => cells.length > 1 && isHeader(cells));
    if (!isUpright && !isSideways(start, isHeader)) continue;
    const { rows, broken } = rowsOf(source, delimiter, MOST_ROWS + 1);
    if (broken !== undefined) refuse(atLine(broken, text("import.refuse.quotes")));
    const wide = rows.find(({ cells }) => cells.length > MOST_COLUMNS);
    if (wide) refuse(atLine(wide.line, text("import.refuse.columns", { most: MOST_COLUMNS })));
    return isUpright ? rows : turned(rows);
  }
  return null;
}

function rowsOf(
  source: string,
  delimiter: string,
  most: number,
): { rows: Row[]; broken: number | undefined } {
  const rows: Row[] = [];
  let [line, broken]: [number, number | undefined] = [1, undefined];
  // A space beside a quote, as in `a, "b, c"`, would otherwise make the quote part of the text.
  const tight = source.replaceAll(`${delimiter} "`, `${delimiter}"`);
  Papa.parse<string[]>(tight, {
    delimiter,
    newline: "\n",
    // Markdown has no quoting.
    fastMode: delimiter === "|" || undefined,
    step({ data, errors }, parser) {
      if (errors.length > 0) {
        broken = line;
        parser.abort();
      }
      const whole = data.join("");
      if (whole === "") return void line++;
      const cells = (delimiter === "|" && data[0]?.trim() === "" ? data.slice(1) : data).map(tidy);
      const filled = cells.slice(0, cells.findLastIndex((cell) => cell !== "") + 1);
      if (filled.some((cell) => !/^:?-*:?$/.test(cell))) rows.push({ line, cells: filled });
      if (rows.length === most) parser.abort();
      line += whole.split("\n").length;
    },
  });
  return { rows, broken };
}

/** Without Markdown's bold, or the marks that keep Excel from taking a cell for a date. */
function tidy(cell: string): string {
  const bare = cell.replace(/\*\*|[\ufeff\u200b]/g, "").trim();
  return /^="(.*)"$/.exec(bare)?.[1] ?? bare.replace(/^'(?=[\d+])/, "");
}

/** Some GMs give each NPC a column. With only one, the text reads just as well as a stat block. */
function isSideways(rows: readonly Row[], isHeader: HeaderTest): boolean {
  const [first] = rows;
  const width = first?.cells.length ?? 0;
  const isNames = first?.cells.slice(1).every((cell) => /^\p{L}/u.test(cell) && !/ \d+\/\d|\dd\d/.test(cell));
  const labels = rows.map(({ cells }) => cells[0] ?? "");
  const isLabels = labels.every((label, i) => i === 0 || !/ \d\d|:./.test(label));
  return (
    width > 2 &&
    isNames === true &&
    isLabels &&
    rows.every(({ cells }) => cells.length <= width) &&
    /^(?:name|npc|)$/i.test(labels[0] ?? "") &&
    isHeader(labels)
  );
}

export function turned(rows: readonly Row[]): Row[] {
  if (rows.length > MOST_COLUMNS) refuse(text("import.refuse.columns", { most: MOST_COLUMNS }));
  const [first] = rows;
  return (first?.cells ?? []).map((_, column) => ({
    line: first?.line ?? 1,
    cells: rows.map(({ cells }) => cells[column] ?? ""),
  }));
}
