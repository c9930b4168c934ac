import { decodeHTML } from "entities";

/** Lines of a user's text as rich text, in which none of it is markup. */
export function paragraphs(lines: readonly string[]): string {
  return wrap(lines.join("\n").replaceAll("&", "&amp;"));
}

/** Someone else's rich text, with its words and paragraphs and nothing else. Its entities stand as they are. */
export function stripped(html: string): string {
  return wrap(untagged(html));
}

/** Someone else's rich text as plain text, a paragraph to a line. */
export function plainWords(html: string): string {
  return decodeHTML(untagged(html).replace(/\n\s*/g, "\n")).trim();
}

function untagged(html: string): string {
  const ends = /<(?:br|\/(?:p|div|li|tr|h\d))\b[^<>]*>/gi;
  return html.replace(ends, "\n").replace(/<[a-z/!][^<>]*>/gi, "");
}

function wrap(source: string): string {
  const lines = source.replaceAll("<", "&lt;").replaceAll(">", "&gt;").split(/\n\s*/);
  const filled = lines.map((line) => line.trim()).filter((line) => line !== "");
  return filled.length > 0 ? `<p>${filled.join("</p><p>")}</p>` : "";
}
