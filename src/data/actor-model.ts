import { houseRules } from "../foundry/settings.ts";
import type { Data } from "../rules/core/data.ts";
import type { Fighter } from "../rules/core/fighter.ts";
import type { Vitals } from "../rules/core/ruleset.ts";
import { totalOf } from "../rules/core/sum.ts";
import { ShapedModel } from "./shaped-model.ts";

/**
 * An actor of any ruleset, which publishes on `system` what follows from its data, gear and Active Effects.
 * These values are outside the schema, so they are never saved. They are declared, because a real class field
 * would wipe the first preparation.
 */
export class ActorModel extends ShapedModel {
  declare vitals: Vitals;
  declare woundState: string;
  /** Stats after gear, armor and injuries. */
  declare effectiveStats: Vitals["stats"];
  /** What wounds, injuries and conditions add to every roll: 0 or less. */
  declare penalty: number;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const actor = this.parent;
    if (!(actor instanceof Actor.implementation) || !actor.ruleset) return;
    const [fighter, rules] = [actor.toFighter(), houseRules(actor.ruleset)];
    this.vitals = actor.ruleset.vitals(fighter, rules);
    this.woundState = this.vitals.woundState;
    this.effectiveStats = { ...this.vitals.stats };
    this.penalty = totalOf(this.vitals.penalties);
    // The token bar reads this. The rules' snapshot was taken before it, and keeps the stored figure.
    foundry.utils.setProperty(this, "hp.max", this.vitals.maxHp);
    this.derive?.(fighter, rules, actor);
  }

  /** Publishes what only this subtype has. It is given the snapshot that the rules work on. */
  protected derive?(fighter: Fighter, rules: Data, actor: Actor.Implementation): void;
}
