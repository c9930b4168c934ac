import { DATA_FORMAT } from "../rules/core/data-format.ts";
import { same, type Json } from "../rules/core/data.ts";
import type { Die, Purpose, Result } from "../rules/core/dice.ts";
import type { Fighter } from "../rules/core/fighter.ts";
import type { FightEvent, Order } from "../rules/core/order.ts";
import type { Audience, Change, CardLine, Prompt, Question, Turn } from "../rules/core/outcome.ts";
import { text, type Text, type Word } from "../rules/core/text.ts";
import type { Passed } from "./passed.ts";
import type { Positions } from "./positions.ts";
import type { Privacy, Request } from "./request.ts";
import { pointIn } from "../rules/core/helpers/point-pick.ts";

export const CARD_STATES = [
  /** Saved, with its changes still being written. A new referee finishes it. */
  "applying",
  /** Written so far, and waiting for an answer. */
  "waiting",
  /** Worked out, and for the GM's eyes alone until the GM applies it. */
  "held",
  "applied",
  /** Something else changed a value first. `missed` is what did not land. */
  "conflict",
  "undone",
  /** Waiting for the GM's leave. Nothing is spent. */
  "asking",
  "denied",
  /** Rolled with no GM there to apply it. */
  "unapplied",
] as const;

export type CardState = (typeof CARD_STATES)[number];

/** One order or event on a card. Only a volley has several. */
export interface Part {
  readonly order: Order | null;
  readonly impersonal?: boolean;
  readonly covert?: boolean;
  /** For an event: the fighter whose turn or move it is. */
  readonly subject?: string;
  readonly title: Word | null;
  readonly lines: readonly CardLine[];
  readonly dice: readonly Die[];
  readonly prompt: OpenPrompt | null;
  /** The answers that have been played, kept so that the part can be played again. */
  readonly answered: readonly { readonly fighter: string | null; readonly picks: readonly string[] }[];
  /** Faces that are to be used before any is rolled: typed ones, and those of an earlier version of the part. */
  readonly given?: readonly Die[];
  /** The roll that it has stopped at, until a user types it. */
  readonly wanted?: WantedRoll;
  /** What the GM may overrule, as the rules had it, and the GM's rulings. They share their keys. */
  readonly results?: Readonly<Record<string, Result>>;
  readonly rulings?: Readonly<Record<string, Result["value"]>>;
}

export type WantedRoll = Purpose & { readonly sides: number; readonly count: number; readonly user: string };

export interface OpenPrompt extends Prompt {
  /** The picks so far, for each question. */
  readonly picks: readonly (readonly string[] | null)[];
}

/** A fighter as the card knew it, so that the card outlives the token. */
export type CastMember = Pick<
  Fighter,
  "id" | "name" | "img" | "player" | "hidden" | "unlisted" | "place" | "moved"
> & {
  /** Noted for whoever acts, since a later edit to these would leave no card to tell how they stood. */
  readonly wounds?: { readonly hp: Json; readonly statuses: readonly string[] };
};

/** Changes written together. A prompt splits a card into steps, and other cards may come between them. */
export interface Step {
  readonly at: number;
  readonly changes: readonly Change[];
  /** Left out when they are those of the step before. */
  readonly positions?: Positions;
}

/** The record of one action: what was asked, what happened, and everything needed to finish or undo it. */
export interface Card {
  readonly id: string;
  /** The data format that its changes are written in. */
  readonly format: number;
  readonly state: CardState;
  readonly ruleset: string;
  readonly sender: string;
  readonly privacy: Privacy;
  readonly scene: string | null;
  /** Which token was meant, where a linked actor had several there. */
  readonly tokens?: readonly string[];
  readonly fight: string | null;
  /** When it was played. Neither the tracker nor the clocks move by cards, so nothing else could tell. */
  readonly when: { readonly turn: Turn | null; readonly now: number; readonly gameTime: number } | null;
  /** The event that it plays, if it plays no order. */
  readonly event?: FightEvent;
  readonly cast: readonly CastMember[];
  readonly parts: readonly Part[];
  /** Where format 1 kept a part's `given` faces. */
  readonly spareDice: readonly Die[];
  /** Set while the parts tell of more than the steps have written. */
  readonly unwritten?: Unwritten;
  readonly steps: readonly Step[];
  readonly missed: readonly Change[];
  /** The ids of the later requests that it has taken in, so that a repeat is ignored. */
  readonly requests: readonly string[];
  readonly writing: PendingWrites | null;
}

/** A card's unwritten play is worked out afresh from here whenever anything is added to it. */
export interface Unwritten {
  /** The parts as they were at the last step. With no step, there are none. */
  readonly from: readonly Part[];
  /** Whether the GM holds the card now, or will see its harm before the players do. */
  readonly hold: "now" | "later" | null;
}

/** What is left to do while a card is `applying`. */
export interface PendingWrites {
  readonly changes: readonly Change[];
  readonly then: CardState;
  /** Other cards that these changes undo. */
  readonly undoes?: readonly string[];
  /** New versions of other cards, which these changes work out again. */
  readonly rewrites?: readonly Card[];
  /** How far the card's fight has been played once these changes are written. */
  readonly passed?: Passed;
}

export function blankCard({ id, privacy, scene, tokens }: Request, sender: string, ruleset: string): Card {
  const empty = { cast: [], parts: [], spareDice: [], steps: [], missed: [], requests: [] };
  return {
    id,
    format: DATA_FORMAT,
    state: "applied",
    ruleset,
    sender,
    privacy,
    scene,
    ...(tokens && { tokens }),
    fight: null,
    when: null,
    writing: null,
    ...empty,
  };
}

export function blankPart(order: Order | null): Part {
  return { order, title: null, lines: [], dice: [], prompt: null, answered: [] };
}

/** Whether its steps stand in the world, and it can be undone. */
export function isLive({ state }: Card): boolean {
  return state === "applied" || state === "waiting" || state === "held" || state === "conflict";
}

/** A player may take an action back only while it waits and no die has been seen. */
export function canCancel(card: Card): boolean {
  if (card.state === "asking") return true;
  return (
    card.state === "waiting" &&
    card.parts.every((part) => part.order && part.dice.length === 0 && !hasFoundSomeone(part))
  );
}

/** Whether an attack on an area waits for someone whom its sender never listed. To cancel it would be a free look. */
function hasFoundSomeone({ order, answered, prompt }: Part): boolean {
  if (!order?.point || !prompt) return false;
  const known = [order.actor, ...order.targets, ...answered.flatMap(({ picks }) => picks)];
  return prompt.questions.some(({ fighter }) => fighter !== null && !known.includes(fighter));
}

/** The fighter that the card speaks for, if it speaks for one. */
export function speakerOf({ parts, cast }: Card): CastMember | undefined {
  return parts.length === 1 && !parts[0]?.impersonal
    ? cast.find(({ id }) => id === parts[0]?.order?.actor)
    : undefined;
}

/** Who did what, for a message about the card. */
export function nameOf(card: Card): Word {
  if (card.parts.length > 1 && card.parts[0]?.order?.volley) return text("card.volley");
  return [speakerOf(card)?.name ?? [], card.parts[0]?.title ?? text("card.untitled")].flat();
}

/** Whether the rules called for it, rather than someone's choice. */
export function isAutomatic({ event, parts }: Card): boolean {
  return event !== undefined || parts.every(({ order }) => order?.action === "deathSave");
}

/** Where everyone stood for the card's last step up to a time. Format 1 did not note it. */
export function positionsAt({ steps }: Card, time = Infinity): Positions | undefined {
  return steps.findLast(({ at, positions }) => at <= time && positions)?.positions;
}

/** Its state once its steps are written. */
export function stateOf({ parts }: Card): CardState {
  return parts.some(isOpen) ? "waiting" : "applied";
}

/** Whether a part waits for an answer or for dice. */
export function isOpen({ prompt, wanted }: Part): boolean {
  return !!prompt || !!wanted;
}

/** The part with a word from the Referee on it, said once. */
export function withRemark(part: Part, what: Text, audience: Audience = {}): Part {
  const remark: CardLine = { kind: "note", text: what, remark: true, ...audience };
  return part.lines.some((line) => same(line, remark)) ? part : { ...part, lines: [...part.lines, remark] };
}

export function fits({ options, many, area }: Question, picks: readonly string[]): boolean {
  if (area !== undefined && pointIn(picks)) return true;
  const counted = many ? new Set(picks).size === picks.length : picks.length === 1;
  return counted && picks.every((pick) => options.some(({ id }) => id === pick));
}

/** The card with a word from the Referee at its head. */
export function remarked(card: Card, what: Text, audience?: Audience): Card {
  return { ...card, parts: card.parts.map((part, i) => (i > 0 ? part : withRemark(part, what, audience))) };
}

/** As a line's `secret`, it keeps the line from every player. */
export const GM_ONLY = "";
