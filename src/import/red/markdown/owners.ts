import type { Block } from "../../markdown/block.ts";
import type { Chapter } from "../../markdown/outline.ts";
import { partNamed, type Part } from "../parts.ts";
import type { Stock } from "../stock.ts";
import { soundsLikeProse } from "../text/prose.ts";
import { headerOf } from "../text/table-header.ts";
import { isStat, type Figure } from "../vocabulary.ts";
import { statementsOf, UNSORTED, vitalsOf, type Statements } from "./statements.ts";
import { headingOf, isGroup } from "./titles.ts";
import { withUnheaded } from "./unheaded.ts";

/** A heading that is no part of a stat block, with all that is said under it. With vitals, it is an NPC. */
export interface Owner {
  readonly chapter: Chapter;
  readonly said: Statements[];
  readonly vitals: Set<Figure>;
  /** Chapters under it that hold numbers and could not be placed. */
  readonly unplaced: Chapter[];
  /** Its chapters of STATs, weapons, loot and so on. */
  readonly parts: Chapter[];
}

const MOST_MENTIONED = 2;
const NOTES: Part = { section: "notes" };

/** Every owner in a chapter, itself first. */
export function ownersIn(whole: Chapter, stock: Stock): Owner[] {
  const chapter = withUnheaded(whole, stock);
  const owner: Owner = { chapter, said: [], vitals: new Set(), unplaced: [], parts: [] };
  const others: Owner[] = [];
  const say = (blocks: readonly Block[], part: Part): void => add(owner, statementsOf(blocks, part, stock));
  const rest = headingOf(chapter.title).rest.map((text) => lineOf(chapter, text));
  say([...rest, ...chapter.blocks], UNSORTED);

  const takePart = (each: Chapter, part: Part): void => {
    say(
      part.section === "notes" || part.section === "armor" ? [lineOf(each), ...each.blocks] : each.blocks,
      part,
    );
    for (const inner of each.chapters) {
      const innerPart = partOf(inner, stock);
      const found = innerPart ? [] : ownersIn(inner, stock);
      if (found.some(({ vitals }) => vitals.has("hp"))) others.push(...found);
      else if (innerPart) takePart(inner, part.section === "notes" ? part : innerPart);
      else if (part.section === "none") takeUnknown(owner, inner, stock);
      else takePart(asEntry(inner, part, stock), part);
    }
  };

  const strangers: Chapter[] = [];
  for (const each of nested(chapter, stock)) {
    const part = partOf(each, stock);
    const isPart = part && !isNamedLikePart(each, part, { owner, stock });
    if (isPart) takePart(each, part);
    (isPart ? owner.parts : strangers).push(each);
  }
  for (const each of strangers) {
    const [found, ...below] = ownersIn(each, stock);
    if (!found) continue;
    const isOwn = owner.vitals.size > 0 && !isGroup(chapter.title) && each.depth !== Infinity;
    const isMore = found.vitals.size > 0 && ![...found.vitals].some((vital) => owner.vitals.has(vital));
    if (isOwn && isMore) for (const said of found.said) add(owner, said);
    else if (isOwn && (found.vitals.size === 0 || isMention(found))) takeUnknown(owner, each, stock);
    else others.push(found);
    for (const inner of below)
      if (!isOwn || (!isMention(inner) && (found.vitals.size > 0 || inner.vitals.size > 0)))
        others.push(inner);
  }
  return [owner, ...others];
}

/** Inside an NPC, a heading that names a STAT or two, with no HP, weapon or armor, only talks about that NPC. */
function isMention({ vitals, said }: Owner): boolean {
  const facts = said.flatMap(({ tabled, written }) => [...tabled, ...written]);
  return (
    vitals.size > 0 &&
    vitals.size <= MOST_MENTIONED &&
    [...vitals].every(isStat) &&
    !facts.some(({ text, section }) => /^(?:weapons|armor)$/.test(section) || /\dd6|\bSP\b/i.test(text))
  );
}

function add(owner: Owner, said: Statements): void {
  owner.said.push(said);
  for (const vital of vitalsOf(said)) owner.vitals.add(vital);
}

function lineOf({ title, line }: Chapter, text = title): Block {
  return { kind: "line", line, text };
}

/** A heading in a list names one entry. Under a weapon's own name, a stock weapon's is its type. */
function asEntry(chapter: Chapter, { section }: Part, stock: Stock): Chapter {
  const blocks = chapter.blocks.map((block, i) => {
    if (i > 0 || section !== "weapons" || block.kind !== "line") return block;
    const isType = stock.named(block.text.split(/[,:;\d(—–]/)[0] ?? "").some(({ type }) => type === "weapon");
    return isType ? { ...block, text: `Type: ${block.text}` } : block;
  });
  return { ...chapter, blocks: [lineOf(chapter), ...blocks] };
}

function partOf(chapter: Chapter, stock: Stock): Part | undefined {
  const part = chapter.depth === Infinity ? undefined : partNamed(chapter.title);
  if (!part?.isDoubtful) return part;
  const isArmed = chapter.blocks.some(
    (block) => block.kind === "table" && headerOf(block.rows[0]?.cells ?? [], "none")?.lists === "weapons",
  );
  return isArmed || ownersIn(chapter, stock)[0]?.vitals.has("hp") ? undefined : part;
}

/** An NPC may be called Chrome, and "Stat block: Dray" names one. */
function isNamedLikePart(
  chapter: Chapter,
  { section }: Part,
  { owner, stock }: { owner: Owner; stock: Stock },
): boolean {
  if (section === "notes" || owner.vitals.size > 0 || !isGroup(owner.chapter.title)) return false;
  const mayName = section !== "none" || / [—–-] |: \S/.test(chapter.title);
  return mayName && ownersIn(chapter, stock)[0]?.vitals.has("hp") === true;
}

/** Under a heading that says nothing, only a table's headers can say what is the NPC's. The rest is notes. */
function takeUnknown(owner: Owner, chapter: Chapter, stock: Stock): void {
  const isHeaded = (block: Block): boolean =>
    block.kind === "table" && headerOf(block.rows[0]?.cells ?? [], "none") !== undefined;
  const [tables, rest] = [
    chapter.blocks.filter(isHeaded),
    chapter.blocks.filter((block) => !isHeaded(block)),
  ];
  add(owner, statementsOf([lineOf(chapter), ...rest], NOTES, stock));
  add(owner, statementsOf(tables, UNSORTED, stock));
  if (holdsNumbers(statementsOf(rest, UNSORTED, stock))) owner.unplaced.push(chapter);
  for (const inner of chapter.chapters)
    if (!ownersIn(inner, stock).some(({ vitals }) => vitals.has("hp")))
      add(owner, statementsOf([lineOf(inner), ...inner.blocks], NOTES, stock));
}

/** Whether any of it looks like a stat block, ours or another game's. */
export function holdsNumbers({ tabled, written, prose }: Statements): boolean {
  const figures = /^[^.]{0,30}\b\p{Lu}\p{L}+\W{1,3}\d+\W{1,3}\p{Lu}\p{L}+\W{1,3}\d|\bREZ\b/u;
  return (
    [...tabled, ...written].some(({ text }) => /\d/.test(text)) ||
    prose.some(({ text }) => figures.test(text) && !soundsLikeProse(text))
  );
}

/**
 * Some files give names and parts the same rank: `## Dray`, `## Stats`, `## Weapons`. There a name takes the parts
 * after it. A part after several whole NPCs, such as the loot, is nobody's.
 */
function nested({ title, chapters, blocks }: Chapter, stock: Stock): Chapter[] {
  const parts = new Map(
    chapters.map((chapter, i) => {
      const part = partOf(chapter, stock);
      const isName = part?.isDoubtful && partNamed(chapters[i + 1]?.title ?? "")?.section === "none";
      return [chapter, isName ? undefined : part];
    }),
  );
  const isPart = (chapter: Chapter): boolean => parts.get(chapter) !== undefined;
  if (chapters.every(isPart) || !chapters.some(isPart)) return chapters;
  const hasVitals = (own: readonly Block[]): boolean => vitalsOf(statementsOf(own, UNSORTED, stock)).size > 0;
  const titles = chapters.filter(isPart).map((chapter) => chapter.title);
  const isRepeated = new Set(titles).size < titles.length;
  const named = chapters.filter((chapter) => !isPart(chapter) && hasVitals(chapter.blocks));
  const statParts = chapters.filter(
    (chapter) => parts.get(chapter)?.section === "none" && hasVitals(chapter.blocks),
  );
  const isFlat =
    isRepeated ||
    (isGroup(title) && !hasVitals(blocks) && named.length + Math.min(1, statParts.length) === 1);
  if (!isFlat) return chapters;

  const names: Chapter[] = [];
  for (const [i, chapter] of chapters.entries()) {
    const last = names.at(-1);
    const next = chapters[i + 1];
    const leadsStats = next !== undefined && statParts.includes(next);
    const isName = !isPart(chapter) && (named.includes(chapter) || leadsStats || chapter.chapters.length > 0);
    if (last && !isName && !isPart(last)) last.chapters.push(chapter);
    else names.push({ ...chapter, chapters: [...chapter.chapters] });
  }
  return names;
}
