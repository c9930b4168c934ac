import { type Data, dataOf } from "../../shared/data.ts";
import { h } from "../core/dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
  root?: boolean;
}

/** Only a control with an id or a name gets its focus back after a render. */
function focusSelector(prior: HTMLElement): string | undefined {
  const focused = prior.querySelector(":focus");
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  const name = focused?.getAttribute("name");
  return name ? `[name="${CSS.escape(name)}"]` : undefined;
}

function swap(prior: HTMLElement, next: HTMLElement, part: Part): void {
  const find = (root: HTMLElement, selector: string): Element | null =>
    selector === "" ? root : root.querySelector(selector);
  const focus = focusSelector(prior);
  const scrolls = (part.scrollable ?? []).map((selector) => ({
    selector,
    top: find(prior, selector)?.scrollTop,
  }));
  if (part.root) prior.replaceChildren(...next.childNodes);
  else prior.replaceWith(next);
  const shown = part.root ? prior : next;
  if (focus) shown.querySelector<HTMLElement>(focus)?.focus();
  for (const { selector, top } of scrolls) find(shown, selector)?.scrollTo({ top });
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    declare ["constructor"]: typeof HandlebarsApplication;
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part> = {};

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    protected _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone(this.constructor.PARTS);
    }

    protected _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${partId}` }));
    }

    protected _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}

    protected override async _renderHTML(context: Data, options: RenderOptions): Promise<Data> {
      const parts = Object.entries(this.#descriptors).filter(([id]) => options.parts?.includes(id));
      await loadTemplates(parts.flatMap(([, part]) => [part.template, ...(part.templates ?? [])]));
      const rendered: Data = {};
      for (const [id, part] of parts) {
        const holder = h("div");
        holder.innerHTML = await renderTemplate(
          part.template,
          await this._preparePartContext(id, context, options),
        );
        const element = part.root ? holder : holder.firstElementChild;
        if (!element || (!part.root && holder.children.length > 1)) {
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        }
        element.setAttribute("data-application-part", id);
        element.classList.add(...(part.classes ?? []));
        rendered[id] = element;
      }
      return rendered;
    }

    /** A part left out of a render keeps its old element. */
    protected override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [id, element] of Object.entries(dataOf(result))) {
        const part = this.#descriptors[id];
        if (!part || !(element instanceof HTMLElement)) continue;
        const prior = part.root
          ? content
          : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (prior) swap(prior, element, part);
        else content.append(element);
        this._attachPartListeners(id, part.root ? content : element, options);
      }
    }
  };
}
