import { orderFor } from "../../documents/act-options.ts";
import { currentTargets, situationFor } from "../../foundry/situation.ts";
import { send } from "../../foundry/socket.ts";
import { objection } from "../../rules/core/engine/attempt.ts";
import type { Offer } from "../../rules/core/offer.ts";
import { loadLayouts } from "../ruleset-uis.ts";

export interface Shooter {
  readonly actor: Actor.Implementation;
  readonly name: string;
  readonly offer: Offer | undefined;
}

/** Each actor's first attack that would go ahead against the user's targets, or else its first of all. */
export async function planVolley(actors: readonly Actor.Implementation[]): Promise<Shooter[]> {
  const [leader] = actors;
  const ruleset = leader?.ruleset;
  if (!leader || !ruleset) return [];
  const { actionMenu } = await loadLayouts(ruleset);
  const situation = situationFor(leader, ruleset);
  const targets = currentTargets();
  const aimedAt = targets.flatMap((id) => situation.fighters.get(id) ?? []);

  return actors.flatMap((actor) => {
    const fighter = situation.fighters.get(actor.uuid);
    if (!fighter || targets.includes(fighter.id)) return [];
    const attacks = actionMenu
      .offers(fighter, situation, aimedAt)
      .filter(({ group, ask }) => group === "attack" && !ask);
    const goesAhead = ({ action, item, choices = {} }: Offer): boolean =>
      !objection(ruleset, situation, {
        actor: fighter.id,
        action,
        item,
        choices,
        targets,
        byGm: true,
        volley: true,
      });
    return { actor, name: fighter.name, offer: attacks.find(goesAhead) ?? attacks[0] };
  });
}

export async function fireVolley(shooters: readonly Shooter[]): Promise<void> {
  const targets = currentTargets();
  const orders = shooters.flatMap(({ actor, offer }) =>
    offer ? orderFor(actor, offer.action, { ...offer, targets }) : [],
  );
  if (orders.length > 0) await send({ kind: "act", orders });
}
