import { trustedCard } from "../../foundry/cards.ts";
import { stillRolling } from "../../foundry/dice.ts";
import { optional } from "../../foundry/optional.ts";
import { currentViewer } from "../../foundry/secrets.ts";
import type { Card } from "../../referee/card.ts";
import { renderHtml } from "../templates.ts";
import { listenToCard } from "./card-actions.ts";
import { CardView } from "./card-view.ts";

/** A card for this client's user, with working buttons. While its 3D dice are in the air it gives nothing away. */
export async function drawCard(message: ChatMessage.Implementation, card: Card): Promise<HTMLElement> {
  const holder = document.createElement("div");
  const reveal = async (): Promise<void> => {
    const view = new CardView(card, currentViewer(), !!trustedCard(message));
    holder.innerHTML = await renderHtml("cards/card", view.context);
  };
  const wait = stillRolling(message);
  if (wait > 0) {
    holder.innerHTML = await renderHtml("cards/rolling", {});
    setTimeout(() => holder.isConnected && optional("Drawing a card", reveal), wait);
  } else {
    await reveal();
  }
  listenToCard(holder, card);
  return holder;
}
