import type { RequestBody } from "../referee/request.ts";
import { isMovedByReferee } from "./changes.ts";
import { centreOf } from "./map.ts";
import { optional } from "./optional.ts";
import { actorAt, combatOf } from "./situation.ts";
import { holdsSeat, send } from "./socket.ts";
import { dismissStrays } from "./summons.ts";

type Token = TokenDocument.Implementation;
type Moved = Extract<RequestBody<"event">["event"], { kind: "moved" }>;

interface Move {
  readonly token: Token;
  readonly event: Moved;
  /** Whether a user dragged it or used the keys. A move made by code or by Foundry's own undo is nobody's own. */
  readonly byHand: boolean;
}

/** The moves of one update, which has several when a selection is dragged. */
let moves: Move[] = [];
let reporting = 0;

/** Every client hears of a change to the map, so only the referee's tab reports it. */
export function watchTheMap(): void {
  Hooks.on("moveToken", noteMove);
  Hooks.on("createToken", (token) => void checkLinks(token));
  Hooks.on("deleteToken", (token) => void checkLinks(token));
  Hooks.on("deleteActor", (actor) => void checkPartners(actor));
  Hooks.on("deleteActor", (actor) => tidyTracker(actor));
  Hooks.on("deleteCombatant", () => tidyTracker());
  Hooks.on("deleteCombat", () => tidyTracker());
}

function tidyTracker(gone?: Actor.Implementation): void {
  if (holdsSeat()) optional("Tidying the tracker", () => dismissStrays(gone));
}

function noteMove(token: Token, { method, origin }: TokenDocument.MovementOperation): void {
  const { actor, parent: scene } = token;
  if (!holdsSeat() || !actor?.ruleset || !scene || isMovedByReferee(token)) return;
  const [from, to] = [centreOf(scene, origin), centreOf(scene, token._source)];
  const byHand = method !== "api" && method !== "undo";
  if (moves.length === 0) queueMicrotask(() => void reportMoves());
  moves.push({ token, byHand, event: { kind: "moved", fighter: actor.uuid, from, to } });
}

async function reportMoves(): Promise<void> {
  const batch = moves;
  const together = batch.map(({ event }) => event.fighter);
  moves = [];
  reporting++;
  try {
    await Promise.all(batch.map((move) => report({ ...move, event: { ...move.event, together } })));
  } finally {
    reporting--;
  }
  // Between two quick steps a captive has not caught up yet, and is not out of reach.
  if (reporting === 0 && batch[0]) await checkLinks(batch[0].token);
}

async function report({ token: { id, actor, parent: scene }, event, byHand }: Move): Promise<void> {
  if (!id || !actor || !scene) return;
  const where = { open: true, scene: scene.id, tokens: [id] };
  const fight = byHand ? combatOf(actor, scene)?.id : undefined;
  if (fight) await send({ kind: "event", fight, event }, where);
  else if (linkedOn(scene).length > 0) await send({ kind: "map", fighter: actor.uuid, moved: event }, where);
}

/** Has the Referee end what a change to a token has pulled loose, so that icons and macros show it at once. */
async function checkLinks({ parent: scene, actorLink, actorId }: Token): Promise<void> {
  if (!holdsSeat() || !scene) return;
  const oneOfEach = new Map(linkedOn(scene).map((actor) => [actor.ruleset, actor]));
  // A linked actor outlives its token, and keeps its own end.
  const own = actorLink ? game.actors.get(actorId ?? "") : undefined;
  for (const { uuid } of new Set([...oneOfEach.values(), ...(own && isLinked(own) ? [own] : [])]))
    await send({ kind: "map", fighter: uuid }, { open: true, quiet: true, scene: scene.id, tokens: [] });
}

/** A deleted actor's tokens stay on the map, so no change to a token tells of it. */
async function checkPartners(gone: Actor.Implementation): Promise<void> {
  if (!holdsSeat()) return;
  const [partner] = gone.ruleset?.linkedTo?.(gone.toFighter()).filter((id) => actorAt(id)) ?? [];
  if (partner) await send({ kind: "map", fighter: partner }, { open: true, quiet: true, tokens: [] });
}

function linkedOn(scene: Scene.Implementation): Actor.Implementation[] {
  return scene.tokens.contents.flatMap(({ actor }) => (actor && isLinked(actor) ? actor : []));
}

function isLinked(actor: Actor.Implementation): boolean {
  return !!actor.ruleset?.linkedTo?.(actor.toFighter()).length;
}
