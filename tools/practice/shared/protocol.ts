import * as v from "valibot";
import { type Data, isData } from "./data.ts";

export const data = v.custom<Data>(isData, "Expected an object");

export const SEATS = ["gm", "player1", "player2"] as const;
export type Seat = (typeof SEATS)[number];

export const USER_IDS: Record<Seat, string> = {
  gm: "practiceSeatGM00",
  player1: "practiceSeatP100",
  player2: "practiceSeatP200",
};

export const generation = v.picklist([13, 14], "The generation must be 13 or 14.");
export type Generation = v.InferOutput<typeof generation>;

export const WORLD_DOCUMENTS = [
  "User",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "ChatMessage",
  "Macro",
  "RollTable",
  "Folder",
  "JournalEntry",
] as const;
export const documentName = v.picklist([
  ...WORLD_DOCUMENTS,
  "ActiveEffect",
  "Token",
  "Wall",
  "AmbientLight",
  "Combatant",
  "JournalEntryPage",
]);
export type DocumentName = v.InferOutput<typeof documentName>;

/** One write. Each entry has an `_id`, and holds a whole document, its changes, or nothing more. */
const operation = v.object({
  action: v.picklist(["create", "update", "delete"]),
  documentName,
  /** A world compendium, such as `world.villains`. The parent's UUID then starts inside it. */
  pack: v.optional(v.string()),
  parentUuid: v.nullable(v.string()),
  entries: v.array(data),
  options: data,
});
export type Operation = v.InferOutput<typeof operation>;

/** The fields of system.json that the table reads. The rest pass through to `game.system`. */
export const manifest = v.looseObject({
  id: v.string(),
  title: v.string(),
  version: v.string(),
  esmodules: v.array(v.string()),
  styles: v.array(v.object({ src: v.string() })),
  languages: v.array(v.looseObject({ lang: v.string(), name: v.string(), path: v.string() })),
  socket: v.optional(v.boolean(), false),
  grid: v.optional(data, {}),
  primaryTokenAttribute: v.optional(v.string()),
  documentTypes: v.record(
    v.string(),
    v.record(v.string(), v.looseObject({ htmlFields: v.optional(v.array(v.string()), []) })),
  ),
  packs: v.array(v.looseObject({ name: v.string(), label: v.string(), path: v.string(), type: v.string() })),
});
export type Manifest = v.InferOutput<typeof manifest>;

const world = v.object({ documents: data, settings: data });
export type World = v.InferOutput<typeof world>;

const switches = v.object({
  fight: v.nullable(v.string()),
  generation,
  delay: v.pipe(v.number(), v.minValue(0), v.maxValue(60_000)),
});
export type Switches = v.InferOutput<typeof switches>;

export const clientMessage = v.variant("kind", [
  v.object({ kind: v.literal("modify"), ticket: v.number(), operation }),
  v.object({ kind: v.literal("set"), ticket: v.number(), key: v.string(), value: v.unknown() }),
  v.object({ kind: v.literal("emit"), channel: v.string(), payload: v.optional(v.unknown()) }),
  v.object({ kind: v.literal("switch"), switches: v.partial(switches) }),
]);
export type ClientMessage = v.InferOutput<typeof clientMessage>;

const welcome = v.object({
  kind: v.literal("welcome"),
  userId: v.string(),
  online: v.array(v.string()),
  manifest,
  world,
  indexes: v.record(v.string(), v.array(data)),
  switches,
  fights: v.array(v.object({ id: v.string(), title: v.string() })),
  hint: v.string(),
  firstSheet: v.nullable(v.string()),
});
export type Welcome = v.InferOutput<typeof welcome>;

/** Only the tab that asked for a write gets its ticket back. */
const ticket = v.optional(v.number());

export const serverMessage = v.variant("kind", [
  welcome,
  v.object({ kind: v.literal("modified"), ticket, userId: v.string(), operation }),
  v.object({ kind: v.literal("set"), ticket, key: v.string(), value: v.unknown() }),
  v.object({ kind: v.literal("refused"), ticket, reason: v.string() }),
  v.object({
    kind: v.literal("emitted"),
    userId: v.string(),
    channel: v.string(),
    payload: v.optional(v.unknown()),
  }),
  v.object({ kind: v.literal("presence"), userId: v.string(), active: v.boolean() }),
  v.object({ kind: v.literal("reload") }),
]);
export type ServerMessage = v.InferOutput<typeof serverMessage>;
