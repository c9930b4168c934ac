import { objection } from "../../rules/core/engine/attempt.ts";
import type { Fighter } from "../../rules/core/fighter.ts";
import type { Offer } from "../../rules/core/offer.ts";
import type { Order } from "../../rules/core/order.ts";
import type { ActionMenu, Ruleset } from "../../rules/core/ruleset.ts";
import type { Situation } from "../../rules/core/situation.ts";
import { text, type Word } from "../../rules/core/text.ts";

/** These stand among the attacks of a gun that cannot fire. */
const UPKEEP = ["reload", "unjam"];

export interface Shot {
  readonly offer: Offer;
  readonly target: Fighter;
  readonly order: Order;
}

export interface Shooter {
  readonly fighter: Fighter;
  readonly shots: readonly Shot[];
  /** Why they are left out, if they are. */
  readonly obstacle?: Word;
}

interface Field {
  readonly ruleset: Ruleset;
  readonly actionMenu: ActionMenu;
  readonly situation: Situation;
}

/**
 * Gives each fighter their first attack that would go ahead, at its full rate of fire, against whichever target has
 * drawn the fewest attackers. Someone splits their fire only if a target would otherwise draw none.
 */
export function planVolley(
  field: Field,
  fighters: readonly Fighter[],
  targets: readonly Fighter[],
): Shooter[] {
  const drawn = new Map(targets.map((target) => [target, 0]));
  const draw = ({ target }: Shot): void => void drawn.set(target, (drawn.get(target) ?? 0) + 1);
  const leastDrawn = (): Fighter[] => [...drawn].sort((a, b) => a[1] - b[1]).map(([target]) => target);
  const objectionTo = ({ order }: Shot): Word | undefined =>
    objection(field.ruleset, field.situation, { ...order, byGm: true, volley: true })?.reason;

  const shooters = fighters.map((fighter): Shooter => {
    const attacks = leastDrawn().flatMap((target) => attacksOn(field, fighter, target));
    const shot = attacks.find((each) => !objectionTo(each));
    if (!shot)
      return {
        fighter,
        shots: [],
        obstacle: (attacks[0] && objectionTo(attacks[0])) ?? text("hud.noAttack"),
      };
    draw(shot);
    return { fighter, shots: Array.from({ length: Math.max(1, shot.offer.rateOfFire ?? 1) }, () => shot) };
  });

  const spread = (shot: Shot, i: number): Shot => {
    const spared = i === 0 ? [] : targets.filter((target) => drawn.get(target) === 0);
    const other = spared
      .map((target) => ({ ...shot, target, order: { ...shot.order, targets: [target.id] } }))
      .find((each) => !objectionTo(each));
    if (other) draw(other);
    return other ?? shot;
  };
  return shooters.map((shooter) => ({ ...shooter, shots: shooter.shots.map(spread) }));
}

function attacksOn({ actionMenu, situation }: Field, fighter: Fighter, target: Fighter): Shot[] {
  return actionMenu
    .offers(fighter, situation, [target])
    .filter(({ group, ask, action }) => group === "attack" && !ask && !UPKEEP.includes(action))
    .sort((a, b) => Number(a.rateOfFire === undefined) - Number(b.rateOfFire === undefined))
    .map((offer) => {
      const { action, item, choices = {} } = offer;
      return { offer, target, order: { actor: fighter.id, action, item, choices, targets: [target.id] } };
    });
}
