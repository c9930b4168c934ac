import { refuse } from "../../../rules/core/refusal.ts";
import { text, type Text } from "../../../rules/core/text.ts";
import { checkDocuments } from "../../limits.ts";
import type { Block } from "../../markdown/block.ts";
import { blocksOf } from "../../markdown/blocks.ts";
import { outlineOf, type Chapter } from "../../markdown/outline.ts";
import { keyOf } from "../../names.ts";
import { atLine, excerpt, quote } from "../../source.ts";
import type { Context, Reading } from "../imported.ts";
import { Draft } from "../mook/draft.ts";
import { mookFrom } from "../mook/mook.ts";
import { partNamed } from "../parts.ts";
import { draftsOfRows } from "../spreadsheet/rows.ts";
import { draftsOfText } from "../text/blocks.ts";
import { isGenerated } from "../text/generator.ts";
import { vitalsIn } from "../text/prose.ts";
import { BlockReader } from "../text/reader.ts";
import { counted } from "../text/titles.ts";
import { Tokens } from "../text/tokens.ts";
import { roleNamed } from "../vocabulary.ts";
import { inherit, modelsOf, referencesOf } from "./heirs.ts";
import { holdsNumbers, ownersIn, type Owner } from "./owners.ts";
import type { Statements } from "./statements.ts";
import { takeRosters } from "./rosters.ts";
import { headingOf, isGroup } from "./titles.ts";

const MOST_FACTS = 500;
const MOST_REMARKS = 10;
const STATES_HP = /^[-*| ]{0,9}(?:HP|Hit Points)[*: ]{0,9}[\d|]/i;

/** Headings own what is under them, a table is read by its headers, and prose goes to the notes. */
export function readMarkdown(source: string, context: Context): Reading {
  const lines = source.split("\n");
  checkDocuments(fewestNpcs(lines));
  const { frontMatter, body } = blocksOf(source);
  const root = outlineOf(reported(body, lines.length, context));
  const page = pageOf(root);
  page.blocks.unshift(...frontMatter, { kind: "rule", line: 1 });

  const remarks: Text[] = [];
  const listed = takeRosters(root).flatMap((rows) => draftsOfRows(rows, context, remarks) ?? []);
  const pasted = takePasted(root).flatMap((code) => draftsOfText(code, context, remarks));
  const title = frontMatter.flatMap(
    (block) => (block.kind === "line" && /^title: (.+)/i.exec(block.text)?.[1]) || [],
  );
  const fileName = title[0] ?? context.fileName?.replace(/\.\w{1,8}$/, "") ?? "";
  const isNote = root.chapters.some((chapter) => partNamed(chapter.title)) && frontMatter.length > 0;
  const owners = ownersIn(isNote ? { ...root, title: fileName } : root, context.stock).sort(
    (a, b) => a.chapter.line - b.chapter.line,
  );
  const models = modelsOf(owners);
  const npcs = owners.filter((owner) => owner.vitals.size > 0 || models.has(owner));
  checkDocuments(listed.length + pasted.length + npcs.length);

  const drafted = new Map<Owner, Draft>();
  const headed = owners.flatMap((owner, i) => {
    context.progress?.(0.5 + i / owners.length / 2);
    const draft = draftOf(owner, context);
    const isNpc = owner.vitals.size > 0 || models.has(owner);
    if (!isNpc && (draft.isEmpty || npcs.length + listed.length + pasted.length > 0)) {
      remarks.push(...leftOut(owner, lines));
      return [];
    }
    const [opening] = owner.chapter.blocks
      .filter((block) => block.kind === "line")
      .filter(({ isBold }) => isBold);
    draft.name ||=
      opening && !partNamed(opening.text) && !/\d|:/.test(opening.text)
        ? headingOf(opening.text).name
        : fileName;
    draft.source = excerpt(
      lines.slice(owner.chapter.line - 1, (owners[i + 1]?.chapter.line ?? Infinity) - 1),
    );
    drafted.set(owner, draft);
    return draft;
  });
  tellApart(drafted);
  for (const [owner, model] of models) {
    const [heir, from] = [drafted.get(owner), drafted.get(model)];
    if (heir && from) inherit(heir, from);
  }

  remarks.splice(
    MOST_REMARKS,
    Infinity,
    ...(remarks.length > MOST_REMARKS
      ? [text("import.alike", { count: remarks.length - MOST_REMARKS })]
      : []),
  );
  const drafts = [...headed, ...pasted, ...unrepeated(listed, headed)].sort((a, b) => a.line - b.line);
  if (drafts.length === 0) refuse(text("import.refuse.nothing"));
  return { fighters: drafts.map((draft) => mookFrom(draft, context)), remarks };
}

/**
 * The headings of one depth that have HP right under them. Each is an NPC, so a file with too many is refused before
 * the lexer, which is slow, has begun.
 */
function fewestNpcs(lines: readonly string[]): number {
  const counts = new Map<string, number>();
  let depth: string | undefined;
  for (const line of lines) {
    const [, marks, title = ""] = /^(#{1,6}) (.*)/.exec(line) ?? [];
    if (marks) depth = partNamed(title)?.section === "notes" ? undefined : marks;
    else if (depth && STATES_HP.test(line)) {
      counts.set(depth, (counts.get(depth) ?? 0) + 1);
      depth = undefined;
    }
  }
  return Math.max(0, ...counts.values());
}

function* reported(blocks: Iterable<Block>, lines: number, { progress }: Context): Generator<Block> {
  for (const block of blocks) {
    progress?.(block.line / lines / 2);
    yield block;
  }
}

/** Front matter is about the page, and so about its one title if it has one. */
function pageOf(root: Chapter): Chapter {
  const [first, ...others] = root.chapters.filter(({ title }) => !partNamed(title));
  const isTitle = first && (first.depth === 1 || first.chapters.length > 0 || root.chapters.length === 1);
  return isTitle && others.length === 0 && first === root.chapters[0] ? first : root;
}

/** Takes out the fenced blocks that name their own NPCs, which are read as the plain text that they are. */
function takePasted(chapter: Chapter): Extract<Block, { kind: "code" }>[] {
  const codes = chapter.blocks.filter((block) => block.kind === "code");
  const count = (code: string): number =>
    code.split("\n").filter((line) => vitalsIn(line).includes("hp")).length;
  const isShared = isGroup(chapter.title) || codes.filter((code) => count(code.text) > 0).length > 1;
  const taken = codes.filter(
    (code) => count(code.text) > (isShared ? 0 : 1) || (isShared && isGenerated(code.text)),
  );
  chapter.blocks = chapter.blocks.filter((block) => block.kind !== "code" || !taken.includes(block));
  return [...taken, ...chapter.chapters.flatMap(takePasted)];
}

/** Tables are read first, since the first statement of a number stands. */
function draftOf({ chapter, said, unplaced }: Owner, { stock }: Context): Draft {
  const draft = new Draft(chapter.line);
  const named = said.find(({ name }) => name)?.name;
  const { name, count, rest } = headingOf(named ?? chapter.title);
  draft.name = name;
  if (count) draft.state("count", count, { line: chapter.line, text: chapter.title });

  const reader = new BlockReader(draft, stock);
  const written = said.flatMap((each) => each.written);
  const facts = [
    ...said.flatMap(({ tabled }) => tabled),
    ...written.filter(({ isWeak }) => !isWeak),
    ...written.filter(({ isWeak }) => isWeak),
  ];
  for (const { text: words, line, section, reach, areLevels = false } of facts.slice(0, MOST_FACTS)) {
    [reader.section, reader.reach, reader.areLevels] = [section, reach, areLevels];
    reader.read(new Tokens(words.split("\n").map((each, i) => ({ text: each, line: line + i }))));
  }
  const overflow = facts.slice(MOST_FACTS);
  if (overflow[0])
    draft.keep({ line: overflow[0].line, text: overflow.map((fact) => fact.text).join("\n") }, "tooLong");
  for (const each of rest)
    draft.role = draft.role === "none" ? (roleNamed(keyOf(each)) ?? "none") : draft.role;
  for (const each of said.flatMap(({ prose }) => prose).sort((a, b) => a.line - b.line)) draft.addProse(each);
  for (const source of said.flatMap(({ foreign }) => foreign)) draft.remark(source, "foreign");
  for (const source of said.flatMap(({ unused }) => unused)) draft.remark(source, "unused");
  for (const { line, title } of unplaced) draft.remark({ line, text: title }, "unplaced");
  return draft;
}

/** "Ganger — Light" and "Ganger — Heavy" are two NPCs, and one name would make the second update the first. */
function tellApart(drafted: ReadonlyMap<Owner, Draft>): void {
  const uses = new Map<string, number>();
  for (const { name } of drafted.values()) uses.set(name, (uses.get(name) ?? 0) + 1);
  for (const [{ chapter }, draft] of drafted) {
    const [more] = headingOf(chapter.title).rest;
    if (more && uses.get(draft.name) !== 1) draft.name += ` (${counted(more).name})`;
  }
}

/** A table that sums up the NPCs written out below it adds only how many there are. */
function unrepeated(listed: readonly Draft[], headed: readonly Draft[]): Draft[] {
  const byName = new Map(headed.map((draft) => [keyOf(draft.name), draft]));
  return listed.filter(({ name, figures, line }) => {
    const [twin, count] = [byName.get(keyOf(name)), figures.get("count")];
    if (twin && count !== undefined) twin.state("count", count, { line, text: name });
    return !twin;
  });
}

/** A preamble is no loss. Loot or numbers that belong to no NPC are listed, by their heading. */
function leftOut(owner: Owner, lines: readonly string[]): Text[] {
  const { chapter, said, parts } = owner;
  const isDescribed = ({ prose }: Statements): boolean =>
    prose.some(({ text }) => /\bHP\W{1,4}\d|\d (?:HP|hit points)\b/i.test(text));
  const hasNumbers =
    referencesOf(owner).length > 0 ||
    said.some(
      (each) =>
        holdsNumbers(each) || (!isGroup(chapter.title) && chapter.chapters.length === 0 && isDescribed(each)),
    );
  const listed = isGroup(chapter.title) || !hasNumbers ? parts : [];
  return (listed.length === 0 && hasNumbers ? [chapter] : listed).map(({ title, line }) =>
    atLine(line, text("import.remark.nobodys", { text: quote(title || (lines.find(Boolean) ?? "")) })),
  );
}
