import { isData, same } from "../rules/core/data.ts";
import type { CardLine } from "../rules/core/outcome.ts";
import { refuse, Refused } from "../rules/core/refusal.ts";
import { text } from "../rules/core/text.ts";
import { requireFace } from "./amendment.ts";
import { namedOnCard } from "./authorise.ts";
import { draft, type Draft, type PlayContext } from "./card-builder.ts";
import { GM_ONLY, remarked, withRemark, type Card, type Part, type Unwritten } from "./card.ts";
import type { Typist } from "./given-dice.ts";
import { playOn } from "./replay.ts";
import type { RequestBody } from "./request.ts";
import { inTurn } from "./turn-events.ts";
import type { World } from "./world.ts";

const OBSTACLE = "hand.obstacle";

/** Plays a card on from its last step, against the world as it is now. With `lapse`, every question gets its usual answer. */
export function carryOn(
  world: World,
  card: Card,
  { typist, lapse }: { typist?: Typist; lapse?: boolean } = {},
): Draft {
  const marked = { ...withoutObstacle(card), unwritten: unwrittenOf(card) };
  return draft({ ...contextOf(world, marked), typist }, marked, (builder) => {
    const parts = playOn(builder);
    if (!lapse) return parts;
    return parts.map((part) => {
      const { questions = [], picks = [] } = part.prompt ?? {};
      return builder.answerFor(part, (question) => picks[questions.indexOf(question)] ?? question.fallback);
    });
  });
}

/** The picks on an open prompt belong to the play that follows it, so they are no part of what is written. */
export function unwrittenOf({ unwritten, steps, parts }: Card): Unwritten {
  const unpicked = ({ prompt, ...part }: Part): Part => ({
    ...part,
    prompt: prompt && { ...prompt, picks: prompt.picks.map(() => null) },
  });
  return unwritten ?? { from: steps.length > 0 ? parts.map(unpicked) : [], hold: null };
}

/** A held card, worked out again. It says so if the world has moved enough to change what it tells. */
export function reworked(world: World, card: Card): Draft {
  const drafted = carryOn(world, card);
  if (toldOn(drafted.card) === toldOn(card)) return drafted;
  return { ...drafted, card: remarked(drafted.card, text("hand.reworked"), { secret: GM_ONLY }) };
}

/** Keeps the held cards true to the world, so that the GM applies what they see. One that is now refused says why. */
export async function refreshHeld(world: World): Promise<void> {
  for (const card of world.cards().filter(({ state }) => state === "held")) {
    const ruleset = world.ruleset(card.ruleset);
    if (ruleset) await world.load(ruleset);
    const fresh = refreshed(world, card);
    if (toldOn(fresh) !== toldOn(card) || !same(obstacleOn(fresh), obstacleOn(card))) await world.save(fresh);
  }
}

function refreshed(world: World, card: Card): Card {
  try {
    return reworked(world, card).card;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return remarked(withoutObstacle(card), text(OBSTACLE, { reason: error.refusal.reason }), {
      secret: GM_ONLY,
    });
  }
}

function isObstacle(line: CardLine): boolean {
  return line.kind === "note" && isData(line.text) && line.text.key === OBSTACLE;
}

function obstacleOn({ parts }: Card): CardLine[] {
  return parts.flatMap(({ lines }) => lines.filter(isObstacle));
}

function withoutObstacle(card: Card): Card {
  const parts = card.parts.map((part) => ({
    ...part,
    lines: part.lines.filter((line) => !isObstacle(line)),
  }));
  return { ...card, parts };
}

/** Who types the dice of a card. Nobody is asked who could not see it. */
export function typistFor(world: World, { sender, privacy, parts }: Card): Typist {
  return (fighter, sides) => {
    const isSenders = parts.some(({ order }) => order?.actor === fighter && !order.asked);
    const user = isSenders ? sender : world.rollerOf(fighter);
    const isGm = world.isGm(user);
    const sees = { public: true, gm: isGm || user === sender, blind: isGm, self: user === sender }[privacy];
    return sees && world.typesDice(user, sides) ? user : undefined;
  };
}

/** The card with the faces that a part wanted: the sender's, or with none the generator's. */
export function withFaces(world: World, card: Card, wish: RequestBody<"roll">, sender: string): Card {
  const part: Part | undefined = card.state === "waiting" ? card.parts[wish.part] : undefined;
  if (!part?.wanted || part.dice.length !== wish.serial) refuse(text("referee.settled"));
  const { user, count, ...die } = part.wanted;
  if (sender !== user && !world.isGm(sender)) refuse(text("hand.notYourRoll"));
  const { faces } = wish;
  if (faces && !world.policy().allowsTyping) refuse(text("hand.typingForbidden"));
  if (faces && faces.length !== count) refuse(text("hand.wrongCount", { count, typed: faces.length }));
  const dice = faces
    ? faces.map((face) => ({ ...die, face: requireFace(face, die.sides), typed: true }))
    : Array.from({ length: count }, () => ({ ...die, face: world.dice.roll(die.sides) }));
  const given = { ...part, given: [...(part.given ?? []), ...dice] };
  return {
    ...card,
    parts: card.parts.with(wish.part, faces ? withRemark(given, text("hand.typed")) : given),
  };
}

/** A late answer counts in the turn that asked for it, and an action that has yet to be written where and when it was made. */
function contextOf(world: World, card: Card): PlayContext {
  const ruleset = world.ruleset(card.ruleset) ?? refuse(text("referee.noCard"));
  const present = world.situation(ruleset, { ...card, fighters: namedOnCard(card) });
  const isUnplayed = card.steps.length === 0;
  for (const { id, place, moved } of isUnplayed ? card.cast : []) {
    const fighter = present.fighters.get(id);
    // To put back one end of a link would break it.
    if (fighter && !ruleset.linkedTo?.(fighter).length)
      present.fighters.set(id, { ...fighter, place, moved });
  }
  const then = {
    ...present,
    now: card.when?.now ?? present.now,
    fight: card.fight === null ? null : present.fight,
  };
  const situation = isUnplayed ? then : present;
  const context = { ruleset, situation, dice: world.dice, read: world.read };
  const turn = situation.fight?.id === card.fight ? card.when?.turn : null;
  return turn ? inTurn(context, turn) : context;
}

function toldOn({ parts }: Card): string {
  return JSON.stringify(parts.map(({ lines }) => lines.filter(({ remark }) => !remark)));
}
