import { isHiddenFrom, secretNames, SOMEONE, withoutNames, type Viewer } from "../rules/core/secrets.ts";
import type { Situation } from "../rules/core/situation.ts";
import { say } from "./words.ts";
import { actorAt, viewedScene } from "./tokens.ts";

export function currentViewer(): Viewer {
  return { isGm: game.user.isGM, owns: (fighter) => actorAt(fighter)?.isOwner ?? false };
}

/** Renames whoever is hidden from this user, so that no button, tip, list or panel drawn from it can name them. */
export function asSeen(situation: Situation): Situation {
  const viewer = currentViewer();
  for (const [id, fighter] of situation.fighters) {
    if (!isHiddenFrom(viewer, fighter)) continue;
    situation.fighters.set(id, { ...fighter, name: say(SOMEONE), img: "" });
  }
  return situation;
}

/** A refusal without the names of the hidden tokens on this user's scene or in a combat. */
export function withoutHiddenNames<Words>(words: Words): Words {
  const tokens = [
    ...(game.scenes.get(viewedScene() ?? "")?.tokens ?? []),
    ...game.combats.contents.flatMap(({ turns }) => turns.flatMap(({ token }) => token ?? [])),
  ];
  const fighters = tokens.flatMap((token) => token.actor?.toFighter(token) ?? []);
  return withoutNames(words, secretNames(currentViewer(), fighters));
}
