import { Ledger } from "../../rules/core/engine/ledger.ts";
import { ofType } from "../../rules/core/fighter.ts";
import { METRES_PER_FOOT } from "../../rules/core/space.ts";
import {
  attacksOf,
  isCalled,
  roundsFor,
  type Attack as Use,
} from "../../rules/steel-and-chaos/derive/arsenal.ts";
import { feetPerAction, toFeet } from "../../rules/steel-and-chaos/derive/distance.ts";
import { conditionOf, isOut } from "../../rules/steel-and-chaos/derive/vitals.ts";
import { STEEL_AND_CHAOS } from "../../rules/steel-and-chaos/index.ts";
import { SDC_PER_MEGA, wornArmor } from "../../rules/steel-and-chaos/mechanics/layers.ts";
import type { Combatant, Gun, Steel, SteelSituation } from "../../rules/steel-and-chaos/model/game.ts";
import { SHOTS } from "../../rules/steel-and-chaos/model/items.ts";
import { totalsFor } from "../../rules/steel-and-chaos/offers/attack-offers.ts";
import { outlookOf } from "../../rules/steel-and-chaos/offers/odds.ts";
import { Armoury } from "../forecast/armoury.ts";
import { gap, REACH, type Command, type Field, type Runner } from "../forecast/field.ts";
import type { Tactic } from "../forecast/tactic.ts";

type SteelField = Field<Steel, Combatant>;
type SteelRunner = Runner<Combatant>;

interface Attack extends Command {
  /** The fighter's own gun, which changes as the fight goes on. Null in melee. */
  readonly gun: Gun | null;
  /** The rounds that it needs loaded. */
  readonly rounds: number;
  readonly actions: number;
}

export const TACTIC: Tactic<Steel, Combatant> = {
  ruleset: STEEL_AND_CHAOS,
  mostRounds: 40,
  takesPart: (fighter): fighter is Combatant => fighter.type in STEEL_AND_CHAOS.actors,
  enlist: <C extends Combatant>(fighter: C): C => ({
    ...fighter,
    system: { ...fighter.system, defence: "free" },
    statuses: fighter.statuses.filter((status) => !["partialCover", "unaware", "evading"].includes(status)),
  }),
  isStanding: (fighter) => !isOut(fighter),
  isDead: (fighter) => isOut(fighter) && conditionOf(fighter) !== "coma",
  plan(field, opening) {
    // A weapon that cannot scratch mega-damage armor may be the best one once that armor is gone.
    const [armored, bare] = [armouryOf(field, opening()), armouryOf(field, withoutArmor(opening()))];
    return {
      takeTurn(runner, target): void {
        const armoury = wornArmor(target.person).some(({ system }) => system.body.value > 0) ? armored : bare;
        takePass(field, runner, target, armoury.ranked(runner, target));
      },
    };
  },
};

function withoutArmor(situation: SteelSituation): SteelSituation {
  const ledger = new Ledger(situation);
  for (const fighter of situation.fighters.values())
    for (const armor of wornArmor(fighter)) ledger.updateItem(fighter, armor, { worn: false });
  return situation;
}

/** An attack is worth all that it should take off armor and body for each action, counted in S.D.C. */
function armouryOf({ arena }: SteelField, opening: SteelSituation): Armoury<Attack> {
  const ledger = new Ledger(opening);
  for (const fighter of opening.fighters.values())
    for (const gun of ofType(fighter.items, "steelGun"))
      ledger.updateItem(fighter, gun, { loaded: gun.system.payload });
  const closeRanges = opening.library.all("steelStrikeTable").map(({ system }) => system.closeRange);
  return new Armoury<Attack>({
    attacksOf(id): Attack[] {
      const fighter = arena.fighters.get(id);
      return fighter
        ? attacksOf(fighter, arena.library).flatMap((use) => attackFor(fighter, use, arena))
        : [];
    },
    bandOf: ({ gun }, metres) =>
      gun && [gun.system.range, ...closeRanges].map((feet) => toFeet(metres) <= feet),
    worthOf({ actions }, order): number {
      const lost = outlookOf(order, opening)?.lost;
      return lost
        ? (SDC_PER_MEGA * (lost.megaArmor + lost.mega) + lost.armor + lost.sdc + lost.hp) / actions
        : 0;
    },
  });
}

/** Nobody calls a shot, or tries one that their training rules out. */
function attackFor(fighter: Combatant, use: Use, situation: SteelSituation): Attack[] {
  const { weapon, mode } = use;
  const actions = totalsFor(fighter, use, situation)?.actions;
  const shot = SHOTS.find((each) => each === mode);
  if (!actions || (shot && isCalled(shot))) return [];
  const attack = { action: "attack", item: weapon.id, choices: { mode }, actions, gun: null, rounds: 0 };
  if (weapon.type === "steelGun" && shot)
    return [{ ...attack, gun: weapon, rounds: roundsFor(weapon, shot) }];
  return [
    fighter.items.includes(weapon) ? attack : { ...attack, item: undefined, choices: { blow: weapon.id } },
  ];
}

function takePass(
  field: SteelField,
  runner: SteelRunner,
  target: SteelRunner,
  attacks: readonly Attack[],
): void {
  const stride = feetPerAction(runner.person) * METRES_PER_FOOT;
  const metres = gap(runner, target);
  for (const attack of attacks) {
    const { gun, rounds, item } = attack;
    if (!gun && metres > REACH + stride) continue;
    if (!gun && metres > REACH) break;
    const reloads = gun && gun.system.loaded < rounds;
    if (reloads ? field.tries(runner, { action: "reload", item }) : field.tries(runner, attack, target))
      return;
  }
  if (metres > REACH && field.tries(runner, { action: "move" })) field.advance(runner, target, stride);
}
