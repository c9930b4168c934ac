import { keyOf } from "../../names.ts";
import { tableOf } from "../../spreadsheet/table.ts";
import { isWhole, LABELS, type Stated } from "../ice.ts";
import { vitalsIn } from "./prose.ts";

/** One Black ICE or Demon as it was written. */
export interface IceEntry {
  readonly title: string;
  readonly figures: Stated["figures"];
  readonly words: readonly string[];
}

const NAME = /^(?:name|ice|blackice|program|demon)$/;
const FEWEST_CELLS = 4;
const MOST_FIGURE = 999;

/** A spreadsheet or a Markdown table whose header is on a line, read by its headers. It ends before the line `to`. */
export function iceTableAt(
  lines: readonly string[],
  at: number,
): { to: number; entries: IceEntry[] } | undefined {
  const labelsIn = (cells: readonly string[]): string[] =>
    cells.flatMap((cell) => LABELS.get(keyOf(cell)) ?? []);
  const delimiter = ["|", "\t", ";", ","].find((each) => isWhole(labelsIn(lines[at]?.split(each) ?? [])));
  if (!delimiter) return undefined;
  const to = endOf(lines, at, delimiter);
  const [header, ...rows] =
    tableOf(lines.slice(at, to).join("\n"), (cells) => isWhole(labelsIn(cells))) ?? [];
  const headers = header?.cells ?? [];
  const nameAt = headers.findIndex((cell) => NAME.test(keyOf(cell)));
  const entries = rows.map(({ cells }) => {
    const figures: Record<string, number> = {};
    const words = [];
    const title = cells[Math.max(0, nameAt)] ?? "";
    const hasTitle = nameAt >= 0 || keyOf(headers[0] ?? "") === "";
    for (const [i, cell] of cells.entries()) {
      const label = LABELS.get(keyOf(headers[i] ?? ""));
      const value = Number(cell || NaN);
      if (label && Number.isInteger(value) && value >= 0 && value <= MOST_FIGURE) figures[label] = value;
      else if (cell !== "" && !(hasTitle && i === Math.max(0, nameAt)))
        words.push(headers[i] ? `${headers[i]}: ${cell}` : cell);
    }
    return { title: hasTitle ? title : "", figures, words };
  });
  const filled = entries.filter(
    ({ title, figures }) => !/^totals?$/i.test(title) && Object.keys(figures).length > 0,
  );
  return filled.length > 0 ? { to, entries: filled } : undefined;
}

/** A spreadsheet goes on past an empty row, and past a line break inside quotes. */
function endOf(lines: readonly string[], at: number, delimiter: string): number {
  let [to, isQuoted] = [at + 1, false];
  for (let next = to; next < lines.length; next++) {
    const line = lines[next] ?? "";
    if (delimiter !== "|" && line.trim() === "") continue;
    const isNpcs = /\bHP\b/.test(line) && vitalsIn(line).length > 0;
    const hasLoneQuote = delimiter !== "|" && line.split('"').length % 2 === 0;
    if (!isQuoted && !hasLoneQuote && (line.split(delimiter).length < FEWEST_CELLS || isNpcs)) break;
    if (hasLoneQuote) isQuoted = !isQuoted;
    to = next + 1;
  }
  return to;
}
