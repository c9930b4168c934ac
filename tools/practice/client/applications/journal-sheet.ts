import { type Data, textOf } from "../../shared/data.ts";
import { closest, h } from "../core/dom.ts";
import { enrichHTML } from "../core/html.ts";
import { notifications } from "../core/notifications.ts";
import { JournalEntry, JournalEntryPage } from "../documents/journal.ts";
import { fromUuid } from "../documents/uuid.ts";
import type { Options, RenderOptions } from "./options.ts";
import { DocumentSheetV2 } from "./sheets.ts";
import { ProseMirrorElement } from "./prose-mirror.ts";

/** One page at a time, beside a list of the pages and of that page's headings. */
export class JournalEntrySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Partial<Options> = {
    classes: ["journal-sheet"],
    window: { resizable: true },
    position: { width: 960, height: 720 },
  };

  #pageId = "";

  override get title(): string {
    return textOf(this.document._source.name);
  }

  async show(pageId: string, anchor = ""): Promise<void> {
    this.#pageId = pageId;
    await this.render({ force: true });
    const headings = [...this.element.querySelectorAll("article :is(h2, h3, h4)")];
    headings.find((heading) => slugOf(heading) === anchor)?.scrollIntoView();
  }

  protected override async _renderHTML(_context: Data, _options: RenderOptions): Promise<HTMLElement[]> {
    const entry = this.document;
    const pages =
      entry instanceof JournalEntry ? entry.pages.contents.toSorted((a, b) => a.sort - b.sort) : [];
    const shown = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const article = h("article", { class: "journal-page-content", tabindex: "0" });
    article.innerHTML = await enrichHTML(textOf(shown?.text.content));
    if (shown && this.isEditable) article.replaceChildren(this.#editorOf(shown, [...article.childNodes]));
    article.prepend(h("h1", {}, shown?.name ?? ""));
    const headings = [...article.querySelectorAll("h2")].map((heading) =>
      h(
        "button",
        { type: "button", class: "heading", onclick: () => heading.scrollIntoView() },
        heading.textContent,
      ),
    );
    const contents = pages.flatMap((page) => [
      h(
        "button",
        { type: "button", "aria-current": page === shown && "page", onclick: () => this.show(page.id) },
        page.name,
      ),
      ...(page === shown ? headings : []),
    ]);
    return [h("nav", { "aria-label": "Pages" }, ...contents), article];
  }

  #editorOf(page: JournalEntryPage, content: Node[]): HTMLElement {
    const editor = new ProseMirrorElement();
    editor.toggleAttribute("toggled");
    editor.setAttribute("value", textOf(page.text.content));
    editor.append(...content);
    editor.addEventListener(
      "change",
      () => void page.update({ text: { content: editor.value } }).then(() => this.render()),
    );
    return editor;
  }

  protected override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }

  /** A reader may turn the pages. */
  protected override _toggleDisabled(): void {}
}

function slugOf({ textContent }: Element): string {
  return textContent
    .trim()
    .toLowerCase()
    .replace(/["']/g, "")
    .replace(/[\s-]+/g, "-");
}

/** A click on an `@UUID` link opens its document, wherever the link is. */
export function listenForContentLinks(): void {
  document.body.addEventListener("click", (event) => {
    const address = closest(event, "a.content-link")?.dataset.uuid;
    if (address !== undefined) void follow(address);
  });
}

async function follow(address: string): Promise<void> {
  const [uuid, anchor] = address.split("#");
  const target = await fromUuid(uuid);
  const journal = target instanceof JournalEntryPage && target.parent?.sheet;
  if (!target) notifications.warn("That link leads nowhere.");
  else if (journal instanceof JournalEntrySheet) await journal.show(target.id, anchor);
  else await target.sheet.render({ force: true });
}
