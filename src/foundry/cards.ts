import { speakerOf, type Card } from "../referee/card.ts";
import { text } from "../rules/core/text.ts";
import { showDice } from "./dice.ts";
import { optional } from "./optional.ts";
import { say } from "./words.ts";
import { isForGmOnly } from "../referee/secrets.ts";

/** A player can write anything on a message of their own, so only a GM's count. */
export function trustedCard(message: ChatMessage.Implementation | undefined): Card | undefined {
  const card = message?.author?.isGM ? message.card : null;
  return card && card.id === message?.id ? card : undefined;
}

export async function saveCard(card: Card): Promise<void> {
  const system = { record: JSON.stringify(card) };
  const whisper = audienceOf(card);
  const message = game.messages.get(card.id);
  const fresh = card.parts.flatMap(({ dice }, i) => dice.slice(message?.card?.parts[i]?.dice.length ?? 0));
  const changesAudience = !!message?.card && isForGmOnly(message.card) !== isForGmOnly(card);
  const speaker = speakerOf(card);
  const saved = message
    ? await message.update({ system, ...(changesAudience && { whisper }) })
    : await ChatMessage.implementation.create(
        {
          _id: card.id,
          type: "card",
          system,
          // Content is enriched when shown, so no user's text goes in it. Each client draws the card over it.
          content: `<p>${foundry.utils.escapeHTML(say(text("card.placeholder")))}</p>`,
          speaker: { alias: speaker && !speaker.hidden ? speaker.name : say(text("card.referee")) },
          whisper,
        },
        { keepId: true },
      );
  // Foundry answers a create that a module cancelled with nothing, and nothing may be written without a card.
  if (!message && !saved) throw new Error(say(text("card.notSaved")));
  optional("3D dice", () => showDice(fresh, card.sender, whisper));
}

/** The card is the GM's message, so the sender's privacy has to be spelt out as a list of users. */
function audienceOf(card: Card): string[] {
  const { sender } = card;
  const privacy = card.privacy === "public" && isForGmOnly(card) ? "blind" : card.privacy;
  if (privacy === "public") return [];
  const gms = privacy === "self" ? [] : game.users.filter((user) => user.isGM).map((user) => user.id);
  return [...new Set(privacy === "blind" ? gms : [...gms, sender])];
}

/** Tells modules on every client that a card has settled in a new state. */
export function announceOutcome(message: ChatMessage.Implementation): void {
  const card = trustedCard(message);
  if (card && card.state !== "applying") Hooks.callAll("flatline.outcome", card, message);
}
