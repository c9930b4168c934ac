import { text, type Text } from "../../rules/core/text.ts";
import { checkDocuments } from "../limits.ts";
import { atLine, quote } from "../source.ts";
import { Draft } from "./draft.ts";
import { pairsIn } from "./figures.ts";
import type { Labels } from "./labels.ts";
import { entriesOf, numberIn } from "./values.ts";

/** A longer line is prose, and is kept in the notes unread. */
const LONGEST_LINE = 2000;

interface Line {
  readonly number: number;
  readonly text: string;
  readonly isAfterGap: boolean;
  /** What stands before a colon. */
  readonly label: string;
  readonly rest: string;
  /** The known labels that it gives numbers for. */
  readonly figures: readonly string[];
}

/** Plain stat blocks: a name, then lines of labelled figures and lists. A whole NPC may be one line. */
export function draftsOfBlocks(source: string, labels: Labels, remarks: Text[]): Draft[] {
  const lines = linesOf(source, labels);
  const drafts: Draft[] = [];
  let draft: Draft | undefined;
  const start = ({ number }: Line, name: string): Draft => {
    const next = new Draft(labels, number);
    next.rename(name);
    if (draft?.isEmpty) drafts.pop();
    checkDocuments(drafts.push(next));
    return next;
  };
  const repeats = (line: Line | undefined): boolean =>
    line?.figures.some((label) => draft?.has(label)) ?? false;
  let wasOneLine = false;

  for (const [i, line] of lines.entries()) {
    labels.context.progress?.(i / lines.length);
    const { label, rest, isAfterGap } = line;
    const kind = labels.meaningOf(label).kind;
    const isFree: boolean = !draft || isAfterGap || wasOneLine;
    const isNamed: boolean = isOwnLine(line, labels) && (isFree || draft?.isEmpty === true || repeats(line));
    const body = paragraphAfter(lines, i);
    const isPlain = label === "" && !hasContent(line, labels);
    const isTitle =
      isPlain &&
      (isFree
        ? (body[0]?.isAfterGap ? body.slice(0, 1) : body).some(
            (each) => hasContent(each, labels) && !isOwnLine(each, labels),
          )
        : hasContent(body[0], labels) && repeats(body.find((each) => each.figures.length > 0)));
    if (isNamed || isTitle || kind === "name") draft = start(line, isNamed ? label : rest);
    else if (hasContent(line, labels) && (!draft || (isAfterGap && repeats(line)))) draft = start(line, "");
    wasOneLine = isNamed;
    if (!draft) {
      if (/\d/.test(line.text))
        remarks.push(atLine(line.number, text("roster.remark.nothing", { text: quote(line.text) })));
      continue;
    }
    draft.line = line.number;
    draft.source.push(line.text);
    if (!isTitle && kind !== "name") readLine(line, draft, labels);
  }
  return drafts.filter(({ isEmpty }) => !isEmpty);
}

/** Whether a line is a name and its figures, as in "Guard: REF 7, BODY 8". */
function isOwnLine({ label, figures }: Line, labels: Labels): boolean {
  return label !== "" && !labels.knows(label) && figures.length > 0;
}

/** The next few lines, as far as a gap. A name may have a gap straight under it. */
function paragraphAfter(lines: readonly Line[], at: number): Line[] {
  const next = lines.slice(at + 1, at + 5);
  const gap = next.findIndex(({ isAfterGap }, i) => isAfterGap && i > 0);
  return gap < 0 ? next : next.slice(0, gap);
}

function readLine(line: Line, draft: Draft, labels: Labels): void {
  const { label, rest, figures } = line;
  if (labels.knows(label)) {
    // In "Role: Solo, REF 8" the label is that of the first entry only.
    const [first = "", ...others] = entriesOf(rest);
    const meaning = labels.meaningOf(label);
    const isSingle =
      meaning.kind === "field" && meaning.columns[0]?.field.kind === "text" && figures.length > 0;
    draft.take([label, isSingle ? first : rest]);
    if (isSingle) for (const entry of others) draft.takeEntry(entry);
  } else if (hasContent(line, labels)) for (const entry of entriesOf(rest)) draft.takeEntry(entry);
  else {
    draft.notes.push(line.text);
    if (/\d/.test(line.text)) draft.report(text("roster.remark.kept", { text: quote(line.text) }));
  }
}

function hasContent(line: Line | undefined, labels: Labels): boolean {
  if (!line || line.text.length > LONGEST_LINE) return false;
  // One word that names an item may as well be an NPC's name.
  const isGear = !line.isAfterGap && entriesOf(line.rest).some((entry) => labels.outfitter.knows(entry));
  return line.figures.length > 0 || labels.knows(line.label) || isGear;
}

function linesOf(source: string, labels: Labels): Line[] {
  const texts = source
    .split("\n")
    .map((line) => line.replace(/^\s*(?:#+|[-*•>]) |\*\*|^[\s=_-]+$/g, "").trim());
  return texts.flatMap((typed, i) => {
    if (typed === "" || zipped(texts[i - 1], typed, labels)) return [];
    const isHeading = /^\p{L}+s$|^armou?r$|^gear$/iu.test(typed) && labels.knows(typed);
    const line = isHeading ? `${typed}:` : (zipped(typed, texts[i + 1], labels) ?? typed);
    // A figure after a colon, as in "INT: 6 REF: 7", is not a list under a label.
    const [, before = "", after = line] = /^([^:]{1,60}):\s*(.*)$/.exec(line) ?? [];
    const isFigure =
      labels.knows(before) &&
      pairsIn(entriesOf(line)[0] ?? "")[0]?.[0] === before.trim() &&
      !["name", "notes", "gear"].includes(labels.meaningOf(before).kind);
    const [label, rest] = isFigure ? ["", line] : [before.trim(), after];
    const pairs = line.length > LONGEST_LINE ? [] : entriesOf(rest).flatMap(pairsIn);
    const figures = pairs
      .map(([name]) => name)
      .filter((name) => ["field", "armor", "derived", "count"].includes(labels.meaningOf(name).kind));
    return { number: i + 1, text: line, isAfterGap: !texts[i - 1], label, rest, figures };
  });
}

/** A line of labels over a line of as many numbers, as one line of pairs. */
function zipped(top: string | undefined, bottom: string | undefined, labels: Labels): string | undefined {
  const [names, numbers] = [top, bottom].map((line) => line?.split(/[\s|,]+/).filter(Boolean) ?? []);
  if (!names?.length || names.length !== numbers?.length) return undefined;
  const fits =
    names.every((name) => labels.knows(name)) && numbers.every((each) => numberIn(each) !== undefined);
  return fits ? names.map((name, i) => `${name} ${numbers[i] ?? ""}`).join(", ") : undefined;
}
