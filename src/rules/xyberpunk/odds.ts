import { clamp } from "../core/data.ts";
import type { Dice, Formula } from "../core/dice.ts";
import type { Odds } from "../core/offer.ts";
import { chosen, type Order } from "../core/order.ts";
import { Play } from "../core/play.ts";
import { Refused } from "../core/refusal.ts";
import { totalOf, type Term } from "../core/sum.ts";
import { defenceTerms } from "./defence.ts";
import {
  findPerson,
  requireWeapon,
  type Defender,
  type Hit,
  type Person,
  type XyberSituation,
} from "./game.ts";
import { aftermath, isSpent, woundTerms } from "./harm.ts";
import { declareBlow } from "./melee.ts";
import { deathSaveTerms, stunSaveTerms } from "./saves.ts";
import { declareGunfire } from "./shooting.ts";
import { is } from "./statuses.ts";
import { tablesOf } from "./tables.ts";
import { MODES } from "./vocabulary.ts";

type Chances = ReadonlyMap<number, number>;

type Declared = Pick<Defender, "defence"> & {
  readonly terms: readonly Term[];
  readonly hit: Hit | null;
  /** Null in melee, which has none. */
  readonly difficulty: number | null;
};

const FUMBLE = 0.1;

/** The d10 of a check that is not fumbled. Longer runs of tens are rarer than one in a trillion. */
const CHECK_DIE: Chances = new Map(
  Array.from({ length: 120 }, (_, i) => i + 2)
    .filter((total) => total % 10 !== 0)
    .map((total) => [total, 0.1 ** Math.ceil(total / 10)]),
);

/** Past this many totals, working through a damage formula would stall the sheet. */
const MOST_TOTALS = 500;

const NO_DICE: Dice = {
  roll(): never {
    throw new Error("Declaring an attack rolls nothing.");
  },
};

/**
 * For attacks that land one hit, on the target alone. Each hit of automatic fire changes the armor and the
 * saves for the next, so it gets no odds. A target who would be asked is taken to defend, without Luck.
 */
export function odds(order: Order, situation: XyberSituation): Odds | null {
  const actor = findPerson(situation, order.actor);
  const target = findPerson(situation, order.targets[0] ?? null);
  if (order.action !== "attack" || !actor || !target || is(target, "dead")) return null;
  const { terms, hit, difficulty, defence } = declared(situation, order, actor) ?? {};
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

/** The attack as the rules would set it up, with nothing spent. */
function declared(situation: XyberSituation, order: Order, actor: Person): Declared | undefined {
  const play = new Play(situation, NO_DICE);
  try {
    const weapon = requireWeapon(actor, order);
    if (weapon.type === "xyberMelee") {
      return { ...declareBlow(play, order, { actor, weapon, move: "strike" }), difficulty: null };
    }
    if (chosen(order, "mode", MODES, "single") !== "single") return undefined;
    const [shot] = declareGunfire(play, order, { actor, weapon, mode: "single" }).shots;
    return shot?.band ? { ...shot, difficulty: tablesOf(situation).bands[shot.band].difficulty } : undefined;
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  } finally {
    play.revert();
  }
}

/** The boxes that a hit should fill, and its chance to stun or kill. */
function harmOf(situation: XyberSituation, target: Person, hit: Hit): Pick<Odds, "damage" | "drop"> | null {
  const harm = { damage: 0, drop: 0 };
  if (isSpent(hit)) return harm;
  const totals = damageChances(hit.formula, hit.maximum);
  if (!totals) return null;
  const locations = hit.location ? [hit.location] : tablesOf(situation).locations;
  for (const location of locations) {
    for (const [value, chance] of totals) {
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

function damageChances({ pools, bonus, times }: Formula, maximum = false): [number, number][] | null {
  if (pools.reduce((most, { count, sides }) => most + count * sides, 0) > MOST_TOTALS) return null;
  let sums: Chances = new Map([[bonus, 1]]);
  for (const sides of pools.flatMap(({ count, sides }) => Array<number>(count).fill(sides))) {
    const next = new Map<number, number>();
    for (const [sum, chance] of sums) {
      for (let face = 1; face <= sides; face++) {
        const total = sum + (maximum ? sides : face);
        next.set(total, (next.get(total) ?? 0) + chance / sides);
      }
    }
    sums = next;
  }
  return [...sums].map(([sum, chance]) => [Math.max(0, sum) * times, chance]);
}

function passes(save: readonly Term[]): number {
  return clamp(totalOf(save), 0, 10) / 10;
}

function expected(chances: Chances, valueOf: (total: number) => number): number {
  return [...chances].reduce((sum, [total, chance]) => sum + chance * valueOf(total), 0);
}
