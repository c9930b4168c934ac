import morphdom from "morphdom";
import { isTag } from "../dom.ts";

/**
 * Makes what is on screen match a new render by changing only what differs, which spares most of the layout.
 * The focus, the scroll position, text that is still being typed and an open editor all stay as they are.
 */
export function patch(shown: HTMLElement, next: HTMLElement): void {
  const focused = shown.querySelector(":focus");
  const typing = holdsUnsentText(focused) ? focused : null;
  const top = shown.querySelector(".fl-scroll")?.scrollTop ?? 0;

  // What was ticked or picked, and then refused, is not in the markup.
  for (const input of shown.querySelectorAll("input"))
    if (input.checked !== input.defaultChecked) input.checked = input.defaultChecked;
  for (const option of shown.querySelectorAll("option"))
    if (option.defaultSelected && !option.selected) option.selected = true;

  morphdom(shown, next, {
    // Foundry's editor builds its own insides.
    onBeforeElUpdated: (from, to) =>
      from !== typing && from.localName !== "prose-mirror" && !from.isEqualNode(to),
  });

  // An element that has gained or lost a neighbour may have been moved, or made anew.
  if (focused?.id && !focused.matches(":focus"))
    shown.ownerDocument.getElementById(focused.id)?.focus({ preventScroll: true });
  if (top > 0) shown.querySelector(".fl-scroll")?.scrollTo({ top });
}

/** Text that has been sent off is no longer being typed, so the next patch may correct it. */
export function markAsSent({ target }: Event): void {
  if (holdsUnsentText(target)) target.defaultValue = target.value;
}

function holdsUnsentText(target: EventTarget | null): target is HTMLInputElement {
  return (
    isTag(target, "input") && ["text", "number"].includes(target.type) && target.value !== target.defaultValue
  );
}
