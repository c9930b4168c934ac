import { totalOf, type Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { spAgainst } from "../derive/armor.ts";
import type { Hit, Person, Xyberpunk } from "../model/game.ts";
import { btm } from "../derive/stats.ts";
import { LIMBS, TRACK_LENGTH, type Location } from "../model/vocabulary.ts";
import { stateAt, woundsOf } from "../derive/wounds.ts";

/** More wounds than this from one hit destroy a limb, and to the head they kill. */
const MAIMING = 8;

type Landing = { readonly hit: Hit; readonly location: Location; readonly rolled: readonly Term[] };

interface Aftermath {
  readonly total: number;
  /** It kills without a save. */
  readonly fatal: boolean;
  /** The limb that it destroys. */
  readonly limb: Location | undefined;
  /** It calls for a death save. */
  readonly mortal: boolean;
}

/** A shotgun that has lost all its dice to the range deals nothing, and rolls no location. */
export function isSpent({ formula }: Hit): boolean {
  return formula.pools.length > 0 && formula.pools.every(({ count }) => count === 0);
}

/** From rolled damage to wounds. What passes the armor is halved for AP, doubled for the head and cut by BTM. */
export function woundTerms(
  rules: Xyberpunk["rules"],
  target: Person,
  { hit, location, rolled }: Landing,
): Term[] {
  const terms = [...rolled, armorTerm(spAgainst(target, location, hit), hit)];
  const past = totalOf(terms);
  if (past <= 0) return terms;
  if (hit.halved) terms.push({ label: text("xyberpunk.term.halved"), value: -Math.ceil(past / 2) });
  const head = { label: text("xyberpunk.location.head"), value: location === "head" ? 2 : 1, times: true };
  const body = { label: text("xyberpunk.term.btm"), value: -btm(target) };
  terms.push(...(rules.headAfterBtm ? [body, head] : [head, body]));
  return [...terms, { label: text("xyberpunk.term.minimum"), value: Math.max(0, 1 - totalOf(terms)) }];
}

function armorTerm(sp: number, { armorDivisor: divisor }: Hit): Term {
  const value = -Math.floor(sp / divisor);
  if (divisor === 1) return { label: text("xyberpunk.term.sp"), value };
  if (divisor > 1) return { label: text("xyberpunk.term.spDivided", { sp, divisor }), value };
  return {
    label: text("xyberpunk.term.spMultiplied", { sp, times: Number((1 / divisor).toFixed(2)) }),
    value,
  };
}

/** What more wounds would do to someone. Ruling: a limb is destroyed only once. */
export function aftermath(person: Person, wounds: number, location?: Location, ruled?: string): Aftermath {
  const total = woundsOf(person) + wounds;
  const maimed = ruled ?? (wounds > MAIMING ? location : undefined);
  const limb = LIMBS.find((each) => each === maimed && !person.system.lostLimbs[each]);
  const fatal = total > TRACK_LENGTH || maimed === "head";
  return { total, fatal, limb, mortal: limb !== undefined || stateAt(total) === "mortal" };
}
