import { ofType } from "../../../core/fighter.ts";
import { adjacent, type Place, type Point } from "../../../core/space.ts";
import { distanceBetween } from "../../../core/situation.ts";
import { hasMagazine } from "../../derive/magazine.ts";
import { isAwake } from "../../derive/profile.ts";
import { intrudersIn, isStaff } from "../../derive/run.ts";
import { isExposed } from "../../mechanics/line-of-fire.ts";
import { dvAt } from "../../mechanics/range.ts";
import type { Architecture, Device, Person, RedPlay, RedSituation, Weapon } from "../../model/types.ts";
import { devicesOn, fire, fly, isWorking, seenBy, spring, standingOn, strideOf } from "./devices.ts";
import type { Floor } from "../../model/net.ts";

/* How a Demon works a device, and how a fixed weapon fights alone. All of it is our ruling. */

/** What a device would do now. */
export interface Plan {
  readonly device: Device;
  readonly victims: readonly Person[];
  readonly weapon?: Weapon;
  readonly to?: Point;
}

/** An architecture's enemies are the players' side and whoever is on an intruder's, while they are standing. */
export function isEnemyOf(situation: RedSituation, net: Architecture, person: Person): boolean {
  if (isStaff(net, person) || person.hidden || person.system.hp.value < 1) return false;
  if (!isAwake(person) && !person.system.run.blind) return false;
  const sides = intrudersIn(situation, net).map(({ runner }) => runner.side);
  return sides.includes(person.side) || (person.side === "friendly" && net.side !== "friendly");
}

export function enemiesSeenBy(situation: RedSituation, net: Architecture, device: Device): Person[] {
  return isWorking(device) ? seenBy(situation, device).filter((each) => isEnemyOf(situation, net, each)) : [];
}

export function planForNode(situation: RedSituation, net: Architecture, node: Floor): Plan | undefined {
  return devicesOn(situation, node).flatMap((device) => planFor(situation, net, device) ?? [])[0];
}

/** It attacks the nearest enemy that it can, and a drone closes in first if it must. */
export function planFor(situation: RedSituation, net: Architecture, device: Device): Plan | undefined {
  const enemies = enemiesSeenBy(situation, net, device);
  if (device.system.device === "trap") {
    const victims = standingOn(situation, device);
    const isSet = situation.library.find("hazard", device.system.hazard) !== undefined;
    return isSet && victims.some((each) => enemies.includes(each)) ? { device, victims } : undefined;
  }
  const weapons = ofType(device.items, "weapon").filter(isFitToFire);
  for (const enemy of enemies) {
    const weapon = weapons.find((each) => reaches(situation, device, each, enemy));
    if (weapon) return { device, victims: [enemy], weapon };
  }
  const [nearest] = enemies;
  const to = nearest?.place && weapons.length > 0 ? stepTowards(situation, device, nearest.place) : undefined;
  if (!to || !nearest || !device.place) return undefined;
  const moved = { ...device, place: { ...device.place, ...to } };
  return {
    device,
    victims: [nearest],
    to,
    weapon: weapons.find((each) => reaches(situation, moved, each, nearest)),
  };
}

export function carryOutPlan(
  play: RedPlay,
  { device, victims, weapon, to }: Plan,
  combatNumber: number,
): void {
  const order = { actor: device.id, action: "operate", targets: victims.map(({ id }) => id), choices: {} };
  if (device.system.device === "trap") return spring(play, device, victims);
  if (to) fly(play, order, device, to);
  if (weapon) fire(play, { ...order, point: victims[0]?.place ?? undefined }, device, weapon, combatNumber);
}

function isFitToFire(weapon: Weapon): boolean {
  return !hasMagazine(weapon) || weapon.system.loaded > 0;
}

function reaches(situation: RedSituation, device: Device, { system }: Weapon, enemy: Person): boolean {
  const { space, library } = situation;
  if (!space || !device.place || !enemy.place || !isExposed(situation, device, enemy)) return false;
  if (system.melee) return adjacent(device.place, enemy.place, space);
  const table = library.find("rangeTable", system.table);
  return !!table && dvAt(table, distanceBetween(situation, device, enemy) ?? Infinity) !== null;
}

/** The furthest square along the straight line that is within a Move Action, short of the enemy's own. */
function stepTowards({ space }: RedSituation, device: Device, goal: Place): Point | undefined {
  const from = device.place;
  if (!space || !from) return undefined;
  const [dx, dy] = [goal.x - from.x, goal.y - from.y];
  const squares = Math.round(Math.max(Math.abs(dx), Math.abs(dy)) / space.square);
  const along = (offset: number, step: number): number =>
    Math.round((offset * step) / squares / space.square) * space.square;
  return Array.from({ length: Math.max(0, squares - 1) }, (_, i) => ({
    x: from.x + along(dx, i + 1),
    y: from.y + along(dy, i + 1),
  })).findLast((to) => space.distance(from, to) <= strideOf(device) && !space.walled(from, to));
}
