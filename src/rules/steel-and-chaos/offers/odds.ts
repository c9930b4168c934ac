import { requireFormula } from "../../core/dice.ts";
import { rehearse } from "../../core/engine/rehearse.ts";
import { formulaSpread, possible } from "../../core/helpers/chances.ts";
import type { Odds } from "../../core/offer.ts";
import type { Order } from "../../core/order.ts";
import { totalOf } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { isOut } from "../derive/vitals.ts";
import { prepareStrikes } from "../features/attack.ts";
import { useActions } from "../mechanics/actions.ts";
import { takeDamage } from "../mechanics/damage.ts";
import { soak, type Layer } from "../mechanics/layers.ts";
import { damageTerms, type Strike } from "../mechanics/strike.ts";
import type { Combatant, SteelSituation } from "../model/game.ts";
import type { Blow, Hit } from "../model/hit.ts";
import { strikeTable } from "../model/tables.ts";
import { resultsOf } from "./strike-results.ts";

/** What damage can come off, outermost first. */
const POOLS = ["megaArmor", "armor", "mega", "sdc", "hp"] as const;

type Pool = (typeof POOLS)[number];

/** Two weapons' damage is worked through pair by pair, so a huge pair goes without. */
const MOST_PAIRS = 2500;

/** Less than this would be shown as 0.0. */
const LEAST_SHOWN = 0.05;

export type Outlook = { -readonly [Key in "open" | "hit" | "damage" | "drop"]: number } & {
  /** The points that each kind of pool should lose. */
  readonly lost: Record<Pool, number>;
};

/** With two weapons, the chance to hit is that either does. */
export function odds(order: Order, situation: SteelSituation): Odds | null {
  const outlook = outlookOf(order, situation);
  if (!outlook) return null;
  const { lost, ...chances } = outlook;
  const pools = POOLS.filter((pool) => lost[pool] >= LEAST_SHOWN);
  if (pools.every((pool) => pool === "hp")) return chances;
  const losses = pools.map((pool) => ({ amount: lost[pool], unit: text(`steel-and-chaos.lossOf.${pool}`) }));
  return { ...chances, losses };
}

/** Against the first target, who takes the defense that they would unasked. Rolling with the impact is left out. */
export function outlookOf(order: Order, situation: SteelSituation): Outlook | null {
  const prepared = order.action === "attack" ? strikesOf(order, situation) : [];
  const target = prepared[0]?.target;
  const strikes = prepared.filter((strike) => strike.target === target);
  const cases = strikes.flatMap(({ blows }) => blows).map((blow) => rollsOf(blow).length);
  if (!target || cases.includes(0) || cases.reduce((all, each) => all * each) > MOST_PAIRS) return null;

  const reckoning = new Reckoning(situation, target);
  reckoning.strike(strikes, { chance: 1, reached: false, landed: false });
  return reckoning.outlook;
}

function strikesOf(order: Order, situation: SteelSituation): Strike[] {
  const strikes = rehearse(situation, (play) => {
    strikeTable(situation);
    return prepareStrikes(play, order, play.fighter(order.actor));
  });
  return strikes ?? [];
}

/** Each total of a blow's dice, with its chance. None for a formula that is too large. */
function rollsOf({ formula, weapon }: Blow): [total: number, chance: number][] {
  return possible(formulaSpread(requireFormula(formula, weapon)) ?? []);
}

/** One way that the attack can have gone so far. */
interface Branch {
  readonly chance: number;
  /** Whether any strike has reached its minimum, and whether any has got past the defense. */
  readonly reached: boolean;
  readonly landed: boolean;
}

/** Follows every way that an attack can go. Each blow is dealt for real and taken back, so the next meets what it left. */
class Reckoning {
  readonly outlook: Outlook = {
    ...{ open: 0, hit: 0, damage: 0, drop: 0 },
    lost: { megaArmor: 0, armor: 0, mega: 0, sdc: 0, hp: 0 },
  };
  readonly #hp: number;

  constructor(
    private readonly situation: SteelSituation,
    private readonly target: Combatant,
  ) {
    this.#hp = target.system.hp.value;
  }

  strike([strike, ...later]: readonly Strike[], branch: Branch): void {
    if (!strike) return this.#count(branch);
    for (const { chance, hit, blows, actions } of resultsOf(strike, this.target, this.situation)) {
      const next = {
        chance: branch.chance * chance,
        reached: branch.reached || hit !== null,
        landed: branch.landed || blows.length > 0,
      };
      rehearse(this.situation, (play) => {
        useActions(play, this.target, actions);
        if (hit) this.#land(hit, blows, later, next);
        else this.strike(later, next);
      });
    }
  }

  #land(hit: Hit, [blow, ...others]: readonly Blow[], later: readonly Strike[], branch: Branch): void {
    if (!blow) return this.strike(later, branch);
    const { target, situation } = this;
    for (const [total, share] of rollsOf(blow)) {
      const chance = branch.chance * share;
      const amount = Math.max(0, totalOf(damageTerms(blow, { total, faces: [] }, hit.critical)));
      const damage = { amount, mega: blow.mega, blunt: blow.blunt };
      for (const { layer, points } of soak(target, damage, hit, situation.rules).losses)
        this.outlook.lost[poolOf(layer)] += chance * points;
      rehearse(situation, (play) => {
        takeDamage(play, target, { ...hit, damage: [damage] });
        this.#land(hit, others, later, { ...branch, chance });
      });
    }
  }

  #count({ chance, reached, landed }: Branch): void {
    const { outlook, target } = this;
    const lost = this.#hp - target.system.hp.value;
    if (reached) outlook.open += chance;
    if (landed) outlook.hit += chance;
    if (lost > 0 && isOut(target)) outlook.drop += chance;
    outlook.damage += chance * lost;
  }
}

function poolOf({ kind, mega }: Layer): Pool {
  if (kind === "armor") return mega ? "megaArmor" : "armor";
  if (kind === "hp") return "hp";
  return mega ? "mega" : "sdc";
}
