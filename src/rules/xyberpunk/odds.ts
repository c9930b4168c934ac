import { expected, formulaSpread, type Spread } from "../core/chances.ts";
import { clamp } from "../core/data.ts";
import type { Odds } from "../core/offer.ts";
import { chosen, type Order } from "../core/order.ts";
import { rehearse } from "../core/rehearse.ts";
import { totalOf, type Term } from "../core/sum.ts";
import { defenceTerms } from "./defence.ts";
import {
  findPerson,
  requireWeapon,
  type Defender,
  type Hit,
  type Person,
  type XyberPlay,
  type XyberSituation,
} from "./game.ts";
import { aftermath, isSpent, woundTerms } from "./harm.ts";
import { declareBlow } from "./melee.ts";
import { deathSaveTerms, stunSaveTerms } from "./saves.ts";
import { declareGunfire } from "./shooting.ts";
import { is } from "./statuses.ts";
import { tablesOf } from "./tables.ts";
import { MODES } from "./vocabulary.ts";

type Declared = Pick<Defender, "defence"> & {
  readonly terms: readonly Term[];
  readonly hit: Hit | null;
  /** Null in melee, which has none. */
  readonly difficulty: number | null;
};

const FUMBLE = 0.1;

/** The d10 of a check that is not fumbled. Longer runs of tens are rarer than one in a trillion. */
const CHECK_DIE: Spread = Array.from({ length: 122 }, (_, total) =>
  total < 2 || total % 10 === 0 ? 0 : 0.1 ** Math.ceil(total / 10),
);

/**
 * For attacks that land one hit, on the target alone. Each hit of automatic fire changes the armor and the
 * saves for the next, so it gets no odds. A target who would be asked is taken to defend, without Luck.
 */
export function odds(order: Order, situation: XyberSituation): Odds | null {
  const actor = findPerson(situation, order.actor);
  const target = findPerson(situation, order.targets[0] ?? null);
  if (order.action !== "attack" || !actor || !target || is(target, "dead")) return null;
  const { terms, hit, difficulty, defence } =
    rehearse(situation, (play) => declared(play, order, actor)) ?? {};
  const harm = hit && harmOf(situation, target, hit);
  if (!terms || !harm || difficulty === undefined) return null;

  const [bonus, guard] = [totalOf(terms), totalOf(defenceTerms(target))];
  const beats = (total: number): number => {
    if (defence === "stand") return Number(total > 0);
    return FUMBLE * Number(total > 0) + expected(CHECK_DIE, (die) => Number(guard + die < total));
  };
  const reaches = (die: number): number => Number(bonus + die >= (difficulty ?? 0));
  const lands = expected(CHECK_DIE, (die) => reaches(die) * beats(bonus + die));
  const open = difficulty === null ? null : expected(CHECK_DIE, reaches);
  return { open, hit: lands, damage: lands * harm.damage, drop: lands * harm.drop };
}

function declared(play: XyberPlay, order: Order, actor: Person): Declared | undefined {
  const weapon = requireWeapon(actor, order);
  if (weapon.type === "xyberMelee") {
    return { ...declareBlow(play, order, { actor, weapon, move: "strike" }), difficulty: null };
  }
  if (chosen(order, "mode", MODES, "single") !== "single") return undefined;
  const [shot] = declareGunfire(play, order, { actor, weapon, mode: "single" }).shots;
  return shot?.band
    ? { ...shot, difficulty: tablesOf(play.situation).bands[shot.band].difficulty }
    : undefined;
}

/** The boxes that a hit should fill, and its chance to stun or kill. */
function harmOf(situation: XyberSituation, target: Person, hit: Hit): Pick<Odds, "damage" | "drop"> | null {
  const harm = { damage: 0, drop: 0 };
  if (isSpent(hit)) return harm;
  const totals = damageSpread(hit);
  if (!totals) return null;
  const locations = hit.location ? [hit.location] : tablesOf(situation).locations;
  for (const location of locations) {
    for (const [value, chance] of totals.entries()) {
      if (chance === 0) continue;
      const rolled = [{ label: "", value }, ...(hit.extras ?? [])];
      const wounds = totalOf(woundTerms(situation.rules, target, { hit, location, rolled }));
      if (wounds <= 0) continue;
      const { total, fatal, mortal } = aftermath(target, wounds, location);
      const awake = is(target, "stunned") ? 1 : passes(stunSaveTerms(target, total));
      const alive = fatal ? 0 : mortal ? passes(deathSaveTerms(target, total)) : 1;
      harm.damage += (chance * Math.min(wounds, target.system.hp.value)) / locations.length;
      harm.drop += (chance * (1 - awake * alive)) / locations.length;
    }
  }
  return harm;
}

function damageSpread({ formula, maximum }: Hit): Spread | null {
  const highest = formula.pools.reduce((sum, { count, sides }) => sum + count * sides, formula.bonus);
  return formulaSpread(maximum ? { ...formula, pools: [], bonus: highest } : formula);
}

function passes(save: readonly Term[]): number {
  return clamp(totalOf(save), 0, 10) / 10;
}
