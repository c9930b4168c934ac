import { maskCard } from "../../src/referee/secrets.ts";
import { secretNames, withoutNames } from "../../src/rules/core/secrets.ts";
import { say, sayLine } from "../support/scenario.ts";

/** A player who owns nobody, and each fighter's own. */
const viewerOf = (id) => ({ isGm: false, owns: (fighter) => fighter === id });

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

/** Nothing that is written while a token is hidden names it to a player who does not own it. */
export function watchSecrets({ arena }) {
  const written = new Map();
  let known = [];

  function check(words, hidden, viewer, where) {
    const named = hidden.find(({ id, name }) => !viewer.owns(id) && words.includes(name));
    const line = named && words.split("\n").find((each) => each.includes(named.name));
    if (named) throw new Error(`Secrets: ${where} says "${line}"`);
  }

  return {
    before: () => (known = [...arena.fighters.values()]),
    after(step, reply, saved) {
      // A summons or a marker is named after the move or the weapon that made it, and those are no secret.
      const hidden = known.filter(({ id, name, hidden }) => hidden && name === `<${id}>`);
      const viewers = known.filter(({ player }) => player).map(({ id }) => viewerOf(id));
      for (const card of saved) {
        const lines = JSON.stringify(card.parts.map((part) => part.lines.filter(({ remark }) => !remark)));
        if (hidden.length > 0 && written.get(card.id) !== lines)
          for (const viewer of viewers)
            check(wordsOn(card, viewer), hidden, viewer, `card ${Number(card.id)}`);
        written.set(card.id, lines);
      }
      if (!reply.refusal || !step.by || step.by === "gm") return;
      const viewer = viewerOf(step.by);
      check(say(withoutNames(reply.refusal.reason, secretNames(viewer, known))), hidden, viewer, "a refusal");
    },
  };
}
