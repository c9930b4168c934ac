import { text, type Word } from "../../rules/core/text.ts";
import type { Face } from "./face.ts";
import { netChanges } from "./totals.ts";

/**
 * The pieces of a card's quiet line, with each shooter of a volley once. What was spent comes first, since the line is
 * cut short where it does not fit.
 */
export function bookkeepingOf(faces: readonly Face[], say: (what: Word) => string): string[] {
  return [...new Set(faces.map(({ actor }) => actor))].flatMap((actor) => {
    const lines = faces.flatMap((face) => (face.actor === actor ? face.bookkeeping : []));
    const spent = netChanges(lines).map(
      ({ label, before, after }) => `${say(label)} ${say(before)} → ${say(after)}`,
    );
    const notes = lines.flatMap((line) => (line.kind === "note" ? say(line.text).replace(/\.$/, "") : []));
    const isNamed = actor && faces.length > 1 && spent.length > 0;
    return [...(isNamed ? [say(text("card.named", { name: actor.name, what: spent }))] : spent), ...notes];
  });
}
