import { maskCard } from "../../src/referee/secrets.ts";
import { say, sayLine } from "./scenario.ts";

/** The player who owns one fighter, or none. */
export const playerOf = (id) => ({ isGm: false, owns: (fighter) => fighter === id });

/** Every word that a viewer could read on a card. */
export function wordsOn(card, viewer) {
  const { cast, parts } = maskCard(card, viewer);
  const asked = ({ text, options }) => [text, ...options.map(({ label }) => label)].map(say);
  return [
    ...cast.map(({ name }) => name),
    ...parts.flatMap(({ title, lines, prompt }) => [
      say(title ?? ""),
      ...lines.map(sayLine),
      ...(prompt?.questions.flatMap(asked) ?? []),
    ]),
  ].join("\n");
}
