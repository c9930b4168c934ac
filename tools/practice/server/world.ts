import { cloneData, type Data, dataOf, merge, randomID, textOf } from "../shared/data.ts";
import { USER_IDS, type World } from "../shared/protocol.ts";
import type { Fight } from "./fight.ts";
import type { System } from "./system.ts";

type Entry = Fight["tokens"][number];

const SQUARE = 100;
const DISPOSITIONS = { friendly: 1, neutral: 0, hostile: -1 };

const USERS = [
  { _id: USER_IDS.gm, name: "Gamemaster", role: 4 },
  { _id: USER_IDS.player1, name: "Player 1", role: 1 },
  { _id: USER_IDS.player2, name: "Player 2", role: 1 },
];

function actorFor(entry: Entry, system: System): Data {
  const pack = system.packs.get(entry.pack);
  if (!pack)
    throw new Error(`No pack is called "${entry.pack}". Try ${[...system.packs.keys()].join(", ")}.`);
  const source = pack.find(({ name }) => name === entry.actor);
  if (!source) throw new Error(`The pack "${entry.pack}" has no actor called "${entry.actor}".`);
  const side = entry.disposition ?? (entry.owner && "friendly");
  const isUnique = entry.squares.length === 1 && dataOf(source.prototypeToken).actorLink === true;
  return merge(cloneData(source), {
    _id: randomID(),
    ...(entry.name !== undefined && entry.squares.length === 1 && { name: entry.name }),
    system: entry.system,
    ownership: entry.owner ? { default: 0, [USER_IDS[entry.owner]]: 3 } : { default: 0 },
    prototypeToken: {
      actorLink: entry.linked ?? (entry.owner !== undefined || isUnique),
      ...(entry.owner && { sight: { enabled: true } }),
      ...(side && { disposition: DISPOSITIONS[side] }),
    },
  });
}

function tokensFor(entry: Entry, actor: Data): Data[] {
  const name = entry.name ?? entry.actor;
  const { appendNumber: _appendNumber, ...prototype } = dataOf(actor.prototypeToken);
  return entry.squares.map(([column, row], index) =>
    [
      prototype,
      { name: entry.squares.length > 1 ? `${name} ${index + 1}` : name, x: column * SQUARE, y: row * SQUARE },
      entry.token,
    ].reduce(merge, { _id: randomID(), actorId: actor._id, texture: { src: actor.img } }),
  );
}

/** Unrolled combatants sort by id, so these keep them, and their initiative dice, in the order of the file. */
function combatantId(index: number): string {
  return `combatant${String(index).padStart(7, "0")}`;
}

function wallFor({ from, to, kind, flags }: Fight["walls"][number]): Data {
  return {
    _id: randomID(),
    c: [...from, ...to].map((coordinate) => Math.round(coordinate * SQUARE)),
    sight: kind === "window" ? 0 : 20,
    door: kind.endsWith("door") ? 1 : 0,
    ds: Math.max(0, ["door", "open door", "locked door"].indexOf(kind)),
    flags,
  };
}

function lightFor({ at: [column, row], metres }: Fight["lights"][number]): Data {
  return { _id: randomID(), x: column * SQUARE, y: row * SQUARE, config: { dim: metres } };
}

/** Puts a UUID in place of each "@id". */
function wired(actor: Data, uuids: ReadonlyMap<string | undefined, string>): Data {
  const swap = (_key: string, value: unknown): unknown =>
    (typeof value === "string" && value.startsWith("@") && uuids.get(value.slice(1))) || value;
  return dataOf(JSON.parse(JSON.stringify(actor), swap));
}

/** The world at the start of a fight: three users, one scene, and an encounter that has not begun. */
export function buildWorld(fight: Fight, system: System): World {
  const sceneId = randomID();
  const groups = fight.tokens.map((entry) => {
    const actor = actorFor(entry, system);
    return { entry, actor, tokens: tokensFor(entry, actor) };
  });
  const tokens = groups.flatMap((group) => group.tokens);
  if (fight.sheet !== undefined && !tokens.some(({ name }) => name === fight.sheet)) {
    throw new Error(`The fight opens the sheet of "${fight.sheet}", but no token has that name.`);
  }
  const combatants = groups
    .flatMap((group) => (group.entry.tracker ? group.tokens : []))
    .map((token, index) => ({
      _id: combatantId(index),
      sceneId,
      tokenId: token._id,
      actorId: token.actorId,
    }));
  const characterOf = (userId: string): unknown =>
    groups.find(({ entry }) => entry.owner && USER_IDS[entry.owner] === userId)?.actor._id ?? null;

  const [walls, lights] = [fight.walls.map(wallFor), fight.lights.map(lightFor)];
  const onScene = (kind: string, document: Data | undefined): string =>
    `Scene.${sceneId}.${kind}.${textOf(document?._id)}`;
  const uuids = new Map([
    ...fight.walls.map(({ id }, i) => [id, onScene("Wall", walls[i])] as const),
    ...fight.lights.map(({ id }, i) => [id, onScene("AmbientLight", lights[i])] as const),
    ...groups.map(({ entry, actor, tokens: [token] }) => {
      const own = `Actor.${textOf(actor._id)}`;
      return [entry.id, token?.actorLink ? own : `${onScene("Token", token)}.${own}`] as const;
    }),
  ]);

  const scene = {
    _id: sceneId,
    name: fight.title,
    active: true,
    tokenVision: false,
    width: fight.map.columns * SQUARE,
    height: fight.map.rows * SQUARE,
    padding: 0,
    grid: { ...system.manifest.grid, size: SQUARE, ...fight.map.grid },
    tokens,
    walls,
    lights,
    flags: { world: { scenery: fight.scenery } },
  };
  return {
    documents: {
      users: USERS.map((user) => ({ ...user, character: characterOf(user._id) })),
      actors: groups.map(({ actor }) => wired(actor, uuids)),
      scenes: [scene],
      combats: combatants.length > 0 ? [{ _id: randomID(), scene: sceneId, active: true, combatants }] : [],
    },
    settings: { "core.time": 0, "flatline.welcomed": true, ...cloneData(fight.settings) },
  };
}
