import { FlatlineMessage } from "../../documents/chat-message.ts";
import { trustedCard } from "../../foundry/cards.ts";
import { renderHtml } from "../templates.ts";
import { listenToCard } from "./card-actions.ts";
import { CardView } from "./card-view.ts";

/** How long a card that is being applied stays out of the chat. Most are finished by then, and appear whole. */
const PATIENCE_MILLISECONDS = 250;

/** Each client draws a card from its data, inside the frame that Foundry has drawn for the message. */
export class CardMessage extends FlatlineMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    if (this.card?.state === "applying") await nextUpdateOf(this);
    const html = await super.renderHTML(options);
    const { card } = this;
    const content = html.querySelector<HTMLElement>(".message-content");
    if (!card || !content || !this.isContentVisible) return html;
    try {
      content.innerHTML = await renderHtml("cards/card", new CardView(card, !!trustedCard(this)).context);
      listenToCard(content, card);
    } catch (error) {
      // One unreadable card must not take the chat log down with it.
      console.warn("Flatline | A card could not be drawn.", error);
    }
    return html;
  }
}

function nextUpdateOf({ id }: CardMessage): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(stop, PATIENCE_MILLISECONDS);
    const hook = Hooks.on("updateChatMessage", (message) => void (message.id === id && stop()));
    function stop(): void {
      clearTimeout(timer);
      Hooks.off("updateChatMessage", hook);
      resolve();
    }
  });
}
