import { ofType } from "../../rules/core/fighter.ts";
import { armorPenalty, stoppingPower, wornArmor } from "../../rules/red/derive/armor.ts";
import {
  deathSavePenalty,
  humanityOf,
  ownStats,
  profileOf,
  seriousThreshold,
  type Stats,
  type WoundState,
} from "../../rules/red/derive/profile.ts";
import { ACTORS } from "../../rules/red/model/actors.ts";
import type { HouseRules } from "../../rules/red/model/house-rules.ts";
import type { HitLocation } from "../../rules/red/model/items.ts";
import type { Person } from "../../rules/red/model/types.ts";
import { ActorModel } from "../actor-model.ts";
import { WeaponModel } from "./gear.ts";
import { rolesOf, type HeldRole } from "../../rules/red/derive/roles.ts";

/** What a character and a mook derive. The formulas are in `rules/red/derive`, where the Referee uses them too. */
export class PersonModel extends ActorModel {
  /** Lightly Wounded below maximum HP, Seriously below `seriousBelow`, and Mortally at 0. */
  declare woundState: WoundState;
  /** Half of maximum HP, rounded up. */
  declare seriousBelow: number;
  /** STATs after cyberware, drugs and Humanity Loss. REF, DEX and MOVE are after `armorPenalty` too. */
  declare effectiveStats: Stats;
  /** MOVE after armor, injuries and wounds. */
  declare move: number;
  /** The SP of the best layer worn at each location, after ablation. */
  declare sp: Readonly<Record<HitLocation, number>>;
  /** The same before any ablation. */
  declare fullSp: Readonly<Record<HitLocation, number>>;
  /** What the heaviest piece of worn armor takes off REF, DEX and MOVE. */
  declare armorPenalty: number;
  /** A Death Save is made by rolling under this: BODY, less the Death Save penalty. */
  declare deathSaveUnder: number;
  /** `max` is 10 × EMP, less what installed chrome takes. `humanityLoss` is what is stored. */
  declare humanity: { readonly value: number; readonly max: number };
  /** Every role in the order taken, starting with `role` and `rank`. */
  declare roles: readonly HeldRole[];

  protected override derive(person: Person, rules: HouseRules, actor: Actor.Implementation): void {
    const profile = profileOf(person, rules);
    const whenNew = (location: HitLocation): number =>
      Math.max(0, ...wornArmor(person).map(({ system }) => system.sp[location]));
    this.seriousBelow = seriousThreshold(profile.maxHp);
    this.humanity = humanityOf(person);
    this.roles = rolesOf(person);
    this.move = profile.stats.move;
    this.sp = { head: stoppingPower(person, "head"), body: stoppingPower(person, "body") };
    this.fullSp = { head: whenNew("head"), body: whenNew("body") };
    this.armorPenalty = armorPenalty(person);
    this.deathSaveUnder = ownStats(person).body - deathSavePenalty(profile);
    for (const weapon of ofType(person.items, "weapon")) {
      const model = actor.items.get(weapon.id)?.system;
      if (model instanceof WeaponModel) model.deriveInHands(weapon, person);
    }
  }
}

/** A player's character, whose skills are levels added to STATs. */
export class CharacterModel extends PersonModel {
  static override shape = ACTORS.character;
}

/** An NPC, whose skills are the totals that a stat block prints. */
export class MookModel extends PersonModel {
  static override shape = ACTORS.mook;
}
