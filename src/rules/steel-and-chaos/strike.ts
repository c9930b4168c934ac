import { requireFormula, rollFormula } from "../core/dice.ts";
import type { Term } from "../core/sum.ts";
import { text, type Text, type Word } from "../core/text.ts";
import { rollD20 } from "./d20.ts";
import type { Combatant, SteelPlay } from "./game.ts";
import type { Blow, Damage, Hit } from "./hit.ts";
import type { Circumstance } from "./items.ts";
import { strikeTable, type StrikeTable } from "./tables.ts";

/** One attack roll, ready to be made. */
export interface Strike extends Pick<Hit, "feet" | "blows"> {
  readonly attacker: Combatant;
  readonly target: Combatant | null;
  readonly label: Text;
  readonly terms: readonly Term[];
  readonly criticalFrom: number;
  /** The spot that a called shot names. */
  readonly calls: string | null;
}

/** Rolls against the minimum. A strike that is on target has its verdict only once the target has defended. */
export function rollStrike(
  play: SteelPlay,
  planned: Strike,
  defence: Pick<Hit, "allows" | "declared">,
): Hit | null {
  const { attacker, target, label, terms, feet, blows, calls } = planned;
  const table = strikeTable(play.situation);
  const strike = rollD20(play, { label, terms, by: attacker.id, about: target?.id });
  const critical = strike.face >= planned.criticalFrom;
  if (!target) {
    play.verdict("plain", label, { detail: strike.total });
    if (strike.face === 1) play.note(text("steel-and-chaos.card.naturalOne"));
    else rollDamage(play, { attacker: attacker.id, blows, critical });
    return null;
  }

  const about = target.id;
  const minimum = play.sum(text("steel-and-chaos.term.minimum"), [minimumFor(planned, target, table)], {
    about,
  });
  const reaches = (needed: number): boolean =>
    strike.face === 20 || (strike.face > 1 && strike.total >= needed);
  const versus = (against: number): Text => text("verdict.versus", { total: strike.total, against });
  if (!reaches(minimum)) {
    const detail = strike.face === 1 ? text("steel-and-chaos.card.naturalOne") : versus(minimum);
    play.verdict("bad", text("verdict.miss"), { about, detail });
    return null;
  }

  const hit = { attacker: attacker.id, target: about, strike, minimum, critical, feet, blows, ...defence };
  if (calls === null) return { ...hit, spot: null };
  const forSpot = Math.max(minimum, table.minimums.calledSpot);
  if (reaches(forSpot)) return { ...hit, minimum: forSpot, spot: calls };
  if (target.statuses.includes("partialCover")) {
    play.verdict("bad", text("steel-and-chaos.verdict.cover"), { about, detail: versus(forSpot) });
    return null;
  }
  play.note(text("steel-and-chaos.card.mainBody", { needed: forSpot }), { about });
  return { ...hit, spot: null };
}

/** Ruling: a critical strike doubles the whole total, bonuses and all. */
export function rollDamage(
  play: SteelPlay,
  {
    attacker,
    target,
    blows,
    critical,
  }: Pick<Hit, "attacker" | "blows" | "critical"> & { readonly target?: string },
): Damage[] {
  const place = target ? { about: target } : {};
  return blows.map(({ weapon, formula, terms, mega, blunt }) => {
    const { faces, total } = rollFormula(play, requireFormula(formula, weapon));
    const doubled = { label: text("steel-and-chaos.verdict.critical"), value: critical ? 2 : 1, times: true };
    const working = [{ label: formula, value: total, faces }, ...terms, doubled];
    const sum = play.sum(text("steel-and-chaos.term.damage", { weapon }), working, {
      ...place,
      secret: attacker,
    });
    const damage = { amount: Math.max(0, sum), mega, blunt };
    play.note(damageText(damage), place);
    return damage;
  });
}

export function damageText({ amount, mega }: { readonly amount: Word; readonly mega: boolean }): Text {
  return text(mega ? "steel-and-chaos.card.megaDamage" : "steel-and-chaos.card.damage", { amount });
}

/** Call before the first die, so that a broken formula is refused in time. */
export function requireFormulas(blows: readonly Blow[]): void {
  for (const { formula, weapon } of blows) requireFormula(formula, weapon);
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
