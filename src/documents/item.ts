import { ShapedModel } from "../data/shaped-model.ts";
import { migrateSource } from "../foundry/data-format.ts";
import { withIds } from "../foundry/names.ts";
import type { Reply } from "../referee/request.ts";
import { ablated, currentSp, isAblative, type Ablative } from "../rules/core/helpers/armor.ts";
import type { Data } from "../rules/core/data.ts";
import type { Gear } from "../rules/core/fighter.ts";
import type { Change } from "../rules/core/outcome.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { rulesetOfType } from "../rules/on-demand.ts";
import type { ActOptions } from "./act-options.ts";
import { withEnabledTypes } from "./create-dialog.ts";
import { importExactly } from "./import-data.ts";
import { fillPools, isExact, refitPools } from "./pools.ts";
import { systemPatch } from "./system-patch.ts";

/** Gear in any of the rulesets. Armor keeps its own wear, and a weapon its own rounds. */
export class FlatlineItem extends Item {
  get ruleset(): Ruleset | undefined {
    return rulesetOfType(this.type);
  }

  get stored(): Data {
    return this.system instanceof ShapedModel ? this.system.stored : {};
  }

  toGear(): Gear {
    const shape = this.ruleset?.items[this.type] ?? {};
    const system = this.system instanceof ShapedModel ? this.system.snapshot(shape) : {};
    return { id: this.id ?? "", name: this.name, img: this.img ?? "", type: this.type, system };
  }

  /** What this piece stops at a location now. Anything that is not armor stops nothing. */
  currentSp(location = "body"): number {
    const armor = this.#armor;
    return armor ? currentSp(armor, location) : 0;
  }

  /** Wears the armor down at a location, as far as SP 0. */
  async ablate(points = 1, location = "body"): Promise<void> {
    const armor = this.#armor;
    if (armor) await this.#setWear(location, ablated(armor, location, Math.max(0, points)));
  }

  /** Gives back lost SP: all of it unless `points` says less, and everywhere unless a location is named. */
  async repair(points = Infinity, location?: string): Promise<void> {
    for (const [where, wear] of Object.entries(this.#armor?.ablation ?? {})) {
      if (wear > 0 && (location ?? where) === where)
        await this.#setWear(where, Math.max(0, wear - Math.max(0, points)));
    }
  }

  /** The rounds in a weapon, or null for anything that holds none. */
  get ammunition(): number | null {
    const { loaded } = this.stored;
    return typeof loaded === "number" ? loaded : null;
  }

  /** Reloads from its owner's ammunition. This is an action, so it goes through the Referee. */
  async reload(options: ActOptions = {}): Promise<Reply | undefined> {
    return this.actor?.act("reload", { targets: [], ...options, item: this });
  }

  /** Writes the Referee's changes to this item. */
  async commit(changes: readonly Extract<Change, { kind: "field" }>[]): Promise<void> {
    const others = [];
    for (const change of changes) {
      const [field, location] = change.path.split(".");
      const lost = Number(change.after) - Number(change.before);
      if (field !== "ablation" || !location || !this.#armor) others.push(change);
      else if (lost > 0) await this.ablate(lost, location);
      else await this.repair(-lost, location);
    }
    if (others.length > 0) await this.update({ system: systemPatch(others) });
  }

  get #armor(): Ablative | null {
    const { stored } = this;
    return isAblative(stored) ? stored : null;
  }

  async #setWear(location: string, wear: number): Promise<void> {
    await this.update({ system: { ablation: { [location]: wear } } });
  }

  /** Import Data. The file may be in an older format. */
  override async importFromJSON(json: string): Promise<this> {
    await importExactly(this, () => super.importFromJSON(json));
    return this;
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const [data] = args;
    if (!isExact(this)) migrateSource(this);
    fillPools(this, data.system);
    // A copy, or an item that Undo brings back, comes with an id and must keep its words as they were.
    if (!data._id && data.system) this.updateSource({ system: this.#withIds(this.stored) });
  }

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changed] = args;
    if (changed.system) changed.system = this.#withIds(changed.system);
    refitPools(this, changed);
  }

  #withIds<Patch>(system: Patch): Patch {
    return withIds(this.ruleset?.items[this.type] ?? {}, system, this.actor?.stored ?? null);
  }

  /** Offers only the types of the rulesets that this world has switched on. */
  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, createOptions, withEnabledTypes("items", options));
  }
}
