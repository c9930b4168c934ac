export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: object): Promise<HTMLElement | null>;
  onRender?(element: HTMLElement): void;
}

export const enrichers: Enricher[] = [];

/** Enriched content travels as text, so it gets its listeners only when it is put on a page. */
customElements.define(
  "enriched-content",
  class extends HTMLElement {
    connectedCallback(): void {
      enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
    }
  },
);

/** Runs the custom enrichers over every text in some content. */
export async function applyEnrichers(content: DocumentFragment, options: object): Promise<void> {
  for (const each of enrichers) {
    const walker = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) if (walker.currentNode instanceof Text) texts.push(walker.currentNode);
    for (const text of texts) {
      for (const match of [...text.data.matchAll(each.pattern)].reverse()) {
        const element = await each.enricher(match, options);
        if (!element) continue;
        const matched = text.splitText(match.index);
        matched.splitText(match[0].length);
        matched.replaceWith(each.id && each.onRender ? wrapped(element, each.id) : element);
      }
    }
  }
}

function wrapped(element: HTMLElement, id: string): HTMLElement {
  const holder = document.createElement("enriched-content");
  holder.setAttribute("enricher", id);
  holder.append(element);
  return holder;
}
