import { migratedCard, withMovedWords, type SavedCard } from "../migration/cards.ts";
import { CARD_STATES, type Card } from "../referee/card.ts";
import { isData } from "../rules/core/data.ts";
import { rulesetById } from "../rules/on-demand.ts";

function cardSchema(): {
  record: foundry.data.fields.StringField<{ required: true; blank: true; initial: "" }>;
} {
  return { record: new foundry.data.fields.StringField({ required: true, blank: true, initial: "" }) };
}

/** Parsed on first use: a long chat log holds thousands of cards that nobody scrolls back to. */
const parsed = new WeakMap<CardModel, { readonly record: string; readonly card: Card | null }>();

/**
 * A card is stored as one JSON string. Foundry merges objects and splits keys at their dots, and either would
 * bend the exact `before` values that Undo depends on.
 */
export class CardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof cardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof cardSchema> {
    return cardSchema();
  }

  get card(): Card | null {
    const { record } = this;
    if (parsed.get(this)?.record !== record) parsed.set(this, { record, card: readCard(record) });
    return parsed.get(this)?.card ?? null;
  }
}

function readCard(record: string): Card | null {
  try {
    const card: unknown = JSON.parse(withMovedWords(record));
    return isCard(card) ? migratedCard(card, rulesetById(card.ruleset)) : null;
  } catch {
    return null;
  }
}

function isCard(value: unknown): value is SavedCard {
  if (!isData(value) || !CARD_STATES.some((state) => state === value.state)) return false;
  return [value.parts, value.cast, value.steps].every(Array.isArray);
}
