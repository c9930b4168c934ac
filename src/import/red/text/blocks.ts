import { refuse } from "../../../rules/core/refusal.ts";
import { text, type Text } from "../../../rules/core/text.ts";
import { checkDocuments } from "../../limits.ts";
import type { Context, Reading } from "../imported.ts";
import { excerpt, type Source } from "../../source.ts";
import { Draft } from "../mook/draft.ts";
import { mookFrom } from "../mook/mook.ts";
import { worded, type Remark } from "../mook/remarks.ts";
import { isVital } from "../vocabulary.ts";
import { startsArmor } from "./armor.ts";
import { nameEnd } from "./entries.ts";
import { figuresAt } from "./figures.ts";
import { plainLines } from "./layouts.ts";
import { BlockReader } from "./reader.ts";
import { figuresAfter, titleAt, type Ahead } from "./titles.ts";
import { Tokens } from "./tokens.ts";

/** Far more than any stat block makes, and than anyone would check in one. */
const MOST_STATEMENTS = 500;
const MOST_REMARKS = 50;

/** Statements past a block's limits, or in no block, which are read only in search of the next. */
const MOST_WASTED = 20_000;

/** How far a title may stand before its first figure. */
const MOST_TITLE_TOKENS = 30;

/** Reads any number of stat blocks in plain text. */
export function readStatBlocks(source: string, context: Context): Reading {
  const remarks: Text[] = [];
  const drafts = draftsOfText({ text: source, line: 1 }, context, remarks);
  if (drafts.length === 0) refuse(text("import.refuse.nothing"));
  return { fighters: drafts.map((draft) => mookFrom(draft, context)), remarks };
}

/** A new block starts at a title, or where a vital figure is stated afresh. What belongs to none is added to `remarks`. */
export function draftsOfText(source: Source, { stock, progress }: Context, remarks: Text[]): Draft[] {
  const tokens = new Tokens(plainLines(source, stock));
  const lines = source.text.split("\n");
  const blocks: Draft[] = [];
  const strays: Remark[] = [];
  let reader = new BlockReader(new Draft(source.line), stock);
  let wasted = 0;
  const finishBlock = (line: number): void => {
    const { draft } = reader;
    draft.source = excerpt(
      lines.slice(draft.line - source.line, Math.max(line, draft.line + 1) - source.line),
    );
    if (!draft.isEmpty) checkDocuments(blocks.push(draft));
    else if (draft.name) strays.push({ key: "noNumbers", data: { name: draft.name } });
    if (draft.isEmpty) for (const remark of draft.remarks) strays.push(remark);
    progress?.((line - source.line) / lines.length);
    reader = new BlockReader(new Draft(line), stock);
  };

  for (let at = reader.next(tokens, 0); !tokens.is(at, "end"); at = reader.next(tokens, at)) {
    const { draft } = reader;
    const isOverlong = reader.statements > MOST_STATEMENTS || draft.remarks.length > MOST_REMARKS;
    if ((isOverlong || draft.isEmpty) && ++wasted > MOST_WASTED) refuse(text("import.refuse.jumble"));
    if (isOverlong) at = reader.next(tokens, skim(tokens, at, draft));
    if (tokens.is(at, "end")) break;
    if (tokens.is(at, "foreign")) {
      const from = at;
      while (tokens.is(at + 1, "line") && tokens.is(at + 2, "foreign")) at += 2;
      strays.push({ key: "foreign", source: tokens.source(from, ++at) });
      continue;
    }
    if (tokens.is(at, "prose")) {
      draft.addProse(tokens.source(at, ++at));
      continue;
    }
    if (tokens.is(at, "passage")) {
      const passage = tokens.source(at, at + 1);
      if (reader.section === "notes") draft.notes.push(passage.text);
      else draft.keep(passage, "tooLong");
      at++;
      continue;
    }
    const mayBeTitle =
      tokens.startsLine(at) || (reader.section !== "notes" && tokens.is(nameEnd(tokens, at), "colon"));
    const title = mayBeTitle ? titleAt(tokens, at, reader) : undefined;
    if (title) {
      // A "Name:" line may come after the first figures of its block.
      const isLate =
        draft.name === "" && !draft.isEmpty && tokens.at(at).key === "name" && !tokens.is(at - 1, "gap");
      if (!isLate) finishBlock(tokens.line(at));
      reader.draft.name = title.value.name;
      if (title.value.count) reader.draft.state("count", title.value.count, tokens.source(at, title.end));
    } else if (startsAfresh(tokens, at, draft)) finishBlock(tokens.line(at));
    at = title?.end ?? reader.statement(tokens, at);
  }
  finishBlock(source.line + lines.length);
  remarks.push(...worded(strays, () => undefined));
  return blocks;
}

/** A block that goes on and on is some other text, which is kept unread up to the next thing like a stat block. */
function skim(tokens: Tokens, from: number, draft: Draft): number {
  let to = from;
  while (!tokens.is(to, "end") && !figuresAt(tokens, to)?.value.labels.some(isVital)) to++;
  if (!tokens.is(to, "end")) {
    to = Math.max(from, to - MOST_TITLE_TOKENS);
    for (let back = 0; back < MOST_TITLE_TOKENS && to > from && !tokens.startsLine(to); back++) to--;
  }
  if (to > from) draft.keep(tokens.source(from, to), "tooLong");
  return to;
}

/** A PDF also repeats parts of one block, so the same numbers start another only once that block is whole. */
function startsAfresh(tokens: Tokens, at: number, { figures, totals, hasArmor }: Draft): boolean {
  const found = figuresAt(tokens, at);
  if (!found || startsArmor(tokens, at, hasArmor)) return false;
  const { labels, values } = found.value;
  const [first] = labels;
  if (!first || !isVital(first)) return false;
  const differs = labels.some((label, i) => figures.has(label) && figures.get(label) !== values[i]?.number);
  if (!figures.has(first)) {
    // A row of STATs that is new to this block belongs to the next, if what follows it is not new.
    const standsOut = labels.length > 1 || tokens.is(at - 1, "gap");
    const isStated = ({ figure }: Ahead): boolean => figures.has(figure);
    const hasHp = figures.has("hp") && (totals.size > 0 || hasArmor || tokens.is(at - 1, "gap"));
    return differs || (standsOut && hasHp && figuresAfter(tokens, at, { prose: false }).some(isStated));
  }
  const next = tokens.skip(found.end, ["comma", "bar"]);
  // After a name that was not seen as one, a row of figures must still not fall to the block before.
  const startsRow = differs && (figuresAt(tokens, next) !== undefined || startsArmor(tokens, next, false));
  if (!tokens.startsLine(at) && labels.length === 1) return startsRow;
  const opensBlock = [...figures.keys()].find(isVital) === first;
  return differs || (opensBlock && (labels.length === 1 || totals.size > 0));
}
