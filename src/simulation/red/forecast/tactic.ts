import type { Order } from "../../../rules/core/order.ts";
import { looseItems } from "../../../rules/red/mechanics/hands.ts";
import { hasMagazine } from "../../../rules/red/derive/magazine.ts";
import { profileOf } from "../../../rules/red/derive/profile.ts";
import { runOf, walkOf } from "../../../rules/red/mechanics/budget.ts";
import type { RedGear } from "../../../rules/red/model/types.ts";
import { REACH, type Armoury, type Attack } from "./armoury.ts";
import { gap, isDying, isStanding, orderFor, type Field, type Runner } from "./field.ts";

/** Everyone fights the same way: at one nearest enemy until they drop, with whatever should hurt them most. */
export function fight(field: Field, armoury: Armoury, runner: Runner): void {
  const target = targetOf(field, runner);
  if (!target) return;
  if (runner.person.statuses.includes("prone")) return void field.play(orderFor(runner, "getUp"));

  const metres = gap(runner, target);
  for (const attack of armoury.ranked(runner.opening, target.opening, metres)) {
    if (attack.melee && metres > REACH && metres > REACH + strideOf(field, runner, walkOf)) continue;
    const gear = gearFor(runner, attack);
    if (readies(field, runner, attack, gear) || strikes(field, runner, attack, gear, target)) return;
  }
  const stride = strideOf(field, runner, walkOf);
  const runs = metres > REACH + stride && !field.play(orderFor(runner, "run"));
  field.advance(runner, target, stride + (runs ? strideOf(field, runner, runOf) : 0));
}

/** After a win, everyone who is standing tries to stabilize a friend who is dying. */
export function tend(field: Field, runner: Runner): void {
  const { side } = runner.opening;
  const patient = field.runners.find((other) => other.opening.side === side && isDying(other));
  if (patient) field.play({ ...orderFor(runner, "stabilize"), targets: patient.asTargets });
}

function strideOf(field: Field, runner: Runner, pace: typeof walkOf): number {
  return pace(profileOf(runner.person, field.arena.rules), field.arena);
}

function targetOf(field: Field, runner: Runner): Runner | null {
  if (!runner.target || !isStanding(runner.target)) runner.target = nearestEnemy(field, runner);
  return runner.target;
}

function nearestEnemy({ runners, dice }: Field, runner: Runner): Runner | null {
  let nearest: Runner[] = [];
  let least = Infinity;
  for (const other of runners) {
    if (other.opening.side === runner.opening.side || !isStanding(other)) continue;
    const metres = gap(runner, other);
    if (metres < least) nearest = [other];
    else if (metres === least) nearest.push(other);
    least = Math.min(least, metres);
  }
  return nearest[nearest.length > 1 ? dice.roll(nearest.length) - 1 : 0] ?? null;
}

function gearFor({ person }: Runner, { item }: Attack): RedGear | null {
  for (const gear of person.items) if (gear.id === item) return gear;
  return null;
}

/** @returns Whether the Action went on picking the weapon up, unjamming it or reloading it. */
function readies(field: Field, runner: Runner, { item, rounds }: Attack, gear: RedGear | null): boolean {
  if (gear?.type !== "weapon") return false;
  const { carried, jammed, loaded } = gear.system;
  if (carried === "dropped") return withFreeHands(field, runner, orderFor(runner, "draw", item));
  if (jammed) return !field.play(orderFor(runner, "unjam", item));
  return hasMagazine(gear) && loaded < rounds && !field.play(orderFor(runner, "reload", item));
}

/** The rules would refuse it too, but a refusal is slow. */
function isReady(gear: RedGear | null, rounds: number): boolean {
  if (gear?.type === "ammo") return gear.system.quantity > 0;
  return (
    gear?.type !== "weapon" || (!gear.system.jammed && (!hasMagazine(gear) || gear.system.loaded >= rounds))
  );
}

/** @returns Whether any attack was made. A second one goes to the next target if the first has dropped. */
function strikes(field: Field, runner: Runner, attack: Attack, gear: RedGear | null, first: Runner): boolean {
  const { item, choices, melee, times, rounds } = attack;
  if (melee) field.advance(runner, first, Infinity);
  for (let made = 0; made < times; made++) {
    const target = targetOf(field, runner);
    const range = target && gap(runner, target);
    if (!range || (melee && range > REACH) || !isReady(gear, rounds)) return made > 0;
    const order = {
      actor: runner.person.id,
      action: "attack",
      item,
      targets: target.asTargets,
      range,
      choices,
    };
    if (!withFreeHands(field, runner, order)) return made > 0;
  }
  return true;
}

/** Dropping a weapon is free, where putting it away would take the Action. @returns Whether the order was carried out. */
function withFreeHands(field: Field, runner: Runner, order: Order): boolean {
  const refusal = field.play(order);
  if (refusal?.reason.key !== "red.refuse.handsFull") return !refusal;
  return dropsAllBut(field, runner, order.item) && !field.play(order);
}

function dropsAllBut(field: Field, runner: Runner, keep: string | undefined): boolean {
  const spare = looseItems(runner.person).filter(({ id, type }) => type === "weapon" && id !== keep);
  for (const { id } of spare) field.play(orderFor(runner, "drop", id));
  return spare.length > 0;
}
