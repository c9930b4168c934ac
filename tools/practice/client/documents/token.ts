import { type Data, dataOf, listOf, randomID } from "../../shared/data.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { applyDelta } from "../../shared/store.ts";
import type { Point } from "../canvas/grid.ts";
import { placeables, type Token } from "../canvas/token.ts";
import { classOf } from "../core/config.ts";
import { generation, session } from "../core/connection.ts";
import { Hooks } from "../core/hooks.ts";
import { unimplemented } from "../core/strict.ts";
import { ArrayField, type Schema, SchemaField, StringField } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import { ClientDocument } from "./document.ts";
import type { Scene } from "./scene.ts";
import * as field from "./schema.ts";
import type { User } from "./user.ts";
import { actors, combats, users, viewedCombat } from "./world.ts";

export function prototypeSchema(): Schema {
  const bar = (initial: string | null): SchemaField =>
    new SchemaField({ attribute: new StringField({ nullable: true, initial }) });
  return {
    name: field.text(),
    actorLink: field.flag(),
    lockRotation: field.flag(),
    rotation: field.number(),
    width: field.number(1),
    height: field.number(1),
    texture: new SchemaField({ src: field.image(field.DEFAULT_ART) }),
    alpha: field.number(1),
    disposition: field.number(-1),
    displayName: field.number(),
    displayBars: field.number(),
    bar1: bar(session.manifest.primaryTokenAttribute ?? null),
    sight: field.object({ enabled: false }),
    flags: field.object(),
  };
}

function isActor(document: ClientDocument): document is Actor {
  return document.documentName === "Actor";
}

export class TokenDocument extends ClientDocument {
  static override documentName: DocumentName = "Token";
  declare readonly parent: Scene | null;
  declare name: string;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare lockRotation: boolean;
  declare rotation: number;
  declare sight: { enabled?: boolean };
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare sort: number;
  declare alpha: number;
  declare displayBars: number;
  declare disposition: number;
  declare texture: { src: string };
  declare bar1: { attribute: string | null };
  declare private synthetic: { actor: Actor; builtFrom: string } | undefined;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...prototypeSchema(),
      actorId: field.id(),
      delta: field.object(),
      x: field.number(),
      y: field.number(),
      elevation: field.number(),
      ...(generation >= 14 && { level: field.text(field.DEFAULT_LEVEL) }),
      hidden: field.flag(),
      sort: field.number(),
      _movementHistory: new ArrayField(field.object()),
    };
  }

  get baseActor(): Actor | undefined {
    return actors.get(this.actorId);
  }

  /** An unlinked token's actor has its base actor's id, and a UUID of its own. */
  get actor(): Actor | null {
    if (this.actorLink || !this.baseActor) return this.baseActor ?? null;
    if (!this.synthetic) {
      const source = applyDelta(this.baseActor._source, dataOf(this._source.delta));
      const actor = new (classOf("Actor"))(source, { parent: this, unprepared: true });
      if (isActor(actor)) this.synthetic = { actor, builtFrom: JSON.stringify(source) };
      actor.prepareData();
    }
    return this.synthetic?.actor ?? null;
  }

  refreshActor(): void {
    if (!this.synthetic || !this.baseActor) return;
    const source = applyDelta(this.baseActor._source, dataOf(this._source.delta));
    const builtFrom = JSON.stringify(source);
    if (builtFrom === this.synthetic.builtFrom) return;
    this.synthetic.builtFrom = builtFrom;
    this.synthetic.actor.load(source);
    this.synthetic.actor.prepareData();
  }

  get object(): Token | null {
    const token = placeables.get(this.id);
    return token?.document === this ? token : null;
  }

  get combatant(): Combatant | null {
    return viewedCombat()?.combatants.find((combatant) => combatant.tokenId === this.id) ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  get movementHistory(): Data[] {
    return listOf(this._source._movementHistory);
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  getCenterPoint({
    x = this.x,
    y = this.y,
    elevation = this.elevation,
    width = this.width,
    height = this.height,
  } = {}): Required<Point> {
    const size = this.parent?.grid.size ?? 100;
    return { x: x + (width * size) / 2, y: y + (height * size) / 2, elevation };
  }

  /** Only displacement, which passes walls and costs nothing. */
  async move(waypoints: (Point & { action?: string })[]): Promise<boolean> {
    for (const { action, ...point } of waypoints) {
      if (action !== "displace") unimplemented(`the movement action "${String(action)}"`);
      await this.update({ ...point }, { action });
    }
    return true;
  }

  async clearMovementHistory(): Promise<void> {
    await this.update({ _movementHistory: [] });
  }

  /** Any change of position is a movement, and is recorded while the token is in a started combat. */
  override _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | undefined> {
    const { x, y, elevation, width, height } = this;
    const origin = { x, y, elevation, width, height };
    const destination = {
      ...origin,
      x: Number(changes.x ?? x),
      y: Number(changes.y ?? y),
      elevation: Number(changes.elevation ?? elevation),
    };
    if (this.parent && JSON.stringify(origin) !== JSON.stringify(destination)) {
      const id = randomID();
      const cost =
        options.action === "displace" ? 0 : this.parent.grid.measurePath([origin, destination]).cost;
      const movement = { id, method: options.method ?? "api", origin, destination };
      options.movement = { ...dataOf(options.movement), [this.id]: movement };
      if (this.combatant?.parent?.started) {
        const history = this.movementHistory.length > 0 ? this.movementHistory : [{ ...origin, cost: 0 }];
        changes._movementHistory = [...history, { ...destination, cost, movementId: id, userId: user.id }];
      }
    }
    return super._preUpdate(changes, options, user);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    const movement = dataOf(options.movement)[this.id];
    if (movement) Hooks.callAll("moveToken", this, movement, options, users.get(userId));
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(this.synthetic?.actor.apps ?? {})) void app.close();
    if (userId !== session.userId) return;
    for (const combat of combats) void combat.combatants.find(({ tokenId }) => tokenId === this.id)?.delete();
  }
}
