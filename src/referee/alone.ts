import { Refused } from "../rules/core/refusal.ts";
import { text } from "../rules/core/text.ts";
import { authorised, commonRuleset, namedIn } from "./authorise.ts";
import { blankCard } from "./card.ts";
import { writeSafely } from "./commit.ts";
import { loadRulesFor } from "./load-rules.ts";
import { Resolver } from "./resolver.ts";
import { readRequest, type Reply, type Request, type RequestBody } from "./request.ts";
import { draft, type Draft, type PlayContext } from "./card-builder.ts";
import type { World } from "./world.ts";

/**
 * With no GM connected, a player's own tab rolls. What touches only their own actors is applied; an attack is
 * shown and not applied. The card is the player's, so no referee will ever act on it.
 */
export async function playAlone(world: World, input: unknown, user: string): Promise<Reply> {
  const request = readRequest(input);
  if ("reason" in request) return { refusal: request };
  const failure = await loadRulesFor(world, request.wish);
  if (failure) return { refusal: failure };
  try {
    const { card, changes } = drafted(world, request, user);
    const orders = card.parts.flatMap(({ order }) => order ?? []);
    const touched = [...namedIn(orders), ...changes.map(({ subject }) => subject)];
    const applies =
      touched.every((id) => world.owns(user, id)) && !orders.some(({ action }) => action === "attack");
    const missed = applies ? await writeSafely(world, changes) : [];
    const state = !applies ? "unapplied" : missed.length > 0 ? "conflict" : "applied";
    await world.save({ ...card, state, missed, steps: [] });
    return { card: card.id };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}

function drafted(world: World, request: Request, user: string): Omit<Draft, "positions"> {
  const { wish } = request;
  if (wish.kind === "act" && !wish.appeal) return acted(world, request, wish, user);
  if (wish.kind !== "event" || wish.event.kind !== "initiative")
    throw new Refused({ reason: text("referee.noGm") });
  const { card, writing } = new Resolver(world, request, user, world.now()).resolve();
  return { card, changes: writing.changes };
}

function acted(world: World, request: Request, wish: RequestBody<"act">, user: string): Draft {
  const fighters = namedIn(wish.orders);
  const ruleset = commonRuleset(world, fighters);
  const orders = authorised(world, user, wish);
  const situation = world.situation(ruleset, {
    fighters,
    fight: null,
    scene: request.scene,
    tokens: request.tokens,
  });
  const context: PlayContext = { ruleset, situation, dice: world.dice, read: world.read };
  return draft(context, blankCard(request, user, ruleset.id), (builder) =>
    builder.playOrders(orders).map((part) => builder.answerFor(part, (question) => question.fallback)),
  );
}
