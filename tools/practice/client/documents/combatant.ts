import type { Data } from "../../shared/data.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { CONFIG } from "../core/config.ts";
import type { Schema } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { ClientDocument } from "./document.ts";
import * as field from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import { actors, scenes } from "./world.ts";

export class Combatant extends ClientDocument {
  static override documentName: DocumentName = "Combatant";
  declare readonly parent: Combat | null;
  declare name: string;
  declare img: string | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...field.typed("base"),
      name: field.text(),
      img: field.image(null),
      actorId: field.id(),
      tokenId: field.id(),
      sceneId: field.id(),
      initiative: field.optionalNumber(),
      hidden: field.flag(),
      defeated: field.flag(),
    };
  }

  static dataFor(token: TokenDocument): Data {
    return { tokenId: token.id, sceneId: token.parent?.id, actorId: token.actorId, hidden: token.hidden };
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? actors.get(this.actorId) ?? null;
  }

  get isDefeated(): boolean {
    return this.defeated || this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) === true;
  }

  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? field.DEFAULT_ART;
  }
}
