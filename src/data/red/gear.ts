import { currentSp, type Ablative } from "../../rules/core/helpers/armor.ts";
import { capacityOf } from "../../rules/red/derive/magazine.ts";
import { ITEMS, type HitLocation } from "../../rules/red/model/items.ts";
import type { Person, Weapon } from "../../rules/red/model/types.ts";
import { ShapedModel } from "../shaped-model.ts";

/** Armor stores its SP when new apart from what it has lost. `Item#ablate` and `Item#repair` change the loss. */
export class ArmorModel extends ShapedModel implements Ablative<HitLocation> {
  static override shape = ITEMS.armor;

  declare readonly sp: Readonly<Record<HitLocation, number>>;
  declare readonly ablation: Readonly<Record<HitLocation, number>>;
  /** What it stops now: `sp` less `ablation`, and never under 0. */
  declare currentSp: Readonly<Record<HitLocation, number>>;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.currentSp = { head: currentSp(this, "head"), body: currentSp(this, "body") };
  }
}

export class WeaponModel extends ShapedModel {
  static override shape = ITEMS.weapon;

  declare readonly magazine: Weapon["system"]["magazine"];
  /** The rounds that it holds when full, with the magazine that is fitted. */
  declare capacity: number;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.capacity = this.magazine.standard;
  }

  /** An item is prepared before its owner, who then tells it of its attachments. */
  deriveInHands(weapon: Weapon, owner: Person): void {
    this.capacity = capacityOf(owner, weapon);
  }
}
