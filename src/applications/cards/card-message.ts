import { FlatlineMessage } from "../../documents/chat-message.ts";
import { CARD_TEXT_CLASS } from "../../foundry/card-text.ts";
import { currentViewer } from "../../foundry/secrets.ts";
import { drawCard } from "./draw.ts";
import { isBlankFor } from "./for-viewer.ts";
import { watchQuestionsIn } from "./questions.ts";

/** How long a card that is being applied stays out of the chat. Most are finished by then, and appear whole. */
const PATIENCE_MILLISECONDS = 250;

/** Each client draws a card from its data, inside the frame that Foundry has drawn for the message. */
export class CardMessage extends FlatlineMessage {
  override get visible(): boolean {
    if (!super.visible || game.user.isGM) return super.visible;
    return !this.card || !isBlankFor(this.card, currentViewer());
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    if (this.card?.state === "applying") await nextUpdateOf(this);
    const html = await super.renderHTML(options);
    const content = html.querySelector(".message-content");
    if (!this.card || !content || !this.isContentVisible) return html;
    try {
      const drawn = await drawCard(this, this.card);
      // Only the stored text gives way. Whatever modules have put beside it stays.
      const stored = content.querySelector(`.${CARD_TEXT_CLASS}`) ?? content.querySelector(":scope > p");
      if (stored) stored.replaceWith(drawn);
      else content.prepend(drawn);
      watchQuestionsIn(drawn, this);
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
