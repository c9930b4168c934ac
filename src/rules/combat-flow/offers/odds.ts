import { added, changed, expected, formulaSpread, type Spread } from "../../core/helpers/chances.ts";
import { parseFormula } from "../../core/dice.ts";
import { ofType } from "../../core/fighter.ts";
import type { Odds } from "../../core/offer.ts";
import type { Order } from "../../core/order.ts";
import { totalOf } from "../../core/sum.ts";
import { edgeOf, swaysAgainst, AIM_CHOICES } from "../mechanics/aim.ts";
import { spreadOf, usualGuard } from "../features/best-guard.ts";
import { afterRelief, AVOIDED, NO_RELIEF, type Relief } from "../features/damage.ts";
import type { FlowFighter, FlowRules, FlowSituation } from "../model/game.ts";
import { aimRollsLeft, armorOf, mannerOf } from "../derive/gear.ts";
import { guardsAgainst, reliefOf, type Guard } from "../features/reactions.ts";
import type { Edge } from "../mechanics/rolls.ts";

type Harm = Omit<Odds, "open">;

interface Volley {
  readonly target: FlowFighter;
  readonly rules: FlowRules;
  readonly rolls: number;
  readonly damage: Spread;
  /** The chance that one aim roll misses, and of each total that hits, lowest first. */
  readonly miss: number;
  readonly hits: readonly { readonly aim: number; readonly chance: number }[];
}

/** A defender who would be asked is taken to pick their best reaction. */
export function odds(order: Order, situation: FlowSituation): Odds | null {
  const { fighters, rules } = situation;
  const attacker = fighters.get(order.actor);
  const target = fighters.get(order.targets[0] ?? "");
  const weapon = ofType(attacker?.items ?? [], "flowWeapon").find(({ id }) => id === order.item);
  const formula = weapon && parseFormula(weapon.system.damage);
  const damage = formula && formulaSpread(formula);
  if (!["attack", "throw"].includes(order.action) || !attacker || !target || !damage) return null;

  const thrown = order.action === "throw" || weapon.system.kind === "thrown";
  const manner = thrown ? "ranged" : mannerOf(weapon);
  const pool = spreadOf(attacker, thrown ? rules.rolls.throw : weapon.system.aim, rules);
  const bonus = totalOf(order.modifiers ?? []);
  const hits = withEdge(pool, edgeOf(swaysAgainst(target, manner, order)))
    .map((chance, roll) => ({ aim: roll + bonus, chance }))
    .filter(({ aim }) => aim > rules.dc);
  const miss = hits.reduce((rest, { chance }) => rest - chance, 1);
  const volley = { target, rules, damage, miss, hits, rolls: thrown ? 1 : aimRollsLeft(weapon) };

  const guards = AIM_CHOICES.unaware(order) ? [] : guardsAgainst(target, manner, situation);
  const picks = hits.map(({ aim }) =>
    usualGuard(target, guards, { aim, damage: weapon.system.damage }, rules),
  );
  return { open: 1 - miss ** volley.rolls, ...harmOf(volley, picks) };
}

function withEdge(spread: Spread, edge: Edge): Spread {
  if (edge === "normal") return spread;
  let below = 0;
  return spread.map((chance) => {
    const beaten = edge === "advantage" ? below : 1 - below - chance;
    below += chance;
    return chance * (chance + 2 * beaten);
  });
}

/**
 * The reaction is picked by the highest aim. The attacks whose highest lies in a run with the same pick are those
 * with no aim above the run, less those with every aim below it.
 */
function harmOf(volley: Volley, picks: readonly (Guard | undefined)[]): Harm {
  const harm = { hit: 0, damage: 0, drop: 0 };
  const count = ({ hit, damage, drop }: Harm, weight: number): void => {
    harm.hit += weight * hit;
    harm.damage += weight * damage;
    harm.drop += weight * drop;
  };
  let start = 0;
  picks.forEach((guard, i) => {
    if (i + 1 < picks.length && picks[i + 1] === guard) return;
    const reactions = guard ? spreadOf(volley.target, guard.pairing, volley.rules) : [1];
    reactions.forEach((chance, roll) => {
      if (chance === 0) return;
      const relief = (aim: number): Relief =>
        guard ? reliefOf(guard, roll + guard.bonus, aim, volley.rules) : NO_RELIEF;
      count(harmWithin(volley, i + 1, relief), chance);
      if (start > 0) count(harmWithin(volley, start, relief), -chance);
    });
    start = i + 1;
  });
  return harm;
}

/** What comes of the attacks in which every aim roll misses or is one of the lowest `count` totals that hit. */
function harmWithin(volley: Volley, count: number, reliefAt: (aim: number) => Relief): Harm {
  const { target, rolls, damage, miss, hits } = volley;
  const [hp, armor] = [target.system.hp.value, armorOf(target)];
  const landing = new Map<number, { readonly relief: Relief; readonly chance: number }>();
  let harmless = miss;
  for (const { aim, chance } of hits.slice(0, count)) {
    const relief = reliefAt(aim);
    // One reaction takes off tenths or points, never both, so their sum tells its results apart.
    const key = relief.tenths + relief.points;
    if (relief.tenths === AVOIDED.tenths) harmless += chance;
    else landing.set(key, { relief, chance: chance + (landing.get(key)?.chance ?? 0) });
  }

  const once = [harmless];
  for (const { relief, chance } of landing.values()) {
    changed(damage, (rolled) => Math.max(0, afterRelief(rolled, relief) - armor)).forEach((share, lost) => {
      once[lost] = (once[lost] ?? 0) + chance * share;
    });
  }
  let all: Spread = [1];
  for (let n = 0; n < rolls; n++) all = added(all, once, hp);
  return {
    hit: expected(all, () => 1) - harmless ** rolls,
    damage: expected(all, (lost) => lost),
    drop: hp > 0 ? (all[hp] ?? 0) : 0,
  };
}
