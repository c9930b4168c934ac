import { ActorModel } from "../data/actor-model.ts";
import { ShapedModel } from "../data/shaped-model.ts";
import { migrateSource } from "../foundry/data-format.ts";
import { noteTypesInUse } from "../foundry/loading.ts";
import { metresMoved, placeOf } from "../foundry/map.ts";
import { withIds } from "../foundry/names.ts";
import { currentTargets } from "../foundry/situation.ts";
import { send } from "../foundry/socket.ts";
import { isStored } from "../foundry/stored.ts";
import { sideOf } from "../foundry/summons.ts";
import { tokenDefaults } from "../foundry/token-defaults.ts";
import { warnOfUnknownChoices } from "../foundry/unknown-choices.ts";
import type { Reply } from "../referee/request.ts";
import { isGear } from "../rules/core/engine/apply.ts";
import { valueAt, type Data } from "../rules/core/data.ts";
import type { Fighter } from "../rules/core/fighter.ts";
import type { Change } from "../rules/core/outcome.ts";
import type { Ruleset, Vitals } from "../rules/core/ruleset.ts";
import { fieldAt } from "../rules/core/shape.ts";
import type { Term } from "../rules/core/sum.ts";
import { rulesetOfType } from "../rules/on-demand.ts";
import { orderFor, type ActOptions } from "./act-options.ts";
import { withEnabledTypes } from "./create-dialog.ts";
import { importExactly } from "./import-data.ts";
import { exactly, fillPools, refitPools } from "./pools.ts";
import { systemPatch } from "./system-patch.ts";

/**
 * A fighter in any of the rulesets. Its data model derives its stats, wound state and stopping power (RED's are in
 * `data/red`). It hands the Referee its snapshot, and writes what the Referee decides.
 */
export class FlatlineActor extends Actor {
  /** Its values and its items' values as last prepared. A real class field would wipe the first preparation. */
  declare prepared: Pick<Fighter, "system" | "items"> | undefined;

  #lastShowing = Promise.resolve();

  /** Undefined for a subtype that a module added. */
  get ruleset(): Ruleset | undefined {
    return rulesetOfType(this.type);
  }

  get stored(): Data {
    return this.system instanceof ShapedModel ? this.system.stored : {};
  }

  /** Its items are prepared and its Active Effects applied by the end of this, and its model derives from them next. */
  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    const { ruleset, system } = this;
    if (!ruleset || !(system instanceof ShapedModel)) return;
    const items = this.items.contents
      .filter(({ type }) => type in ruleset.items)
      .sort((a, b) => a.sort - b.sort)
      .map((item) => item.toGear());
    this.prepared = { system: system.snapshot(ruleset.actors[this.type] ?? {}), items };
    if (!this.inCompendium) noteTypesInUse(this, ...items);
  }

  private get derived(): ActorModel | undefined {
    return this.system instanceof ActorModel ? this.system : undefined;
  }

  get vitals(): Vitals | undefined {
    return this.derived?.vitals;
  }

  /** Stats after cyberware, armor penalties and injuries. */
  get stats(): Vitals["stats"] {
    return this.derived?.effectiveStats ?? {};
  }

  /** In RED: `unhurt`, `lightly`, `seriously`, `mortally` or `dead`. */
  get woundState(): string | undefined {
    return this.derived?.woundState;
  }

  /** What wounds, injuries and conditions take off every roll, each with its label. */
  get penalties(): readonly Term[] {
    return this.vitals?.penalties ?? [];
  }

  get penalty(): number {
    return this.derived?.penalty ?? 0;
  }

  /** What its armor stops at a location now, after layers and ablation. */
  stoppingPower(location = "body"): number {
    return this.ruleset?.stoppingPower?.(this.toFighter(), location) ?? 0;
  }

  /** All of `system` with what it publishes, and each effective stat under its own name, such as `@ref`. */
  override getRollData(): Record<string, unknown> {
    return { ...this.stats, ...super.getRollData() };
  }

  /** The snapshot that the rules work on, as a given token shows it. */
  toFighter(token?: TokenDocument.Implementation): Fighter {
    const look = token ?? this.prototypeToken;
    return {
      id: this.uuid,
      name: look.name || this.name,
      img: token?.texture.src ?? this.img ?? "",
      type: this.type,
      system: this.prepared?.system ?? {},
      items: this.prepared?.items ?? [],
      statuses: [...this.statuses],
      side: sideOf(look.disposition),
      player: this.hasPlayerOwner,
      hidden: token?.hidden ?? false,
      place: token ? placeOf(token) : null,
      moved: token ? metresMoved(token) : 0,
      initiative: null,
    };
  }

  /** Asks the Referee for any action by name. It settles when the card is saved, or with the refusal. */
  act(action: string, options: ActOptions = {}): Promise<Reply> {
    const order = orderFor(this, action, { ...options, targets: options.targets ?? currentTargets() });
    if (this.ruleset) warnOfUnknownChoices(this.ruleset, order);
    return send({ kind: "act", orders: [order], appeal: options.appeal }, { quiet: options.quiet });
  }

  /** Attacks the user's targets with a weapon, or unarmed with none. */
  attack(weapon?: ActOptions["item"], options: ActOptions = {}): Promise<Reply> {
    return this.act("attack", { ...options, item: weapon });
  }

  /** A negative amount heals, as modules expect. */
  applyDamage(amount: number, options: ActOptions = {}): Promise<Reply> {
    return amount < 0 ? this.heal(-amount, options) : this.#actAlone("damage", options, { amount });
  }

  heal(amount: number, options: ActOptions = {}): Promise<Reply> {
    return this.#actAlone("heal", options, { amount });
  }

  rollSkill(skill: string, options: ActOptions = {}): Promise<Reply> {
    return this.#actAlone("check", options, { skill });
  }

  rollDeathSave(options: ActOptions = {}): Promise<Reply> {
    return this.#actAlone("deathSave", options, {});
  }

  #actAlone(action: string, options: ActOptions, choices: ActOptions["choices"]): Promise<Reply> {
    return this.act(action, { targets: [], ...options, choices: { ...options.choices, ...choices } });
  }

  /** Writes the Referee's changes to this actor, and nothing besides, so that Undo is exact. */
  commit(changes: readonly Change[]): Promise<void> {
    return exactly(this, () => this.#write(changes));
  }

  /** One at a time, since an unlinked token keeps them all in one delta. */
  async #write(changes: readonly Change[]): Promise<void> {
    const items = changes.filter((change) => change.kind === "item");
    const fields = changes.filter((change) => change.kind === "field");

    const created = items.flatMap(({ item, after }) => itemData(item, after));
    if (created.length > 0) await this.createEmbeddedDocuments("Item", created, { keepId: true });

    const own = fields.filter(({ item }) => item === null);
    if (own.length > 0) await super.update({ system: systemPatch(own) });
    for (const id of new Set(fields.flatMap(({ item }) => item ?? []))) {
      await this.items.get(id)?.commit(fields.filter(({ item }) => item === id));
    }
    for (const change of changes) {
      if (change.kind !== "status") continue;
      const overlay = change.status === CONFIG.specialStatusEffects.DEFEATED;
      await this.toggleStatusEffect(change.status, { active: change.after, overlay });
    }

    const deleted = items.filter(({ after }) => after === null).map(({ item }) => item);
    if (deleted.length > 0) await this.deleteEmbeddedDocuments("Item", deleted);
    await this.showWounds();
  }

  /** Wound icons follow any change of HP, from a sheet or a token bar too. Only the tab that wrote it acts. */
  override async update(...args: Parameters<Actor["update"]>): Promise<this | undefined> {
    const updated = await super.update(...args);
    if (updated && !this.inCompendium) await this.showWounds();
    return updated;
  }

  /** Foundry stops a token bar at 0. Where a ruleset lets HP go below that, the value is set directly. */
  override modifyTokenAttribute(
    ...[attribute, value, isDelta, isBar = true]: Parameters<Actor["modifyTokenAttribute"]>
  ): Promise<this | undefined> {
    const hp = fieldAt(this.ruleset?.actors[this.type] ?? {}, "hp.value");
    if (attribute !== "hp" || !isBar || hp?.kind !== "number" || hp.min !== undefined)
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const wanted = value + (isDelta ? Number(valueAt(this.stored, "hp.value")) : 0);
    return super.modifyTokenAttribute(
      "hp.value",
      Math.min(wanted, this.vitals?.maxHp ?? wanted),
      false,
      false,
    );
  }

  /** Import Data. The file may be in an older format. */
  override async importFromJSON(json: string): Promise<this> {
    await importExactly(this, () => super.importFromJSON(json));
    return this;
  }

  /** One call at a time, or two quick writes would both add, or both remove, the same icon. */
  showWounds(): Promise<void> {
    const show = (): Promise<void> => this.#toggleMarks();
    return (this.#lastShowing = this.#lastShowing.then(show, show));
  }

  async #toggleMarks(): Promise<void> {
    for (const mark of this.ruleset?.marks ?? []) {
      const active = this.vitals?.marks.includes(mark) ?? false;
      if (this.statuses.has(mark) !== active) await this.toggleStatusEffect(mark, { active });
    }
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const [data] = args;
    migrateSource(this);
    fillPools(this, data.system);
    const [playerType] = Object.keys(this.ruleset?.actors ?? {});
    const isCharacter = this.type === playerType;
    const isInstallation = this.ruleset?.installations?.includes(this.type);
    const img = data.img ? undefined : this.ruleset?.pictures?.[this.type];
    if (img) this.updateSource({ img });
    const prototypeToken = {
      ...tokenDefaults(isCharacter, isInstallation),
      ...(img && { texture: { src: img } }),
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      ...(isCharacter && { disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY }),
    };
    this.updateSource({
      prototypeToken: foundry.utils.mergeObject(prototypeToken, data.prototypeToken ?? {}),
    });
  }

  /** Cards go by the token's name, so a token that was named after the actor is renamed with it. */
  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changed] = args;
    if (changed.system)
      changed.system = withIds(this.ruleset?.actors[this.type] ?? {}, changed.system, this.stored);
    refitPools(this, changed);
    if (!changed.name || this.isToken || changed.prototypeToken || this.prototypeToken.name !== this.name)
      return;
    changed.prototypeToken = { name: changed.name };
  }

  /** Offers only the types of the rulesets that this world has switched on. */
  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    return super.createDialog(data, createOptions, withEnabledTypes("actors", options));
  }
}

/** Undo hands back an item's whole stored source. The rules hand over a snapshot. */
function itemData(_id: string, data: Data | null): Item.CreateData[] {
  if (isGear(data) && data._id === undefined) {
    return [{ _id, name: data.name, type: data.type, img: data.img || undefined, system: data.system }];
  }
  return isStored<Item.CreateData>(data) ? [data] : [];
}
