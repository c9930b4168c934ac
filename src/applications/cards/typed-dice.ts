import { send } from "../../foundry/socket.ts";
import { warn } from "../../foundry/words.ts";
import type { Card } from "../../referee/card.ts";
import { text } from "../../rules/core/text.ts";
import { closest } from "../dom.ts";

/** Long enough for the chat log to put a card that it has drawn on the page. */
const PLACING_MILLISECONDS = 100;

/** The card that this user last typed on. Its next roll, or someone else's answer, draws it again. */
let typing: { readonly card: string; readonly field: string; readonly value: string } | undefined;

/** Makes Enter confirm the faces, and keeps the cursor and what has been typed through a redraw. */
export function listenForFaces(root: HTMLElement, { id }: Card): void {
  for (const field of root.querySelectorAll<HTMLInputElement>("[data-roll] input")) {
    if (typing?.card === id) {
      if (typing.field === field.name) field.value = typing.value;
      setTimeout(
        () =>
          field.ownerDocument.activeElement === field.ownerDocument.body &&
          field.focus({ preventScroll: true }),
        PLACING_MILLISECONDS,
      );
    }
  }
  root.addEventListener("input", (event) => {
    const field = closest(event, "[data-roll]")?.querySelector("input");
    if (field) typing = { card: id, field: field.name, value: field.value };
  });
  root.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !closest(event, "[data-roll] input")) return;
    event.preventDefault();
    closest(event, "[data-roll]")?.querySelector<HTMLElement>("[data-card=typed]")?.click();
  });
}

/** Sends the typed faces, or asks the Referee to roll instead. The Referee judges whether they are possible. */
export async function sendRoll({ id }: Card, button: HTMLElement, isTyped: boolean): Promise<void> {
  const box = button.closest<HTMLElement>("[data-roll]");
  if (!box) return;
  const entered = box.querySelector("input")?.value.normalize("NFKC") ?? "";
  const words = entered.split(/[\s,;+]+/).filter(Boolean);
  const stray = words.find((word) => !/^-?\d{1,9}(\.\d+)?$/.test(word));
  if (isTyped && stray) return warn(text("hand.notANumber", { typed: stray }));
  const [part, serial] = [Number(box.dataset.part), Number(box.dataset.roll)];
  await send({ kind: "roll", card: id, part, serial, ...(isTyped && { faces: words.map(Number) }) });
}
