import { actorAt } from "../../foundry/situation.ts";
import { say, warn } from "../../foundry/words.ts";
import type { Offer } from "../../rules/core/offer.ts";
import { text } from "../../rules/core/text.ts";
import { closest, isElement, isTag } from "../dom.ts";
import type { Buttons } from "./buttons.ts";
import { perform } from "./perform.ts";

interface DraggedOffer {
  readonly type: "FlatlineShortcut";
  readonly name: string;
  readonly shortcut: Pick<Offer, "action" | "item" | "choices"> & { readonly actor: string };
}

/**
 * A click on an offer's button takes the action. With Shift, or the right button, its dialog comes first.
 * A `data-amount` box takes its offer with what is typed in it. A `data-next` button moves the tracker on.
 */
export function listenForOffers(root: HTMLElement, buttons: () => Buttons | undefined): void {
  const press = (event: MouseEvent): void => {
    const button = closest(event, "[data-offer]");
    const pressed = button && buttons()?.find(button.id);
    if (!button || !pressed) return;
    event.preventDefault();
    // The second half of a double click is not a second shot.
    if (event.type === "click" && event.detail > 1) return;
    const actor = actorAt(pressed.fighter);
    if (!actor) return warn(text("offer.notInPlay"));
    button.ariaBusy = "true";
    const configure = event.shiftKey || event.type === "contextmenu";
    void perform(actor, pressed.offer, { configure }).finally(() => {
      button.ariaBusy = null;
      // A dialog drops the focus as it closes. A keyboard user gets it back, on the button as it is now drawn.
      const byKeyboard = event.type === "click" && event.detail === 0;
      const page = root.ownerDocument;
      if (byKeyboard && page.activeElement === page.body) page.getElementById(button.id)?.focus();
    });
  };
  root.addEventListener("click", press);
  root.addEventListener("contextmenu", press);

  root.addEventListener("click", (event) => {
    const button = closest(event, "[data-next]");
    const combat = game.combats.get(buttons()?.situation.fight?.id ?? "");
    if (!button || !combat || event.detail > 1 || button.ariaBusy) return;
    button.ariaBusy = "true";
    void combat.nextTurn().finally(() => (button.ariaBusy = null));
  });

  // With the caret left among its digits, "+100" would become part of another number.
  root.addEventListener("mousedown", (event) => {
    const box = closest(event, "[data-amount]");
    if (!isTag(box, "input") || box.value !== box.defaultValue) return;
    event.preventDefault();
    box.focus();
    box.select();
  });
  root.addEventListener("change", ({ target: box }) => {
    const typedIn = isTag(box, "input") && buttons()?.find(box.id);
    if (!typedIn) return;
    const entry = { typed: box.value, shown: box.defaultValue };
    box.value = entry.shown;
    if (box.matches(":focus")) box.select();
    const actor = actorAt(typedIn.fighter);
    if (!actor) return warn(text("offer.notInPlay"));
    void import("./typed-amount.ts").then((code) => code.performWithAmount(actor, typedIn.offer, entry));
  });

  root.addEventListener("dragstart", ({ target, dataTransfer }) => {
    const dragged = isElement(target) ? buttons()?.find(target.id) : undefined;
    if (dragged)
      dataTransfer?.setData("text/plain", JSON.stringify(dragDataFor(dragged.fighter, dragged.offer)));
  });
}

/** The hotbar makes a macro of this. */
function dragDataFor(actor: string, { action, item, choices, label }: Offer): DraggedOffer {
  return { type: "FlatlineShortcut", name: say(label), shortcut: { actor, action, item, choices } };
}
