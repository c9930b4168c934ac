import type { Card, Part } from "../../referee/card.ts";
import type { CardLine } from "../../rules/core/outcome.ts";
import type { Term } from "../../rules/core/sum.ts";
import { text } from "../../rules/core/text.ts";

type Sum = Extract<CardLine, { kind: "sum" }>;

/** Dice as anyone at the table sees them land. It holds none of the roller's bonuses. */
export interface Roll {
  readonly by: string | undefined;
  readonly dice: readonly { readonly face: number; readonly sides: number | undefined }[];
  readonly special: Term["special"];
}

export type FaceLine = CardLine & {
  /** The rolls that made this result. */
  readonly rolls?: readonly Roll[];
  /** Whom the acting fighter was up against, on the verdict of a contest. */
  readonly rival?: string;
  /** Says only that damage reached the fighter, for a viewer who may know no more. */
  readonly struck?: boolean;
};

/**
 * Moves each roll's dice onto the line that tells its result. An NPC's sums are secret and its dice are not, so this
 * comes before a card is masked.
 */
export function withRolls(card: Card): Card {
  return { ...card, parts: card.parts.map((part) => ({ ...part, lines: withStruck(rollsShown(part)) })) };
}

function rollsShown({ lines, order }: Part): FaceLine[] {
  const untold = new Set<Sum>();
  const told = lines.map((line, i): FaceLine => {
    if (line.kind === "sum") {
      if (!line.quiet) untold.add(line);
      return line;
    }
    const sums = [...untold].filter((sum) => tells(line, sum, lines[i - 1]));
    for (const sum of sums) untold.delete(sum);
    const rival = sums.find(({ secret }) => secret !== undefined && secret !== order?.actor)?.secret;
    // Later rolls of one roller only break a tie, and stay in the working.
    const rolls = sums.flatMap(rollOf).slice(0, line.roller ? 1 : undefined);
    return { ...line, rolls, ...(order && line.kind === "verdict" && { rival }) };
  });
  // A roll that no line tells of, such as a strike that waits for its defence, stands on the face by itself.
  return told.map((line) =>
    line.kind === "sum" && untold.has(line) ? { ...line, rolls: rollOf(line) } : line,
  );
}

function tells(line: CardLine, sum: Sum, previous: CardLine | undefined): boolean {
  if (line.roller !== undefined) return sum.secret === line.roller;
  if (line.damage !== undefined || line.event)
    return sum === previous || (line.kind === "verdict" && !sum.about);
  if (line.kind !== "verdict" || sum.damage !== undefined) return false;
  return sum.about === undefined || line.about === undefined || sum.about === line.about;
}

function rollOf({ terms, secret }: Sum): Roll[] {
  const dice = terms.flatMap(({ faces = [], sides }) =>
    faces.map((face, i) => ({ face, sides: sides?.[i] })),
  );
  return dice.length > 0 ? [{ by: secret, dice, special: terms.find((term) => term.special)?.special }] : [];
}

/** Damage has reached whoever it is said of, and whoever has a sum or a change after it. */
function withStruck(lines: readonly FaceLine[]): FaceLine[] {
  const first = lines.findIndex(({ damage }) => damage !== undefined);
  const after = first < 0 ? [] : lines.slice(first);
  const shared = after.some(({ damage, about }) => damage !== undefined && about === undefined);
  const reaching = after.filter(
    ({ kind, damage, quiet }) =>
      damage !== undefined || (shared && !quiet && (kind === "sum" || kind === "change")),
  );
  const firsts = new Set(
    reaching.filter((line) => line.about && line === reaching.find(({ about }) => about === line.about)),
  );
  return lines.flatMap((line) =>
    firsts.has(line)
      ? [{ kind: "note", text: text("card.struck"), about: line.about, struck: true }, line]
      : line,
  );
}
