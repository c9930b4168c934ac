import { ofType } from "../../core/fighter.ts";
import type { Fixture } from "../../core/space.ts";
import type { NetAddress } from "../model/net-tasks.ts";
import type { Floor } from "../model/net.ts";
import { isPerson, type Architecture, type Person, type RedItem, type RedSituation } from "../model/types.ts";
import { isAmong, rezzedOf } from "./deck.ts";
import { floorAt } from "./floors.ts";
import { personAt } from "./lookup.ts";

type WithFighters = Pick<RedSituation, "fighters">;

/** A runner who is jacked in, and where. */
export interface Run {
  readonly runner: Person;
  readonly net: Architecture;
  readonly floor: Floor;
}

/** Something with REZ, and the runner or the architecture whose item it is. */
export interface Entity<Item = RedItem<"program" | "blackIce" | "demon">> {
  readonly holder: Person | Architecture;
  readonly item: Item;
}

export type Ice = Entity<RedItem<"blackIce">>;
export type Demon = Entity<RedItem<"demon">>;

/** What an attack can be aimed at: an entity, or a runner's brain. */
export type NetTarget = Entity | { readonly holder: Person; readonly item: null };

export type NetMap = Person["system"]["netMaps"][number];

export function architectureAt({ fighters }: WithFighters, id: string): Architecture | null {
  const fighter = fighters.get(id);
  return fighter?.type === "architecture" ? fighter : null;
}

export function runOf(situation: WithFighters, runner: Person | null): Run | null {
  const net = runner && architectureAt(situation, runner.system.run.architecture);
  const floor = net && floorAt(net.system.floors, runner.system.run.floor);
  return floor ? { runner, net, floor } : null;
}

export function runsIn(situation: WithFighters, net: Architecture): Run[] {
  return net.system.present.flatMap((id) => runOf(situation, personAt(situation, id)) ?? []);
}

export function isStaff(net: Architecture, runner: Person): boolean {
  return isAmong(net.system.staff, runner);
}

export function intrudersIn(situation: WithFighters, net: Architecture): Run[] {
  return runsIn(situation, net).filter(({ runner }) => !isStaff(net, runner));
}

/** Whether a floor is a Password that stops this runner from going down. */
export function isClosed({ net, runner }: Run, floor: Floor): boolean {
  if (floor.kind !== "password" || net.system.opened.includes(floor.id)) return false;
  return !isStaff(net, runner) && !isAmong(floor.knownTo, runner);
}

/** An architecture's own runners know all of it. */
export function mapOf(runner: Person, net: Architecture): NetMap {
  const known = runner.system.netMaps.find(({ architecture }) => architecture === net.id);
  const map = known ?? { architecture: net.id, seen: [], identified: [], traced: [] };
  return isStaff(net, runner) ? { ...map, seen: net.system.floors.map(({ id }) => id) } : map;
}

export function accessPointsOf({ id, place, hidden, fixtures }: Architecture): Fixture[] {
  const points = fixtures ?? [{ id, kind: "token", state: hidden ? "hidden" : "shown", place }];
  return points.filter((point) => point.kind === "token" && point.place);
}

export function addressOf({ holder, item }: NetTarget): NetAddress {
  return { holder: holder.id, item: item?.id ?? "" };
}

/** How an order names a target. Two holders may have items with the same id. */
export function keyOf({ holder, item }: NetTarget): string {
  return item ? `${holder.id}/${item.id}` : holder.id;
}

export function nameOf({ holder, item }: NetTarget): string {
  return (item ?? holder).name;
}

/** Whom a card's line about a target stands under. An architecture's token is only a socket, and may be hidden. */
export function aboutOf({ holder }: NetTarget): string | undefined {
  return isPerson(holder) ? holder.id : undefined;
}

export function targetAt(situation: WithFighters, address: NetAddress): NetTarget | null {
  const holder = personAt(situation, address.holder) ?? architectureAt(situation, address.holder);
  if (!holder) return null;
  if (address.item === "") return isPerson(holder) ? { holder, item: null } : null;
  const item = holder.items.find(({ id }) => id === address.item);
  const hasRez = item?.type === "program" || item?.type === "blackIce" || item?.type === "demon";
  return hasRez ? { holder, item } : null;
}

export function isIce(target: NetTarget | null): target is Ice {
  return target?.item?.type === "blackIce";
}

export function isDemon(target: NetTarget | null): target is Demon {
  return target?.item?.type === "demon";
}

export function isDisabled({ holder, item }: Entity): boolean {
  return !isPerson(holder) && holder.system.viruses.some(({ disables }) => disables.includes(item.id));
}

export function isRezzed(entity: Entity): boolean {
  const { holder, item } = entity;
  if (isPerson(holder)) return rezzedOf(holder).some((each) => each === item);
  return item.system.rez.value > 0 && !isDisabled(entity);
}

/** An architecture's own ICE, rezzed or not, and then what its runners have switched on. */
export function iceIn(situation: WithFighters, net: Architecture): Ice[] {
  const holders = [net, ...runsIn(situation, net).map(({ runner }) => runner)];
  return holders.flatMap((holder) =>
    ofType(holder.items, "blackIce")
      .filter(({ system }) => holder === net || system.on)
      .map((item) => ({ holder, item })),
  );
}

export function floorIdOf({ item: { system } }: Ice): string {
  return system.at || system.floor;
}

export function demonsOf(net: Architecture): Demon[] {
  return ofType(net.items, "demon").map((item) => ({ holder: net, item }));
}

/** Whether what a holder owns would attack a runner. */
export function isHostile(holder: Person | Architecture, runner: Person): boolean {
  return isPerson(holder) ? holder.side !== runner.side : !isStaff(holder, runner);
}

export function pursuersOf(situation: WithFighters, { net, runner }: Run): Ice[] {
  return iceIn(situation, net).filter((ice) => ice.item.system.prey.fighter === runner.id && isRezzed(ice));
}

/** All that shares a runner's floor and is not their own, the likeliest targets first. */
export function targetsOf(situation: WithFighters, { net, runner, floor }: Run): NetTarget[] {
  const ice = iceIn(situation, net).filter((each) => each.holder !== runner && floorIdOf(each) === floor.id);
  const others = runsIn(situation, net).filter((run) => run.runner !== runner && run.floor === floor);
  return [
    ...[...ice, ...demonsOf(net)].filter(isRezzed),
    ...others.flatMap(({ runner: holder }) => [
      { holder, item: null },
      ...ofType(rezzedOf(holder), "program").map((item) => ({ holder, item })),
    ]),
  ];
}

/** Who has a Control Node, and the total that would take it from them. */
export interface Hold {
  readonly by: NetTarget | null;
  readonly total: number;
}

export function holdOf(situation: WithFighters, net: Architecture, node: Floor): Hold {
  const demons = demonsOf(net).filter(isRezzed);
  const runners = runsIn(situation, net).map(({ runner }) => ({ holder: runner, item: null }));
  const held = net.system.held.find(({ floor }) => floor === node.id);
  const by = [...runners, ...demons].find((each) => keyOf(each) === held?.holder);
  return by && held ? { by, total: held.total } : { by: demons[0] ?? null, total: node.dv };
}

export function nodesOf({ system }: Architecture): Floor[] {
  return system.floors.filter(({ kind }) => kind === "node");
}
