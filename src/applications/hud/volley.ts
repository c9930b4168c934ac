import { orderFor } from "../../documents/act-options.ts";
import { currentTargets, situationFor } from "../../foundry/situation.ts";
import { send } from "../../foundry/socket.ts";
import { actorAt } from "../../foundry/tokens.ts";
import { say } from "../../foundry/words.ts";
import { text, type Word } from "../../rules/core/text.ts";
import { loadLayouts } from "../ruleset-uis.ts";
import { planVolley, type Shooter } from "./plan-volley.ts";

export interface VolleyView {
  readonly shooters: readonly { readonly name: string; readonly attack: string }[];
  readonly aimed: boolean;
  readonly ready: boolean;
}

export async function volleyView(actors: readonly Actor.Implementation[]): Promise<VolleyView> {
  const shooters = await planFor(actors);
  const aimed = currentTargets().length > 0;
  return {
    shooters: shooters.map((each) => ({ name: each.fighter.name, attack: aimed ? say(wordsFor(each)) : "" })),
    aimed,
    ready: shooters.some(({ shots }) => shots.length > 0),
  };
}

export async function fireVolley(actors: readonly Actor.Implementation[]): Promise<void> {
  const orders = (await planFor(actors)).flatMap(({ fighter, shots }) => {
    const actor = actorAt(fighter.id);
    return actor ? shots.map(({ order }) => orderFor(actor, order.action, order)) : [];
  });
  if (orders.length > 0) await send({ kind: "act", orders, volley: true });
}

async function planFor(actors: readonly Actor.Implementation[]): Promise<Shooter[]> {
  const [leader] = actors;
  const ruleset = leader?.ruleset;
  if (!leader || !ruleset) return [];
  const { actionMenu } = await loadLayouts(ruleset);
  const situation = situationFor(leader, ruleset);
  const targets = currentTargets().flatMap((id) => situation.fighters.get(id) ?? []);
  const fighters = actors.flatMap(({ uuid }) => situation.fighters.get(uuid) ?? []);
  return planVolley(
    { ruleset, actionMenu, situation },
    fighters.filter((each) => !targets.includes(each)),
    targets,
  );
}

function wordsFor({ fighter, shots, obstacle = "" }: Shooter): Word {
  const [first] = shots;
  if (!first) return text("hand.volley.leftOut", { reason: obstacle });
  const { item, label } = first.offer;
  return text("hand.volley.shots", {
    attack: [fighter.items.find(({ id }) => id === item)?.name ?? [], label].flat(),
    count: shots.length,
    targets: [...new Set(shots.map(({ target }) => target))].map(({ name }) => name),
  });
}
