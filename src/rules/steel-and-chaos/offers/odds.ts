import { formulaSpread, possible } from "../../core/helpers/chances.ts";
import { requireFormula } from "../../core/dice.ts";
import type { Odds } from "../../core/offer.ts";
import type { Order } from "../../core/order.ts";
import { rehearse } from "../../core/engine/rehearse.ts";
import { totalOf } from "../../core/sum.ts";
import { prepareStrikes } from "../features/attack.ts";
import { answers } from "../mechanics/d20.ts";
import { defencesAgainst } from "../features/defences.ts";
import type { Combatant, HouseRules, SteelSituation } from "../model/game.ts";
import type { Blow, Hit } from "../model/hit.ts";
import { soak } from "../mechanics/layers.ts";
import { settledChoice, usualChoice } from "../features/standing-choice.ts";
import { damageTerms, hitFrom, judge, type Strike } from "../mechanics/strike.ts";
import { strikeTable } from "../model/tables.ts";

const FACES = Array.from({ length: 20 }, (_, i) => i + 1);

/**
 * The odds of an attack with one weapon, against the defense that the target takes unasked. Rolling with the
 * impact is left out, and two weapons have none, since the first changes what the second meets.
 */
export function odds(order: Order, situation: SteelSituation): Odds | null {
  const [strike, ...otherStrikes] = order.action === "attack" ? strikesOf(order, situation) : [];
  const [blow, ...otherBlows] = strike?.blows ?? [];
  if (!strike?.target || !blow || otherStrikes.length + otherBlows.length > 0) return null;
  const spread = formulaSpread(requireFormula(blow.formula, blow.weapon));
  if (!spread) return null;

  const { target } = strike;
  const sum = { open: 0, hit: 0, damage: 0, drop: 0 };
  for (const face of FACES) {
    const roll = { face, total: face + totalOf(strike.terms) };
    const hit = hitFrom(strike, target, roll, judge(strike, target, roll, strikeTable(situation)));
    if (!hit) continue;
    const lands = (1 - chanceToStop(hit, target, situation)) / FACES.length;
    sum.open += 1 / FACES.length;
    sum.hit += lands;
    for (const [rolled, chance] of possible(spread)) {
      const lost = lifeLost(target, hit, { blow, rolled }, situation.rules);
      sum.damage += lands * chance * lost;
      if (lost > 0 && lost >= target.system.hp.value) sum.drop += lands * chance;
    }
  }
  return sum;
}

function strikesOf(order: Order, situation: SteelSituation): Strike[] {
  const strikes = rehearse(situation, (play) => {
    strikeTable(situation);
    return prepareStrikes(play, order, play.fighter(order.actor));
  });
  return strikes ?? [];
}

function chanceToStop(hit: Hit, target: Combatant, situation: SteelSituation): number {
  const open = defencesAgainst(hit, target, situation);
  const choice = settledChoice(target, open, []) ?? usualChoice(open);
  const terms = open.find(({ id }) => id === choice)?.terms;
  if (!terms) return 0;
  return (
    FACES.filter((face) => answers({ face, total: face + totalOf(terms) }, hit.strike)).length / FACES.length
  );
}

function lifeLost(
  target: Combatant,
  hit: Hit,
  { blow, rolled }: { blow: Blow; rolled: number },
  rules: HouseRules,
): number {
  const amount = Math.max(0, totalOf(damageTerms(blow, { total: rolled, faces: [] }, hit.critical)));
  const { losses } = soak(target, { ...blow, amount }, hit, rules);
  return losses.find(({ layer }) => layer.kind === "hp" || layer.kind === "body")?.points ?? 0;
}
