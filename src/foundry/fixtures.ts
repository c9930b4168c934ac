import type { Fixture, FixtureState, Place, Point } from "../rules/core/space.ts";
import { metresPerPixel, placeOf, scaled } from "./map.ts";
import { tokensOf } from "./tokens.ts";

type Switchable =
  WallDocument.Implementation | AmbientLightDocument.Implementation | TokenDocument.Implementation;

const DOOR_STATES = { closed: "CLOSED", open: "OPEN", locked: "LOCKED" } as const;

/** The UUIDs of the fighters, doors and lights that an actor is wired to, on any scene. */
export function wiresOf(actor: Actor.Implementation): readonly string[] {
  return actor.ruleset?.wiredTo?.(actor.toFighter()) ?? [];
}

/** An installation's own tokens on a scene, and the doors and lights that it is wired to. */
export function fixturesOf(actor: Actor.Implementation, scene: Scene.Implementation | undefined): Fixture[] {
  return [...tokensOf(actor, scene), ...wiresOf(actor).flatMap((uuid) => documentAt(uuid) ?? [])].flatMap(
    (document) => {
      const fixture = toFixture(document);
      return fixture ? { ...fixture, place: document.parent === scene ? fixture.place : null } : [];
    },
  );
}

/** Every door and light of a scene. */
export function fixturesOn(scene: Scene.Implementation): Fixture[] {
  return [...scene.walls, ...scene.lights].flatMap((document) => toFixture(document) ?? []);
}

export function fixtureAt(uuid: string): Fixture | undefined {
  const document = documentAt(uuid);
  return document && toFixture(document);
}

export async function switchFixture(uuid: string, state: FixtureState): Promise<void> {
  const document = documentAt(uuid);
  if (document?.documentName === "Token") await document.update({ hidden: state === "hidden" });
  else if (document?.documentName === "AmbientLight") await document.update({ hidden: state === "off" });
  else if (state === "open" || state === "closed" || state === "locked")
    await document?.update({ ds: CONST.WALL_DOOR_STATES[DOOR_STATES[state]] });
}

function documentAt(uuid: string): Switchable | undefined {
  const [, sceneId = "", kind, id = ""] = /^Scene\.(\w+)\.(Wall|AmbientLight|Token)\.(\w+)$/.exec(uuid) ?? [];
  const scene = game.scenes.get(sceneId);
  if (kind === "Wall") return scene?.walls.get(id);
  return kind === "Token" ? scene?.tokens.get(id) : scene?.lights.get(id);
}

/** A wall that is not a door is no fixture. */
function toFixture(document: Switchable): Fixture | undefined {
  const { uuid: id, parent: scene } = document;
  if (!id || !scene) return undefined;
  const at = (pixels: Point): Place => ({
    ...scaled(pixels, metresPerPixel(scene)),
    width: 0,
    height: 0,
    elevation: 0,
  });
  if (document.documentName === "Token")
    return { id, kind: "token", state: document.hidden ? "hidden" : "shown", place: placeOf(document) };
  if (document.documentName === "AmbientLight")
    return { id, kind: "light", state: document.hidden ? "off" : "on", place: at(document) };
  if (!document.door) return undefined;
  const [x1, y1, x2, y2] = document.c;
  const { OPEN, LOCKED } = CONST.WALL_DOOR_STATES;
  const shut = document.ds === LOCKED ? "locked" : "closed";
  return {
    id,
    kind: "door",
    state: document.ds === OPEN ? "open" : shut,
    place: at({ x: (x1 + x2) / 2, y: (y1 + y2) / 2 }),
  };
}
