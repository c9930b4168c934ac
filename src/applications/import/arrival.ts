import type { Content, Origin, OtherDocument } from "../../import/origin.ts";
import type { Text } from "../../rules/core/text.ts";

/** What to do when the world already has a document. */
export const CHOICES = ["skip", "update", "create"] as const;

export type Choice = (typeof CHOICES)[number];

export type Arrived = Actor.Implementation | Item.Implementation;

/** An actor or an item that has been read, on its way into the world. */
export abstract class Arrival {
  choice: Choice = "skip";
  /** Its document in the world and how that came about, once it is imported. */
  saved: { readonly id: string; readonly by: Choice } | undefined;

  abstract readonly read: { readonly origin?: Origin; readonly remarks: readonly Text[] };

  abstract get content(): Content;

  /** Undefined until it is imported, and if it has been deleted since. */
  get inWorld(): Arrived | undefined {
    return this.saved && this.withId(this.saved.id);
  }

  withId(id: string): Arrived | undefined {
    return this.content.kind === "Actor" ? game.actors.get(id) : game.items.get(id);
  }
}

/** One that has no stat block to correct: an item, a shop, a vehicle or an architecture. */
export class OtherArrival extends Arrival {
  constructor(readonly read: OtherDocument) {
    super();
  }

  get content(): Content {
    return this.read;
  }
}
