import { type Data, dataOf, getProperty, merge, textOf } from "../../shared/data.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import type { Collection } from "../core/collection.ts";
import { classOf, CONFIG } from "../core/config.ts";
import { generation } from "../core/connection.ts";
import { Hooks } from "../core/hooks.ts";
import { localize } from "../core/i18n.ts";
import { type Schema, SchemaField } from "../data/fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { ClientDocument } from "./document.ts";
import { DirectoryDocument, type Item } from "./item.ts";
import { DEFAULT_ART, flag } from "./schema.ts";
import { prototypeSchema, TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import { scenes } from "./world.ts";

export class Actor extends DirectoryDocument {
  static override documentName: DocumentName = "Actor";
  static override embedded: DocumentName[] = ["Item", "ActiveEffect"];
  declare readonly items: Collection<Item>;
  declare prototypeToken: Data;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      prototypeToken: new SchemaField({ ...prototypeSchema(), appendNumber: flag() }),
    };
  }

  get token(): TokenDocument | null {
    return this.parent instanceof TokenDocument ? this.parent : null;
  }

  get isToken(): boolean {
    return this.token !== null;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  /** V14 resets effect state here, so an override that skips `super` breaks the actor. */
  override prepareBaseData(): void {
    if (generation >= 14) this._clearData();
  }

  protected _clearData(): void {
    this.overrides = {};
    this.statuses = new Set();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects();
  }

  applyActiveEffects(): void {
    if (generation < 14) Object.assign(this, { overrides: {}, statuses: new Set() });
    this.statuses.clear();
    for (const effect of this.appliedEffects) {
      for (const status of effect.statuses) this.statuses.add(status);
      effect.applyTo(this, this.overrides);
    }
  }

  override _preCreate(data: Data, options: Data, user: User): Promise<boolean | undefined> {
    const { name, texture } = this.prototypeToken;
    const art = dataOf(texture).src;
    this.updateSource({
      prototypeToken: {
        name: name === "" ? this.name : name,
        texture: { src: art === DEFAULT_ART ? this.img : art },
      },
    });
    return super._preCreate(data, options, user);
  }

  async toggleStatusEffect(
    id: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<ClientDocument | boolean | undefined> {
    const status = CONFIG.statusEffects.find((entry) => entry.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}" provided to Actor#toggleStatusEffect`);
    const present = this.effects.filter((effect) =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(id),
    );
    if (present.length > 0) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        present.map((effect) => effect.id),
      );
      return false;
    }
    if (active === false) return undefined;
    if (status.statuses?.length && !status._id) throw new Error(`The status "${id}" needs a static _id.`);
    const flags = overlay ? { core: { overlay } } : {};
    const data = {
      ...status,
      name: localize(status.name),
      statuses: [id, ...(status.statuses ?? [])],
      flags,
    };
    return (await this.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true }))[0];
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<unknown> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const wanted = isDelta ? Number(getProperty(this, path)) + value : value;
    const max = Number(getProperty(this, `system.${attribute}.max`));
    const updates = { [path]: isBar ? Math.min(max, Math.max(0, wanted)) : wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  getRollData(): unknown {
    return this.system;
  }

  getTokenDocument(data: Data = {}, context = {}): Promise<ClientDocument> {
    const { appendNumber, ...prototype } = dataOf(this.toObject().prototypeToken);
    const name = textOf(prototype.name) || this.name;
    const siblings = scenes.active?.tokens.filter(({ actorId }) => actorId === this.id) ?? [];
    prototype.name = appendNumber && !prototype.actorLink ? `${name} (${siblings.length + 1})` : name;
    const source = merge(prototype, { actorId: this.id, ...data });
    return Promise.resolve(new (classOf("Token"))(source, context));
  }
}
