/**
 * Runs in the page and counts what a person does: a click, a double click, a drag or a key press is one
 * interaction, and so is all the typing into one field.
 */
export function countInteractions() {
  const tally = Object.assign(window, { interactions: 0 });
  const FIELD = "input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]";
  const inField = ({ target }: Event) => target instanceof Element && target.matches(FIELD);
  let typingInto: EventTarget | null = null;

  window.addEventListener("pointerdown", () => tally.interactions++, true);
  window.addEventListener("dblclick", () => tally.interactions--, true);
  window.addEventListener("focusin", () => (typingInto = null), true);
  window.addEventListener(
    "keydown",
    (event) => {
      if (["Shift", "Control", "Alt", "Meta"].includes(event.key)) return;
      if (!inField(event) || ["Enter", "Tab", "Escape"].includes(event.key)) tally.interactions++;
    },
    true,
  );
  window.addEventListener(
    "input",
    (event) => {
      if (inField(event) && event.target !== typingInto) tally.interactions++;
      typingInto = event.target;
    },
    true,
  );
}
