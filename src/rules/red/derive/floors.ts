import type { Floor } from "../model/net.ts";

type Floors = readonly Floor[];

export function floorAt(floors: Floors, id: string): Floor | undefined {
  return floors.find((floor) => floor.id === id);
}

export function entranceOf(floors: Floors): Floor | undefined {
  return floors.find(({ parent }) => parent === "");
}

export function floorsBelow(floors: Floors, { id }: Floor): Floor[] {
  return floors.filter(({ parent }) => parent === id);
}

/** A floor and all that hangs from it. */
export function branchFrom(floors: Floors, floor: Floor): Floor[] {
  return floors.filter((each) => wayDownTo(floors, each).includes(floor));
}

/** From the entrance to a floor, both included. */
export function wayDownTo(floors: Floors, floor: Floor): Floor[] {
  const way: Floor[] = [];
  for (let at: Floor | undefined = floor; at && !way.includes(at); at = floorAt(floors, at.parent))
    way.unshift(at);
  return way;
}

/** The entrance is floor 1. */
export function depthOf(floors: Floors, floor: Floor): number {
  return wayDownTo(floors, floor).length;
}

/** For the GM, floors at one depth are told apart by letters. These would tell a player of branches not yet found. */
export function numberOf(floors: Floors, floor: Floor): string {
  const depth = depthOf(floors, floor);
  const level = floors.filter((each) => depthOf(floors, each) === depth);
  return level.length > 1 ? `${depth}${(10 + level.indexOf(floor)).toString(36)}` : String(depth);
}

/** The floors that a move enters, in order. */
export function wayBetween(floors: Floors, from: Floor, to: Floor): Floor[] {
  const [up, down] = [wayDownTo(floors, from), wayDownTo(floors, to)];
  const shared = up.filter((floor) => down.includes(floor)).length;
  return [...up.slice(Math.max(0, shared - 1), -1).reverse(), ...down.slice(shared)];
}

/** A sound architecture has exactly one. */
export function deepestFloors(floors: Floors): Floor[] {
  const most = Math.max(...floors.map((floor) => depthOf(floors, floor)));
  return floors.filter((floor) => depthOf(floors, floor) === most);
}

export function nextFloorId(floors: Floors): string {
  return String(Math.max(0, ...floors.map(({ id }) => Number(id) || 0)) + 1);
}
