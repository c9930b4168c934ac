import { refuse } from "../rules/core/refusal.ts";
import type { FightEvent, Order } from "../rules/core/order.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import type { Situation } from "../rules/core/situation.ts";
import { text } from "../rules/core/text.ts";
import type { Card } from "./card.ts";
import type { RequestBody } from "./request.ts";
import type { World } from "./world.ts";

export function requireGm(world: World, sender: string): void {
  if (!world.isGm(sender)) refuse(text("refuse.gmOnly"));
}

export function requireOwner(world: World, sender: string, fighter: string): void {
  if (world.isGm(sender) || world.owns(sender, fighter)) return;
  refuse(text("referee.notYours", { name: world.identify(fighter)?.name ?? "?" }));
}

/** The one ruleset that all these fighters play. */
export function commonRuleset(world: World, fighters: readonly string[]): Ruleset {
  const [first, ...others] = fighters.map((id) => world.identify(id) ?? refuse(text("refuse.gone")));
  if (!first) refuse(text("referee.nobody"));
  const stranger = others.find(({ ruleset }) => ruleset !== first.ruleset);
  if (!stranger) return first.ruleset;
  const [game, otherGame] = [text(`${first.ruleset.id}.name`), text(`${stranger.ruleset.id}.name`)];
  return refuse(text("referee.mixed", { name: first.name, game, other: stranger.name, otherGame }));
}

/** Everyone that some orders name, the first actor first. */
export function namedIn(orders: readonly Order[]): string[] {
  return orders.flatMap(({ actor, targets }) => [actor, ...targets]);
}

export function namedOnCard({ parts, cast }: Card): string[] {
  return [...namedIn(parts.flatMap(({ order }) => order ?? [])), ...cast.map(({ id }) => id)];
}

/** Checks that the sender may give these orders, and marks what only the Referee may say of them. */
export function authorised(
  world: World,
  sender: string,
  { orders, volley, ask }: RequestBody<"act">,
): Order[] {
  const isVolley = !ask && (orders.length > 1 || !!volley);
  if (isVolley || ask) requireGm(world, sender);
  return orders.map((order) => {
    requireOwner(world, sender, order.actor);
    for (const { fighter } of order.reactions ?? []) requireOwner(world, sender, fighter);
    return { ...order, byGm: world.isGm(sender), volley: isVolley, ...(ask && { asked: ask }) };
  });
}

/** Players roll their own initiative, once, and end their own turn. The rest of the tracker is the GM's. */
export function authoriseEvent(
  world: World,
  sender: string,
  event: FightEvent,
  { fight, fighters }: Situation,
): void {
  if (world.isGm(sender)) return;
  if (event.kind === "next" && fight?.current) return requireOwner(world, sender, fight.current);
  if (event.kind !== "initiative") return requireGm(world, sender);
  for (const id of event.fighters) {
    requireOwner(world, sender, id);
    const fighter = fighters.get(id);
    if (fighter && fighter.initiative !== null) refuse(text("referee.rolledAlready", { name: fighter.name }));
  }
}
