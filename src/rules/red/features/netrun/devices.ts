import { copy } from "../../../core/data.ts";
import { ofType } from "../../../core/fighter.ts";
import { requirePacked } from "../../../core/helpers/lookup.ts";
import { isWalled, overlaps } from "../../../core/helpers/sight.ts";
import { refuse } from "../../../core/refusal.ts";
import { initialData } from "../../../core/shape.ts";
import { distanceBetween } from "../../../core/situation.ts";
import type { Point } from "../../../core/space.ts";
import { text } from "../../../core/text.ts";
import { profileOf, type Profile } from "../../derive/profile.ts";
import { isDestroyed } from "../../derive/vitals.ts";
import { requireRounds } from "../../mechanics/ammunition.ts";
import { METRES_PER_MOVE, SLACK } from "../../mechanics/budget.ts";
import { spendLuck, withTerm } from "../../mechanics/checks.ts";
import { isExposed } from "../../mechanics/line-of-fire.ts";
import { ACTORS } from "../../model/actors.ts";
import type { Floor } from "../../model/net.ts";
import { isArea } from "../../model/strike.ts";
import {
  isPerson,
  type Device,
  type Person,
  type RedOrder,
  type RedPlay,
  type RedSituation,
  type Weapon,
} from "../../model/types.ts";
import { catchInArea } from "../attack/area.ts";
import { aimAttack, targetOf } from "../attack/check.ts";
import { chooseDefence } from "../attack/defence.ts";
import { attackMethodOf } from "../attack/method.ts";
import { payFor } from "../attack/pay.ts";
import { dealDamage, rollToHit } from "../attack/single.ts";
import { expose } from "../hazards/hazards.ts";

/** Who works a device: a runner with their own stats and skills, or a Demon or the device with a Combat Number. */
export type Operator = Person | number;

export function isWorking(device: Device): boolean {
  return !isDestroyed(device) && !device.system.bypassed;
}

export function devicesOn({ fighters }: RedSituation, { links }: Floor): Device[] {
  return ofType(
    links.flatMap(({ id }) => fighters.get(id) ?? []),
    "device",
  );
}

/** Those whom a device has in sight, the nearest first. With no map it sees nobody by itself. */
export function seenBy(situation: RedSituation, device: Device): Person[] {
  const away = (person: Person): number => distanceBetween(situation, device, person) ?? Infinity;
  return [...situation.fighters.values()]
    .filter(isPerson)
    .filter((person) => away(person) < Infinity && !isWalled(situation, device.place, person.place))
    .sort((a, b) => away(a) - away(b));
}

/** The attack rules take a person, so a device stands in as a mook with its own token and weapons. */
export function gunnerOf({ rules }: RedSituation, device: Device, operator: Operator): Profile {
  const combatNumber = typeof operator === "number" ? operator : null;
  const system = { ...copy(initialData(ACTORS.mook)), combatNumber };
  const { penalties } = typeof operator === "number" ? { penalties: [] } : profileOf(operator, rules);
  return { ...profileOf({ ...device, type: "mook", system, statuses: [], player: false }, rules), penalties };
}

/** An ordinary attack from the device's token. It costs the operator no Action, and they cannot lean round cover. */
export function fire(
  play: RedPlay,
  given: RedOrder,
  device: Device,
  weapon: Weapon,
  operator: Operator,
): void {
  const { situation } = play;
  const runner = typeof operator === "number" ? null : operator;
  const { luck: _luck, ...choices } = given.choices;
  const order = { ...given, actor: device.id, item: weapon.id, choices, remote: true, pastCover: true };
  const gunner = gunnerOf(situation, device, operator);
  const skilled = runner
    ? { ...profileOf(runner, situation.rules), person: { ...runner, items: device.items } }
    : gunner;
  const method = attackMethodOf(situation, order, skilled);
  play.title = text("red.title.attack", { name: device.name, how: weapon.name });

  requireRounds(gunner.person, weapon, method.rounds);
  if (!isArea(method) && order.targets.length === 0) refuse(text("refuse.noTarget"), "target");
  const target = targetOf(play, order, method);
  if (target && !isWalled(situation, device.place, target.place) && !isExposed(situation, device, target))
    play.forbid(order, text("red.card.pastCover"));
  const trajectory = aimAttack(play, order, gunner, method, target);
  if (!trajectory) return;

  const luck = runner ? spendLuck(play, given, runner) : 0;
  const paid = payFor(play, order, gunner, method, trajectory);
  const strike = { ...paid, luck, terms: withTerm(paid.terms, "red.term.luck", luck) };
  if (isArea(strike)) return catchInArea(play, order, strike);

  // The sum is the runner's to read.
  const shot = { ...strike, attacker: runner?.id ?? device.id };
  const guard = chooseDefence(play, shot, target);
  const hit = play.prompt ? null : rollToHit(play, shot, target, guard);
  if (hit) dealDamage(play, shot, hit);
}

export function strideOf({ system }: Device): number {
  return system.device === "drone" ? system.move * METRES_PER_MOVE : 0;
}

/** A drone's Move Action, in a straight line. */
export function fly(play: RedPlay, order: RedOrder, device: Device, to: Point): void {
  const { space } = play.situation;
  if (!space || !device.place) refuse(text("red.net.refuse.noToken", { name: device.name }));
  const [metres, most] = [space.distance(device.place, to), strideOf(device)];
  if (metres > most + SLACK) play.forbid(order, text("red.net.refuse.tooFar", { name: device.name, most }));
  if (space.walled(device.place, to)) play.forbid(order, text("red.refuse.wall"));
  play.move(device, to);
  play.note(text("red.net.card.moves", { name: device.name, metres: Math.round(metres) }));
}

export function standingOn({ fighters }: RedSituation, { place }: Device): Person[] {
  return [...fighters.values()]
    .filter(isPerson)
    .filter((each) => place && each.place && overlaps(place, each.place));
}

export function spring(play: RedPlay, trap: Device, victims: readonly Person[]): void {
  const hazard = requirePacked(play.situation, "hazard", trap.system.hazard);
  play.note(
    text(victims.length > 0 ? "red.net.card.springs" : "red.net.card.springsEmpty", { name: trap.name }),
  );
  for (const victim of victims) expose(play, victim, hazard, { inhaled: false });
}
