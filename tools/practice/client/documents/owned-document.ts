import type { DocumentName } from "../../shared/protocol.ts";
import { CONST, type OwnershipLevel } from "../core/constants.ts";
import type { User } from "./user.ts";
import { currentUser, users } from "./world.ts";

/** Where a document is kept, and who may see or change it. */
export abstract class OwnedDocument {
  declare ["constructor"]: typeof OwnedDocument;
  declare static documentName: DocumentName;

  declare _id: string | null;
  declare ownership: Record<string, number> | undefined;
  declare readonly parent: OwnedDocument | null;
  declare readonly pack: string | null;

  get documentName(): DocumentName {
    return this.constructor.documentName;
  }

  get id(): string {
    return this._id ?? "";
  }

  get uuid(): string {
    const holder = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${holder ? `${holder}.` : ""}${this.documentName}.${String(this._id)}`;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get isOwner(): boolean {
    return this.testUserPermission(currentUser(), "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  getUserLevel(user: User): number {
    if (this.pack) return CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
    if (this.parent && this.documentName !== "Actor") return this.parent.getUserLevel(user);
    return this.ownership?.[user.id] ?? this.ownership?.default ?? 0;
  }

  testUserPermission(user: User, permission: OwnershipLevel | number, { exact = false } = {}): boolean {
    const levels = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const wanted = typeof permission === "number" ? permission : levels[permission];
    const level = user.isGM ? levels.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }
}
