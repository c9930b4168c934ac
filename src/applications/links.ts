import { closest } from "./dom.ts";
import { loadLayouts } from "./ruleset-uis.ts";

/** What a link is on: an actor, or a card, which has only a ruleset. */
interface Origin {
  readonly ruleset: { readonly id: string } | undefined;
  readonly uuid?: string;
}

/** A click on a `data-open` button opens that window of the ruleset's, and loads it if need be. */
export function listenForLinks(root: HTMLElement, origin: () => Origin | undefined): void {
  root.addEventListener("click", (event) => {
    const { open, other, page } = closest(event, "[data-open]")?.dataset ?? {};
    const from = origin();
    if (!open || !from?.ruleset) return;
    void loadLayouts(from.ruleset).then(({ windows }) =>
      windows?.[open]?.({ actor: from.uuid, other, page }),
    );
  });
}
