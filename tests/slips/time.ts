import { isLive } from "../../src/referee/card.ts";
import { same } from "../../src/rules/core/data.ts";
import { storedState } from "../support/memory-world.ts";

const nameOf = ({ kind, round, fighter = "" }) => `${round} ${kind} ${fighter}`.trim();

function fail(message) {
  throw new Error(`Time: ${message}`);
}

/** The GM's corrections, and the Death Save itself. */
const TIMELESS = ["damage", "heal", "deathSave"];

/** Where each ruleset notes the round that a budget belongs to. */
const ROUND_PATHS = ["turn.stamp", "turn.round", "reacted.round", "round.number"];

/** Each due event happens once, in order. This sees what a module would, and never reads the Referee's cursor. */
export function watchTime(table) {
  const { arena, world } = table;
  const schedule = arena.ruleset.schedule === "own" ? watchOwnSchedule(table) : watchTracker(table);
  const cardsThatAre = (...states) => world.cards().filter(({ state }) => states.includes(state));
  const askedIn = new Map();
  let beforeNext = null;
  let stoodAhead = [];

  function checkOpenEvents(order) {
    for (const { event, parts } of cardsThatAre("waiting").filter((card) => card.event?.round)) {
      const isOver = !schedule.isAhead(event) && nameOf(event) !== nameOf(turnShown(arena));
      const isSave = parts[0].prompt?.memo?.step === "deathSave";
      if (isSave && isOver) fail(`the Death Save of ${nameOf(event)} outlasts its turn`);
      if (!order || TIMELESS.includes(order.action)) continue;
      // Those who are not in the tracker are in no fight, so what they do among themselves waits for nothing in it.
      if (![order.actor, ...order.targets].some((id) => arena.fight.order.includes(id))) continue;
      if (isSave ? order.actor === event.fighter : isOver)
        fail(`${order.actor} acted before ${nameOf(event)} was settled`);
    }
  }

  function checkCosts({ id, steps, event }) {
    if (!askedIn.has(id) && steps.length > 0) askedIn.set(id, event?.round ?? arena.fight.round);
    for (const { subject, path, after } of steps.slice(1).flatMap(({ changes }) => changes))
      if (ROUND_PATHS.includes(path) && Number(String(after).split(":").at(-1)) > askedIn.get(id))
        fail(`a late answer on card ${Number(id)} cost ${subject} some of a later round`);
  }

  function checkNoTrace() {
    const [turn, state] = beforeNext;
    // A step back takes back every event beyond the tracker that it can, even one that stood there before Next.
    const tookMore = stoodAhead.some(({ id }) => !isLive(world.card(id)));
    if (turn !== table.turn() || (!tookMore && !same(state, storedState(arena))))
      fail("Next and Previous left a trace");
  }

  return {
    before(step) {
      const isSettled = cardsThatAre("waiting", "held").length === 0;
      if (step.kind === "next") beforeNext = isSettled && [table.turn(), storedState(arena)];
      // Previous Turn goes up one row, so it cannot return to a line that left the tracker as its turn ended.
      else if (beforeNext && !arena.fighters.has(beforeNext[0].replace(/^\d+ /, ""))) beforeNext = null;
      if (step.kind === "next") stoodAhead = schedule.ahead?.() ?? [];
      schedule.before(step);
    },
    after(step, reply, saved) {
      if (table.isAway()) return;
      schedule.after(step, reply, saved);
      if (step.isAtOnce && beforeNext) checkNoTrace();
      checkOpenEvents(reply.card?.steps.length > 0 && step.order);
      saved.forEach(checkCosts);
    },
  };
}

function turnShown({ fight }) {
  return { kind: "turnStart", round: fight.round, fighter: fight.current };
}

/** The model is the set of events that have happened, and the last of them. A step back forgets the later ones. */
function watchTracker({ arena, world }) {
  let [past, last] = [[], { kind: "roundEnd", round: 0 }];
  /** The tracker's rows, with the deleted still in their places. */
  let rows = [];
  let [standing, gone] = [[], []];
  /** The events in `past` that were passed over because their fighter was gone. */
  const missed = new Set();
  /** A round in which the order changed has no one right order of turns. Each must still come only once. */
  const reordered = new Set();
  const isMuddled = ({ round }) => reordered.has(round);

  const isGone = ({ fighter }) => fighter !== undefined && !arena.fight.order.includes(fighter);
  const turnCards = () => world.cards().filter((card) => isLive(card) && card.event?.round);
  const hasHappened = (moment) =>
    [...past, ...turnCards().map(({ event }) => event)].some((each) => nameOf(each) === nameOf(moment));
  const shown = () => turnShown(arena);
  const isAhead = (moment) => rank(moment) > rank(shown());
  const ahead = () => turnCards().filter(({ event }) => !isGone(event) && isAhead(event));

  /** A new order can bring someone round a second time. The end of their first turn is then behind the tracker. */
  function endedEarlier({ id, event }) {
    const isTheirs = event.kind === "turnEnd" && event.fighter === arena.fight.current;
    return isMuddled(event) && isTheirs && turnCards().some((card) => card.id > id && !isAhead(card.event));
  }

  function rank({ kind, round, fighter }) {
    const inRound = { roundStart: -1, roundEnd: 999 }[kind];
    return round * 1000 + (inRound ?? 2 * rows.indexOf(fighter) + Number(kind === "turnEnd"));
  }

  function successor({ kind, round, fighter }) {
    if (kind === "roundEnd") return { kind: "roundStart", round: round + 1 };
    if (kind === "turnStart") return { kind: "turnEnd", round, fighter };
    const next = rows[rows.indexOf(fighter) + 1];
    return next ? { kind: "turnStart", round, fighter: next } : { kind: "roundEnd", round };
  }

  /** Follows the tracker, passes over what needs no playing, and gives the next event that does. */
  function due(heard) {
    const listed = [...arena.fight.order];
    rows.forEach((id, i) => listed.includes(id) || listed.splice(listed.indexOf(rows[i - 1]) + 1, 0, id));
    // A line that Undo brings back changes the order as a newcomer does, and has not had the turns that it missed.
    const back = gone.filter((fighter) => !isGone({ fighter }));
    past = past.filter((moment) => !(missed.has(moment) && back.includes(moment.fighter)));
    if (last.kind !== "roundEnd" && past.length > 2 && (!same(rows, listed) || back.length > 0))
      reordered.add(last.round).add(arena.fight.round);
    [rows, gone] = [listed, listed.filter((fighter) => isGone({ fighter }))];
    if (isAhead(last)) {
      past = past.filter((moment) => !isAhead(moment));
      last = {
        kind: "turnEnd",
        round: arena.fight.round,
        fighter: rows[rows.indexOf(arena.fight.current) - 1],
      };
    }
    for (let next; !isAhead((next = successor(last))); last = next)
      if (!hasHappened(next) && (!isGone(next) || same(next, heard))) return next;
      else {
        if (!hasHappened(next)) missed.add(next);
        past.push(next);
      }
    return null;
  }

  world.allows = ({ wish: { event } }) => {
    const expected = due(event);
    // The turn of someone who has been deleted need not end at all, so its end may also come late.
    if (isGone(event) && !same(expected, event)) return true;
    if (isMuddled(event) ? turnCards().some((card) => same(card.event, event)) : !same(expected, event))
      fail(`${nameOf(event)} was played when ${expected ? nameOf(expected) : "nothing"} was due`);
    past.push((last = event));
    return true;
  };

  return {
    isAhead,
    ahead,
    before(step) {
      if (step.kind === "previous") standing = ahead();
    },
    after(step, reply) {
      if (step.kind === "rollAll" && arena.fight.current !== arena.fight.order[0])
        fail("round 1 does not start from the top");
      const late = due();
      if (
        late &&
        !isMuddled(late) &&
        !world.cards().some(({ state }) => state === "waiting" || state === "held")
      )
        fail(`${nameOf(late)} never happened`);
      const kept =
        step.kind === "previous" && ahead().find((card) => !standing.includes(card) && !endedEarlier(card));
      if (kept && !reply.refused) fail(`${nameOf(kept.event)} was not taken back, and the GM was not told`);
    },
  };
}

/** The ruleset moves the tracker. The model is the list of turns that Next has left. */
function watchOwnSchedule(table) {
  const { arena, world } = table;
  let left = [];
  let [turn, reached] = [null, 1];

  return {
    before: () => (turn = arena.fight && table.turn()),
    after(step, reply, saved) {
      const isHeld = world.cards().some(({ state, event }) => state === "held" && event?.kind === "next");
      if (step.kind === "previous" && isHeld) fail("a held step outlasts a step back");
      if (step.kind === "next" && !reply.refused) left.push(turn);
      else if (step.kind === "previous" && reply.refused) {
        if (table.turn() !== turn) fail("a step back was refused, and the tracker moved");
      } else if (step.kind === "previous") {
        const expected = left.pop();
        if (expected && table.turn() !== expected) fail(`stepped back to ${table.turn()}, not ${expected}`);
      } else if (
        table.turn() !== turn ||
        ["delete", "comeBack"].includes(step.kind) ||
        saved.some(({ event }) => event)
      )
        left = [];

      const begun = world
        .cards()
        .filter(isLive)
        .flatMap(({ steps }) => steps.flatMap(({ changes }) => changes))
        .flatMap(({ kind, before, after }) =>
          kind === "turn" && after.round > before.round ? after.round : [],
        );
      if (new Set(begun).size < begun.length) fail("a round began twice");
      const isPeopled = arena.fight.order.some((id) => !arena.fighters.get(id).statuses.includes("dead"));
      if (arena.fight.round > reached && isPeopled && !begun.includes(arena.fight.round))
        fail(`round ${arena.fight.round} never began`);
      reached = arena.fight.round;
      if (begun.some((round) => round > arena.fight.round)) fail("a round that has not come has begun");
      if (arena.fight.current !== null && !arena.fighters.has(arena.fight.current))
        fail("someone who is gone has the turn");
    },
  };
}
