import type { Change } from "../rules/core/outcome.ts";
import type { Draft } from "./card-builder.ts";
import { isOpen, type Card, type CastMember, type Unwritten } from "./card.ts";
import type { Policy } from "./world.ts";

/** The events that can wait for the GM. The others begin, order or end a fight. */
const HOLDABLE_EVENTS = ["roundStart", "roundEnd", "turnStart", "turnEnd", "next", "moved", "time"];

/** Whether the GM holds what a card has come to `now`, or may do so `later`, once it has its answers and dice. */
export function holdOn(drafted: Draft, { hold }: Policy): Unwritten["hold"] {
  const { card } = drafted;
  const { event, parts, cast } = card;
  const canWait = event
    ? HOLDABLE_EVENTS.includes(event.kind)
    : parts.every(({ order, impersonal }) => order && !order.asked && !impersonal);
  if (hold === "none" || !canWait) return null;

  const guarded = cast.filter(({ player }) => player || hold === "all");
  const isHarmful = guarded.some((member) => harms(drafted, member));
  if (!parts.some(isOpen)) return isHarmful || (hold === "all" && !event) ? "now" : null;
  if (event?.kind === "next") return isHarmful ? "now" : null;
  const isAtRisk = !event && (hold === "all" || guarded.some(({ id }) => !isActorOn(card, id)));
  return isHarmful || isAtRisk ? "later" : null;
}

/** Lost HP, an injury or a death; or anything else that someone's damage changes, or that an NPC inflicts. */
function harms({ card, changes }: Draft, { id }: CastMember): boolean {
  const lines = card.parts.flatMap((part, i) => part.lines.slice(card.unwritten?.from[i]?.lines.length));
  const own = changes.filter(({ subject }) => subject === id);
  if (own.some(losesHp) || own.some(dies) || lines.some(({ event, about }) => event && about === id))
    return true;
  if (own.length === 0 || isActorOn(card, id)) return false;
  const isByNpc = card.cast.some((member) => !member.player && isActorOn(card, member.id));
  return lines.some(({ damage }) => damage !== undefined) || (isByNpc && own.some(gainsStatus));
}

function isActorOn({ parts }: Card, id: string): boolean {
  return parts.some(({ order }) => order?.actor === id);
}

function losesHp(change: Change): boolean {
  const isHp = change.kind === "field" && change.item === null && change.path === "hp.value";
  return isHp && Number(change.after) < Number(change.before);
}

function dies(change: Change): boolean {
  return change.kind === "status" && change.status === "dead" && change.after;
}

function gainsStatus({ kind, after }: Change): boolean {
  return kind === "status" && after;
}
