import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { personAt } from "../derive/lookup.ts";
import { stoppingPower } from "../derive/armor.ts";
import { has } from "../derive/effects.ts";
import { profileOf } from "../derive/profile.ts";
import { updatePerson } from "./update.ts";
import { isPerson, type Thing, type RedItem, type Person, type RedPlay } from "../model/types.ts";
import { vehicleOf } from "./seats.ts";
import { isDestroyed } from "../derive/vitals.ts";
import { AIMED_MULTIPLIER, armorAgainst, type Hit } from "./hit.ts";

const STEEL_BREAKING_BODY = 10;

/** Cover has no SP and a vehicle no Critical Injuries. Damage beyond their HP is lost. */
export function hitObject(play: RedPlay, thing: Thing, hit: Hit): void {
  const about = thing.id;
  if (hit.payload.traits.includes("harmless")) return;
  if (isTooHard(play, thing, hit)) return play.note(text("red.card.tooHard"), { about });
  const terms: Term[] = [{ label: text("red.field.damage"), value: hit.damage }, armorAgainst(thing, hit)];
  if (hit.aim) terms.push({ label: text("red.aimed.weakPoint"), value: AIMED_MULTIPLIER, times: true });
  const damage = play.sum(text("red.term.hpLost"), terms, { about, secret: keeperOf(play, thing) });
  if (damage <= 0) return play.note(text("red.card.stopped"), { about });

  damageObject(play, thing, damage);
  if (thing.type !== "vehicle") return;
  const sp = stoppingPower(thing, "body");
  play.update(thing, { ablation: thing.system.ablation + Math.min(sp, hit.payload.ablates) });
  play.showChange(thing, text("red.field.sp"), sp, stoppingPower(thing, "body"), {
    secret: keeperOf(play, thing),
  });
}

export function damageObject(play: RedPlay, thing: Thing, damage: number): void {
  const wasStanding = !isDestroyed(thing);
  setObjectHp(play, thing, Math.max(0, thing.system.hp.value - damage));
  if (thing.system.hp.value > 0) return;
  if (thing.type === "vehicle") play.update(thing, { running: false });
  else if (thing.type === "cover" && thing.system.hp.max === 0) play.update(thing, { broken: true });
  if (wasStanding) play.note(text("red.wound.destroyed"), { about: thing.id, tone: "grave", event: "kill" });
}

export function setObjectHp(play: RedPlay, thing: Thing, value: number): void {
  play.showChange(
    thing,
    text(thing.type === "vehicle" ? "red.term.sdp" : "red.field.hp"),
    thing.system.hp.value,
    value,
    { secret: keeperOf(play, thing) },
  );
  play.update<Pick<Thing["system"], "hp">>(thing, { hp: { value } });
}

/** Whose secret an object's numbers are. A player at the wheel can read the dashboard, whoever owns the car. */
function keeperOf({ situation }: RedPlay, thing: Thing): string {
  if (thing.type !== "vehicle") return thing.id;
  const driver = [...situation.fighters.values()]
    .filter(isPerson)
    .find((each) => each.player && each.system.seat.driving && vehicleOf(each, situation)?.id === thing.id);
  return (driver ?? thing).id;
}

/** A shield takes the whole attack, and nothing carries over. */
export function hitShield(play: RedPlay, bearer: Person, shield: RedItem<"shield">, { damage }: Hit): void {
  const before = shield.system.hp.value;
  const value = Math.max(0, before - damage);
  play.updateItem(bearer, shield, { hp: { value } });
  play.note(text(value > 0 ? "red.card.shieldHolds" : "red.card.shieldBreaks", { item: shield.name }), {
    about: bearer.id,
  });
  play.showChange(bearer, shield.name, before, value);
}

/** @returns Whether an occupant's bulletproof window took the hit. */
export function hitWindow(play: RedPlay, person: Person, { damage }: Hit): boolean {
  const { glassDamage } = person.system.seat;
  const vehicle = vehicleOf(person, play.situation);
  const left = vehicle && !isDestroyed(vehicle) ? vehicle.system.glass - glassDamage : 0;
  if (left <= 0) return false;
  updatePerson(play, person, { seat: { glassDamage: glassDamage + Math.min(left, damage) } });
  play.note(text("red.card.window"), { about: person.id });
  play.showChange(person, text("red.field.glass"), left, Math.max(0, left - damage));
  return true;
}

function isTooHard({ situation }: RedPlay, thing: Thing, { payload: { blow }, attacker }: Hit): boolean {
  if (thing.type !== "cover" || thing.system.material !== "steel" || blow === null || blow === "weapon")
    return false;
  const person = personAt(situation, attacker ?? "");
  if (!person) return false;
  const { effects, stats } = profileOf(person, situation.rules);
  return !has(effects, "cyberarm") && stats.body < STEEL_BREAKING_BODY;
}
