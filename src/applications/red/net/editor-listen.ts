import { optional } from "../../../foundry/optional.ts";
import { closest, isTag } from "../../dom.ts";

/** Hands each `data-edit-net` button and list to the editor's code, one at a time, and loads that with the first. */
export function listenToEditor(root: HTMLElement, actor: Actor.Implementation): void {
  let last: Promise<unknown> = Promise.resolve();
  const edit = (control: HTMLElement, value: string): void => {
    const run = async (): Promise<void> =>
      (await import("./editor-edits.ts")).editArchitecture(actor, control, value);
    const next = last.then(run, run);
    last = next;
    optional("Editing an architecture", () => next);
  };
  root.addEventListener("click", (event) => {
    const button = closest(event, "button[data-edit-net]");
    // Quick clicks on Add are so many floors. The second half of a double click on anything else is a slip.
    if (button && (event.detail < 2 || button.dataset.editNet === "addFloor"))
      edit(button, button.dataset.value ?? "");
  });
  root.addEventListener("change", ({ target }) => {
    if (!isTag(target, "select") || !target.dataset.editNet || !target.value) return;
    edit(target, target.value);
    target.value = "";
  });
}
