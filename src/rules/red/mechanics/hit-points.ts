import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { personAt } from "../derive/lookup.ts";
import { abilityBonus } from "../derive/awareness.ts";
import { maxHpOf, woundStateAt } from "../derive/profile.ts";
import { totalOf } from "../../core/sum.ts";
import { updatePerson } from "./update.ts";
import { roundStamp } from "./clock.ts";
import type { Person, RedPlay } from "../model/types.ts";
import { endHazard, hazardsOf } from "./conditions.ts";
import { overcome } from "./reputation.ts";

export interface Loss {
  readonly terms: readonly Term[];
  /** It cannot take someone from above 1 HP to below it. */
  readonly nonLethal?: boolean;
  /** The GM's own figure, which Damage Deflection leaves alone. */
  readonly exact?: boolean;
  /** No damage roll came before it, as with a Choke or fire, so players read this figure and the GM can amend it. */
  readonly shown?: boolean;
  /** Who dealt it. */
  readonly by?: string;
}

/**
 * Takes damage that armor has already had its say on.
 * @returns The damage after Damage Deflection, even if there were not so many HP to lose.
 */
export function loseHp(
  play: RedPlay,
  person: Person,
  { terms: dealt, nonLethal = false, exact = false, shown = false, by = "" }: Loss,
): number {
  const terms = shown ? play.amendable(dealt, person.id) : dealt;
  const deflected = exact ? 0 : deflect(play, person, totalOf(terms));
  const all =
    deflected > 0 ? [...terms, { label: text("red.ability.damageDeflection"), value: -deflected }] : terms;
  const told = shown ? { damage: Math.max(0, totalOf(terms)) } : {};
  // What someone deflects is one of their own numbers.
  const secret = shown && deflected === 0 ? {} : { secret: person.id };
  const damage = Math.max(
    0,
    play.sum(text("red.term.hpLost"), all, { about: person.id, ...told, ...secret }),
  );
  if (damage === 0) return 0;

  const before = person.system.hp.value;
  setHp(play, person, Math.max(nonLethal && before > 1 ? 1 : 0, before - damage));
  if (person.system.stable) updatePerson(play, person, { stable: false });
  for (const sleep of hazardsOf(person, "sleep")) endHazard(play, person, sleep);
  const attacker = person.system.hp.value < 1 ? personAt(play.situation, by) : null;
  if (attacker) overcome(play, attacker, person.id);
  return damage;
}

export function gainHp(play: RedPlay, person: Person, amount: number): void {
  const { value } = person.system.hp;
  setHp(play, person, Math.max(value, Math.min(maxHpOf(person), value + amount)));
}

function setHp(play: RedPlay, person: Person, after: number): void {
  const before = person.system.hp.value;
  const max = maxHpOf(person);
  const now = woundStateAt(after, max);
  updatePerson(play, person, { hp: { value: after } });
  play.showChange(person, text("red.field.hp"), before, after);
  if (woundStateAt(before, max) === now) return;
  // The counter belongs to one spell of dying, however that ended.
  updatePerson(play, person, { deathSaves: 0 });
  if (now !== "lightly" || after > before)
    play.note(text(`red.wound.${now}`), {
      about: person.id,
      tone: after < before ? "grave" : "good",
      ...(now === "mortally" && { event: "kill" }),
    });
}

/** Once a Round. Our ruling: a hit that does no damage does not use it up. */
function deflect(play: RedPlay, person: Person, damage: number): number {
  const points = abilityBonus(person, "damageDeflection");
  if (points === 0 || damage <= 0 || person.system.stamps.deflected === roundStamp(play.situation)) return 0;
  updatePerson(play, person, { stamps: { deflected: roundStamp(play.situation) } });
  return Math.min(points, damage);
}
