import { expected, formulaSpread, poolSpread, type Spread } from "../../core/helpers/chances.ts";
import { clamp } from "../../core/data.ts";
import type { BurstOdds, Odds } from "../../core/offer.ts";
import type { Order } from "../../core/order.ts";
import { rehearse } from "../../core/engine/rehearse.ts";
import { totalOf, type Term } from "../../core/sum.ts";
import { defenceTerms } from "../mechanics/defence.ts";
import {
  findPerson,
  requireWeapon,
  type Defender,
  type Gunfire,
  type Hit,
  type Move,
  type Person,
  type XyberPlay,
  type XyberSituation,
} from "../model/game.ts";
import { countHits } from "../features/gunfire.ts";
import { aftermath, isSpent, woundTerms } from "../mechanics/harm.ts";
import { declareBlow } from "../features/melee.ts";
import { deathSaveTerms, stunSaveTerms } from "../mechanics/saves.ts";
import { declareGunfire } from "../features/shooting.ts";
import { is } from "../model/statuses.ts";
import { tablesOf } from "../model/tables.ts";
import { FIRE_CHOICES, roundsToFire } from "../features/firearms.ts";
import { ZONE_CHOICES, ZONE_WIDTH, zoneDifficulty } from "../features/suppression.ts";
import { skillTerms } from "../derive/stats.ts";

type Declared = Pick<Defender, "defence"> & {
  readonly terms: readonly Term[];
  readonly hit: Hit | null;
  /** Null in melee, which has none. */
  readonly difficulty: number | null;
  readonly gunfire?: Gunfire;
};

const UNARMED_MOVES: readonly Move[] = [
  "strike",
  "kick",
  "disarm",
  "sweep",
  "grapple",
  "hold",
  "choke",
  "throw",
];

const FUMBLE = 0.1;

/** The d10 of a check that is not fumbled. Longer runs of tens are rarer than one in a trillion. */
const CHECK_DIE: Spread = Array.from({ length: 122 }, (_, total) =>
  total < 2 || total % 10 === 0 ? 0 : 0.1 ** Math.ceil(total / 10),
);

/** Against the first target alone. One who would be asked is taken to defend, without Luck. */
export function odds(order: Order, situation: XyberSituation): Odds | BurstOdds | null {
  const actor = findPerson(situation, order.actor);
  const target = findPerson(situation, order.targets[0] ?? null);
  if (!actor || !target || is(target, "dead")) return null;
  if (order.action === "attack" && order.choices.mode === "suppression")
    return rehearse(situation, () => suppressionOdds(order, actor, target)) ?? null;
  if (order.action !== "attack" && !unarmedMove(order)) return null;
  const attack = rehearse(situation, (play) => declared(play, order, actor));
  if (!attack) return null;

  const { difficulty, gunfire } = attack;
  const bonus = totalOf(attack.terms);
  const open = difficulty === null ? null : expected(CHECK_DIE, (die) => Number(bonus + die >= difficulty));
  const lands = overHits(attack, target, () => 1);
  if (gunfire && gunfire.mode !== "single")
    return { open, hit: lands, rounds: overHits(attack, target, (margin) => roundsThatHit(gunfire, margin)) };
  if (!attack.hit) return { open, hit: lands, damage: 0, drop: 0, harmless: true };
  const harm = harmOf(situation, target, attack.hit);
  return harm && { open, hit: lands, damage: lands * harm.damage, drop: lands * harm.drop };
}

/** For a target who stands in the zone, which is at its narrowest unless the order says otherwise. */
function suppressionOdds(order: Order, actor: Person, target: Person): BurstOdds | null {
  const weapon = requireWeapon(actor, order);
  if (weapon.type === "xyberMelee") return null;
  const fired = roundsToFire(order, weapon, "suppression");
  const difficulty = zoneDifficulty(fired, ZONE_CHOICES.width(order) ?? ZONE_WIDTH.min);
  const athletics = totalOf(skillTerms(target, "athletics"));
  const hit = 1 - expected(CHECK_DIE, (die) => Number(athletics + die >= difficulty));
  return { open: null, hit, rounds: hit * expected(poolSpread(1, 6), (face) => Math.min(face, fired)) };
}

function unarmedMove({ action }: Order): Move | undefined {
  return UNARMED_MOVES.find((move) => move === action);
}

/** The average of what a hit by each margin is worth, with a miss worth nothing. */
function overHits(
  { terms, difficulty, defence }: Declared,
  target: Person,
  worth: (margin: number) => number,
): number {
  const [bonus, guard, least] = [totalOf(terms), totalOf(defenceTerms(target)), difficulty ?? 0];
  const against = (total: number, bar: number): number =>
    total > bar ? worth(total - Math.max(least, bar)) : 0;
  return expected(CHECK_DIE, (die) => {
    const total = bonus + die;
    if (total < least) return 0;
    if (defence === "stand") return against(total, 0);
    return FUMBLE * against(total, 0) + expected(CHECK_DIE, (theirs) => against(total, guard + theirs));
  });
}

/** A burst rolls a d3 for them. */
function roundsThatHit(gunfire: Gunfire, margin: number): number {
  return expected(poolSpread(1, 3), (face) => countHits({ roll: () => face }, gunfire, margin));
}

function declared(play: XyberPlay, order: Order, actor: Person): Declared | undefined {
  const move = unarmedMove(order);
  if (move) return { ...declareBlow(play, order, { actor, move }), difficulty: null };
  const weapon = requireWeapon(actor, order);
  if (weapon.type === "xyberMelee") {
    return { ...declareBlow(play, order, { actor, weapon, move: "strike" }), difficulty: null };
  }
  const mode = FIRE_CHOICES.mode(order);
  if (mode === "suppression") return undefined;
  const gunfire = declareGunfire(play, order, { actor, weapon, mode });
  const [shot] = gunfire.shots;
  return shot?.band
    ? { ...shot, gunfire, difficulty: tablesOf(play.situation).bands[shot.band].difficulty }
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
