import type { Fighter, Gear } from "../rules/core/fighter.ts";
import type { Text } from "../rules/core/text.ts";

export type DocumentKind = "Actor" | "Item";

/** The token settings that mean the same in any game system. */
export type TokenLook = {
  readonly name?: string;
  readonly actorLink?: boolean;
  readonly appendNumber?: boolean;
  readonly lockRotation?: boolean;
  readonly randomImg?: boolean;
  readonly width?: number;
  readonly height?: number;
  readonly disposition?: number;
  readonly displayName?: number;
  readonly texture?: { readonly src?: string; readonly scaleX?: number; readonly scaleY?: number };
  readonly sight?: { readonly enabled?: boolean; readonly range?: number };
};

/** What a document was in the world that it was exported from. */
export interface Origin {
  readonly id?: string;
  readonly folder?: string;
  readonly sort?: number;
  readonly token?: TokenLook;
  /** The ownership level of all players. */
  readonly shared?: number;
  /** Ownership levels by the names of users, since their ids differ from world to world. */
  readonly owners?: readonly { readonly name: string; readonly level: number }[];
}

export type Content =
  { readonly kind: "Actor"; readonly document: Fighter } | { readonly kind: "Item"; readonly document: Gear };

/** An item, or an actor that has no stat block to preview, such as a shop or a vehicle. */
export type OtherDocument = Content & { readonly origin?: Origin; readonly remarks: readonly Text[] };

export interface ImportedFolder {
  readonly id: string;
  readonly name: string;
  readonly kind: DocumentKind;
  readonly parent?: string;
  readonly color?: string;
  readonly sort?: number;
  readonly isSortedByHand?: boolean;
}
