import type { Refusal } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { text } from "../rules/core/text.ts";
import type { RequestBody } from "./request.ts";
import type { World } from "./world.ts";

/** Resolving never awaits, so whatever a request needs is fetched first. A failure is given as a refusal. */
export async function loadRulesFor(world: World, body: RequestBody): Promise<Refusal | null> {
  const ruleset = rulesetOf(world, body);
  if (!ruleset) return null;
  try {
    await world.load(ruleset, "orders" in body ? body.orders.map(({ action }) => action) : []);
    return null;
  } catch {
    return { reason: text("loading.refused", { game: text(`${ruleset.id}.name`) }) };
  }
}

function rulesetOf(world: World, body: RequestBody): Ruleset | undefined {
  if ("card" in body) return world.ruleset(world.card(body.card)?.ruleset ?? "");
  if (body.kind === "map") return world.identify(body.fighter)?.ruleset;
  if (body.kind === "event" && body.event.kind === "time")
    return world.identify(body.event.fighters[0] ?? "")?.ruleset;
  const fighter = "orders" in body ? body.orders[0]?.actor : world.combatants(body.fight)[0];
  return world.identify(fighter ?? "")?.ruleset;
}
