import { withChanges } from "../../src/rules/core/engine/apply.ts";
import { inWritingOrder } from "../../src/rules/core/engine/changes.ts";
import { readPassed } from "../../src/referee/passed.ts";
import { copy, valueAt } from "../../src/rules/core/data.ts";
import { Referee } from "../../src/referee/referee.ts";
import { Arena } from "../../src/simulation/arena.ts";
import { readScenario } from "../../src/simulation/scenario.ts";
import { catalogueOf, hasWords, say, sayLine } from "./scenario.ts";

const overTheWire = (data) => JSON.parse(JSON.stringify(data));

/** The Referee's World, kept in an Arena. "gm" is the GM, and any other user owns the fighter of that name. */
export function memoryWorld(file, dice) {
  const arena = new Arena(readScenario(file, catalogueOf));
  const cards = new Map();
  let passed = readPassed();

  const world = {
    dice,
    now: () => arena.now,
    newId: () => String(++requests).padStart(16, "0"),
    hasWords,
    allows: () => true,
    referee: () => "gm",
    isGm: (user) => user.startsWith("gm"),
    owns: (user, fighter) => user === fighter,
    /** A test may change these. */
    hand: { hold: "none", showsAmendments: true, allowsTyping: true, typists: [] },
    policy: () => world.hand,
    rollerOf: (fighter) => (arena.fighters.get(fighter)?.player ? fighter : "gm"),
    typesDice: (user) => world.hand.allowsTyping && world.hand.typists.includes(user),
    ruleset: (id) => (id === arena.ruleset.id ? arena.ruleset : undefined),
    load: async () => undefined,
    identify: (id) =>
      arena.fighters.has(id) ? { name: arena.fighters.get(id).name, ruleset: arena.ruleset } : undefined,
    combatants: () => arena.fight?.order ?? [],
    situation: (_ruleset, query) => ({
      ...arena,
      fighters: new Map(copy([...arena.fighters])),
      fight: query.fight || arena.fight?.round ? copy(arena.fight) : null,
      newId: (kind) => arena.newId(kind),
    }),
    read: (change) => copy(readFrom(arena, change)),
    write: async (changes) => {
      const gameTime = changes.find(({ kind }) => kind === "clock")?.after ?? arena.gameTime;
      Object.assign(arena, withChanges(arena, inWritingOrder(changes)), { gameTime });
    },
    card: (id) => cards.get(id),
    cards: () => [...cards.values()],
    save: async (card) => void cards.set(card.id, overTheWire(card)),
    fights: () => (arena.fight ? [arena.fight.id] : []),
    tracker: (id) => (arena.fight?.id === id ? trackerOf(arena) : undefined),
    passed: () => passed,
    savePassed: async (_fight, next) => void (passed = overTheWire(next)),
  };
  return { world, arena, cards };
}

function trackerOf({ fight: { round, current, order }, fighters }) {
  const rows = order.filter((id) => fighters.has(id));
  const unrolled = rows.some((id) => fighters.get(id).initiative === null);
  return { round, turn: rows.includes(current) ? rows.indexOf(current) : null, rows, unrolled };
}

export function readFrom({ fighters, fight, gameTime }, change) {
  if (change.kind === "clock") return gameTime;
  if (change.kind === "turn") return fight ? { round: fight.round, current: fight.current } : undefined;
  if (change.kind === "fight") return valueAt(fight?.state, change.path);
  const fighter = fighters.get(change.subject);
  if (change.kind === "fighter") return fighter ?? null;
  if (!fighter) return undefined;
  const item = fighter.items.find(({ id }) => id === change.item);
  if (change.kind === "item") return item ?? null;
  if (change.kind === "fixture") return fighter.fixtures?.find(({ id }) => id === change.path)?.state;
  if (change.kind === "status") return fighter.statuses.includes(change.status);
  if (change.kind === "initiative") return fight?.order.includes(fighter.id) ? fighter.initiative : undefined;
  if (change.kind === "place") return fighter.place ? { x: fighter.place.x, y: fighter.place.y } : undefined;
  return valueAt((change.item === null ? fighter : item)?.system, change.path);
}

/** Makes one change in place. */
export function writeTo(model, change) {
  const { subject, kind } = change;
  const fighter = model.fighters.get(subject);
  const alone = { fighters: new Map(fighter ? [[subject, fighter]] : []), fight: model.fight };
  const { fighters, fight } = withChanges(alone, [change]);
  if (kind === "clock") model.gameTime = change.after;
  else if (kind === "fight") model.fight.state = fight.state;
  else if (fighters.has(subject)) model.fighters.set(subject, fighters.get(subject));
  else model.fighters.delete(subject);
}

let requests = 0;

export function request(wish) {
  return overTheWire({ id: String(++requests).padStart(16, "0"), privacy: "public", scene: null, wish });
}

/** Dice that a test tops up as it goes. */
export function loadedDice() {
  const faces = [];
  return {
    faces,
    roll(sides) {
      const face = faces.shift();
      if (!(face <= sides)) throw new Error(`No scripted face for a d${sides}: got ${face}`);
      return face;
    },
  };
}

/** A scenario's fighters in front of a real Referee. */
export function refereed(file, dice = loadedDice()) {
  const { world, arena, cards } = memoryWorld(file, dice);
  let referee = new Referee(world);

  async function send(wish, { by = "gm", dice: faces = [] } = {}) {
    dice.faces?.push(...faces);
    const reply = await referee.submit(request(wish), by);
    const card = cards.get(reply.card);
    const text = card?.parts.flatMap(({ lines }) => lines.map(sayLine)).join("\n");
    return { ...reply, card, text, refused: reply.refusal ? say(reply.refusal.reason) : null };
  }

  return {
    world,
    arena,
    cards,
    get referee() {
      return referee;
    },
    /** A new Referee takes over, as when the GM reloads. */
    async takeSeat() {
      referee = new Referee(world);
      await referee.idle;
    },
    send,
    fighter: (id) => arena.fighters.get(id),
    act: (order, options) => send({ kind: "act", orders: [{ targets: [], choices: {}, ...order }] }, options),
    undo: (card, options) => send({ kind: "undo", card: card.id }, options),
    answer(card, picks, { part = 0, question = 0, ...options } = {}) {
      const serial = cards.get(card.id).parts[part].answered.length;
      return send({ kind: "answer", card: card.id, part, serial, question, picks: [picks].flat() }, options);
    },
    /** Plays the events that an Arena's tracker method yields. */
    async tracker(events, options) {
      dice.faces?.push(...(options?.dice ?? []));
      const results = [];
      for (const event of events) results.push(await send({ kind: "event", fight: "fight", event }));
      return results;
    },
  };
}

/** What Undo must restore: all that is stored, in an order that does not depend on history. */
export function storedState({ fighters, fight }) {
  const byId = (a, b) => a.id.localeCompare(b.id);
  const stored = [...fighters.values()].sort(byId).map(({ id, system, items, statuses, initiative }) => {
    return { id, system, items: items.toSorted(byId), statuses: statuses.toSorted(), initiative };
  });
  return copy({ fighters: stored, fight: fight?.state ?? null });
}
