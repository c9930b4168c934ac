import {
  aimRollsLeft,
  freeHands,
  isBroken,
  isWielded,
  reachOf,
  takesHands,
  throwingRange,
  usesRounds,
} from "../../rules/combat-flow/derive/gear.ts";
import { isDown } from "../../rules/combat-flow/derive/health.ts";
import { COMBAT_FLOW } from "../../rules/combat-flow/index.ts";
import { metresFor, metresLeft } from "../../rules/combat-flow/mechanics/movement.ts";
import { spent } from "../../rules/combat-flow/mechanics/turn.ts";
import type { Flow, FlowFighter, FlowSituation, Weapon } from "../../rules/combat-flow/model/game.ts";
import { odds } from "../../rules/combat-flow/offers/odds.ts";
import { Ledger } from "../../rules/core/engine/ledger.ts";
import { ofType } from "../../rules/core/fighter.ts";
import { Armoury } from "../forecast/armoury.ts";
import { gap, type Command, type Field, type Runner } from "../forecast/field.ts";
import type { Tactic } from "../forecast/tactic.ts";

type FlowField = Field<Flow, FlowFighter>;
type FlowRunner = Runner<FlowFighter>;

interface Attack extends Command {
  /** The fighter's own weapon, which changes as the fight goes on. */
  readonly weapon: Weapon;
}

export const TACTIC: Tactic<Flow, FlowFighter> = {
  ruleset: COMBAT_FLOW,
  mostRounds: 40,
  takesPart: (fighter): fighter is FlowFighter => fighter.type in COMBAT_FLOW.actors,
  enlist: (fighter) => ({
    ...fighter,
    system: { ...fighter.system, standing: "best" },
    statuses: fighter.statuses.filter((status) => status !== "inCover" && status !== "sneaking"),
  }),
  isStanding: (fighter) => !isDown(fighter),
  plan(field, opening) {
    const loaded = withFullMagazines(opening());
    const armoury = new Armoury<Attack>({
      attacksOf: (id): Attack[] =>
        ofType(field.arena.fighters.get(id)?.items ?? [], "flowWeapon").map((weapon) => ({
          action: "attack",
          item: weapon.id,
          weapon,
        })),
      worthOf: (_, order): number => odds(order, loaded)?.damage ?? 0,
    });
    return { takeTurn: (runner, target) => takeTurn(field, runner, target, armoury.ranked(runner, target)) };
  },
};

function withFullMagazines(situation: FlowSituation): FlowSituation {
  const ledger = new Ledger(situation);
  for (const fighter of situation.fighters.values())
    for (const weapon of ofType(fighter.items, "flowWeapon").filter(usesRounds))
      ledger.updateItem(fighter, weapon, { loaded: weapon.system.magazine });
  return situation;
}

function takeTurn(
  field: FlowField,
  runner: FlowRunner,
  target: FlowRunner,
  attacks: readonly Attack[],
): void {
  const { person } = runner;
  const { arena } = field;
  if (person.statuses.includes("prone")) field.tries(runner, { action: "standUp" });

  const hustle = spent(person, arena).bonus ? 0 : metresFor(person, "hustle");
  const shortBy = ({ weapon }: Attack): number =>
    gap(runner, target) - (weapon.system.kind === "thrown" ? throwingRange(person) : reachOf(weapon));
  const usable = attacks.filter(({ weapon }) => isUsable(weapon));
  const attack = usable.find((each) => shortBy(each) <= metresLeft(person, arena) + hustle);
  const wanted = attack ?? usable[0];
  if (!wanted) return;

  ready(field, runner, wanted.weapon);
  if (shortBy(wanted) > metresLeft(person, arena)) field.tries(runner, { action: "hustle" });
  if (!attack) field.tries(runner, { action: "sprint" });
  field.advance(runner, target, Math.min(shortBy(wanted), metresLeft(person, arena)));
  if (attack) field.tries(runner, attack, target);
}

function isUsable(weapon: Weapon): boolean {
  return !isBroken(weapon) && (weapon.system.kind !== "thrown" || weapon.system.quantity > 0);
}

/** Does what the turn has room for, and leaves the rest for the next. */
function ready(field: FlowField, runner: FlowRunner, weapon: Weapon): void {
  const { person } = runner;
  if (!isWielded(weapon)) {
    for (const { id } of person.items.filter(takesHands).filter(isWielded))
      if (freeHands(person) < weapon.system.hands) field.tries(runner, { action: "stow", item: id });
    field.tries(runner, { action: "draw", item: weapon.id });
  }
  if (aimRollsLeft(weapon) === 0) field.tries(runner, { action: "reload", item: weapon.id });
}
