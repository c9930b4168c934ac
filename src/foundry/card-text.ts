import type { Card } from "../referee/card.ts";
import { maskCard } from "../referee/secrets.ts";
import type { CardLine } from "../rules/core/outcome.ts";
import { text } from "../rules/core/text.ts";
import { say } from "./words.ts";

/** The element of a message's content that Flatline wrote. Anything beside it is a module's. */
export const CARD_TEXT_CLASS = "flatline-card-text";

const OWN_CONTENT = new RegExp(`<section class="${CARD_TEXT_CLASS}">.*?</section>`, "s");

/** A card of format 1 starts with one bare paragraph instead. */
const PLACEHOLDER = /^(<p>[^<]*<\/p>)?/;

const WORD_JOINER = "\u2060";

/**
 * A message's content, with the card in it as plain lines for a chat export or a bridge. Everyone who can see the
 * message can read these, so they hold only what any player may know.
 */
export function contentWith(card: Card, content = ""): string {
  const { parts, cast } = maskCard(card, { isGm: false, owns: () => false });
  const named = (id: string | undefined, what: string): string => {
    const name = cast.find((member) => member.id === id)?.name;
    return name && what ? say(text("card.named", { name, what })) : what;
  };
  const lines = parts.flatMap(({ order, title, lines }) => [
    named(parts.length > 1 ? order?.actor : undefined, say(title ?? text("card.untitled"))),
    ...lines.map((line) => named(line.about, wordsOf(line))),
  ]);
  const state = card.writing?.then ?? card.state;
  if (state !== "applied") lines.push(say(text(`card.state.${state}`)));
  const html = lines.flatMap((line) => (line ? `<div>${inert(line)}</div>` : [])).join("");
  const own = `<section class="${CARD_TEXT_CLASS}">${html}</section>`;
  return content.replace(OWN_CONTENT.test(content) ? OWN_CONTENT : PLACEHOLDER, () => own);
}

function wordsOf(line: CardLine): string {
  switch (line.kind) {
    case "verdict":
      return `${say(line.text)} ${say(line.detail ?? "")}`.trim();
    case "note":
      return say(line.text);
    case "change":
      return `${say(line.label)} ${say(line.before)} → ${say(line.after)}`;
    case "sum":
      return line.damage === undefined ? "" : say(text("card.damage", { amount: line.damage }));
  }
}

/** Content is enriched when it is shown, and an unseen character keeps `[[…]]` and `@UUID[…]` in a name as text. */
function inert(line: string): string {
  return foundry.utils.escapeHTML(line).replaceAll("[", `${WORD_JOINER}[`);
}
