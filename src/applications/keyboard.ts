import { isElement } from "./dom.ts";

/** Whatever Flatline draws, and the frames of its windows. */
const OURS = ".flatline, .fl-root";
const CLICKED = ".fl-root :is(button, summary, [tabindex])";

/** Shares the keyboard with Foundry's key bindings, which go by what has the focus. */
export function registerKeyboard(): void {
  // Outside a form, Foundry takes Tab and Space from a focused control unless the control claims them.
  // A redraw wipes the claim, so it is made again before each key reaches Foundry.
  const claim = ({ target }: Event): void => {
    if (isElement(target) && target.closest(OURS)) target.dataset.keyboardFocus = "true";
  };
  window.addEventListener("keydown", claim, true);
  // After a mouse click the next key is meant for the map, such as T to pick the next target.
  window.addEventListener("click", ({ detail }) => {
    const { activeElement } = document;
    if (detail > 0 && isElement(activeElement) && activeElement.matches(CLICKED)) activeElement.blur();
  });
}
