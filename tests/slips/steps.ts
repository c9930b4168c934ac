import { isLive } from "../../src/referee/card.ts";
import { copy } from "../../src/rules/core/data.ts";
import { randomAnswer, randomOrder } from "../support/random-fights.ts";

/*
 * What a clumsy table does. Each function picks one step, or nothing if it does not fit. A step has a `kind` for the
 * checks, `run`, and for a change that leaves no card, an `edit` to make on the fighters first.
 */

const everyone = ({ arena }) => [...arena.fighters.values()];
const senderFor = (fighter) => (fighter?.player ? fighter.id : "gm");

function act(table, random) {
  const { arena } = table;
  const anyone = random.pick(everyone(table));
  const actor = (random.oneIn(6) ? anyone : arena.fighters.get(arena.fight.current)) ?? anyone;
  const order = table.ordersOf?.(actor, random) ?? randomOrder(arena, actor, random);
  const [appeal, by] = [random.oneIn(3), random.oneIn(3) ? "gm" : senderFor(actor)];
  const run = () => table.send({ kind: "act", orders: [order], appeal }, { by });
  return order && { kind: "act", about: `${actor.id} ${order.action} ${order.targets}`, order, by, run };
}

function answer(table, random) {
  const wish = randomAnswer(table.world.cards(), random);
  return wish && { kind: "answer", about: `${Number(wish.card)} ${wish.picks}`, run: () => table.send(wish) };
}

function judge(table, random) {
  const card = table.world.cards().find(({ state }) => state === "asking");
  const run = () => table.send({ kind: "judge", card: card.id, allow: !random.oneIn(4) });
  return card && { kind: "judge", about: Number(card.id), run };
}

function apply(table, random) {
  const card = someCard(table, random, ({ state }) => state === "held");
  return (
    card && { kind: "apply", about: Number(card.id), run: () => table.send({ kind: "apply", card: card.id }) }
  );
}

function typeDice(table, random) {
  const card = someCard(table, random, ({ parts }) => parts[0].wanted);
  if (!card) return null;
  const [{ wanted, dice }] = card.parts;
  const faces = Array.from({ length: wanted.count }, () => random.number(1, wanted.sides));
  const run = () => table.send({ kind: "roll", card: card.id, part: 0, serial: dice.length, faces });
  return { kind: "typeDice", about: `${Number(card.id)} ${faces}`, run };
}

function amendDie(table, random) {
  const card = someCard(table, random, ({ parts }) => parts[0].dice.length > 0);
  if (!card) return null;
  const die = random.number(0, card.parts[0].dice.length - 1);
  const face = random.number(1, card.parts[0].dice[die].sides);
  const run = () => table.amend(card, { parts: [{ part: 0, dice: [{ die, face }] }] });
  return { kind: "amendDie", about: `${Number(card.id)} ${die} ${face}`, card, run };
}

function undo(table, random) {
  const card = someCard(table, random, ({ event }) => event?.kind !== "fightStart");
  const withLater = random.oneIn(2);
  const run = () => table.send({ kind: "undo", card: card.id, withLater });
  return card && { kind: "undo", about: `${Number(card.id)} ${withLater}`, card, run };
}

function amend(table, random) {
  const card = someCard(
    table,
    random,
    ({ parts: [{ order }] }) => order && (order.targets[0] || order.point),
  );
  if (!card) return null;
  const { range, modifiers } = card.parts[0].order;
  const zero = { modifiers: [...(modifiers ?? []), { label: "", value: 0 }] };
  const change = random.pick([
    {},
    zero,
    zero,
    { modifiers: [{ label: "", value: random.pick([-12, -1, 1, 12]) }] },
    { targets: [random.pick(["Ada", "Bo", "Cy"])] },
  ]);
  const kind = Object.keys(change).length === 0 ? "amendNothing" : change === zero ? "amendByZero" : "amend";
  const about = `${Number(card.id)} ${JSON.stringify(change)}`;
  return { kind, about, card, run: () => table.amend(card, { range, modifiers, ...change }) };
}

/** Mostly a recent one, as at a real table. */
function someCard({ world }, random, fits) {
  const cards = world.cards().filter((card) => isLive(card) && fits(card));
  return cards.length > 0 ? random.pick(random.oneIn(2) ? cards : cards.slice(-4)) : null;
}

const next = (table) => ({ kind: "next", run: () => table.next() });

function previous(table) {
  const { round, turn } = table.world.tracker("fight");
  return (round > 1 || turn > 0) && { kind: "previous", run: () => table.previous() };
}

/** Leaves a question open while the tracker goes on. */
function answerLate(table, random) {
  const late = answer(table, random);
  return late && [...Array.from({ length: random.number(1, 4) }, () => next(table)), late];
}

/** Clicks Next Turn by mistake, and Previous Turn at once. */
const nextAndBack = (table) => [
  next(table),
  { kind: "previous", isAtOnce: true, run: () => table.previous() },
];

function skipRound(table) {
  const run = () => table.moveTo(table.arena.fight.round + 1, 0);
  return table.arena.ruleset.schedule === "tracker" && { kind: "skipRound", run };
}

function hide(table, random) {
  const fighter = random.pick(everyone(table));
  const edit = (fighters) => fighters.has(fighter.id) && (fighters.get(fighter.id).hidden = hidden);
  const hidden = !fighter.hidden;
  return { kind: "hide", about: `${fighter.id} ${hidden}`, edit, run: () => ({}) };
}

function move(table, random) {
  const { arena } = table;
  const { id, place } = random.pick(everyone(table));
  if (!place) return null;
  const far = random.oneIn(4) ? 4 : 1;
  const to = { x: place.x + 2 * random.number(-far, far), y: place.y + 2 * random.number(-far, far) };
  async function run() {
    const [event] = arena.walk(arena.fighters.get(id), to);
    const isInFight = arena.fight.order.includes(id);
    await table.tell(isInFight ? { kind: "event", event } : { kind: "map", fighter: id, moved: event });
    return reportMap(table);
  }
  return { kind: "move", about: `${id} ${to.x},${to.y}`, run };
}

function copyToken(table, random) {
  const { arena } = table;
  if (arena.fighters.size > 6) return null;
  const model = someToken(table, random);
  // A line of ICE in the tracker has no token to copy.
  if (model.type === "netCombatant") return null;
  const id = arena.newId("copy");
  const place = model.place && { ...model.place, y: model.place.y + 2 * random.number(1, 4) };
  const twin = copy({ ...model, id, name: `<${id}>`, place, initiative: null, moved: 0 });
  async function run() {
    await reportMap(table);
    if (table.isAway() || model.initiative === null || random.oneIn(2)) return {};
    arena.reorder([...arena.fight.order, id]);
    return table.rollAll();
  }
  return { kind: "copy", about: `${model.id} ${id}`, edit: (fighters) => fighters.set(id, copy(twin)), run };
}

function deleteToken(table, random) {
  if (table.arena.fight.order.length < 3) return null;
  const { id } = someToken(table, random);
  async function run() {
    const reply = await table.remove(id);
    await reportMap(table);
    return reply;
  }
  return { kind: "delete", about: id, deleted: id, run };
}

/** Mostly one that has the turn or that someone's data names, since those have the most to break. */
function someToken(table, random) {
  const stored = JSON.stringify(everyone(table).map(({ system }) => system));
  const named = everyone(table).filter(({ id }) => stored.includes(`"${id}"`));
  const current = table.fighter(table.arena.fight.current);
  return random.pick([...named, ...named, current ?? named[0], random.pick(everyone(table))].filter(Boolean));
}

/** As the referee's tab does after any change to a token. */
function reportMap(table) {
  return table.tell({ kind: "map", fighter: everyone(table)[0].id });
}

const leave = (table) => ({ kind: "leave", run: () => table.leave() });
const comeBack = (table) => ({ kind: "comeBack", run: () => table.comeBack() });

const weighted = (...pairs) => pairs.flatMap(([step, weight]) => Array(weight).fill(step));

const WITH_A_GM = weighted(
  [act, 36],
  [answer, 14],
  [answerLate, 5],
  [judge, 8],
  [apply, 16],
  [typeDice, 40],
  [amendDie, 3],
  [next, 16],
  [previous, 3],
  [nextAndBack, 3],
  [skipRound, 1],
  [undo, 7],
  [amend, 9],
  [hide, 3],
  [move, 5],
  [copyToken, 2],
  [deleteToken, 2],
  [leave, 2],
);

const WITH_NONE = weighted([next, 6], [previous, 2], [move, 2], [deleteToken, 1], [comeBack, 5]);

/** The next thing that the table does, as a list of steps. */
export function randomSteps(table, random) {
  for (;;) {
    const steps = random.pick(table.isAway() ? WITH_NONE : WITH_A_GM)(table, random);
    if (steps) return [steps].flat();
  }
}
