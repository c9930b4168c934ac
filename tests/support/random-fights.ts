import fc from "fast-check";
import * as v from "valibot";
import { expect } from "vitest";
import { unknownChoices } from "../../src/rules/core/action.ts";
import { objection } from "../../src/rules/core/engine/attempt.ts";
import { schemaOf } from "../../src/rules/core/helpers/shape-schema.ts";
import { initialData } from "../../src/rules/core/shape.ts";
import { isLive } from "../../src/referee/card.ts";
import { seededDice } from "../../src/simulation/dice.ts";
import { refereed, storedState } from "./memory-world.ts";
import { catalogueOf, say } from "./scenario.ts";
import { actionMenuOf } from "./action-menus.ts";

const LONG = Boolean(process.env.FLATLINE_LONG);

/** Random picks that repeat from a seed. */
export function chooser(seed) {
  const dice = seededDice(seed);
  const pick = (things) => things[dice.roll(things.length) - 1];
  return { pick, number: (min, max) => min - 1 + dice.roll(max - min + 1), oneIn: (n) => dice.roll(n) === 1 };
}

/** A scenario of four of a ruleset's own pack characters, two a side, standing close together. */
export function sampleFight(ruleset) {
  const [playerType] = Object.keys(ruleset.actors);
  const armed = catalogueOf(ruleset).actors.filter(({ type }) => type === playerType);
  const fighters = [0, 1, 2, 3].map((i) => {
    const spec = { from: armed[i % armed.length].name, side: i % 2 ? "gang" : "crew", player: i < 2 };
    return [`Fighter ${i + 1}`, { ...spec, at: [1 + 2 * i, 1] }];
  });
  return { ruleset: ruleset.id, fighters: Object.fromEntries(fighters) };
}

/** An order as a click on one of a fighter's offers would send it, sometimes with its dialog filled in. */
export function randomOrder(arena, actor, { pick, number, oneIn }) {
  const target = pick([...arena.fighters.values()]);
  const targets = oneIn(8) ? [] : [target];
  const offers = actionMenuOf(arena).offers(actor, arena, targets);
  if (offers.length === 0) return null;
  const attacks = offers.filter(({ group }) => group === "attack");
  const offer = pick(attacks.length > 0 && oneIn(3) ? attacks : offers);
  for (const words of [offer.label, offer.detail, offer.hint]) say(words ?? "");

  const choices = { ...offer.choices };
  for (const input of offer.inputs ?? []) {
    for (const { label } of [input, ...(input.options ?? [])]) say(label);
    if (!offer.ask && !oneIn(4)) continue;
    if (input.kind === "number") choices[input.name] = number(input.min ?? 0, Math.min(input.max ?? 20, 20));
    else if (input.kind === "flag") choices[input.name] = oneIn(2);
    else if (input.kind === "text") choices[input.name] = input.initial ?? "<b>{ text }</b>";
    else if (input.kind === "many")
      choices[input.name] = input.options.filter(() => oneIn(4)).map(({ id }) => id);
    else if (input.options.length > 0) choices[input.name] = pick(input.options).id;
  }
  const order = { actor: actor.id, action: offer.action, item: offer.item, choices };
  const everything = {
    ...choices,
    ...Object.fromEntries((offer.inputs ?? []).map(({ name }) => [name, ""])),
  };
  expect(unknownChoices(arena.ruleset.actions, { ...order, choices: everything })).toEqual([]);
  order.targets = offer.targets ?? targets.map(({ id }) => id);
  for (let asked = 0; asked < 2; asked++) {
    const { remedy } = objection(arena.ruleset, arena, { ...order, byGm: true, waived: true }) ?? {};
    if (remedy === "range") order.range = number(1, 30);
    if (remedy === "point") order.point = { x: target.place?.x ?? 0, y: target.place?.y ?? 0 };
  }
  return order;
}

/** An answer to one of the questions that are open, or null. */
export function randomAnswer(cards, { pick, oneIn }) {
  const open = cards
    .filter(({ state }) => state === "waiting")
    .flatMap((card) =>
      card.parts.flatMap(({ prompt, answered }, part) =>
        (prompt?.questions ?? []).flatMap((asked, question) =>
          prompt.picks[question] ? [] : { asked, card: card.id, part, question, serial: answered.length },
        ),
      ),
    );
  if (open.length === 0) return null;
  const { asked, ...where } = pick(open);
  for (const words of [asked.text, ...asked.options.map(({ label }) => label)]) say(words);
  const ids = asked.options.map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(asked.fallback));
  return { kind: "answer", ...where, picks: asked.many ? ids.filter(() => !oneIn(3)) : [pick(ids)] };
}

/**
 * Plays seeded fights of random clicks through the Referee, leaving some prompts open while others act. After
 * each request every stored value must fit its shape, `invariant(fighter, arena)` must hold, and a refusal must
 * have changed nothing. At the end, undoing every card must restore the starting world exactly.
 *
 * @returns The names of the actions that were carried out, so that a test can show that it reached them.
 */
export async function randomFights(file, { runs = 25, clicks = 60, invariant = () => {} } = {}) {
  const actions = new Set();
  const fight = fc.asyncProperty(fc.integer(), (seed) =>
    randomFight(file, seed, { clicks, invariant, actions }),
  );
  await fc.assert(fight, { seed: 1, numRuns: LONG ? runs * 20 : runs, endOnFailure: true });
  return actions;
}

async function randomFight(file, seed, { clicks, invariant, actions }) {
  const table = refereed(file, seededDice(seed));
  const { arena, world } = table;
  const { ruleset } = arena;
  const random = chooser(seed + 1);
  const start = storedState(arena);

  if (!random.oneIn(6)) {
    await table.tracker(arena.rollInitiative([...arena.fighters.keys()]));
    await table.tracker(arena.startFight([]));
  }
  for (let click = 0; click < clicks; click++) {
    arena.now += random.number(1, 30) * 1000;
    const anyone = random.pick([...arena.fighters.values()]);
    const actor = (random.oneIn(5) ? anyone : arena.fighters.get(arena.fight?.current)) ?? anyone;
    const answer = random.oneIn(6) ? null : randomAnswer(world.cards(), random);
    if (answer) await table.send(answer);
    else if (random.oneIn(4)) await table.tracker(arena.nextTurn());
    else if (random.oneIn(8)) await table.tracker(arena.walk(actor, stepFrom(actor, random)));
    else await clickOffer(table, randomOrder(arena, actor, random), random.oneIn(4), actions);

    for (const fighter of arena.fighters.values()) {
      expectToFit(ruleset.actors, fighter);
      for (const item of fighter.items) expectToFit(ruleset.items, item);
      const { label, marks } = ruleset.vitals(fighter, arena.rules);
      say([label, ...ruleset.budget(fighter, arena).parts.flatMap((part) => [part.label, part.left])]);
      const unknown = [...fighter.statuses, ...marks].filter((status) => !ruleset.statuses[status]);
      if (unknown.length > 0) throw new Error(`Statuses that the ruleset does not list: ${unknown}`);
      invariant(fighter, arena);
    }
  }
  if (arena.fight) await table.tracker([{ kind: "fightEnd" }]);

  expect(world.cards().filter(({ state }) => state === "conflict")).toEqual([]);
  for (const { id, parts } of world.cards().toReversed()) {
    for (const { title } of parts) say(title ?? "");
    if (!isLive(world.card(id))) continue;
    expect((await table.send({ kind: "undo", card: id, withLater: true })).refused).toBeNull();
  }
  expect(storedState(arena)).toEqual({ ...start, fight: arena.fight && initialData(ruleset.fightState) });
}

async function clickOffer(table, order, appeal, actions) {
  if (!order) return;
  const before = JSON.stringify(storedState(table.arena));
  const known = new Set(table.world.cards().map(({ id }) => id));
  const otherSteps = () =>
    table.world.cards().flatMap(({ id, event, steps }) => (event || known.has(id) ? steps : [])).length;
  const written = otherSteps();
  const { refused } = await table.send({ kind: "act", orders: [order], appeal });
  // What must come first, such as a Death Save or a turn event that was waiting, is settled before the order is read.
  const hasSettledOne = otherSteps() > written;
  if (!refused) actions.add(order.action);
  else if (!hasSettledOne) expect(JSON.stringify(storedState(table.arena)), refused).toBe(before);
}

function stepFrom({ place }, { number }) {
  return place ? { x: place.x + 2 * number(-2, 2), y: place.y + 2 * number(-2, 2) } : number(1, 8);
}

const schemas = new Map();

function expectToFit(shapes, { name, type, system }) {
  if (!schemas.has(shapes[type])) schemas.set(shapes[type], schemaOf(shapes[type]));
  const { issues } = v.safeParse(schemas.get(shapes[type]), system);
  if (issues) throw new Error(`${name} no longer fits its shape: ${v.summarize(issues)}`);
}
