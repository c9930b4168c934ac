import type { CastMember, Part } from "../../referee/card.ts";
import type { Order } from "../../rules/core/order.ts";
import type { FaceLine } from "./rolls.ts";

/** One result: the lines about one fighter, who is named unless the heading has done so. */
export interface Row {
  readonly who?: CastMember;
  readonly lines: readonly FaceLine[];
}

/** What one part of a card shows unfolded. */
export interface Face {
  readonly actor: CastMember | undefined;
  /** The one fighter whom it was aimed at. With several, each has a row. */
  readonly target: CastMember | undefined;
  readonly rows: readonly Row[];
  /** Everyone whom it reached, where they have a row each. */
  readonly victims: readonly CastMember[];
  readonly bookkeeping: readonly FaceLine[];
}

/** Lays out a part whose lines have their dice, and have been masked for the viewer. */
export function faceOf(
  { order, prompt, wanted, impersonal, subject, lines: all }: Part,
  cast: readonly CastMember[],
): Face {
  const member = (id: string | undefined): CastMember | undefined => cast.find((each) => each.id === id);
  const shown = all.filter(
    (line: FaceLine) => line.kind !== "sum" || line.damage !== undefined || line.rolls?.length,
  );
  const isOpen = !!prompt || !!wanted;
  const quiet = bookkeepingIn(shown, order?.actor, isOpen);
  // With nothing else to say, as in a reload, the bookkeeping is the news.
  const bookkeeping = quiet.length === shown.length && !isOpen ? [] : quiet;
  const lines: FaceLine[] = shown.filter((line) => !bookkeeping.includes(line));
  const others = [...new Set(lines.flatMap(({ about }) => (about === order?.actor ? [] : (about ?? []))))];
  const actor = member(order?.actor);

  const victims = [...others, ...(order && isCaughtToo(order, lines) ? [order.actor] : [])];
  // The crew's pay, or the end of a fight, names nobody in its heading.
  const unnamed = order
    ? impersonal && lines.some(({ about }) => about === order.actor)
    : !subject && others.length > 0;

  if (victims.length > 1 || victims.length > others.length || unnamed) {
    const rows = rowForEach(lines).map(({ about, lines }) => ({
      who: member(about),
      lines: verdictFirst(lines),
    }));
    const listed = order || victims.length > 1 ? victims : [];
    return { actor, target: undefined, rows, victims: listed.flatMap((id) => member(id) ?? []), bookkeeping };
  }
  const aimedAt =
    order?.targets.length === 1 && order.targets[0] !== order.actor ? order.targets[0] : undefined;
  const target = order ? member(others[0] ?? aimedAt) : undefined;
  const told = lines.filter(({ struck }) => !struck);
  const rows = runsOf(told, (target ?? actor)?.id).map(({ about, lines }, i) => ({
    who: i > 0 ? member(about) : undefined,
    lines: verdictFirst(lines),
  }));
  return { actor, target, rows: rows.filter(({ lines }) => lines.length > 0), victims: [], bookkeeping };
}

/** Whether an attacker had to dodge their own blast, or took its damage. */
function isCaughtToo({ action, actor, point, targets }: Order, lines: readonly FaceLine[]): boolean {
  const mayBe = action === "attack" && (!!point || targets.includes(actor));
  return mayBe && lines.some(({ about, kind, struck }) => about === actor && (kind === "verdict" || struck));
}

/** What the rules call so, and what the actor paid before the result, which may be yet to come. */
function bookkeepingIn(lines: readonly FaceLine[], actor: string | undefined, isOpen: boolean): FaceLine[] {
  const first = lines.findIndex(({ kind, damage }) => kind === "verdict" || damage !== undefined);
  const result = first < 0 && isOpen ? lines.length : first;
  return lines.filter(
    (line, i) => line.quiet ?? (line.kind === "change" && line.about === actor && i < result),
  );
}

type Run = { readonly about: string | undefined; readonly lines: FaceLine[] };

/** In the order they happened, with a new run whenever the subject changes. */
function runsOf(lines: readonly FaceLine[], first: string | undefined): Run[] {
  const runs: Run[] = [{ about: first, lines: [] }];
  for (const line of lines) {
    if (line.about !== undefined && line.about !== runs.at(-1)?.about)
      runs.push({ about: line.about, lines: [] });
    runs.at(-1)?.lines.push(line);
  }
  return runs;
}

/** What all of them share, then each fighter, then what came of it. */
function rowForEach(lines: readonly FaceLine[]): Run[] {
  const start = lines.findIndex(({ about }) => about !== undefined);
  const general = lines.filter(({ about }) => about === undefined);
  const shared = general.filter(
    (line) => lines.indexOf(line) < start || line.kind === "verdict" || line.damage !== undefined,
  );
  const fighters = [...new Set(lines.flatMap(({ about }) => about ?? []))].map((about) => {
    const own = lines.filter((line) => line.about === about);
    return { about, lines: own.length > 1 ? own.filter(({ struck }) => !struck) : own };
  });
  const after = general.filter((line) => !shared.includes(line));
  return [{ about: undefined, lines: shared }, ...fighters, { about: undefined, lines: after }].filter(
    (run) => run.lines.length > 0,
  );
}

/** The verdict leads the notes that came before the roll, such as a declared modifier. */
function verdictFirst(lines: readonly FaceLine[]): FaceLine[] {
  const at = lines.findIndex(({ kind, damage }) => kind === "verdict" || damage !== undefined);
  const verdict = lines[at];
  return verdict?.kind === "verdict" && verdict.tone !== "grave"
    ? [verdict, ...lines.toSpliced(at, 1)]
    : [...lines];
}
