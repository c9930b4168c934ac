import { type Data, dataOf } from "../../shared/data.ts";
import { h } from "../core/dom.ts";
import { onlyOptions } from "../core/strict.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
}

/** Only a control with an id or a name gets its focus back after a render. Foundry does not escape the id. */
function focusSelector(prior: HTMLElement): string | undefined {
  const focused = prior.querySelector(":focus");
  if (focused?.id) return `#${focused.id}`;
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
  prior.replaceWith(next);
  if (focus) next.querySelector<HTMLElement>(focus)?.focus();
  for (const { selector, top } of scrolls) find(next, selector)?.scrollTo({ top });
}

async function renderPart(id: string, part: Part, context: Data): Promise<Element> {
  onlyOptions("a template part", part, ["template", "templates", "scrollable"]);
  await loadTemplates(part.templates ?? []);
  const holder = h("div");
  holder.innerHTML = await renderTemplate(part.template, context);
  const [element, extra] = holder.children;
  if (!element || extra) throw new Error(`Template part "${id}" must render a single HTML element.`);
  element.setAttribute("data-application-part", id);
  return element;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    declare ["constructor"]: typeof HandlebarsApplication;
    static PARTS: Record<string, Part> = {};

    protected override async _renderHTML(context: Data, { parts }: RenderOptions): Promise<Data> {
      const rendered: Data = {};
      for (const [id, part] of Object.entries(this.constructor.PARTS)) {
        if (parts?.includes(id) ?? true) rendered[id] = await renderPart(id, part, context);
      }
      return rendered;
    }

    protected override _replaceHTML(result: unknown, content: HTMLElement): void {
      for (const [id, part] of Object.entries(this.constructor.PARTS)) {
        const element = dataOf(result)[id];
        if (!(element instanceof HTMLElement)) continue;
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (prior) swap(prior, element, part);
        else content.append(element);
      }
    }
  };
}
