import { looseItems } from "../../rules/red/gear/hands.ts";
import { hasMagazine } from "../../rules/red/person/magazine.ts";
import { profileOf } from "../../rules/red/person/profile.ts";
import { runOf, walkOf } from "../../rules/red/turn/budget.ts";
import { REACH, type Armoury, type Attack } from "./armoury.ts";
import type { Field, Runner } from "./field.ts";

/** Everyone fights the same way: at one nearest enemy until they drop, with whatever should hurt them most. */
export function fight(field: Field, armoury: Armoury, runner: Runner): void {
  const target = targetOf(field, runner);
  if (!target) return;
  if (runner.person.statuses.includes("prone")) return void field.order(runner, "getUp");

  const metres = field.gap(runner, target);
  for (const attack of armoury.ranked(runner.opening, target.opening, metres)) {
    if (attack.melee && metres > REACH + strideOf(field, runner, walkOf)) continue;
    if (readies(field, runner, attack) || strikes(field, runner, attack, target)) return;
  }
  const stride = strideOf(field, runner, walkOf);
  const runs = metres > REACH + stride && !field.order(runner, "run");
  field.advance(runner, target, stride + (runs ? strideOf(field, runner, runOf) : 0));
}

/** After a win, everyone who is standing tries to stabilize a friend who is dying. */
export function tend(field: Field, runner: Runner): void {
  const { side } = runner.opening;
  const patient = field.runners.find((other) => other.opening.side === side && field.isDying(other));
  if (patient) field.order(runner, "stabilize", { targets: [patient.opening.id] });
}

function strideOf(field: Field, runner: Runner, pace: typeof walkOf): number {
  return pace(profileOf(runner.person, field.arena.rules), field.arena);
}

function targetOf(field: Field, runner: Runner): Runner | null {
  if (runner.target && field.isStanding(runner.target)) return runner.target;
  const enemies = field.runners.filter(
    (other) => other.opening.side !== runner.opening.side && field.isStanding(other),
  );
  const least = Math.min(...enemies.map((enemy) => field.gap(runner, enemy)));
  const nearest = enemies.filter((enemy) => field.gap(runner, enemy) === least);
  return (runner.target = nearest[nearest.length > 1 ? field.dice.roll(nearest.length) - 1 : 0] ?? null);
}

/** @returns Whether the Action went on picking the weapon up, unjamming it or reloading it. */
function readies(field: Field, runner: Runner, { item, rounds }: Attack): boolean {
  const weapon = runner.person.items.find(({ id }) => id === item);
  if (weapon?.type !== "weapon") return false;
  const { carried, jammed, loaded } = weapon.system;
  if (carried === "dropped")
    return withFreeHands(field, runner, item, () => field.order(runner, "draw", { item }));
  if (jammed) return !field.order(runner, "unjam", { item });
  return hasMagazine(weapon) && loaded < rounds && !field.order(runner, "reload", { item });
}

/** The rules would refuse it too, but a refusal is slow. */
function isReady(runner: Runner, { item, rounds }: Attack): boolean {
  const gear = runner.person.items.find(({ id }) => id === item);
  if (gear?.type === "ammo") return gear.system.quantity > 0;
  return (
    gear?.type !== "weapon" || (!gear.system.jammed && (!hasMagazine(gear) || gear.system.loaded >= rounds))
  );
}

/** @returns Whether any attack was made. A second one goes to the next target if the first has dropped. */
function strikes(field: Field, runner: Runner, attack: Attack, first: Runner): boolean {
  const { item, choices, melee, times } = attack;
  if (melee) field.advance(runner, first, Infinity);
  for (let made = 0; made < times; made++) {
    const target = targetOf(field, runner);
    const range = target && field.gap(runner, target);
    if (!range || (melee && range > REACH) || !isReady(runner, attack)) return made > 0;
    const order = { item, choices, range, targets: [target.opening.id] };
    if (!withFreeHands(field, runner, item, () => field.order(runner, "attack", order))) return made > 0;
  }
  return true;
}

/** Dropping a weapon is free, where putting it away would take the Action. @returns Whether the deed was done. */
function withFreeHands(
  field: Field,
  runner: Runner,
  keep: string | undefined,
  deed: () => ReturnType<Field["order"]>,
): boolean {
  const refusal = deed();
  if (refusal?.reason.key !== "red.refuse.handsFull") return !refusal;
  const spare = looseItems(runner.person).filter(({ id, type }) => type === "weapon" && id !== keep);
  for (const { id } of spare) field.order(runner, "drop", { item: id });
  return spare.length > 0 && !deed();
}
