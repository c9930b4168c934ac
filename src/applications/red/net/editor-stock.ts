import { fixturesOn } from "../../../foundry/fixtures.ts";
import { placeOf } from "../../../foundry/map.ts";
import { say } from "../../../foundry/words.ts";
import { ofType } from "../../../rules/core/fighter.ts";
import type { Point } from "../../../rules/core/space.ts";
import { text } from "../../../rules/core/text.ts";
import type { RedItem, RedSituation } from "../../../rules/red/model/types.ts";

export const MOST_ICE = 3;

/** The ICE or Demons of the packs, and those that the GM has written in the Items directory. */
export function stocked(
  { library }: RedSituation,
  type: "blackIce" | "demon",
): RedItem<"blackIce" | "demon">[] {
  return [...library.all(type), ...ofType(library.keyless, type)].sort((a, b) =>
    a.name.localeCompare(b.name),
  );
}

export interface Linkable {
  readonly id: string;
  readonly name: string;
  readonly place: Point | null;
}

/** The devices, doors and lights of the scene that the user is looking at. */
export function linkables(): Linkable[] {
  const scene = canvas.ready ? canvas.scene : null;
  if (!scene) return [];
  const devices = scene.tokens.contents.flatMap((token) =>
    token.actor?.type === "device" ? { id: token.actor.uuid, name: token.name, place: placeOf(token) } : [],
  );
  const fixtures = fixturesOn(scene);
  const numbered = (kind: "door" | "light"): Linkable[] =>
    fixtures
      .filter((fixture) => fixture.kind === kind)
      .map(({ id, place }, i) => ({
        id,
        place,
        name: say(text(`red.net.editor.${kind}`, { number: i + 1 })),
      }));
  return [...devices, ...numbered("door"), ...numbered("light")];
}
