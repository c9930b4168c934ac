import DOMPurify from "dompurify";
import { h } from "./dom.ts";
import { applyEnrichers } from "./enrichers.ts";
import { onlyOptions } from "./strict.ts";

const ESCAPES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#x27;",
};

export function escapeHTML(text: unknown): string {
  return String(text).replace(/[&<>"']/g, (character) => ESCAPES[character] ?? character);
}

/** Drops what Foundry's allow-list drops: scripts, styles, SVG, handlers and a few ordinary attributes. */
export function cleanHTML(html: string): string {
  return DOMPurify.sanitize(html, {
    USE_PROFILES: { html: true },
    FORBID_TAGS: ["style", "template", "dialog", "canvas"],
    FORBID_ATTR: ["autocomplete", "inputmode", "maxlength", "minlength", "pattern", "accept"],
    ADD_ATTR: ["autofocus", "target"],
    SANITIZE_DOM: false,
  });
}

const LIVE_TEXT = /(@UUID\[[^\]]+\](?:{[^}]+})?|\[\[.+?\]\])/;

function liveElement(text: string): HTMLElement {
  const link = /^@UUID\[([^\]]+)\](?:{([^}]+)})?/.exec(text);
  return link
    ? h("a", { class: "content-link", "data-uuid": link[1] }, link[2] ?? link[1])
    : h("a", { class: "inline-roll" }, text.slice(2, -2));
}

/** Hides secrets, and marks links and inline rolls so that a test can see text that Foundry would act on. */
export async function enrichHTML(html: string, options: { secrets?: boolean } = {}): Promise<string> {
  onlyOptions("enrichHTML", options, ["secrets", "relativeTo", "rollData"]);
  const template = h("template");
  template.innerHTML = html;
  if (!options.secrets) {
    for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  }
  const walker = document.createTreeWalker(template.content, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) if (walker.currentNode instanceof Text) texts.push(walker.currentNode);
  for (const text of texts) {
    text.replaceWith(
      ...text.data.split(LIVE_TEXT).map((part, index) => (index % 2 ? liveElement(part) : part)),
    );
  }
  await applyEnrichers(template.content, options);
  return template.innerHTML;
}
