import type { Block } from "../../markdown/block.ts";
import type { Chapter } from "../../markdown/outline.ts";
import { keyOf, wordsOf } from "../../names.ts";
import type { Row } from "../../source.ts";
import { partNamed } from "../parts.ts";
import type { Stock } from "../stock.ts";
import { isKnown } from "../text/entries.ts";
import { soundsLikeProse, startsWithFact, vitalsIn } from "../text/prose.ts";
import { isFigureLabel } from "../text/table-header.ts";
import { figureNamed, type Figure } from "../vocabulary.ts";
import { statementsOf, UNSORTED, vitalsOf } from "./statements.ts";
import { isGroup } from "./titles.ts";

/** Blocks under a name that is no heading. */
interface Run {
  readonly title: string;
  readonly line: number;
  /** A one-liner or a table of its own is surely an NPC. A title may be only a subtitle. */
  readonly isSure: boolean;
  readonly blocks: Block[];
  /** The title's line, for when it turns out to be none. */
  readonly opening?: Block;
}

const MOST_TITLE_WORDS = 8;
const ONE_LINER = /^(.{1,80}?)(?:: | [—–-] |; |, | \((?=HP|\d+ HP))(.+)/;

/** Gives a chapter of its own to each NPC in this one that is named in bold, in a one-liner or in a table's corner. */
export function withUnheaded(chapter: Chapter, stock: Stock): Chapter {
  const [lead, ...runs] = runsOf(chapter.blocks.flatMap(cutAtNames), stock);
  if (!lead || runs.length === 0) return chapter;
  const vitals = [lead, ...runs].map(({ blocks }) => vitalsOf(statementsOf(blocks, UNSORTED, stock)));
  const all = vitals.flatMap((each) => [...each]);
  const isCrowded = new Set<Figure>(all).size < all.length;
  const isAlone = vitals.filter(({ size }) => size > 0).length === 1;
  const hasOwn = (vitals[0]?.size ?? 0) > 0;

  const own = [...lead.blocks];
  const [found, pets]: [Chapter[], Chapter[]] = [[], []];
  for (const [i, { title, line, isSure, blocks, opening }] of runs.entries()) {
    const isNpc = vitals[i + 1]?.size && (isCrowded || (isAlone && (isSure || isGroup(chapter.title))));
    if (!isNpc)
      (found.at(-1)?.blocks ?? own).push(...(opening ? [opening, ...blocks.slice(isSure ? 1 : 0)] : blocks));
    // In another NPC's stat block, a one-liner is a pet or a guard, and the lines after it are not its own.
    else if (hasOwn && isSure && opening && !isGroup(chapter.title)) {
      pets.push({ title, line, depth: Infinity, blocks: blocks.slice(0, 1), chapters: [] });
      own.push(...blocks.slice(1));
    } else found.push({ title, line, depth: Infinity, blocks, chapters: [] });
  }
  // With one NPC, the headings of weapons and skills further down are its own.
  const only = found.length === 1 && !hasOwn ? found[0] : undefined;
  const parts = only ? chapter.chapters.filter(({ title }) => partNamed(title)) : [];
  only?.chapters.push(...parts);
  return {
    ...chapter,
    blocks: own,
    chapters: [...found, ...pets, ...chapter.chapters.filter((each) => !parts.includes(each))],
  };
}

function runsOf(blocks: readonly Block[], stock: Stock): Run[] {
  const isTitle = (text: string): boolean =>
    wordsOf(text).length <= MOST_TITLE_WORDS &&
    /\p{L}/u.test(text) &&
    !/: |[.!?,]$|\dd\d/.test(text) &&
    (partNamed(text)?.isDoubtful ?? !partNamed(text)) &&
    !isFigureLabel(text) &&
    !soundsLikeProse(text) &&
    !isKnown(text, stock);
  const hasBold = blocks.some((block) => block.kind === "line" && block.isBold && isTitle(block.text));
  const runs: Run[] = [{ title: "", line: 0, isSure: false, blocks: [] }];
  for (const [i, block] of blocks.entries()) {
    const { line } = block;
    if (block.kind === "table" && block.rows[0] && namesNpc(block.rows[0])) {
      const [title = "", ...cells] = block.rows[0].cells;
      runs.push({
        title,
        line,
        isSure: true,
        blocks: [{ ...block, rows: block.rows.with(0, { line, cells }) }],
      });
      continue;
    }
    if (block.kind === "line") {
      const [, title = "", rest = ""] = ONE_LINER.exec(block.text) ?? [];
      const named = /^name: (.+)/i.exec(block.text)?.[1];
      const next = blocks[i + 1];
      const leadsFigures = (): boolean => next?.kind === "line" && vitalsIn(next.text).includes("hp");
      const isName = (text: string): boolean =>
        isTitle(text) && (!startsWithFact(text, stock) || /^[Tt]ech \d+$/.test(text));
      if (isName(title) && isOneLiner(rest, stock)) {
        const text = block.text.startsWith(`${title} (`) ? rest.replace(")", ",") : rest;
        runs.push({
          title,
          line,
          isSure: true,
          blocks: [{ kind: "line", line, text }],
          opening: { kind: "line", line, text },
        });
        continue;
      }
      if (named ?? (isName(block.text) && (hasBold ? block.isBold : !block.runsOn || leadsFigures()))) {
        runs.push({ title: named ?? block.text, line, isSure: false, blocks: [], opening: block });
        continue;
      }
    }
    runs.at(-1)?.blocks.push(block);
  }
  return runs;
}

function isOneLiner(words: string, stock: Stock): boolean {
  const [first = ""] = words.split(/[,;]/);
  return vitalsIn(words).includes("hp") && startsWithFact(words, stock) && !soundsLikeProse(first);
}

/** A fan's table starts `| Dock Lookout | HP | 25 |`. */
function namesNpc({ cells }: Row): boolean {
  const [name = "", label = "", value = ""] = cells.filter(Boolean);
  return (
    name === cells[0] &&
    /\p{L}/u.test(name) &&
    !isFigureLabel(name) &&
    !/^n\/a$/i.test(name) &&
    figureNamed(keyOf(label)) === "hp" &&
    /^\d/.test(value)
  );
}

function cutAtNames(block: Block): Block[] {
  if (block.kind !== "table") return [block];
  const tables: Row[][] = [];
  for (const row of block.rows) {
    if (tables.length === 0 || namesNpc(row)) tables.push([]);
    tables.at(-1)?.push(row);
  }
  return tables.map((rows) => ({ kind: "table", line: rows[0]?.line ?? block.line, rows }));
}
