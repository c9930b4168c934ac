import type { FightEvent } from "../rules/core/order.ts";
import type { Change, Turn } from "../rules/core/outcome.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { ROUND_SECONDS } from "../rules/core/situation.ts";
import type { PlayContext } from "./card-builder.ts";
import type { Card } from "./card.ts";
import { withMoment, type Passed } from "./passed.ts";
import type { Plan } from "./undo.ts";
import type { SituationQuery, World } from "./world.ts";

/** What an event is played on. The tracker may have moved on by then, and the rules see it where it was. */
export function eventContext(
  world: World,
  ruleset: Ruleset,
  fight: string,
  event: FightEvent,
  where: Pick<SituationQuery, "scene" | "tokens"> = { scene: null },
): PlayContext {
  const query = event.kind === "time" ? { fighters: event.fighters, fight: null } : { fighters: [], fight };
  const situation = world.situation(ruleset, { ...query, scene: where.scene, tokens: where.tokens });
  const context = { ruleset, situation, dice: world.dice, read: world.read };
  if (!("round" in event)) return context;
  const order = situation.fight?.order ?? [];
  const current = "fighter" in event ? event.fighter : order.at(event.kind === "roundStart" ? 0 : -1);
  return inTurn(context, { round: event.round, current: current ?? null });
}

/** The same context with the tracker and the game's clock put back to a turn. */
export function inTurn(context: PlayContext, turn: Turn): PlayContext {
  const { fight, gameTime } = context.situation;
  if (!fight) return context;
  const then = gameTime - (fight.round - turn.round) * ROUND_SECONDS;
  return { ...context, situation: { ...context.situation, fight: { ...fight, ...turn }, gameTime: then } };
}

/** How far a card's fight will have been played once these changes are written, if they move that on. */
export function passedAfter(
  world: World,
  card: Card,
  changes: readonly Change[],
  posted: boolean,
): Passed | undefined {
  const { fight, event, when } = card;
  if (fight === null || !when?.turn) return undefined;
  const passed = world.passed(fight);
  const id = posted ? card.id : null;
  if (event && "round" in event) {
    const { rows = [], unrolled = false } = world.tracker(fight) ?? {};
    const next = withMoment(passed, event, rows, id);
    const begins = event.kind === "roundStart" && event.round === 1;
    return begins ? { ...next, unrolled } : next;
  }
  if (world.ruleset(card.ruleset)?.schedule !== "own") return undefined;

  const from = when.turn;
  const to = changes.find((change) => change.kind === "turn")?.after;
  if (event?.kind === "fightStart") return { ...passed, ...(to ?? from), played: [] };
  // New initiatives can change who is in which row, but not whose turn it is.
  if (!to && event?.kind !== "next") return undefined;
  const step = { round: from.round, key: "next", card: id, from };
  return { ...passed, ...(to ?? from), played: [...passed.played, step] };
}

/** Undoing a step of a ruleset's own schedule takes the tracker back to before it, past any later steps. */
export function passedAfterUndo(world: World, { fight, ruleset }: Card, plan: Plan): Passed | undefined {
  if (fight === null || world.ruleset(ruleset)?.schedule !== "own" || !world.tracker(fight)) return undefined;
  const passed = world.passed(fight);
  const undone = new Set(plan.undone.map(({ id }) => id));
  const first = passed.played.findIndex(({ card }) => undone.has(card ?? ""));
  const to = plan.changes.find((change) => change.kind === "turn")?.after;
  if (first < 0 && !to) return undefined;
  return { ...passed, ...to, played: passed.played.slice(0, first < 0 ? 0 : first) };
}
