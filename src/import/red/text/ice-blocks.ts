import { paragraphs } from "../../html.ts";
import { checkDocuments } from "../../limits.ts";
import { keyOf, tidyName } from "../../names.ts";
import type { OtherDocument } from "../../origin.ts";
import { classNamed, demonFrom, iceFrom, isWhole, LABELS, type Label } from "../ice.ts";
import type { Context } from "../imported.ts";
import { restated } from "../person.ts";
import { text } from "../../../rules/core/text.ts";
import { iceTableAt, type IceEntry } from "./ice-table.ts";
import { vitalsIn } from "./prose.ts";

/** The lines from `from` up to `to`, and what they state. */
interface Block {
  readonly from: number;
  readonly to: number;
  readonly entries: readonly IceEntry[];
}

/** A block's name, the line that it is on, and the lines between it and the figures. */
interface Title {
  readonly from: number;
  readonly title: string;
  readonly words: readonly string[];
}

const LABEL =
  /\b(?:per|perception|spd|speed|atk|attack|def|defen[sc]e|rez|interface|(?:net )?actions|combat (?:number|#))(?!\w)/gi;
const FIGURE = new RegExp(`(${LABEL.source})[ :=+]{0,4}(\\d{1,3})(?:/(\\d{1,3}))?\\b`, "gi");
const DETAIL = /^(?:class|type|effects?|damage|cost|price|icon|notes?)\b ?:|^anti\W?p|^(?:black ice|demon)$/i;
const CLASS = /\(?\b(?:(?:class|type) ?:|anti\W?(?:personnel|program)|black ice)\)?/gi;
const LONGEST_LINE = 1000;

/** Takes the blocks of Black ICE and Demons out of a text. Their lines are left empty, so the rest keep their numbers. */
export function takeIce(source: string, context: Context): { others: OtherDocument[]; rest: string } {
  if (!/\brez\b/i.test(source)) return { others: [], rest: source };
  const written = source.split("\n");
  const lines = written.map(bare);
  const others: OtherDocument[] = [];
  for (let at = 0; at < lines.length; at++) {
    if (!/\brez\b/i.test(lines[at] ?? "")) continue;
    const block = tableAt(written, lines, at) ?? columnsAt(lines, at) ?? labelledAt(lines, at);
    if (!block) continue;
    for (const entry of block.entries) checkDocuments(others.push(itemOf(entry, context)));
    for (const each of [written, lines]) each.fill("", block.from, block.to);
    at = block.to - 1;
  }
  return { others, rest: written.join("\n") };
}

/** A line without Markdown's marks or a table's separators. An overlong one is no part of a block. */
function bare(line: string): string {
  if (line.length > LONGEST_LINE) return "HP 0";
  const words = line.replace(/^[\s#>•▶-]+|[*_`"]/g, "").replace(/[|\t;]|,(?! |\d00(?!\d))/g, " ");
  return /[\p{L}\d]/u.test(words) ? words.replace(/\s+/g, " ").trim() : "";
}

/** `PER 6 SPD 6 ATK 6 DEF 2 REZ 20`, on one line or several. */
function labelledAt(lines: readonly string[], at: number): Block | undefined {
  const figures: Partial<Record<Label, number>> = {};
  const take = (line = ""): boolean => {
    const found = [...line.matchAll(FIGURE)].flatMap(([, name = "", value, most]) => {
      const label = LABELS.get(keyOf(name));
      return label ? [[label, Number(most ?? value)] as const] : [];
    });
    if (found.length === 0 || isNpcs(line) || found.some(([label]) => label in figures)) return false;
    Object.assign(figures, Object.fromEntries(found));
    return true;
  };
  const opens = (line = ""): boolean => line.search(FIGURE) === 0;
  let [from, to] = [at, at + 1];
  if (!take(lines[at])) return undefined;
  while (opens(lines[from]) && !DETAIL.test(lines[from - 1] ?? "") && take(lines[from - 1])) from--;
  while (opens(lines[to]) && take(lines[to])) to++;
  if (!isWhole(Object.keys(figures))) return undefined;

  const first = lines[from] ?? "";
  const lead = first.slice(0, first.search(FIGURE));
  const own = lines
    .slice(from, to)
    .map((line, i) => (i === 0 ? line.slice(lead.length) : line).replace(FIGURE, ""));
  const above = nameIn(lead) ? { from, title: lead, words: [] } : titleAbove(lines, from);
  const end = wordsEnd(lines, to);
  const words = [...above.words, ...(nameIn(lead) ? [] : [lead]), ...own, ...lines.slice(to, end)];
  return { from: above.from, to: end, entries: [{ title: above.title, figures, words }] };
}

/** A table with one row may have its name above it, and its effect below. */
function tableAt(written: readonly string[], lines: readonly string[], at: number): Block | undefined {
  const table = iceTableAt(written, at);
  const [only, ...more] = table?.entries ?? [];
  if (!table || !only || only.title !== "" || more.length > 0) return table && { ...table, from: at };
  const [{ from, title, words }, to] = [titleAbove(lines, at), wordsEnd(lines, table.to)];
  return {
    from,
    to,
    entries: [{ ...only, title, words: [...words, ...only.words, ...lines.slice(table.to, to)] }],
  };
}

/** A row of labels, and then a row of numbers for each, with only spaces between them. */
function columnsAt(lines: readonly string[], at: number): Block | undefined {
  const header = lines[at] ?? "";
  const labels = [...header.matchAll(LABEL)].flatMap(([name]) => LABELS.get(keyOf(name)) ?? []);
  if (header.search(FIGURE) >= 0 || !isWhole(labels)) return undefined;
  const row = new RegExp(`^(.*?)\\b((?:\\d{1,3},? ){${labels.length - 1}}\\d{1,3})(?! \\d{1,2}\\b)\\b(.*)$`);
  const entries = [];
  let [from, to] = [at, at + 1];
  for (let next = lines[to] === "" ? to + 1 : to, found; (found = row.exec(lines[next] ?? "")); next = to) {
    const [, lead = "", numbers = "", rest = ""] = found;
    const values = numbers.split(/,? /).map(Number);
    const above: Title =
      nameIn(lead) || entries.length > 0 ? { from, title: lead, words: [] } : titleAbove(lines, at);
    [from, to] = [above.from, wordsEnd(lines, next + 1, row)];
    entries.push({
      title: above.title,
      figures: Object.fromEntries(labels.map((label, i) => [label, values[i]])),
      words: [...above.words, rest, ...lines.slice(next + 1, to)],
    });
  }
  return entries.length > 0 ? { from, to, entries } : undefined;
}

/** The name over a block, past one empty line and any labelled lines such as its class. */
function titleAbove(lines: readonly string[], start: number): Title {
  let at = start - 1;
  const isPassed = (line = "x"): boolean => line === "" || DETAIL.test(line);
  while (start - at <= 5 && isPassed(lines[at])) at--;
  const title = lines[at] ?? "";
  if (title === "" || isNpcs(title) || isSentence(title) || /\d\W+\p{L}+\W+\d|: .*\d/u.test(title))
    return { from: start, title: "", words: [] };
  return { from: at, title, words: lines.slice(at + 1, start) };
}

/** Where the effect and the other words under a block stop. A short line with no label is the next block's name. */
function wordsEnd(lines: readonly string[], start: number, row?: RegExp): number {
  let to = start;
  for (let line = lines[to]; line !== undefined; line = lines[++to]) {
    if (line === "" && /^effects? ?:/i.test(lines[to + 1] ?? "")) continue;
    const isNext = line.search(FIGURE) >= 0 && !DETAIL.test(line) && /\brez\W{0,3}\d/i.test(line);
    if (isNext || isNpcs(line) || row?.test(line)) break;
    if (!DETAIL.test(line) && !isSentence(line) && !/^\p{Ll}|^\d{1,2}d\d|\.$|\d ?eb\b/u.test(line)) break;
  }
  return to;
}

/** A Demon has a Combat Number too. */
function isNpcs(line: string): boolean {
  return !DETAIL.test(line) && vitalsIn(line).some((figure) => figure !== "combatNumber");
}

function isSentence(line: string): boolean {
  return line.replace(CLASS, "").trim().split(" ").length > 5;
}

function nameIn(title: string): string {
  const words = title.replace(CLASS, "").replace(/^name ?:|\(demon\)|\(\s*\)/gi, "");
  return tidyName(words.replace(/^[\s:,—–-]+|[\s:,(—–-]+$/g, ""));
}

function itemOf({ title, figures, words }: IceEntry, { stock, say }: Context): OtherDocument {
  const said = words
    .map((line) => line.replace(/^[\s,.)·/]+/, "").trim())
    .filter((line) => /\p{L}/u.test(line));
  const effect = said.join(" ");
  const name = nameIn(title) || say(text("import.name.item"));
  const stated = { name, figures, effect, programClass: classNamed(`${title} ${effect}`) };
  const isDemon = figures.netActions !== undefined || figures.combatNumber !== undefined;
  const { ice, remarks } = isDemon ? { ice: demonFrom(stated, stock), remarks: [] } : iceFrom(stated, stock);
  const price = /(\d[\d,]{0,8}) ?eb\b|cost ?: ?(\d[\d,]{0,8})/i.exec(effect);
  const cost = price ? Number((price[1] ?? price[2])?.replaceAll(",", "")) : undefined;
  // With a pack's key it would replace that ICE for the whole world.
  const document = restated(ice, { key: "", cost, description: paragraphs(said) || undefined });
  return { kind: "Item", document, remarks };
}
