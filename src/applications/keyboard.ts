import { isElement } from "./dom.ts";

const CONTROLS = ".fl-root :is(button, summary, [tabindex])";

/** Shares the keyboard with Foundry's key bindings, which go by what has the focus. */
export function registerKeyboard(): void {
  // Outside a form, Foundry takes Tab and Space from a focused control unless the control claims them.
  window.addEventListener("focusin", ({ target }) => {
    if (isElement(target) && target.matches(CONTROLS)) target.dataset.keyboardFocus = "true";
  });
  // After a mouse click the next key is meant for the map, such as T to pick the next target.
  window.addEventListener("click", ({ detail }) => {
    const { activeElement } = document;
    if (detail > 0 && isElement(activeElement) && activeElement.matches(CONTROLS)) activeElement.blur();
  });
}
