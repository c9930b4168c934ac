import { h, iconButton } from "../core/dom.ts";
import { cleanHTML } from "../core/html.ts";

/** Rich text: its enriched content until Edit is pressed, then an editable copy of its `value`. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  value = "";
  #content: HTMLElement | undefined;

  connectedCallback(): void {
    if (this.#content) return;
    this.value = this.getAttribute("value") ?? "";
    this.#content = h("div", { class: "editor-content" }, ...this.childNodes);
    this.replaceChildren(this.#content);
    if (this.hasAttribute("toggled")) this.append(iconButton("Edit", "pen-to-square", () => this.#edit()));
    else if (!this.matches(":disabled")) this.#edit();
  }

  #edit(): void {
    const editor = h("div", {
      class: "editor-content",
      contenteditable: "true",
      role: "textbox",
      "aria-label": "Text",
    });
    editor.innerHTML = cleanHTML(this.value);
    const save = (): void => {
      this.value = editor.innerHTML;
      this.dispatchEvent(new Event("change", { bubbles: true }));
    };
    this.replaceChildren(editor, iconButton("Save", "floppy-disk", save));
    if (this.hasAttribute("toggled")) editor.focus();
  }
}

customElements.define("prose-mirror", ProseMirrorElement);
