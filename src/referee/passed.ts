import type { FightEvent } from "../rules/core/order.ts";
import type { Turn } from "../rules/core/outcome.ts";

/** Where a fight's tracker stands. */
export interface Tracker {
  readonly round: number;
  readonly turn: number | null;
  /** The fighter in each row. A row without a fighter of its own has some other id, which no rule will find. */
  readonly rows: readonly string[];
  /** Whether anyone has yet to roll initiative. */
  readonly unrolled: boolean;
}

/** How far a fight's turn events have been played, which may be behind or ahead of its tracker. */
export interface Passed {
  readonly round: number;
  /** The events played in that round. Earlier rounds are over. */
  readonly keys: readonly string[];
  /** The row whose turn started last. */
  readonly current: string | null;
  /** The row that was last seen below it, which marks its place if it is deleted. */
  readonly following: string | null;
  /** The round of each row's first turn. A step back to an earlier one finds that row's turn not yet begun. */
  readonly firstTurns: readonly { readonly row: string; readonly round: number }[];
  /** Round 1 began before everyone had rolled, so its first turn may have gone to the wrong fighter. */
  readonly unrolled: boolean;
  /** What stepping back must take back, earliest first. */
  readonly played: readonly Played[];
}

export interface Played {
  readonly round: number;
  readonly key: string;
  /** Null if it posted no card. */
  readonly card: string | null;
  /** Where the tracker stood before, in a ruleset with its own schedule. */
  readonly from?: Turn;
}

/** The start or end of a round or turn. */
export type Moment = Extract<FightEvent, { round: number }>;

const START = "turnStart ";
const END = "turnEnd ";

/** Format 1 stored only `round` and `keys`. The cards of its events are unknown, so those stay played. */
export function readPassed({ round = 0, keys = [], ...rest }: Partial<Passed> = {}): Passed {
  const played = keys.map((key) => ({ round, key, card: "" }));
  return {
    round,
    keys,
    current: startedIn(keys).at(-1) ?? null,
    following: null,
    firstTurns: startedIn(keys).map((row) => ({ row, round })),
    unrolled: false,
    played,
    ...rest,
  };
}

export function hasPassed({ round, keys, played }: Passed, moment: Moment): boolean {
  const key = keyOf(moment);
  if (moment.round === round && keys.includes(key)) return true;
  return played.some((each) => each.round === moment.round && each.key === key);
}

export function withMoment(
  passed: Passed,
  moment: Moment,
  rows: Tracker["rows"],
  card: string | null = null,
): Passed {
  const [{ round }, key] = [moment, keyOf(moment)];
  const { keys, current, following, unrolled } = round === passed.round ? passed : readPassed();
  return {
    round,
    keys: [...keys.filter((each) => each !== key), key],
    ...(moment.kind === "turnStart" ? placeOf(moment.fighter, rows) : { current, following }),
    firstTurns: moment.kind === "turnStart" ? withTurn(passed, moment.fighter, round) : passed.firstTurns,
    unrolled,
    played: card === null ? passed.played : [...passed.played, { round, key, card }],
  };
}

/** Notes who is now below the row that has the turn. It gives the same object if nothing has changed. */
export function inPlace(passed: Passed, { rows }: Tracker): Passed {
  if (passed.current === null || !rows.includes(passed.current)) return passed;
  const { following } = placeOf(passed.current, rows);
  return following === passed.following ? passed : { ...passed, following };
}

/** Forgets events that stood through a step back and have been undone since, so that they come up again. */
export function withoutUndone(passed: Passed, isUndone: (card: string) => boolean): Passed {
  const isAheadOfIt = ({ round, key, from }: Played): boolean =>
    !from && (round === passed.round ? !passed.keys.includes(key) : round > passed.round);
  return {
    ...passed,
    played: passed.played.filter((each) => !isAheadOfIt(each) || !isUndone(each.card ?? "")),
  };
}

/** The events between what has been played and the tracker, in order. Skipped turns have theirs too. */
export function* dueMoments(start: Passed, tracker: Tracker): Generator<Moment, void> {
  for (
    let passed = start, next;
    (next = nextMoment(passed, tracker));
    passed = withMoment(passed, next, tracker.rows)
  )
    yield next;
}

function nextMoment(passed: Passed, tracker: Tracker): Moment | null {
  const { round, keys, current } = passed;
  const { rows, turn } = tracker;
  if (tracker.round === 0 || round > tracker.round) return null;
  if (round === 0) return { kind: "roundStart", round: tracker.round };

  const row = rowOf(passed, tracker);
  if (round === tracker.round && row >= (turn ?? -1)) return null;
  if (current !== null && keys.includes(START + current) && !keys.includes(END + current))
    return { kind: "turnEnd", round, fighter: current };
  const fighter = rows[row + 1];
  if (fighter !== undefined) return { kind: "turnStart", round, fighter };
  if (round === tracker.round) return null;
  return keys.includes("roundEnd") ? { kind: "roundStart", round: round + 1 } : { kind: "roundEnd", round };
}

/** Whether the tracker has stepped back behind what has been played. */
export function isAhead(passed: Passed, tracker: Tracker): boolean {
  if (passed.round !== tracker.round) return passed.round > tracker.round;
  const { rows, turn } = tracker;
  if (turn === null || turn >= rows.length) return false;
  if (rows[turn] !== passed.current) return rowOf(passed, tracker) >= turn;
  // The cursor waits just above a newcomer whose turn has yet to start, perhaps on another newcomer.
  if (!passed.keys.includes(START + passed.current)) return true;
  // A new order can bring someone round a second time. Their start is then listed after their end, which stands.
  return passed.keys.indexOf(END + passed.current) > passed.keys.indexOf(START + passed.current);
}

/** Whether an event comes after the start of the turn that the tracker shows. */
export function isAfter({ round, key }: Pick<Played, "round" | "key">, tracker: Tracker): boolean {
  if (round !== tracker.round) return round > tracker.round;
  const rowsFrom = (skipped: number): readonly string[] => tracker.rows.slice((tracker.turn ?? 0) + skipped);
  if (key.startsWith(START)) return rowsFrom(1).includes(key.slice(START.length));
  return key.startsWith(END) ? rowsFrom(0).includes(key.slice(END.length)) : key === "roundEnd";
}

/** What has been played once the tracker's step back is followed. `played` is what could not be taken back. */
export function steppedBack(passed: Passed, tracker: Tracker, played: readonly Played[]): Passed {
  const { round, rows, turn } = tracker;
  const wholeRound = ["roundStart", ...veterans(passed, tracker).flatMap((id) => [START + id, END + id])];
  const keys = (round === passed.round ? passed.keys : wholeRound).filter(
    (key) => round > 0 && !isAfter({ round, key }, tracker),
  );
  // Someone who has not had this turn yet, such as a newcomer, starts it next.
  const row = (turn ?? 0) - (keys.includes(START + (rows[turn ?? 0] ?? "")) ? 0 : 1);
  return {
    round,
    keys,
    current: rows[row] ?? null,
    following: rows[row + 1] ?? null,
    firstTurns: passed.firstTurns.filter((each) => !isAfter({ ...each, key: START + each.row }, tracker)),
    // Once a turn has ended, whoever is above the tracker came in later and has no claim to the first turn.
    unrolled: round === passed.round && passed.unrolled && (!turn || !hasEnded(passed.keys)),
    played,
  };
}

/** Taking an event back can change the order. The tracker keeps its row, counting only those in both orders. */
export function sameRow({ rows, turn }: Tracker, now: readonly string[]): number | null {
  if (turn === null) return null;
  const above = rows.slice(0, turn).filter((id) => now.includes(id)).length;
  const fighter = now.filter((id) => rows.includes(id))[above];
  return fighter === undefined ? turn : now.indexOf(fighter);
}

/** The turn to go back to in a ruleset's own schedule. If its fighter has been deleted, it is the one before. */
export function turnBefore(turn: Turn, earlier: readonly Played[], { rows }: Tracker): Turn {
  const turns = [...earlier.flatMap(({ from }) => from ?? []), turn].filter(
    ({ round }) => round === turn.round,
  );
  return (
    turns.findLast(({ current }) => current === null || rows.includes(current)) ?? { ...turn, current: null }
  );
}

/** Whether initiative has come in since the fight's first turn began, and put someone else at the top. */
export function beganTooSoon({ unrolled, keys, current }: Passed, { round, rows, turn }: Tracker): boolean {
  return unrolled && round === 1 && !!turn && rows[turn] === current && !hasEnded(keys);
}

function hasEnded(keys: readonly string[]): boolean {
  return keys.some((key) => key.startsWith(END));
}

/** The row whose turn started last, among those still in the tracker. */
function rowOf({ round, current, following, keys }: Passed, tracker: Tracker): number {
  const { rows, turn } = tracker;
  if (current === null) return -1;
  if (rows.includes(current)) return rows.indexOf(current);
  const started = rows.indexOf(startedIn(keys).findLast((id) => rows.includes(id)) ?? "");
  // A newcomer who came in above the deleted row has had no turn, and is owed none in this round.
  const gap = Math.min(rows.indexOf(following ?? ""), round === tracker.round ? (turn ?? 0) : Infinity);
  return Math.max(started, gap - 1);
}

/** The rows that had a turn in the tracker's round. In a round from before the record begins, all did. */
function veterans({ firstTurns }: Passed, { round, rows }: Tracker): readonly string[] {
  const begun = firstTurns.flatMap((each) => (each.round <= round ? each.row : []));
  return begun.length === 0 ? rows : rows.filter((id) => begun.includes(id));
}

function withTurn({ firstTurns }: Passed, row: string, round: number): Passed["firstTurns"] {
  return firstTurns.some((each) => each.row === row) ? firstTurns : [...firstTurns, { row, round }];
}

function placeOf(current: string, rows: Tracker["rows"]): Pick<Passed, "current" | "following"> {
  const row = rows.indexOf(current);
  return { current, following: row < 0 ? null : (rows[row + 1] ?? null) };
}

function startedIn(keys: readonly string[]): string[] {
  return keys.filter((key) => key.startsWith(START)).map((key) => key.slice(START.length));
}

function keyOf(moment: Moment): string {
  return "fighter" in moment ? `${moment.kind} ${moment.fighter}` : moment.kind;
}
