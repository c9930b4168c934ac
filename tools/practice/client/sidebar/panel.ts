import { type Data, isList } from "../../shared/data.ts";
import { ApplicationV2 } from "../applications/application.ts";
import type { Options } from "../applications/options.ts";
import { type Child, h } from "../core/dom.ts";
import { startDrag } from "../documents/uuid.ts";

/** A frameless application that takes the place of the page's element with the same id. */
export abstract class Panel extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Partial<Options> = {
    tag: "section",
    window: { frame: false, positioned: false },
  };

  #parts: Element[] = [];

  /** The same number of parts every time. */
  protected abstract draw(): HTMLElement[];

  override bringToFront(): void {}

  protected override _renderHTML(): Promise<HTMLElement[]> {
    return Promise.resolve(this.draw());
  }

  /** Only the panel's own parts are replaced, so what a hook put between them stays, as it does in Foundry. */
  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    const parts = isList(result) ? result.filter((part) => part instanceof HTMLElement) : [];
    this.#parts = parts.map((part, index) => {
      const prior = this.#parts[index];
      // A button that is redrawn between press and release is never clicked.
      if (prior && (prior === part || prior.isEqualNode(part))) return prior;
      const top = prior?.scrollTop;
      if (prior) prior.replaceWith(part);
      else content.append(part);
      if (top) part.scrollTop = top;
      return part;
    });
  }
}

interface Entry {
  name: string;
  img: string;
  dragData: Data;
  open(): unknown;
}

/** A row of a directory or compendium: click to open it, or drag it to a sheet or the map. */
export function entryRow(entry: Entry, ...controls: Child[]): HTMLElement {
  return h(
    "li",
    { class: "directory-item", draggable: "true", ondragstart: (event) => startDrag(event, entry.dragData) },
    h("img", { src: entry.img, alt: "", loading: "lazy", draggable: "false" }),
    h("button", { type: "button", class: "entry-name", onclick: () => entry.open() }, entry.name),
    ...controls,
  );
}
