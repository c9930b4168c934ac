import * as v from "valibot";
import type { Refusal } from "../rules/core/refusal.ts";
import { text } from "../rules/core/text.ts";

/** Set well above real play. Past one comes a quick refusal. */
export const LIMITS = {
  targets: 50,
  volley: 50,
  combatants: 500,
  modifiers: 10,
  damage: 9999,
  textLength: 200,
  requestLength: 50_000,
  requestsPerTenSeconds: 60,
} as const;

const ID = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/));
const TEXT = v.pipe(v.string(), v.maxLength(LIMITS.textLength));
const TEXTS = v.pipe(v.array(TEXT), v.maxLength(LIMITS.targets));
const NUMBER = v.pipe(v.number(), v.finite());
const INDEX = v.pipe(v.number(), v.integer(), v.minValue(0));
const RANGE = v.pipe(NUMBER, v.minValue(0));
const POINT = v.object({ x: NUMBER, y: NUMBER });
const MODIFIERS = v.pipe(
  v.array(
    v.object({ label: TEXT, value: v.pipe(v.number(), v.integer(), v.minValue(-100), v.maxValue(100)) }),
  ),
  v.maxLength(LIMITS.modifiers),
);

/** Unknown keys are dropped, so nobody can send the flags that only the Referee sets. */
export const ORDER = v.object({
  actor: TEXT,
  action: TEXT,
  item: v.optional(TEXT),
  targets: v.pipe(
    TEXTS,
    v.transform((targets) => [...new Set(targets)]),
  ),
  range: v.optional(RANGE),
  point: v.optional(POINT),
  choices: v.record(TEXT, v.union([TEXT, NUMBER, v.boolean(), TEXTS])),
  modifiers: v.optional(MODIFIERS),
  secretDv: v.optional(v.boolean()),
  reactions: v.optional(
    v.pipe(v.array(v.object({ fighter: TEXT, choice: TEXT })), v.maxLength(LIMITS.targets)),
  ),
});

const MOVEMENT = v.object({
  kind: v.literal("moved"),
  fighter: TEXT,
  from: POINT,
  to: v.optional(POINT),
  together: v.optional(v.pipe(v.array(TEXT), v.maxLength(LIMITS.combatants), v.readonly())),
});

const EVENT = v.variant("kind", [
  v.object({
    kind: v.picklist(["initiative", "time"]),
    fighters: v.pipe(v.array(TEXT), v.maxLength(LIMITS.combatants)),
  }),
  v.object({ kind: v.picklist(["fightStart", "next", "fightEnd"]) }),
  v.object({ kind: v.picklist(["roundStart", "roundEnd"]), round: INDEX }),
  v.object({ kind: v.picklist(["turnStart", "turnEnd"]), round: INDEX, fighter: TEXT }),
  MOVEMENT,
]);

const AIM = v.object({
  targets: v.optional(TEXTS),
  range: v.optional(RANGE),
  modifiers: v.optional(MODIFIERS),
});

const PART_AMENDMENT = v.object({
  part: INDEX,
  aim: v.optional(AIM),
  dice: v.optional(v.array(v.object({ die: INDEX, face: NUMBER }))),
  /** By the keys of the part's `results`. Null hands a result back to the rules. */
  rulings: v.optional(v.array(v.object({ key: TEXT, value: v.nullable(v.union([NUMBER, TEXT])) }))),
});

const REQUEST_BODY = v.variant("kind", [
  v.object({
    kind: v.literal("act"),
    /** Several orders are a volley: one card, one Undo. */
    orders: v.pipe(v.array(ORDER), v.minLength(1), v.maxLength(LIMITS.volley)),
    /** Asks the GM to waive a limit. From a GM, it waives it. */
    appeal: v.optional(v.boolean()),
    /** Makes even a single order a volley, which needs no turn. */
    volley: v.optional(v.boolean()),
    /** Makes the orders checks that the GM asks for, each to be rolled by its fighter's owner. */
    ask: v.optional(v.boolean()),
  }),
  v.object({ kind: v.literal("event"), fight: TEXT, event: EVENT }),
  v.object({ kind: v.literal("map"), fighter: TEXT, moved: v.optional(MOVEMENT) }),
  v.object({
    kind: v.literal("answer"),
    card: ID,
    part: INDEX,
    serial: INDEX,
    question: INDEX,
    picks: TEXTS,
  }),
  /** The faces of real dice, or with none a request to roll them. `serial` counts the part's dice so far. */
  v.object({
    kind: v.literal("roll"),
    card: ID,
    part: INDEX,
    serial: INDEX,
    faces: v.optional(v.array(NUMBER)),
  }),
  /** Writes a held card. Undo drops one. */
  v.object({ kind: v.literal("apply"), card: ID }),
  /** The tracker has moved, or with `back` a ruleset with its own schedule is to move it back. */
  v.object({ kind: v.literal("tracker"), fight: TEXT, back: v.optional(v.picklist(["turn", "round"])) }),
  /** Gives the usual answer to whatever a card still asks. */
  v.object({ kind: v.literal("lapse"), card: ID }),
  v.object({ kind: v.literal("judge"), card: ID, allow: v.boolean() }),
  v.object({ kind: v.literal("cancel"), card: ID }),
  v.object({ kind: v.literal("undo"), card: ID, withLater: v.optional(v.boolean()) }),
  v.object({
    kind: v.literal("amend"),
    card: ID,
    ...AIM.entries,
    /** Given, it stands in place of the three above, which aim a card's only part. */
    parts: v.optional(v.pipe(v.array(PART_AMENDMENT), v.maxLength(LIMITS.volley))),
  }),
]);

export const PRIVACY = v.picklist(["public", "gm", "blind", "self"]);

const REQUEST = v.object({
  /** Makes a repeat harmless, and becomes the id of the card. */
  id: ID,
  privacy: PRIVACY,
  /** The scene that the sender is looking at, which tells where a linked actor's token is. */
  scene: v.nullable(TEXT),
  /** Which token is meant, where a linked actor has several there. */
  tokens: v.optional(v.pipe(v.array(TEXT), v.maxLength(LIMITS.combatants))),
  wish: REQUEST_BODY,
});

export type Request = v.InferOutput<typeof REQUEST>;
export type RequestBody<Kind extends string = string> = Extract<Request["wish"], { kind: Kind }>;
export type Privacy = Request["privacy"];

export type Reply =
  | { readonly card: string | null }
  /** `later` counts the cards that would have to be undone with this one, as far as `MOST_COUNTED`. */
  | { readonly refusal: Refusal; readonly later?: number };

export function readRequest(input: unknown): Request | Refusal {
  if ((JSON.stringify(input) ?? "").length > LIMITS.requestLength) {
    return { reason: text("referee.tooLarge", { most: LIMITS.requestLength }) };
  }
  const result = v.safeParse(REQUEST, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const part =
    (issue.path ?? []).map(({ key }) => key).findLast((key) => typeof key === "string") ?? "request";
  if (issue.type === "max_length")
    return { reason: text("referee.tooMany", { part, most: issue.requirement }) };
  return { reason: text("referee.malformed", { part, value: issue.received.slice(0, 40) }) };
}

/** A refusal comes at once under thousands of later cards, because it stops counting them here. */
export const MOST_COUNTED = 100;
