import { unlinkedTokens } from "../../foundry/actors.ts";
import type { Data } from "../../rules/core/data.ts";
import { plainText } from "../../rules/core/shape.ts";
import { text } from "../../rules/core/text.ts";
import { draftOf, type Editable } from "../forms/editable.ts";

/** What may follow an actor's name in its token's: nothing, or a number such as " (2)" or " 2". */
const TOKEN_NUMBER = /^(?: \(\d+\)| \d+)?$/;

type Document = Actor.Implementation | Item.Implementation;

/** What `parts/notes` draws for a rich text field. */
export interface RichTextView {
  readonly path: string;
  readonly html: string;
  readonly enriched: string;
}

/** A document's `system`, for a form to edit. */
export function editableOf(document: Document): Editable {
  const { ruleset, type } = document;
  return {
    id: document.uuid,
    shape: ruleset?.actors[type] ?? ruleset?.items[type] ?? {},
    get stored(): Data {
      return document.stored;
    },
    save: (system) => document.update({ system }),
  };
}

/** What a control on a document's sheet edits: its name, or else its `system`. */
export function editableAt(control: HTMLElement, document: Document): Editable {
  return control.matches(".fl-name") ? nameOf(document) : editableOf(document);
}

/** The name to draw, which may still be on its way. */
export function draftName(document: Document): string {
  const { name } = draftOf(nameOf(document));
  return typeof name === "string" ? name : document.name;
}

function nameOf(document: Document): Editable {
  return {
    id: `${document.uuid}.name`,
    shape: { name: plainText() },
    get stored(): Data {
      return { name: document.name };
    },
    objection: ({ name }) => (name ? undefined : text("form.needsName")),
    save: async ({ name }) => typeof name === "string" && rename(document, name),
  };
}

/** Cards and the HUD go by a token's name, so an actor's own tokens follow it, unless they were given another. */
async function rename(document: Document, name: string): Promise<void> {
  const before = document.name;
  await document.update({ name });
  if (!(document instanceof Actor.implementation)) return;
  const copies = document.isToken ? [] : unlinkedTokens(document);
  for (const token of game.scenes.contents.flatMap((scene) => scene.tokens.contents)) {
    const number = token.name.slice(before.length);
    if (!token.isOwner || !token.name.startsWith(before) || !TOKEN_NUMBER.test(number)) continue;
    if (token.actor === document) await token.update({ name });
    // The copies of one NPC keep the numbers that tell them apart.
    else if (copies.includes(token) && token.actor?.name === name)
      await token.update({ name: name + number });
  }
}

/** Foundry submits the form on every change, and after its file picker. Only the picture is saved from it. */
export async function savePicture(document: Document, event: Event, form: HTMLFormElement): Promise<void> {
  const src = event.type === "submit" && form.querySelector("[data-edit=img]")?.getAttribute("src");
  if (src && src !== document.img) await document.update({ img: src });
}

export async function richTextView(document: Document, path: string): Promise<RichTextView> {
  const draft = draftOf(editableOf(document))[path];
  const html = typeof draft === "string" ? draft : "";
  const options = { secrets: document.isOwner, relativeTo: document };
  const enriched =
    html && (await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options));
  return { path, html, enriched };
}
