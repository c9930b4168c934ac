import { ablated, currentSp } from "../../core/helpers/armor.ts";
import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import type { Aim, Payload } from "../model/strike.ts";
import { knockLoose } from "./hands.ts";
import { isWorn, stoppingPower } from "../derive/armor.ts";
import { activeEffects, amountOf } from "../derive/effects.ts";
import { updatePerson } from "./update.ts";
import type { HitLocation } from "../model/items.ts";
import type { Person, RedFighter, RedPlay } from "../model/types.ts";
import { leaveOpenVehicle } from "./seats.ts";
import { knockDown } from "./conditions.ts";
import { loseHp } from "./hit-points.ts";
import { bonusDamage, breakLeg, inflict, rollInjury, ruledInjuries } from "./injuries.ts";
import type { Profile } from "../derive/profile.ts";

/** Damage that has been rolled, on its way to armor. */
export interface Hit {
  readonly damage: number;
  readonly sixes: number;
  readonly payload: Omit<Payload, "damage">;
  readonly aim: Aim | null;
  /** Null for a fall or the like, which does no extra harm to the Mortally Wounded. */
  readonly attacker: string | null;
  readonly take: string;
  readonly inhaled: boolean;
}

export const AIMED_MULTIPLIER = 2;

/** Damage that meets body armor and does nothing more, unless a payload says so. */
export function plainHit(damage: number, payload: Partial<Hit["payload"]> = {}): Hit {
  const plain = { traits: [], ablates: 1, hazard: "", injury: "", knocksDown: false, blow: null };
  return {
    damage,
    sixes: 0,
    payload: { ...plain, ...payload },
    aim: null,
    attacker: null,
    take: "",
    inhaled: false,
  };
}

/** What armor stops of a hit. Melee weapons and Martial Arts face half, rounded up. */
export function armorAgainst(
  target: RedFighter,
  { payload: { blow, ignoresSpUnder = 0 }, aim }: Pick<Hit, "payload" | "aim">,
): Term {
  const worn = stoppingPower(target, aim === "head" ? "head" : "body");
  const sp = worn < ignoresSpUnder ? 0 : worn;
  const halved = blow === "weapon" || blow === "martialArts";
  return {
    label: text(halved ? "red.term.halfSp" : "red.field.sp"),
    value: -(halved ? Math.ceil(sp / 2) : sp),
  };
}

/** A Cracked Skull raises it. */
export function headMultiplier(person: Person): number {
  return AIMED_MULTIPLIER + amountOf(activeEffects(person), "headShots");
}

/** @returns Whether it got past their armor, as whatever a harmless payload carries always does. */
export function hitPerson(play: RedPlay, person: Person, hit: Hit): boolean {
  const { payload, aim } = hit;
  if (payload.traits.includes("harmless")) {
    if (payload.traits.includes("corrosive"))
      ablate(play, person, aim === "head" ? "head" : "body", payload.ablates);
    return true;
  }
  const wasDying = person.system.hp.value < 1 && hit.attacker !== null && !person.statuses.includes("dead");
  const location = aim === "head" ? "head" : "body";

  const armor = armorAgainst(person, hit);
  const through = hit.damage + armor.value > 0;
  const terms: Term[] = [
    { label: text("red.field.damage"), value: hit.damage },
    { label: armor.label, value: Math.max(armor.value, -hit.damage) },
  ];
  if (through && aim === "head")
    terms.push({ label: text("red.aimed.head"), value: headMultiplier(person), times: true });
  if (!through) play.note(text("red.card.stopped"), { about: person.id });

  const ruled = play.ruledInjury(person);
  const named = ruled ? ruledInjuries(play, person, ruled) : namedInjuries(play, person, hit, through);
  terms.push(...named);
  const injures = !ruled && !payload.traits.includes("noInjury");
  if (injures && (hit.sixes >= 2 || (wasDying && (through || named.length > 0))))
    terms.push(bonusDamage(rollInjury(play, person, location, payload.traits.includes("expansive"))));

  const damage = loseHp(play, person, {
    terms,
    nonLethal: payload.traits.includes("nonLethal"),
    by: hit.attacker ?? "",
  });
  if (through) ablate(play, person, location, payload.ablates);
  if (wasDying && damage > 0) {
    updatePerson(play, person, { deathSaves: person.system.deathSaves + 1 });
    play.note(text("red.card.closerToDeath"), { about: person.id, tone: "grave" });
  }
  if (through && aim === "heldItem") knockLoose(play, person, hit.take);
  if (payload.knocksDown) {
    knockDown(play, person);
    leaveOpenVehicle(play, person);
  }
  return through;
}

/** Every layer at the location loses the points. */
export function ablate(play: RedPlay, person: Person, location: HitLocation, points: number): void {
  const before = stoppingPower(person, location);
  for (const armor of person.items) {
    if (!isWorn(armor) || currentSp(armor.system, location) === 0) continue;
    const wear = ablated(armor.system, location, points);
    play.updateItem(person, armor, { ablation: location === "head" ? { head: wear } : { body: wear } });
  }
  play.showChange(person, text(`red.sp.${location}`), before, stoppingPower(person, location));
}

function namedInjuries(play: RedPlay, person: Person, { aim, payload }: Hit, through: boolean): Term[] {
  const breaksLeg =
    aim === "leg" &&
    (through || play.situation.rules.legShotAlwaysBreaks) &&
    !payload.traits.includes("noInjury");
  if (!breaksLeg && !payload.injury) return [];
  const leg = breaksLeg ? breakLeg(play, person) : null;
  const other = payload.injury ? inflict(play, person, payload.injury) : null;
  return [leg, other].filter((injury) => injury !== null).map(bonusDamage);
}

/** The thrower's BODY, straight through armor. */
export function slam(play: RedPlay, { person, stats }: Profile, victim: Person): void {
  loseHp(play, victim, {
    terms: [{ label: text("red.stat.body"), value: stats.body }],
    shown: true,
    by: person.id,
  });
  knockDown(play, victim);
}
