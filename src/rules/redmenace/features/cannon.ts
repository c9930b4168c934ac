import { text } from "../../core/text.ts";
import type { Combatant, MenacePlay, Move } from "../model/game.ts";
import { effectOf } from "../derive/moves.ts";
import type { Use } from "../model/steps.ts";

/** A move that charges is used twice: once to begin, and once to fire. */
export function beginsCharging(user: Combatant, move: Move): boolean {
  return effectOf(move, "charge") !== undefined && !user.system.charging;
}

export function beginCharging(play: MenacePlay, user: Combatant): void {
  play.update(user, { charging: true });
  play.note(text("redmenace.card.charging"), { about: user.id });
}

/** What the charge would add to a shot. Ruling: the bonus is for its threshold or more. */
export function chargeOf(user: Combatant, move: Move): Required<Pick<Use, "terms" | "extraDamage">> {
  const charge = effectOf(move, "charge");
  const { charged } = user.system;
  if (!charge) return { terms: [], extraDamage: 0 };
  const full = { label: text("redmenace.card.charged"), value: charge.amount };
  return { terms: charged >= charge.threshold ? [full] : [], extraDamage: charged };
}

/** Ruling: firing, even to miss, or losing the charge ends the charging. */
export function loseCharge(play: MenacePlay, user: Combatant): void {
  play.showChange(user, text("redmenace.card.charged"), user.system.charged, 0);
  play.update(user, { charging: false, charged: 0 });
}
