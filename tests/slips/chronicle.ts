import { isLive } from "../../src/referee/card.ts";
import { copy, same } from "../../src/rules/core/data.ts";
import { attempt, objection } from "../../src/rules/core/engine/attempt.ts";
import { inWritingOrder, netChanges } from "../../src/rules/core/engine/changes.ts";
import { initialData } from "../../src/rules/core/shape.ts";
import { ROUND_SECONDS } from "../../src/rules/core/situation.ts";
import { readFrom, writeTo } from "../support/memory-world.ts";
import { say } from "../support/scenario.ts";

/** Tokens are dragged and the tracker is moved without cards. */
const isStored = ({ kind }) => !["place", "turn", "fixture"].includes(kind);
const isValue = ({ kind }) => kind === "field" || kind === "status";
const isRevised = ({ parts }) => parts[0].lines.some(({ remark }) => remark);
const changesOn = ({ steps }) => steps.flatMap(({ changes }) => changes);

/**
 * The test's own record of a fight: how it opened, the edits that left no card, and where everyone stood for each
 * card. From it the cards that stand can be played again with the rules alone, and none of the Referee's code.
 */
export class Chronicle {
  #opening;
  #edits = [];
  #stages = new Map();
  #deleted = new Set();
  /** The times between which each undone card stood. */
  #undone = [];
  /** Cards that were written some time after they were made, among people who had moved on. */
  #putOff = new Set();
  /** How often the world has been written to, and what that count was when each card was last saved. */
  #writes = 0;
  #savedAt = new Map();
  #time = 0;

  constructor({ arena, world }, fail) {
    Object.assign(this, { arena, world, fail });
    this.#opening = copy([...arena.fighters]);
    const { save, write } = world;
    let isOnCard = false;
    world.save = (card) => {
      isOnCard = card.state === "applying";
      this.#note(card);
      return save(card);
    };
    world.write = (changes) => {
      this.#writes++;
      if (!isOnCard)
        this.#record((model) => changes.filter(isStored).forEach((each) => writeTo(model, each)));
      return write(changes);
    };
  }

  edited(edit) {
    this.#record((model) => edit(model.fighters));
  }

  deleted(id) {
    this.#deleted.add(id);
    this.edited((fighters) => fighters.delete(id));
  }

  /** Whether everyone who mattered to a card is still there, and no card that it met has been undone since. */
  isIntact(card) {
    const { steps } = card;
    const wasMet = ({ from, until }) => from < steps.at(-1)?.at && until >= steps[0].at;
    return this.#partiesTo(card).every((id) => this.arena.fighters.has(id)) && !this.#undone.some(wasMet);
  }

  /** What a card has yet to write is played against the present, which may no longer be what the card shows. */
  isOvertaken({ id, unwritten }) {
    return !!unwritten && this.#savedAt.get(id) < this.#writes;
  }

  /** The world that the cards lead to. Each must meet the values that it says it met, and be what the rules give. */
  playAgain() {
    const { ruleset, rules, library, space } = this.arena;
    const fight = { id: "fight", order: [], state: initialData(ruleset.fightState) };
    const model = {
      fighters: new Map(copy(this.#opening)),
      fight,
      rules,
      library,
      space,
      newId: () => "new",
    };
    const cards = this.world.cards().filter(isLive);
    const steps = cards.flatMap((card) => card.steps.map((step, index) => ({ ...step, card, index })));

    for (const { edit, card, index, changes } of [...steps, ...this.#edits].sort((a, b) => a.at - b.at)) {
      if (edit) edit(model);
      if (index === 0 && this.#canStage(card, model)) this.#judge(card, model);
      for (const change of inWritingOrder(changes ?? []).filter(isStored)) this.#write(card, change, model);
    }
    return model;
  }

  /**
   * A deleted token cannot be put back for a replay. Besides the cast, that matters for the other end of a link that
   * the card ended, and for anyone who may have stood in the way of a token that it moved.
   */
  #partiesTo(card) {
    const changes = changesOn(card);
    const partners = [...this.#deleted].filter((id) => changes.some(({ before }) => before === id));
    const around = changes.some(({ kind }) => kind === "place") ? this.#stages.get(card.id).tokens : [];
    const obstacles = [...around].filter(([, { place }]) => place).map(([id]) => id);
    return [...card.cast.map(({ id }) => id), ...partners, ...obstacles];
  }

  #note({ id, state, steps, unwritten }) {
    this.#savedAt.set(id, this.#writes);
    this.#time = Math.max(this.#time, ...steps.map(({ at }) => at));
    if (!this.#stages.has(id) && state !== "asking") this.#stages.set(id, stageOf(this.arena));
    if (unwritten && steps.length === 0) this.#putOff.add(id);
    if (state === "undone" && steps[0]) this.#undone.push({ from: steps[0].at, until: this.#time });
  }

  /** The Referee's steps fall on whole milliseconds, and an edit just before the next of them. */
  #record(edit) {
    this.#time = Math.max(this.#time, this.arena.now - 1) + 0.001;
    this.#edits.push({ at: this.#time, edit });
  }

  /** A card that was played again after a deletion, or after a revised move, met another map than the one noted. */
  #canStage(card, model) {
    const [{ order, subject }] = card.parts;
    if (this.#putOff.has(card.id) || this.#deleted.has(order?.actor ?? subject)) return false;
    if (card.event && card.cast.some(({ id }) => this.#deleted.has(id))) return false;
    // Undo passes over what has been deleted, so a shot at a deleted summons outlives the Undo of its summoning.
    if (order?.targets.some((id) => this.#deleted.has(id) && !model.fighters.has(id))) return false;
    if (!isRevised(card)) return true;
    const revised = this.world.cards().filter((each) => !isLive(each) || isRevised(each));
    const hasLostSomeone = [...this.#deleted].some((id) => model.fighters.has(id));
    return !hasLostSomeone && !revised.flatMap(changesOn).some(({ kind }) => kind === "place");
  }

  #judge(card, model) {
    const { ruleset } = this.arena;
    const { event, parts, steps } = card;
    const [{ order, dice, answered, prompt }] = parts;
    const fail = (why) => this.fail(`card ${Number(card.id)} stands, though ${why}`);
    setStage(model, event, this.#stages.get(card.id));
    const refusal = order && objection(ruleset, model, order);
    if (refusal) fail(say(refusal.reason));
    if (!event) return;

    const to = steps[0].changes.find(({ kind }) => kind === "turn")?.after;
    const play = attempt(ruleset, model, { event: { ...event, to } }, diceOf(dice));
    if (!play.outcome) fail(say(play.reason));
    play.revert();
    // A turn that has been given stays given, so a step that would now go to someone else is left as it was.
    const given = play.outcome.changes.findLast(({ kind }) => kind === "turn")?.after;
    if (event.kind === "next" && to && !same(given, to)) return;
    if ((answered.length > 0 || prompt) && !play.outcome.prompt) fail("its question was not due");
    if (answered.length > 0 && steps.length === 1) return;
    const due = netChanges(play.outcome.changes);
    const unfounded = steps[0].changes
      .filter(isValue)
      .find((change) => !due.some((each) => same(each, change)));
    if (unfounded) fail(`nothing caused ${JSON.stringify(unfounded)}`);
  }

  #write(card, change, model) {
    const { kind, subject, before } = change;
    const found = kind === "initiative" ? model.fighters.get(subject)?.initiative : readFrom(model, change);
    const fits = kind === "item" || kind === "fighter" ? !found === !before : same(found, before);
    if (!fits && found !== undefined && (kind === "fight" || this.arena.fighters.has(subject)))
      this.fail(
        `card ${Number(card.id)} met ${JSON.stringify(found).slice(0, 50)} in ${JSON.stringify(change).slice(0, 120)}`,
      );
    writeTo(model, change);
  }
}

function stageOf({ fighters, fight: { round, current, order }, now, gameTime }) {
  const tokens = new Map([...fighters.values()].map(({ id, place, moved }) => [id, copy({ place, moved })]));
  return { tokens, turn: { round, current }, order, now, gameTime };
}

/** A turn event is in its own turn, however far the tracker had gone. */
function setStage(model, event, { tokens, turn, order, now, gameTime }) {
  for (const [id, token] of tokens) Object.assign(model.fighters.get(id) ?? {}, copy(token));
  const listed = order.filter((id) => model.fighters.has(id));
  const round = event?.round ?? turn.round;
  const current = event?.round
    ? (event.fighter ?? listed.at(event.kind === "roundStart" ? 0 : -1))
    : turn.current;
  Object.assign(model.fight, { round, current, order: listed });
  Object.assign(model, { now, gameTime: gameTime - ROUND_SECONDS * (turn.round - round) });
}

/** A card's own faces, each for its own purpose. A roll that the card never made comes up 1. */
function diceOf(dice) {
  const left = [...dice];
  return {
    roll(sides, _left, { what = "roll", by } = {}) {
      const index = left.findIndex(
        (die) => die.sides === sides && die.what === what && (!by || die.by === by),
      );
      return index < 0 ? 1 : left.splice(index, 1)[0].face;
    },
  };
}
