import { rollFormula } from "../../../core/dice.ts";
import type { Audience } from "../../../core/outcome.ts";
import type { Term } from "../../../core/sum.ts";
import { text } from "../../../core/text.ts";
import { versus } from "../../../core/helpers/verdicts.ts";
import { rollD10 } from "../../mechanics/checks.ts";
import type { Hit } from "../../mechanics/hit.ts";
import type { HouseRules } from "../../model/house-rules.ts";
import { personAt } from "../../derive/lookup.ts";
import { abilityBonus } from "../../derive/awareness.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { roundStamp } from "../../mechanics/clock.ts";
import type { Person, RedPlay } from "../../model/types.ts";
import type { Form, Strike } from "../../model/strike.ts";

const SMART_MARGIN = 4;
const SMART_BASE = 10;

/** What an attack's total is compared with. */
export interface Difficulty {
  readonly value: number;
  readonly tieHits: boolean;
}

export function rangeDifficulty(dv: number, rules: HouseRules): Difficulty {
  return { value: dv, tieHits: rules.tiedRangeHits };
}

export function dodgeDifficulty(total: number, form: Form, rules: HouseRules): Difficulty {
  return { value: total, tieHits: form === "blast" || (form !== "melee" && rules.tiedDodgeHits) };
}

export function clears(total: number, { value, tieHits }: Difficulty): boolean {
  return total > value || (total === value && tieHits);
}

/** A weapon of poor quality jams on a 1, and the attack still goes off. */
export function rollAttack(play: RedPlay, strike: Strike): number {
  const attacker = personAt(play.situation, strike.attacker);
  const steady = attacker !== null && abilityBonus(attacker, "fumbleRecovery") > 0;
  const dice = rollD10(play, steady);
  if (attacker && strike.jams && dice[0]?.value === 1 && !steady) jam(play, attacker, strike.jams);
  return play.sumWithDice(text("red.term.attack"), strike.terms, dice, { secret: strike.attacker });
}

function jam(play: RedPlay, attacker: Person, item: string): void {
  const weapon = attacker.items.find(({ id }) => id === item);
  if (weapon?.type !== "weapon") return;
  play.updateItem(attacker, weapon, { jammed: true });
  play.note(text("red.card.jammed", { item: weapon.name }), { tone: "bad" });
}

/** A Smart round that misses narrowly tries again by itself. */
export function steer(
  play: RedPlay,
  { payload, form, luck }: Strike,
  total: number,
  difficulty: Difficulty,
): number {
  const single = form === "shot" || form === "blast";
  if (
    !single ||
    !payload.traits.includes("smart") ||
    clears(total, difficulty) ||
    difficulty.value - total > SMART_MARGIN
  )
    return total;
  play.note(text("red.card.smart", { total }));
  const label = text("red.trait.smart");
  return play.sum(label, [
    { label, value: SMART_BASE },
    { label: text("red.term.luck"), value: luck },
    ...rollD10(play),
  ]);
}

export function announce(
  play: RedPlay,
  total: number,
  difficulty: Difficulty,
  audience: Audience = {},
): boolean {
  const hit = clears(total, difficulty);
  play.verdict(hit ? "good" : "bad", text(hit ? "verdict.hit" : "verdict.miss"), {
    detail: versus(total, difficulty.value),
    ...audience,
  });
  return hit;
}

/** The one damage roll of an attack, whoever it then reaches. */
export function rollDamage(play: RedPlay, strike: Strike, multiplier = 1): Hit {
  const { payload, aim, attacker, take, form } = strike;
  const inhaled = form === "blast";
  if (payload.traits.includes("harmless"))
    return { damage: 0, sixes: 0, payload, aim, attacker, take, inhaled };

  const { faces, total } = rollFormula(play.diceFor("damage", attacker), payload.damage);
  const terms: Term[] = [{ label: text("red.term.dice"), value: total, faces }];
  if (multiplier > 1) terms.push({ label: text("red.mode.autofire"), value: multiplier, times: true });
  const spotted = spotWeakness(play, strike);
  if (spotted > 0) terms.push({ label: text("red.ability.spotWeakness"), value: spotted });
  if (strike.coverSp) terms.push({ label: text("red.term.coverSp"), value: -strike.coverSp });
  const damage = Math.max(0, play.damageRoll(text("red.field.damage"), terms));
  return { damage, sixes: sixesIn(faces, strike), payload, aim, attacker, take, inhaled };
}

function spotWeakness(play: RedPlay, strike: Strike): number {
  const attacker = personAt(play.situation, strike.attacker);
  const bonus = attacker ? abilityBonus(attacker, "spotWeakness") : 0;
  if (!attacker || bonus === 0 || attacker.system.stamps.spotted === roundStamp(play.situation)) return 0;
  updatePerson(play, attacker, { stamps: { spotted: roundStamp(play.situation) } });
  return bonus;
}

/** A 6 on a die of another size is not a six. */
function sixesIn(faces: readonly number[], { payload }: Strike): number {
  let first = 0;
  let sixes = 0;
  for (const { count, sides } of payload.damage.pools) {
    for (let i = first; i < first + count; i++) if (sides === 6 && faces[i] === 6) sixes++;
    first += count;
  }
  return sixes;
}
