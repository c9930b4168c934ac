import { copy, valueAt, type Json } from "../rules/core/data.ts";
import type { Change } from "../rules/core/outcome.ts";
import type { Point } from "../rules/core/space.ts";
import { fixtureAt, switchFixture } from "./fixtures.ts";
import { cornerAt, placeOf } from "./map.ts";
import { actorAt, tokenNear } from "./tokens.ts";
import { asStored } from "./stored.ts";
import { describeSummon, dismiss, summon } from "./summons.ts";

/** What Foundry has stored where a change writes. */
export function readStored(change: Change): Json | undefined {
  if (change.kind === "clock") return game.time.worldTime;
  if (change.kind === "turn" || change.kind === "fight") {
    const combat = game.combats.get(change.subject);
    const fight = combat?.ruleset && combat.toFight(combat.ruleset);
    if (!fight) return undefined;
    return change.kind === "turn"
      ? { round: fight.round, current: fight.current }
      : valueAt(fight.state, change.path);
  }
  const actor = actorAt(change.subject);
  if (change.kind === "fighter") return actor ? describeSummon(actor) : null;
  if (!actor) return undefined;
  switch (change.kind) {
    case "field": {
      // A copy, because Foundry updates a stored list in place, and a card keeps this as its `before`.
      const document = change.item === null ? actor : actor.items.get(change.item);
      return copy(valueAt(document?.stored, change.path));
    }
    case "item": {
      const item = actor.items.get(change.item);
      return item ? asStored(item) : null;
    }
    case "fixture":
      return fixtureAt(change.path)?.state;
    case "status":
      return actor.statuses.has(change.status);
    case "initiative":
      return game.combats.get(change.fight)?.combatantOf(change.subject)?.initiative;
    case "place": {
      const token = tokenNear(actor, game.scenes.get(change.scene), change.before, change.after);
      const place = token && placeOf(token);
      return place ? { x: place.x, y: place.y } : undefined;
    }
  }
}

/** Writes through the documents: fighters side by side, and each one's writes in order. */
export async function writeChanges(changes: readonly Change[]): Promise<void> {
  const summons = changes.filter((change) => change.kind === "fighter");
  for (const { after } of summons) await summon(after);

  const fightOf = (change: Change): string => (change.kind === "initiative" ? change.fight : change.subject);
  const subjects = [...new Set(changes.map(fightOf))];
  const results = await Promise.allSettled(
    subjects.map((subject) =>
      writeTo(
        subject,
        changes.filter((change) => fightOf(change) === subject),
      ),
    ),
  );
  for (const { subject, after } of summons) if (after === null) await dismiss(subject);

  // The Referee reads everything back, and the card shows what did not land.
  for (const result of results)
    if (result.status === "rejected") console.warn("Flatline | A write failed.", result.reason);
}

async function writeTo(subject: string, changes: readonly Change[]): Promise<void> {
  const [first] = changes;
  if (first?.kind === "clock") return void (await game.time.advance(first.after - first.before));
  const actor = actorAt(subject);
  if (!actor) return game.combats.get(subject)?.commit(changes);
  await actor.commit(changes);
  for (const change of changes) {
    if (change.kind === "fixture") await switchFixture(change.path, change.after);
    if (change.kind !== "place") continue;
    const token = tokenNear(actor, game.scenes.get(change.scene), change.before);
    if (token) await displace(token, change.after);
  }
}

const displacing = new Set<TokenDocument.Implementation>();

/** The rules have already moved whatever goes with such a token. */
export function isMovedByReferee(token: TokenDocument.Implementation): boolean {
  return displacing.has(token);
}

/** Displacement passes walls and costs the token none of its own movement. */
async function displace(token: TokenDocument.Implementation, to: Point): Promise<void> {
  if (!token.parent) return;
  displacing.add(token);
  try {
    await token.move([{ ...cornerAt(token.parent, to, token), action: "displace" }]);
  } finally {
    displacing.delete(token);
  }
}
