import { bandFor } from "../../rules/core/helpers/bands.ts";
import type { Order } from "../../rules/core/order.ts";
import { Refused } from "../../rules/core/refusal.ts";
import { personAt } from "../../rules/red/derive/lookup.ts";
import { hasMagazine } from "../../rules/red/derive/magazine.ts";
import { isAwake, profileOf } from "../../rules/red/derive/profile.ts";
import { attackMethodOf } from "../../rules/red/features/attack/method.ts";
import { RED } from "../../rules/red/index.ts";
import { MOST_ATTACKS, runOf, walkOf } from "../../rules/red/mechanics/budget.ts";
import { looseItems } from "../../rules/red/mechanics/hands.ts";
import {
  isPerson,
  type Person,
  type Red,
  type RedGear,
  type RedSituation,
} from "../../rules/red/model/types.ts";
import { odds, withBestDefence } from "../../rules/red/odds/index.ts";
import { attackOffers } from "../../rules/red/offers/attacks.ts";
import { Armoury } from "../forecast/armoury.ts";
import { gap, orderOf, REACH, type Command, type Field, type Runner } from "../forecast/field.ts";
import type { Tactic } from "../forecast/tactic.ts";

type RedField = Field<Red, Person>;
type RedRunner = Runner<Person>;

interface Attack extends Command {
  readonly melee: boolean;
  /** The key of its range table, or "". */
  readonly table: string;
  /** The rounds that it needs loaded. */
  readonly rounds: number;
  /** How many of it one Action makes. */
  readonly times: number;
}

export const TACTIC: Tactic<Red, Person> = {
  ruleset: RED,
  mostRounds: 40,
  takesPart: isPerson,
  enlist: withBestDefence,
  isStanding: (person) => person.system.hp.value > 0 && isAwake(person),
  isDead,
  plan(field, opening) {
    const armoury = armouryOf(opening());
    return {
      takeTurn: (runner, target) => takeTurn(field, runner, target, armoury.ranked(runner, target)),
      firstAid: {
        isDying: (person) => person.system.hp.value < 1 && !isDead(person),
        tend: (medic, patient) =>
          field.play(orderOf(medic.person, { action: "stabilize" }, patient.asTargets)),
      },
    };
  },
};

function isDead({ statuses }: Person): boolean {
  return statuses.includes("dead");
}

/** An attack is worth the HP that an Action of it should take. */
function armouryOf(opening: RedSituation): Armoury<Attack> {
  return new Armoury<Attack>({
    attacksOf: (id) => attacksOf(opening, id),
    bandOf: ({ table }, metres) =>
      bandFor(opening.library.find("rangeTable", table)?.system.bands ?? [], "metres", metres)?.metres,
    worthOf: ({ times }, order) => times * (odds(order, opening)?.damage ?? 0),
  });
}

/** The main attack buttons of their sheet, less any whose damage or ammunition the rules refuse. */
function attacksOf(situation: RedSituation, id: string): Attack[] {
  const person = personAt(situation, id);
  if (!person) return [];
  const actor = profileOf(person, situation.rules);
  return attackOffers({ actor, situation, target: null }).flatMap(({ action, group, item, choices = {} }) => {
    if (action !== "attack" || group !== "attack") return [];
    try {
      const order = orderOf(person, { action, item, choices });
      const { form, table, rounds, whole } = attackMethodOf(situation, order, actor);
      return {
        action,
        item,
        choices,
        melee: form === "melee",
        table,
        rounds,
        times: whole ? 1 : MOST_ATTACKS,
      };
    } catch (error) {
      if (error instanceof Refused) return [];
      throw error;
    }
  });
}

function takeTurn(field: RedField, runner: RedRunner, target: RedRunner, attacks: readonly Attack[]): void {
  if (runner.person.statuses.includes("prone")) return void field.tries(runner, { action: "getUp" });

  const metres = gap(runner, target);
  for (const attack of attacks) {
    if (attack.melee && metres > REACH && metres > REACH + strideOf(field, runner, walkOf)) continue;
    const gear = gearFor(runner, attack);
    if (readies(field, runner, attack, gear) || strikes(field, runner, attack, gear, target)) return;
  }
  const stride = strideOf(field, runner, walkOf);
  const runs = metres > REACH + stride && field.tries(runner, { action: "run" });
  field.advance(runner, target, stride + (runs ? strideOf(field, runner, runOf) : 0));
}

function strideOf(field: RedField, runner: RedRunner, pace: typeof walkOf): number {
  return pace(profileOf(runner.person, field.arena.rules), field.arena);
}

function gearFor({ person }: RedRunner, { item }: Attack): RedGear | null {
  for (const gear of person.items) if (gear.id === item) return gear;
  return null;
}

/** @returns Whether the Action went on picking the weapon up, unjamming it or reloading it. */
function readies(
  field: RedField,
  runner: RedRunner,
  { item, rounds }: Attack,
  gear: RedGear | null,
): boolean {
  if (gear?.type !== "weapon") return false;
  const { carried, jammed, loaded } = gear.system;
  if (carried === "dropped")
    return withFreeHands(field, runner, orderOf(runner.person, { action: "draw", item }));
  if (jammed) return field.tries(runner, { action: "unjam", item });
  return hasMagazine(gear) && loaded < rounds && field.tries(runner, { action: "reload", item });
}

/** The rules would refuse it too, but a refusal is slow. */
function isReady(gear: RedGear | null, rounds: number): boolean {
  if (gear?.type === "ammo") return gear.system.quantity > 0;
  return (
    gear?.type !== "weapon" || (!gear.system.jammed && (!hasMagazine(gear) || gear.system.loaded >= rounds))
  );
}

/** @returns Whether any attack was made. A second one goes to the next target if the first has dropped. */
function strikes(
  field: RedField,
  runner: RedRunner,
  attack: Attack,
  gear: RedGear | null,
  first: RedRunner,
): boolean {
  const { melee, times, rounds } = attack;
  if (melee) field.advance(runner, first, Infinity);
  for (let made = 0; made < times; made++) {
    const target = field.targetOf(runner);
    const range = target && gap(runner, target);
    if (!range || (melee && range > REACH) || !isReady(gear, rounds)) return made > 0;
    if (!withFreeHands(field, runner, orderOf(runner.person, attack, target.asTargets, range)))
      return made > 0;
  }
  return true;
}

/** Dropping a weapon is free, where putting it away would take the Action. @returns Whether the order was carried out. */
function withFreeHands(field: RedField, runner: RedRunner, order: Order): boolean {
  const refusal = field.play(order);
  if (refusal?.reason.key !== "red.refuse.handsFull") return !refusal;
  return dropsAllBut(field, runner, order.item) && !field.play(order);
}

function dropsAllBut(field: RedField, runner: RedRunner, keep: string | undefined): boolean {
  const spare = looseItems(runner.person).filter(({ id, type }) => type === "weapon" && id !== keep);
  for (const { id } of spare) field.tries(runner, { action: "drop", item: id });
  return spare.length > 0;
}
