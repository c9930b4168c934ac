import { warn } from "../../foundry/words.ts";
import { text } from "../../rules/core/text.ts";
import { isTag } from "../dom.ts";
import type { Editable } from "../forms/edit.ts";

type Document = Actor.Implementation | Item.Implementation;

/** A document's `system`, for a form to edit. */
export function editableOf(document: Document): Editable | undefined {
  const { ruleset, type, stored } = document;
  const shape = ruleset?.actors[type] ?? ruleset?.items[type];
  return shape && { shape, stored, save: (system) => document.update({ system }) };
}

/**
 * Foundry's own submission, which it runs on every change and after its file picker. It saves only the name or
 * the picture, and only when that is what changed; `listenForEdits` saves the rest.
 */
export async function saveNameOrPicture(
  document: Document,
  event: Event,
  form: HTMLFormElement,
): Promise<void> {
  const { target } = event;
  if (isTag(target, "input") && target.name === "name") {
    const name = target.value.trim();
    if (name) await document.update({ name });
    else warn(text("form.needsName"));
    target.value = document.name;
  } else if (event.type === "submit") {
    const src = form.querySelector("[data-edit=img]")?.getAttribute("src");
    if (src && src !== document.img) await document.update({ img: src });
  }
}

/** What `parts/notes` draws for a rich text field. */
export async function richTextView(document: Document, path: string): Promise<object> {
  const stored = document.stored[path];
  const html = typeof stored === "string" ? stored : "";
  const options = { secrets: document.isOwner, relativeTo: document };
  const enriched =
    html && (await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options));
  return { path, html, enriched };
}
