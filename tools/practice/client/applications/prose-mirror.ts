import { h, iconButton } from "../core/dom.ts";
import { cleanHTML } from "../core/html.ts";

/**
 * Rich text: its enriched content until Edit is pressed, then an editable copy of its `value`. Like Foundry's, it
 * is `active` while open, reports a change only when it is saved, and then shows the content that it was made with.
 */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #saved = "";
  #content: HTMLElement | undefined;
  #editor: HTMLElement | undefined;

  get value(): string {
    return this.#editor?.innerHTML ?? this.#saved;
  }

  connectedCallback(): void {
    if (!this.#content) {
      this.#saved = this.getAttribute("value") ?? "";
      this.removeAttribute("value");
      this.#content = h("div", { class: "editor-content" }, ...this.childNodes);
    }
    // One that is moved in the page loses what was being written.
    this.#show();
    if (!this.hasAttribute("toggled") && !this.matches(":disabled")) this.#edit();
  }

  #show(): void {
    this.#editor = undefined;
    this.classList.remove("active");
    this.replaceChildren(this.#content ?? "");
    if (this.hasAttribute("toggled")) this.append(iconButton("Edit", "pen-to-square", () => this.#edit()));
  }

  #edit(): void {
    const editor = h("div", {
      class: "editor-content",
      contenteditable: "true",
      role: "textbox",
      "aria-label": "Text",
    });
    editor.innerHTML = cleanHTML(this.#saved);
    this.replaceChildren(
      editor,
      iconButton("Save", "floppy-disk", () => this.#save()),
    );
    this.#editor = editor;
    this.classList.add("active");
    if (this.hasAttribute("toggled")) editor.focus();
  }

  #save(): void {
    if (this.value !== this.#saved) {
      this.#saved = this.value;
      this.dispatchEvent(new Event("change", { bubbles: true }));
    }
    if (this.hasAttribute("toggled")) this.#show();
  }
}

customElements.define("prose-mirror", ProseMirrorElement);
