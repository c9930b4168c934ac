import { Ledger } from "../../rules/core/engine/ledger.ts";
import type { Order } from "../../rules/core/order.ts";
import { isDying } from "../../rules/xyberpunk/derive/wounds.ts";
import { XYBERPUNK } from "../../rules/xyberpunk/index.ts";
import { bandAt } from "../../rules/xyberpunk/mechanics/range.ts";
import { runDistance } from "../../rules/xyberpunk/mechanics/turn.ts";
import { ACTORS } from "../../rules/xyberpunk/model/actor-shapes.ts";
import {
  findPerson,
  isPerson,
  people,
  weaponsOf,
  type Person,
  type Weapon,
  type Xyberpunk,
  type XyberSituation,
} from "../../rules/xyberpunk/model/game.ts";
import { is, isDown } from "../../rules/xyberpunk/model/statuses.ts";
import { findTables } from "../../rules/xyberpunk/model/tables.ts";
import { odds } from "../../rules/xyberpunk/offers/odds.ts";
import { Armoury } from "../forecast/armoury.ts";
import { gap, orderOf, REACH, type Command, type Field, type Runner } from "../forecast/field.ts";
import type { Tactic } from "../forecast/tactic.ts";

type XyberField = Field<Xyberpunk, Person>;
type XyberRunner = Runner<Person>;

interface Attack extends Command {
  /** The fighter's own weapon, which changes as the fight goes on. Null for a punch or a kick. */
  readonly weapon: Weapon | null;
  /** How many of it one action makes. */
  readonly times: number;
}

export const TACTIC: Tactic<Xyberpunk, Person> = {
  ruleset: XYBERPUNK,
  mostRounds: 40,
  takesPart: isPerson,
  enlist: (person) => ({
    ...person,
    system: {
      ...person.system,
      defence: "always",
      calledShot: "anywhere",
      cover: ACTORS.xyberNpc.cover.initial,
    },
  }),
  isStanding: (person) => !isDown(person),
  isDead: (person) => is(person, "dead"),
  plan(field, opening) {
    const ready = withEveryoneReady(opening());
    const tables = findTables(ready);
    const armoury = new Armoury<Attack>({
      attacksOf: (id): Attack[] => attacksOf(findPerson(field.arena, id)),
      bandOf: ({ weapon }, metres): unknown =>
        weapon?.type === "xyberWeapon" && tables && bandAt(tables, weapon, metres),
      worthOf: (attack, order): number =>
        attack.times * woundsFrom(isMelee(attack) ? { ...order, range: REACH } : order, ready),
    });
    return {
      takeTurn: (runner, target) => takeTurn(field, runner, target, armoury.ranked(runner, target)),
      firstAid: {
        isDying,
        tend: (medic, patient) =>
          field.play(orderOf(medic.person, { action: "stabilize" }, patient.asTargets)),
      },
    };
  },
};

/** An attack is weighed as it would be once the weapon is in hand, cleared and loaded. */
function withEveryoneReady(situation: XyberSituation): XyberSituation {
  const ledger = new Ledger(situation);
  for (const person of people(situation)) {
    for (const status of ["stunned", "held"]) ledger.setStatus(person, status, false);
    for (const weapon of weaponsOf(person)) {
      if (weapon.type === "xyberMelee") ledger.updateItem(person, weapon, { inHand: true });
      else ledger.updateItem(person, weapon, { inHand: true, jammed: false, loaded: weapon.system.magazine });
    }
  }
  return situation;
}

function attacksOf(person: Person | undefined): Attack[] {
  const armed = (person ? weaponsOf(person) : []).flatMap((weapon): Attack[] => {
    const attack = { action: "attack", item: weapon.id, weapon, times: 1 };
    if (weapon.type === "xyberMelee") return [attack];
    if (!weapon.system.automatic) return [{ ...attack, times: weapon.system.rof }];
    return ["single", "burst", "fullAuto"].map((mode) => ({ ...attack, choices: { mode } }));
  });
  return [...armed, ...["strike", "kick"].map((action) => ({ action, weapon: null, times: 1 }))];
}

/** Each round of a burst is weighed as a single shot that hits. */
function woundsFrom(order: Order, situation: XyberSituation): number {
  const chances = odds(order, situation);
  if (!chances || !("rounds" in chances)) return chances?.damage ?? 0;
  const single = odds({ ...order, choices: { mode: "single" } }, situation);
  return single && "damage" in single && single.hit > 0 ? (chances.rounds * single.damage) / single.hit : 0;
}

function isMelee({ weapon }: Attack): boolean {
  return weapon?.type !== "xyberWeapon";
}

function takeTurn(
  field: XyberField,
  runner: XyberRunner,
  target: XyberRunner,
  attacks: readonly Attack[],
): void {
  const { person } = runner;
  if (is(person, "held")) return void field.tries(runner, { action: "escape" });
  if (is(person, "prone")) field.tries(runner, { action: "standUp" });

  const stride = person.system.stats.ma;
  for (const attack of attacks) {
    if (isMelee(attack) && gap(runner, target) > REACH + stride) continue;
    if (attack.weapon && !ready(field, runner, attack.weapon)) continue;
    if (isMelee(attack)) field.advance(runner, target, stride);
    if (strikes(field, runner, attack)) return;
  }
  const runs = gap(runner, target) > REACH + stride && field.tries(runner, { action: "run" });
  field.advance(runner, target, runs ? runDistance(person) : stride);
}

/** Each step is an action, which makes the attack that follows harder. @returns Whether the weapon can be used. */
function ready(field: XyberField, runner: XyberRunner, weapon: Weapon): boolean {
  const tries = (action: string): boolean => field.tries(runner, { action, item: weapon.id });
  if (weapon.type === "xyberWeapon") {
    if (weapon.system.loaded === 0 && !tries("reload")) return false;
    if (weapon.system.jammed && !tries("unjam")) return false;
  }
  return weapon.system.inHand || tries("draw");
}

/** @returns Whether any attack was made. A later shot goes to the next target if the first has dropped. */
function strikes(field: XyberField, runner: XyberRunner, attack: Attack): boolean {
  for (let made = 0; made < attack.times; made++) {
    const target = field.targetOf(runner);
    if (!target || !field.tries(runner, attack, target)) return made > 0;
  }
  return true;
}
