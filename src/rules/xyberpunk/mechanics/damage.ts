import { rollFormula, type Dice } from "../../core/dice.ts";
import type { Option } from "../../core/outcome.ts";
import { totalOf, type Term } from "../../core/sum.ts";
import { text, type Text, type Word } from "../../core/text.ts";
import { wearDown, wornSp } from "../derive/armor.ts";
import type { Hit, Person, XyberPlay } from "../model/game.ts";
import { aftermath, isSpent, woundTerms } from "./harm.ts";
import { deathSave, die, stunSave } from "./saves.ts";
import { is } from "../model/statuses.ts";
import { rollOn, tablesOf } from "../model/tables.ts";
import { LOCATIONS, TRACK_LENGTH, type Location } from "../model/vocabulary.ts";
import { labelAt, woundsOf } from "../derive/wounds.ts";

type Aftermath = ReturnType<typeof aftermath>;

const HIGHEST_FACES: Dice = { roll: (sides) => sides };

/** Resolves each hit in full before the next. With no target, the damage is only rolled. */
export function dealHits(play: XyberPlay, target: Person | null, hit: Hit, hits = 1): void {
  if (isSpent(hit)) return play.note(text("xyberpunk.card.noDice"), { about: target?.id });
  if (!target) {
    for (let i = 0; i < hits; i++) rollOnly(play, hit);
    return;
  }
  // The card shows the wounds once, ahead of what the last of them leads to.
  const last = showingChanges(play, target, () => {
    let harm: Aftermath | null = null;
    for (let i = 0; i < hits; i++) {
      if (harm) suffer(play, target, harm);
      harm = is(target, "dead") ? null : dealHit(play, target, hit);
    }
    return harm;
  });
  if (last) suffer(play, target, last);
}

/** Wounds that meet no armor, with the saves that follow. */
export function wound(play: XyberPlay, person: Person, wounds: number): void {
  const harm = showingChanges(play, person, () => markTrack(play, person, wounds));
  suffer(play, person, harm);
}

/** Shows what some harm or healing came to, once, however many steps it took. */
export function showingChanges<T>(play: XyberPlay, person: Person, change: () => T): T {
  const wounds = woundsOf(person);
  const armor = LOCATIONS.map((location) => ({ location, sp: wornSp(person, location) }));
  const result = change();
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
  return result;
}

function markTrack(play: XyberPlay, person: Person, wounds: number, location?: Location): Aftermath {
  const harm = aftermath(person, wounds, location, play.ruledInjury(person));
  play.update(person, { hp: { value: Math.max(0, TRACK_LENGTH - harm.total) } });
  play.setStatus(person, "stabilized", false);
  return harm;
}

/** What a wound leads to. Ruling: someone already stunned makes no stun save. */
function suffer(play: XyberPlay, person: Person, { fatal, limb, mortal }: Aftermath): void {
  if (fatal) return die(play, person);
  if (limb) {
    play.update(person, { lostLimbs: { [limb]: true } });
    play.note(text("xyberpunk.card.limbLost", { where: nameOf(limb) }), {
      about: person.id,
      tone: "grave",
      event: "injury",
    });
  }
  if (!is(person, "stunned")) stunSave(play, person, { routine: true });
  if (mortal) deathSave(play, person);
}

function dealHit(play: XyberPlay, target: Person, hit: Hit): Aftermath | null {
  const location = locate(play, hit);
  const rolled = [...play.amendable(rollDamage(play, hit), target.id)];
  const about = target.id;
  const told = { where: nameOf(location), damage: Math.max(0, totalOf(rolled)) };
  const terms = woundTerms(play.situation.rules, target, { hit, location, rolled });
  const wounds = play.sum(told.where, terms, { about, secret: about });
  play.note(text(wounds > 0 ? "xyberpunk.card.through" : "xyberpunk.card.stopped", told), {
    about,
    damage: told.damage,
  });
  if (wounds <= 0) return null;

  if (play.situation.rules.stagedPenetration) wearDown(play, target, location, hit);
  return markTrack(play, target, wounds, location);
}

function rollOnly(play: XyberPlay, hit: Hit): void {
  const where = nameOf(locate(play, hit));
  const damage = Math.max(0, play.sum(text("field.damage"), play.amendable(rollDamage(play, hit))));
  play.note(text("xyberpunk.card.rolledOnly", { where, damage }), { damage });
}

function locate(play: XyberPlay, hit: Hit): Location {
  return hit.location ?? rollOn(play.diceFor("location"), tablesOf(play.situation).locations);
}

function rollDamage(play: XyberPlay, { formula, maximum, extras = [] }: Hit): Term[] {
  const { total, faces } = rollFormula(maximum ? HIGHEST_FACES : play.diceFor("damage"), formula);
  const label = text(maximum ? "xyberpunk.term.maximum" : "field.damage");
  return [
    maximum || faces.length === 0 ? { label, value: total } : { label, value: total, faces },
    ...extras,
  ];
}

/** What a grave wound can destroy. */
export function injuryOptions(): Option[] {
  return LOCATIONS.filter((id) => id !== "torso").map((id) => ({
    id,
    label: text("hand.destroyed", { where: nameOf(id) }),
  }));
}

function nameOf(location: Location): Text {
  return text(`xyberpunk.location.${location}`);
}

function onTrack(wounds: number): Word {
  return wounds === 0 ? 0 : text("xyberpunk.card.onTrack", { wounds, state: labelAt(wounds) });
}
