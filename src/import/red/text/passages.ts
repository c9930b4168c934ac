import type { Source } from "../../source.ts";
import { LIST_HEADINGS, VITAL_LABELS } from "../vocabulary.ts";

export interface Stretch extends Source {
  /** What is kept without being read: a passage far from any stat block, a sentence, or the figures of no NPC. */
  readonly kind?: "passage" | "prose" | "foreign";
}

/** In characters, far more than a block has after its last landmark, or before its first. */
const READ_AFTER = 4000;
const READ_BEFORE = 1000;

/** How far a cut moves to fall between lines, or else between words. */
const SLACK = 500;

const [LABEL, HEADING] = [[...VITAL_LABELS, "sp"], LIST_HEADINGS].map(
  (words) => `(?:${words.join("|").replaceAll(" ", "\\s?")})`,
);

/** A vital figure, dice, or the heading of a list. */
const LANDMARK = new RegExp(
  `(?<![a-z])(?:${LABEL}[\\W_]{0,200}\\d|${HEADING}\\*{0,2}[:\\n])|\\d(?:\\W{0,3}${LABEL}\\b|d\\d)`,
  "gi",
);

/** Parts a text into what is worth reading and what is not, at the speed of one search. */
export function* stretchesOf(source: string, first: number): Generator<Stretch> {
  let [start, line] = [0, first];
  const upTo = (end: number, isPassage: boolean): Stretch => {
    const stretch: Stretch = {
      text: source.slice(start, end),
      line,
      kind: isPassage ? "passage" : undefined,
    };
    for (; start < end; start++) if (source.charCodeAt(start) === 10) line++;
    if (source[start] === "\n") [start, line] = [start + 1, line + 1];
    return stretch;
  };

  for (let last = 0; last < source.length;) {
    LANDMARK.lastIndex = last;
    const found = LANDMARK.exec(source);
    const [from, to] = [last + READ_AFTER, found ? found.index - READ_BEFORE : source.length];
    last = found ? LANDMARK.lastIndex : source.length;
    if (to - from <= SLACK) continue;
    yield upTo(cutNear(source, from), false);
    yield upTo(found ? cutNear(source, to) : to, true);
  }
  yield upTo(source.length, false);
}

function cutNear(source: string, at: number): number {
  const before = source.slice(at - SLACK, at);
  const cut = before.includes("\n") ? before.lastIndexOf("\n") : before.lastIndexOf(" ");
  return cut < 0 ? at : at - SLACK + cut;
}
