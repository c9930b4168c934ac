import { say, warn } from "../../foundry/words.ts";
import { text } from "../../rules/core/text.ts";
import { closest, isElement, isTag } from "../dom.ts";
import { controlEdit, patchFor, rowEdit, textIn, Unfit, type Edit } from "./edit.ts";
import { saveEdit, type Editable } from "./editable.ts";
import { flag } from "./flag.ts";
import { OPEN_EDITOR, patch } from "./patch.ts";

/** What a control belongs to, or nothing if this user may not change it. */
export type EditableAt = (control: HTMLElement) => Editable | undefined;

type Parts = Record<string, HTMLElement>;

const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio], [type=file])";

/**
 * Makes a sheet or window save what is typed into it, and keeps it whole through redraws.
 * A control with a `data-path` saves that field when it changes; a `data-list` button adds or removes a row.
 */
export class LiveForm {
  /** What is typed in its `data-search` box, by which a view may filter a list. */
  search = "";
  #content: HTMLElement | undefined;
  #drawing = false;
  #stale = false;
  /** The control whose text has not been sent yet. */
  #typing: HTMLElement | null = null;
  /** The pool that a plus sign has been typed into. A number box drops the sign, so "+5" would set 25 HP to 5. */
  #added: HTMLElement | null = null;
  /** What each open editor held when it was entered or last saved. */
  readonly #written = new WeakMap<Element, string>();
  /** By a control's id: why its last edit was refused, and what it has shown since. */
  readonly #refusals = new Map<string, { readonly message: string; shown?: string }>();

  constructor(
    private readonly app: { render(): Promise<unknown> },
    private readonly editableAt: EditableAt,
  ) {}

  /** Patches the parts that are on screen, and gives back the rest for Foundry to put there. */
  draw(parts: Parts, content: HTMLElement): Parts {
    if (content !== this.#content) this.#listen(content);
    const rest: Parts = {};
    for (const [id, next] of Object.entries(parts)) {
      this.#flagFields(next);
      const shown = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
      if (!shown) rest[id] = next;
      else {
        this.#saveEditors(shown, (editor) => !next.querySelector(`#${CSS.escape(editor.id)}`));
        patch(shown, next, this.#typing);
      }
    }
    return rest;
  }

  /** Saves whatever is still being written. Call it before the window closes. */
  finish(): void {
    if (this.#typing) this.#save(this.#typing);
    if (this.#content) this.#saveEditors(this.#content);
    this.#refusals.clear();
  }

  /** Edits that are made during one redraw share the next, so that fast typing builds up no queue of them. */
  async #redraw(): Promise<void> {
    this.#stale = true;
    if (this.#drawing) return;
    this.#drawing = true;
    try {
      while (this.#stale) {
        this.#stale = false;
        await this.app.render();
      }
    } finally {
      this.#drawing = false;
    }
  }

  #listen(content: HTMLElement): void {
    this.#content = content;
    content.addEventListener("input", (event) => {
      const { target } = event;
      if (!isElement(target) || !target.matches(TYPED_IN)) return;
      this.#typing = target;
      const key = "data" in event && event.data;
      if (!key) this.#added = null;
      else if (key === "+" && target.matches("[data-pool]")) this.#added = target;
      if (!target.matches("[data-search]")) return;
      this.search = textIn(target);
      void this.#redraw();
    });
    content.addEventListener("change", ({ target }) => void (isElement(target) && this.#save(target)));
    content.addEventListener("focusin", (event) => {
      this.#added = null;
      const editor = closest(event, "prose-mirror");
      if (editor) this.#written.set(editor, textIn(editor));
    });
    content.addEventListener("focusout", (event) => {
      // Text that is typed back to what it was on entering fires no change, though the stored value may have moved.
      if (this.#typing && this.#typing === event.target && content.ownerDocument.hasFocus())
        this.#save(this.#typing);
      if (closest(event, OPEN_EDITOR)) this.#saveEditors(content);
    });
    content.addEventListener("click", (event) => {
      const button = closest(event, "[data-list]");
      // The second half of a double click would remove the next row.
      if (button && (event.detail < 2 || !button.dataset.remove)) this.#editRows(button);
    });
  }

  #saveEditors(within: HTMLElement, only: (editor: Element) => boolean = () => true): void {
    for (const editor of within.querySelectorAll<HTMLElement>(OPEN_EDITOR)) {
      if (!only(editor) || this.#written.get(editor) === textIn(editor)) continue;
      this.#written.set(editor, textIn(editor));
      this.#save(editor);
    }
  }

  #save(control: HTMLElement): void {
    if (control === this.#typing) this.#typing = null;
    const { path } = control.dataset;
    const edit = control === this.#added ? refuseSum : controlEdit(control);
    if (path) this.#apply(control, path, edit);
  }

  #editRows(button: HTMLElement): void {
    const { list = "", remove } = button.dataset;
    this.#refusals.clear();
    // The row's own button may be about to go, and the focus with it.
    if (remove && button.matches(":focus-visible"))
      button.closest(".fl-group")?.querySelector<HTMLElement>(":scope > [data-list]")?.focus();
    this.#apply(button, list, rowEdit(remove));
  }

  #apply(control: HTMLElement, path: string, edit: Edit): void {
    const editable = this.editableAt(control);
    if (!editable) return;
    this.#refusals.delete(control.id);
    try {
      void saveEdit(editable, patchFor(editable, path, edit)).then(() => this.#redraw());
    } catch (error) {
      if (!(error instanceof Unfit)) throw error;
      // The window may be closing, or turning its page.
      warn(error.reason);
      this.#refusals.set(control.id, { message: say(error.reason) });
    }
    void this.#redraw();
  }

  #flagFields(part: HTMLElement): void {
    for (const field of part.querySelectorAll<HTMLElement>("[data-path]")) {
      const message = this.#refusalOf(field);
      if (message) flag(field, message);
    }
  }

  /** A refusal stands until its field is edited again, or takes a new value from elsewhere. */
  #refusalOf(field: HTMLElement): string | undefined {
    const refusal = this.#refusals.get(field.id);
    if (!refusal || !isTag(field, "input")) return undefined;
    if ((refusal.shown ??= field.value) === field.value) return refusal.message;
    this.#refusals.delete(field.id);
    return undefined;
  }
}

function refuseSum(): never {
  throw new Unfit(text("form.notATotal"));
}
