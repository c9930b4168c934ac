import { stillRolling } from "../../foundry/dice.ts";
import { notifyOf } from "../../foundry/generation.ts";
import { optional } from "../../foundry/optional.ts";
import type { Card } from "../../referee/card.ts";
import { floatDamage } from "./floating-text.ts";
import { trackQuestions } from "./questions.ts";

type Message = ChatMessage.Implementation;

/** As many as Foundry draws at first. Older cards stay unparsed. */
const RECENT_MESSAGES = 100;

/** Each card as this client last announced it. */
const announced = new WeakMap<Message, Card>();
const due = new WeakSet<Message>();

/** Makes a card's news reach a user who is not looking at the chat. */
export function registerAnnouncements(): void {
  for (const message of game.messages.contents.slice(-RECENT_MESSAGES)) {
    if (message.card && message.card.state !== "applying") announced.set(message, message.card);
    trackQuestions(message);
  }
  Hooks.on("createChatMessage", (message) => hear(message, true));
  Hooks.on("updateChatMessage", (message, changed) => hear(message, !!changed.system));
  Hooks.on("deleteChatMessage", trackQuestions);
}

function hear(message: Message, isNews: boolean): void {
  const { card } = message;
  if (!card) return;
  trackQuestions(message);
  if (isNews) due.add(message);
  if (!due.has(message) || card.state === "applying") return;
  const wait = stillRolling(message);
  if (wait > 0) return void setTimeout(() => due.has(message) && hear(message, false), wait);

  const earlier = announced.get(message);
  due.delete(message);
  announced.set(message, card);
  const isPlayedOn = card.steps.at(-1)?.at !== earlier?.steps.at(-1)?.at;
  if (!message.visible || card.state === "undone") return;
  // Foundry announces a new message itself, and never an update.
  if (earlier && (isPlayedOn || card.state !== earlier.state))
    optional("Announcing a card", () => notifyOf(message));
  if (isPlayedOn && card.state !== "unapplied") optional("Floating damage", () => floatDamage(card, earlier));
}
