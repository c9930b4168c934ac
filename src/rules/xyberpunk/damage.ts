import { rollFormula, type Dice } from "../core/dice.ts";
import { totalOf, type Term } from "../core/sum.ts";
import { text, type Text, type Word } from "../core/text.ts";
import { spAgainst, wearDown, wornSp } from "./armor.ts";
import type { Hit, Person, XyberPlay } from "./game.ts";
import { deathSave, die, stunSave } from "./saves.ts";
import { btm } from "./stats.ts";
import { is } from "./statuses.ts";
import { rollOn, tablesOf } from "./tables.ts";
import { LOCATIONS, TRACK_LENGTH, type Location } from "./vocabulary.ts";
import { labelAt, woundsOf, woundState } from "./wounds.ts";

/** More wounds than this from one hit destroy a limb, and to the head they kill. */
const MAIMING = 8;

const HIGHEST_FACES: Dice = { roll: (sides) => sides };

/** Resolves each hit in full before the next. With no target, the damage is only rolled. */
export function dealHits(play: XyberPlay, target: Person | null, hit: Hit, hits = 1): void {
  if (isSpent(hit)) return play.note(text("xyberpunk.card.noDice"), { about: target?.id });
  if (!target) {
    for (let i = 0; i < hits; i++) rollOnly(play, hit);
    return;
  }
  showingChanges(play, target, () => {
    for (let i = 0; i < hits && !is(target, "dead"); i++) dealHit(play, target, hit);
  });
}

/** Shows what some harm or healing came to, once, however many steps it took. */
export function showingChanges(play: XyberPlay, person: Person, change: () => void): void {
  const wounds = woundsOf(person);
  const armor = LOCATIONS.map((location) => ({ location, sp: wornSp(person, location) }));
  change();
  if (wounds !== woundsOf(person)) {
    play.showChange(person, text("xyberpunk.term.wounds"), onTrack(wounds), onTrack(woundsOf(person)));
  }
  for (const { location, sp } of armor) {
    play.showChange(
      person,
      text("xyberpunk.card.sp", { where: nameOf(location) }),
      sp,
      wornSp(person, location),
    );
  }
}

/** Marks the track, then calls for the saves. Ruling: someone already stunned makes no stun save. */
export function wound(play: XyberPlay, person: Person, wounds: number, location?: Location): void {
  const total = woundsOf(person) + wounds;
  play.update(person, { hp: { value: Math.max(0, TRACK_LENGTH - total) } });
  play.setStatus(person, "stabilized", false);
  if (total > TRACK_LENGTH || (location === "head" && wounds > MAIMING)) return die(play, person);

  const maimed = wounds > MAIMING && destroyLimb(play, person, location);
  if (!is(person, "stunned")) stunSave(play, person);
  if (maimed || woundState(person) === "mortal") deathSave(play, person);
}

function destroyLimb(play: XyberPlay, person: Person, location?: Location): boolean {
  if (!location || location === "head" || location === "torso" || person.system.lostLimbs[location])
    return false;
  play.update(person, { lostLimbs: { [location]: true } });
  play.note(text("xyberpunk.card.limbLost", { where: nameOf(location) }), {
    about: person.id,
    tone: "grave",
  });
  return true;
}

function dealHit(play: XyberPlay, target: Person, hit: Hit): void {
  const location = locate(play, hit);
  const rolled = rollDamage(play, hit);
  const past = [...rolled, armorTerm(spAgainst(target, location, hit), hit)];
  const through = totalOf(past) > 0;

  const about = target.id;
  const told = { where: nameOf(location), damage: Math.max(0, totalOf(rolled)) };
  play.note(text(through ? "xyberpunk.card.through" : "xyberpunk.card.stopped", told), { about });
  const terms = through ? harmTerms(play, target, past, { ...hit, location }) : past;
  const wounds = play.sum(text("xyberpunk.sum.wounds", told), terms, { about, secret: about });
  if (!through) return;

  if (play.situation.rules.stagedPenetration) wearDown(play, target, location, hit);
  wound(play, target, wounds, location);
}

function rollOnly(play: XyberPlay, hit: Hit): void {
  const where = nameOf(locate(play, hit));
  const damage = Math.max(0, play.sum(text("xyberpunk.term.damage"), rollDamage(play, hit)));
  play.note(text("xyberpunk.card.rolledOnly", { where, damage }));
}

/** A shotgun that has lost all its dice to the range deals nothing, and rolls no location. */
function isSpent({ formula }: Hit): boolean {
  return formula.pools.length > 0 && formula.pools.every(({ count }) => count === 0);
}

function locate(play: XyberPlay, hit: Hit): Location {
  return hit.location ?? rollOn(play, tablesOf(play.situation).locations);
}

function rollDamage(play: XyberPlay, { formula, maximum, extras = [] }: Hit): Term[] {
  const { total, faces } = rollFormula(maximum ? HIGHEST_FACES : play, formula);
  const label = text(maximum ? "xyberpunk.term.maximum" : "xyberpunk.term.damage");
  return [
    maximum || faces.length === 0 ? { label, value: total } : { label, value: total, faces },
    ...extras,
  ];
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

/** From what passed the armor to wounds: halve for AP, double for the head, take off BTM, and deal at least 1. */
function harmTerms(
  play: XyberPlay,
  target: Person,
  past: readonly Term[],
  { halved, location }: Hit,
): Term[] {
  const terms = [...past];
  if (halved) terms.push({ label: text("xyberpunk.term.halved"), value: -Math.ceil(totalOf(past) / 2) });
  const head = { label: nameOf("head"), value: location === "head" ? 2 : 1, times: true };
  const body = { label: text("xyberpunk.term.btm"), value: -btm(target) };
  terms.push(...(play.situation.rules.headAfterBtm ? [body, head] : [head, body]));
  return [...terms, { label: text("xyberpunk.term.minimum"), value: Math.max(0, 1 - totalOf(terms)) }];
}

function nameOf(location: Location): Text {
  return text(`xyberpunk.location.${location}`);
}

function onTrack(wounds: number): Word {
  return wounds === 0 ? 0 : text("xyberpunk.card.onTrack", { wounds, state: labelAt(wounds) });
}
