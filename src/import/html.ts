/** Lines of a user's text as rich text, in which none of it is markup. */
export function paragraphs(lines: readonly string[]): string {
  return wrap(lines.map((line) => line.replaceAll("&", "&amp;")));
}

/** Someone else's rich text, with its words and paragraphs and nothing else. Its entities stand as they are. */
export function stripped(html: string): string {
  const ends = /<(?:br|\/(?:p|div|li|tr|h\d))\b[^<>]*>/gi;
  return wrap(
    html
      .replace(ends, "\n")
      .replace(/<[a-z/!][^<>]*>/gi, "")
      .split("\n"),
  );
}

function wrap(lines: readonly string[]): string {
  return lines
    .map((line) => line.trim().replaceAll("<", "&lt;").replaceAll(">", "&gt;"))
    .filter((line) => line !== "")
    .map((line) => `<p>${line}</p>`)
    .join("");
}
