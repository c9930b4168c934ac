import { say } from "../../foundry/words.ts";
import { isData, isList } from "../../rules/core/data.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import { text, type Word } from "../../rules/core/text.ts";
import { importEncounter } from "./sample-fight.ts";
import { copyOf, importSample, ownActors, placeToken, SQUARE, type Square } from "./samples.ts";
import type { Scratch } from "./scratch.ts";

const GATE = [7, 3, 8, 3];

/** In squares: an office with a gate at the top, and a corner that hides the runner from the turret. */
const WALLS = [
  [4, 0, 4, 3],
  [4, 3, 7, 3],
  [8, 3, 12, 3],
  [12, 3, 12, 0],
  [2, 8, 5, 8],
  [5, 8, 5, 11],
];

const FLOODLIGHT: Square = [8.5, 5.5];

/** A fight in which a runner can take a turret from a Demon. */
export function importSampleRun(ruleset: Ruleset): Promise<Word> {
  return importEncounter(ruleset, say(text("red.net.welcome.scene")), furnish);
}

/** @returns Those who belong in the tracker. */
async function furnish(
  scratch: Scratch,
  scene: Scene.Implementation,
): Promise<TokenDocument.Implementation[]> {
  const samples = await ownActors();
  const bring = (name: string): Promise<Actor.Implementation> => {
    const sample = samples.find((each) => each.name === name);
    if (!sample) throw new Error(say(text("welcome.notCreated", { name })));
    // An architecture is wired to the doors and lights of one scene, so an earlier copy will not do.
    return (sample.type === "architecture" ? importSample : copyOf)(scratch, sample);
  };
  const [net, guard] = [await bring("Depot Security"), await bring("Night Watchman")];
  await placeToken(scene, net, [3, 9]);
  const turret = await placeToken(scene, await bring("Turret"), [10, 3]);
  const fighters = [
    await placeToken(scene, await bring("Wren Halloway"), [3, 10]),
    await placeToken(scene, await bring("Juno Vask"), [9, 11]),
    await placeToken(scene, guard, [6, 5], { name: `${guard.name} 1`, actorLink: false }),
    await placeToken(scene, guard, [12, 6], { name: `${guard.name} 2`, actorLink: false }),
  ];

  const pixels = ([x1 = 0, y1 = 0, x2 = 0, y2 = 0]: readonly number[]): [number, number, number, number] => [
    x1 * SQUARE,
    y1 * SQUARE,
    x2 * SQUARE,
    y2 * SQUARE,
  ];
  await scene.createEmbeddedDocuments(
    "Wall",
    WALLS.map((wall) => ({ c: pixels(wall) })),
  );
  const door = { c: pixels(GATE), door: CONST.WALL_DOOR_TYPES.DOOR, ds: CONST.WALL_DOOR_STATES.LOCKED };
  const [gate] = (await scene.createEmbeddedDocuments("Wall", [door])) ?? [];
  const lamp = { x: FLOODLIGHT[0] * SQUARE, y: FLOODLIGHT[1] * SQUARE, config: { bright: 4, dim: 8 } };
  const [light] = (await scene.createEmbeddedDocuments("AmbientLight", [lamp])) ?? [];
  await wire(net, { "@turret": turret.actor?.uuid, "@gate": gate?.uuid, "@floodlight": light?.uuid });
  return fighters;
}

/** The pack's architecture has stand-ins where its links' UUIDs go. */
async function wire(
  net: Actor.Implementation,
  uuids: Readonly<Record<string, string | null | undefined>>,
): Promise<void> {
  const listed = (value: unknown): readonly Record<string, unknown>[] =>
    isList(value) ? value.filter(isData) : [];
  const floors = listed(net.stored.floors).map((floor) => ({
    ...floor,
    links: listed(floor.links).map((link) => ({ ...link, id: uuids[String(link.id)] ?? link.id })),
  }));
  await net.update({ system: { floors } });
}
