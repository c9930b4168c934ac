import { speakerOf, type Card } from "../referee/card.ts";
import { isForGmOnly } from "../referee/secrets.ts";
import type { Die } from "../rules/core/dice.ts";
import { text } from "../rules/core/text.ts";
import { contentWith } from "./card-text.ts";
import { LONGEST_ROLL_MILLISECONDS, showDice } from "./dice.ts";
import { optional } from "./optional.ts";
import { actorAt, tokenNear } from "./tokens.ts";
import { say } from "./words.ts";

/** A player can write anything on a message of their own, so only a GM's count. */
export function trustedCard(message: ChatMessage.Implementation | undefined): Card | undefined {
  const card = message?.author?.isGM ? message.card : null;
  return card && card.id === message?.id ? card : undefined;
}

export async function saveCard(card: Card): Promise<void> {
  const message = game.messages.get(card.id);
  const whisper = audienceOf(card);
  const fresh = card.parts
    .flatMap(({ dice }, i) => dice.slice(message?.card?.parts[i]?.dice.length ?? 0))
    .filter(({ typed }) => !typed);
  const throws = fresh.length > 0 && !!game.dice3d;
  const rolling = throws && { rollingUntil: game.time.serverTime + LONGEST_ROLL_MILLISECONDS };
  const data = {
    system: { record: JSON.stringify(card) },
    content: contentWith(card, message?.content),
    // 3D dice make their own noise.
    ...(fresh.length > 0 && !throws && { sound: CONFIG.sounds.dice }),
  };
  if (message) {
    const changesAudience = !!message.card && audienceOf(message.card).join() !== whisper.join();
    await message.update({
      ...data,
      ...(changesAudience && { whisper }),
      ...(rolling && { flags: { flatline: rolling } }),
    });
  } else {
    const { speaker, sources } = originOf(card);
    const flags = { flatline: { ...sources, ...rolling } };
    const created = await ChatMessage.implementation.create(
      { ...data, _id: card.id, type: "card", speaker, flags, whisper },
      { keepId: true },
    );
    // Foundry answers a create that a module cancelled with nothing, and nothing may be written without a card.
    if (!created) throw new Error(say(text("card.notSaved")));
  }
  if (throws) optional("3D dice", () => throwDice(card, fresh));
}

/** Only this tab learns when the dice land, so it tells the others through the message. */
async function throwDice({ id, sender }: Card, dice: readonly Die[]): Promise<void> {
  const message = game.messages.get(id);
  if (!message) return;
  const until = message.getFlag("flatline", "rollingUntil");
  try {
    await showDice(dice, sender, message);
  } finally {
    const isLastThrow = game.messages.has(id) && message.getFlag("flatline", "rollingUntil") === until;
    if (isLastThrow) await message.setFlag("flatline", "rollingUntil", 0);
  }
}

interface Origin {
  readonly speaker: Partial<ChatMessage.SpeakerData>;
  readonly sources: { readonly actorUuid?: string; readonly tokenUuid?: string; readonly itemUuid?: string };
}

/** Who acted and with what, where modules look for it. A hidden fighter's card says neither. */
function originOf(card: Card): Origin {
  const member = speakerOf(card);
  if (!member || member.hidden) return { speaker: { alias: say(text("card.referee")) }, sources: {} };
  const actor = actorAt(member.id);
  const token =
    actor && tokenNear(actor, game.scenes.get(card.scene ?? ""), ...(member.place ? [member.place] : []));
  const item = actor?.items.get(card.parts[0]?.order?.item ?? "");
  return {
    speaker: {
      alias: member.name,
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      scene: token?.parent?.id ?? null,
    },
    sources: {
      actorUuid: member.id,
      ...(token && { tokenUuid: token.uuid }),
      ...(item && { itemUuid: item.uuid }),
    },
  };
}

/** The card is the GM's message, so the sender's privacy has to be spelt out as a list of users. */
function audienceOf(card: Card): string[] {
  const { sender } = card;
  const isHeld = card.unwritten?.hold === "now";
  const privacy = isHeld || (card.privacy === "public" && isForGmOnly(card)) ? "blind" : card.privacy;
  if (privacy === "public") return [];
  const gms = privacy === "self" ? [] : game.users.filter((user) => user.isGM).map((user) => user.id);
  return [...new Set(privacy === "blind" ? gms : [...gms, sender])];
}

/** Tells modules on every client that a card has settled in a new state. */
export function announceOutcome(message: ChatMessage.Implementation): void {
  const card = trustedCard(message);
  if (card && card.state !== "applying") Hooks.callAll("flatline.outcome", card, message);
}
