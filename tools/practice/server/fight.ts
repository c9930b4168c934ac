import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import * as v from "valibot";
import { messageOf } from "../shared/data.ts";
import { data } from "../shared/protocol.ts";

const FOLDER = fileURLToPath(new URL("../fights", import.meta.url));

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const point = v.strictTuple([v.number(), v.number()]);

/** An actor's data can say "@id" where it needs the UUID of a wall, a light or a token's actor. */
const id = v.optional(v.string());

const light = v.strictObject({ id, at: point, metres: v.number() });

const wall = v.strictObject({
  id,
  from: point,
  to: point,
  kind: v.optional(v.picklist(["wall", "window", "door", "open door", "locked door"]), "wall"),
  flags: v.optional(data, {}),
});

const scenery = v.strictObject({
  kind: v.picklist(["road", "floor", "block", "glow"]),
  square: point,
  size: v.optional(point, [1, 1]),
  label: v.optional(v.string(), ""),
});

const tokens = v.strictObject({
  id,
  pack: v.string(),
  actor: v.string(),
  squares: v.pipe(v.array(point), v.minLength(1)),
  name: v.optional(v.string()),
  owner: v.optional(v.picklist(["player1", "player2"])),
  linked: v.optional(v.boolean()),
  tracker: v.optional(v.boolean(), true),
  disposition: v.optional(v.picklist(["friendly", "neutral", "hostile"])),
  system: v.optional(data, {}),
  token: v.optional(data, {}),
});

const fight = v.strictObject({
  title: v.string(),
  hint: v.string(),
  settings: v.optional(data, {}),
  map: v.optional(v.strictObject({ columns: count, rows: count, grid: v.optional(data, {}) }), {
    columns: 10,
    rows: 14,
  }),
  walls: v.optional(v.array(wall), []),
  lights: v.optional(v.array(light), []),
  scenery: v.optional(v.array(scenery), []),
  tokens: v.array(tokens),
  sheet: v.optional(v.string()),
});

export type Fight = v.InferOutput<typeof fight>;

export function parseFight(input: unknown): Fight {
  const result = v.safeParse(fight, input);
  if (result.success) return result.output;
  throw new Error(
    result.issues.map((issue) => `${v.getDotPath(issue) ?? "fight"}: ${issue.message}`).join("\n"),
  );
}

export function fightIds(): string[] {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith(".json"))
    .map((file) => path.basename(file, ".json"));
}

export function readFight(id: string): Fight {
  if (!fightIds().includes(id)) throw new Error(`No fight is called "${id}". Try ${fightIds().join(", ")}.`);
  try {
    return parseFight(JSON.parse(readFileSync(path.join(FOLDER, `${id}.json`), "utf8")));
  } catch (error) {
    throw new Error(`fights/${id}.json: ${messageOf(error)}`, { cause: error });
  }
}

export const EMPTY_MAP = parseFight({
  title: "Empty map",
  hint: "Drag an actor from a compendium onto the map, then double-click its token.",
  map: { columns: 20, rows: 16 },
  tokens: [],
});
