import { expect, test } from "vitest";
import { seededDice } from "../../src/simulation/dice.ts";
import { clumsyTable } from "../support/clumsy-table.ts";
import { chooser } from "../support/random-fights.ts";
import { say } from "../support/scenario.ts";
import { CASTS } from "./casts.ts";
import { watchCause } from "./cause.ts";
import { watchLinks } from "./links.ts";
import { watchSecrets } from "./secrets.ts";
import { randomSteps } from "./steps.ts";
import { watchTime } from "./time.ts";

const CLICKS = 60;
const SAMPLE = 20;

const POLICIES = [{}, {}, {}, { hold: "harm" }, { hold: "all" }, { typists: ["Ada"] }];

/** `FLATLINE_SEEDS=7` plays one fight and prints its steps, and `FLATLINE_SEEDS=1-150,505` plays several. */
function seeds() {
  const usual = process.env.FLATLINE_LONG ? "1-1000" : `1-${SAMPLE}`;
  return (process.env.FLATLINE_SEEDS ?? usual).split(",").flatMap((range) => {
    const [first, last = first] = range.split("-").map(Number);
    return Array.from({ length: last - first + 1 }, (_, i) => first + i);
  });
}

/**
 * Plays seeded fights of random clicks and slips, and checks Time, Cause, Links and Secrets after each step.
 * @param expected Actions that the fights must have reached, so that the checks had something to find.
 */
export function testClumsyFights(ruleset, expected) {
  test(`${ruleset} stays right after every slip`, async () => {
    const [faults, reached, all] = [[], new Set(), seeds()];
    for (const seed of all) {
      const log = [];
      try {
        await clumsyFight(ruleset, seed, log, reached);
      } catch (error) {
        if (all.length === 1) throw new Error(log.join("\n"), { cause: error });
        faults.push(`Seed ${seed}, ${log.findLast((line) => line[0] !== " ")}: ${error.message}`);
      }
    }
    expect(faults.join("\n")).toBe("");
    if (all.length >= SAMPLE) expect([...reached]).toEqual(expect.arrayContaining([...SLIPS, ...expected]));
  });
}

const SLIPS = [
  "answer",
  "previous",
  "undo",
  "amend",
  "amendNothing",
  "apply",
  "hide",
  "copy",
  "delete",
  "comeBack",
];

async function clumsyFight(ruleset, seed, log, reached) {
  const { opening = [], ordersOf, ...scenario } = CASTS[ruleset][seed % CASTS[ruleset].length];
  const table = clumsyTable({ ruleset, ...scenario }, seededDice(seed));
  const { arena, world } = Object.assign(table, { ordersOf });
  const random = chooser(-seed);
  // A name is no id, and is in no other word.
  for (const fighter of arena.fighters.values()) fighter.name = `<${fighter.id}>`;

  const saved = new Map();
  const { save } = world;
  world.save = (card) => (saved.set(card.id, card), save(card));
  const checks = [watchTime, watchCause, watchLinks, watchSecrets].map((watch) => watch(table));

  async function take(step) {
    arena.now += random.number(1, 20) * 1000;
    log.push(`${step.kind} ${step.about ?? ""} in ${arena.fight ? table.turn() : "no fight"}`);
    const turn = arena.fight && table.turn();
    saved.clear();
    for (const { before } of checks) before?.(step);
    step.edit?.(arena.fighters);
    const reply = (await step.run()) ?? {};
    await table.referee.idle;
    if (table.turn() !== turn) for (const fighter of arena.fighters.values()) fighter.moved = 0;

    if (reply.refused) log.push(`  ${reply.refused}`);
    else reached.add(step.order?.action ?? step.kind);
    for (const card of saved.values()) log.push(`  ${describe(card)}`);
    for (const { after } of checks) after(step, reply, [...saved.values()]);
  }

  await take({ kind: "begin", run: () => table.begin() });
  if (arena.ruleset.schedule === "tracker") await take({ kind: "rollAll", run: () => table.rollAll() });
  for (const [actor, action, ...targets] of opening) {
    const order = { actor, action, targets, choices: {} };
    await take({ kind: "act", order, run: () => table.send({ kind: "act", orders: [order], appeal: true }) });
  }
  Object.assign(world.hand, random.pick(POLICIES));
  for (let click = 0; click < CLICKS; click++)
    for (const step of randomSteps(table, random)) await take(step);
}

function describe({ id, state, event, parts, steps }) {
  const what = event ? Object.values(event).join(" ") : say(parts[0].title ?? "");
  if (!process.env.FLATLINE_SEEDS) return `${Number(id)} ${state} ${what}`;
  const changes = steps.flatMap((step) => step.changes).map(describeChange);
  return `${Number(id)} ${state} ${what}: ${changes.join(", ")}`;
}

function describeChange({ subject, kind, path, status, before, after }) {
  const short = (value) => JSON.stringify(value).slice(0, 40);
  return `${subject} ${path ?? status ?? kind} ${short(before)}>${short(after)}`;
}
