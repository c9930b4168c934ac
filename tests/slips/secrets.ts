import { secretNames, withoutNames } from "../../src/rules/core/secrets.ts";
import { say } from "../support/scenario.ts";
import { playerOf, wordsOn } from "../support/viewers.ts";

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
      const viewers = known.filter(({ player }) => player).map(({ id }) => playerOf(id));
      for (const card of saved) {
        const lines = JSON.stringify(card.parts.map((part) => part.lines.filter(({ remark }) => !remark)));
        if (hidden.length > 0 && written.get(card.id) !== lines)
          for (const viewer of viewers)
            check(wordsOn(card, viewer), hidden, viewer, `card ${Number(card.id)}`);
        written.set(card.id, lines);
      }
      if (!reply.refusal || !step.by || step.by === "gm") return;
      const viewer = playerOf(step.by);
      check(say(withoutNames(reply.refusal.reason, secretNames(viewer, known))), hidden, viewer, "a refusal");
    },
  };
}
