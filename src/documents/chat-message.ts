import { CardModel } from "../data/card.ts";
import type { Card } from "../referee/card.ts";

export class FlatlineMessage extends ChatMessage {
  /** The record of an action, if this message is one of Flatline's cards. */
  get card(): Card | null {
    return this.system instanceof CardModel ? this.system.card : null;
  }
}
