import { defineChoices, oneOfGiven } from "../../core/choices.ts";
import { requireFormula, rollFormula, type Rolled } from "../../core/dice.ts";
import type { Term } from "../../core/sum.ts";
import { text, type Text, type Word } from "../../core/text.ts";
import { versus } from "../../core/helpers/verdicts.ts";
import { rollD20 } from "./d20.ts";
import type { Combatant, SteelPlay } from "../model/game.ts";
import type { Blow, D20, Damage, Hit } from "../model/hit.ts";
import type { Circumstance } from "../model/items.ts";
import { strikeTable, type StrikeTable } from "../model/tables.ts";

/** One attack roll, ready to be made. */
export interface Strike extends Pick<Hit, "feet" | "blows" | "allows" | "declared"> {
  readonly attacker: Combatant;
  readonly target: Combatant | null;
  readonly label: Text;
  readonly terms: readonly Term[];
  readonly criticalFrom: number;
  /** The spot that a called shot names. */
  readonly calls: string | null;
}

/** What a strike starts as, before it is pointed at anyone. */
export const UNAIMED = { target: null, feet: null, calls: null, allows: "anyDefence", declared: [] } as const;

interface Judgement {
  readonly reaches: "nothing" | "cover" | "body" | "spot";
  readonly minimum: Term;
  /** What a called shot needs for its spot. */
  readonly forSpot: number;
}

/** How a gun or a melee weapon is used, and which one is in the other hand. */
export const WEAPON_CHOICES = defineChoices({ mode: oneOfGiven(), second: oneOfGiven() });

/** Rolls against the minimum. A strike that is on target has its verdict only once the target has defended. */
export function rollStrike(play: SteelPlay, strike: Strike): Hit | null {
  const { attacker, target, label, terms, blows, calls } = strike;
  const table = strikeTable(play.situation);
  const roll = rollD20(play, { label, terms, by: attacker.id, about: target?.id });
  const naturalOne = roll.face === 1 ? text("steel-and-chaos.card.naturalOne") : null;
  if (!target) {
    play.verdict("plain", label, { detail: naturalOne ?? roll.total });
    if (!naturalOne)
      rollDamage(play, { attacker: attacker.id, blows, critical: roll.face >= strike.criticalFrom });
    return null;
  }

  const about = target.id;
  const judgement = judge(strike, target, roll, table);
  const { reaches, minimum, forSpot } = judgement;
  play.sum(text("steel-and-chaos.term.minimum"), [minimum], { about });
  if (reaches === "nothing")
    play.verdict("bad", text("verdict.miss"), {
      about,
      detail: naturalOne ?? versus(roll.total, minimum.value),
    });
  else if (reaches === "cover")
    play.verdict("bad", text("steel-and-chaos.verdict.cover"), {
      about,
      detail: versus(roll.total, forSpot),
    });
  else if (reaches === "body" && calls !== null)
    play.note(text("steel-and-chaos.card.mainBody", { needed: forSpot }), { about });
  return hitFrom(strike, target, roll, judgement);
}

/** Ruling: a called shot that falls short of its spot hits the main body, or the cover if there is any. */
export function judge(
  strike: Strike,
  target: Combatant,
  { face, total }: D20,
  table: StrikeTable,
): Judgement {
  const minimum = minimumFor(strike, target, table);
  const needs = { minimum, forSpot: Math.max(minimum.value, table.minimums.calledSpot) };
  const makes = (needed: number): boolean => face === 20 || (face > 1 && total >= needed);
  if (!makes(minimum.value)) return { ...needs, reaches: "nothing" };
  if (strike.calls === null) return { ...needs, reaches: "body" };
  if (makes(needs.forSpot)) return { ...needs, reaches: "spot" };
  return { ...needs, reaches: target.statuses.includes("partialCover") ? "cover" : "body" };
}

export function hitFrom(
  strike: Strike,
  target: Combatant,
  roll: D20,
  { reaches, minimum, forSpot }: Judgement,
): Hit | null {
  if (reaches === "nothing" || reaches === "cover") return null;
  const { attacker, criticalFrom, calls, feet, blows, allows, declared } = strike;
  const place =
    reaches === "spot" ? { minimum: forSpot, spot: calls } : { minimum: minimum.value, spot: null };
  const critical = roll.face >= criticalFrom;
  return {
    attacker: attacker.id,
    target: target.id,
    strike: roll,
    critical,
    ...place,
    feet,
    blows,
    allows,
    declared,
  };
}

type Landed = Pick<Hit, "attacker" | "blows" | "critical"> & { readonly target?: string };

export function rollDamage(play: SteelPlay, { attacker, target, blows, critical }: Landed): Damage[] {
  const place = target ? { about: target } : {};
  return blows.map((blow) => {
    const { weapon, formula, mega, blunt } = blow;
    const rolled = rollFormula(play.diceFor("damage", attacker), requireFormula(formula, weapon));
    const terms = play.amendable(damageTerms(blow, rolled, critical), target);
    const sum = play.sum(text("steel-and-chaos.term.damage", { weapon }), terms, {
      ...place,
      secret: attacker,
    });
    const damage = { amount: Math.max(0, sum), mega, blunt };
    const told = damageText(damage);
    play.note(told, { ...place, damage: damage.amount, damageKey: told.key });
    return damage;
  });
}

/** Ruling: a critical strike doubles the whole total, bonuses and all. */
export function damageTerms({ formula, terms }: Blow, { total, faces }: Rolled, critical: boolean): Term[] {
  const doubled = { label: text("steel-and-chaos.verdict.critical"), value: critical ? 2 : 1, times: true };
  return [{ label: formula, value: total, faces }, ...terms, doubled];
}

export function damageText({ amount, mega }: { readonly amount: Word; readonly mega: boolean }): Text {
  return text(mega ? "steel-and-chaos.card.megaDamage" : "steel-and-chaos.card.damage", { amount });
}

/** Ruling: the highest minimum that applies, where the speed is the target's. */
function minimumFor({ feet, calls }: Strike, target: Combatant, table: StrikeTable): Term {
  const term = (circumstance: Circumstance): Term => ({
    label: text(`steel-and-chaos.circumstance.${circumstance}`),
    value: table.minimums[circumstance],
  });
  if (feet === null) return term("handToHand");
  const terms = [term(feet <= table.closeRange ? "close" : "far")];
  if (target.system.speed > table.fastSpeed) terms.push(term("fast"));
  if (target.statuses.includes("evading")) terms.push(term("evading"));
  if (calls !== null) terms.push(term("calledBody"));
  return terms.reduce((highest, each) => (each.value > highest.value ? each : highest));
}
