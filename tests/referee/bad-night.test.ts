import { describe, expect, test } from "vitest";
import { holds } from "../../src/referee/commit.ts";
import { isLive } from "../../src/referee/card.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { seededDice } from "../../src/simulation/dice.ts";
import { loadedDice, memoryWorld, request, storedState } from "../support/memory-world.ts";
import { chooser, randomAnswer, randomOrder, sampleFight } from "../support/random-fights.ts";
import { say } from "../support/scenario.ts";
import { RANGE, shot } from "./fighters.ts";
import { Network } from "./network.ts";

const FIGHTS = process.env.FLATLINE_LONG ? 1000 : 50;

describe("a shot that crits", () => {
  async function crit({ diesAfter = Infinity, standby = true } = {}) {
    const dice = loadedDice();
    dice.faces.push(5, 6, 6, 3, 4, 4);
    const { world, arena, cards } = memoryWorld(RANGE, dice);
    const network = new Network(world);
    if (standby) network.open("gm");
    await network.clock.runOut();
    const [referee, player] = [network.open("gm"), network.open("Ada")];
    await network.clock.runOut();

    Object.assign(referee, { writes: 0, diesAfter });
    const reply = player.exchange.send(request({ kind: "act", orders: [shot("Ada", "Goon")] }));
    await network.clock.runOut();
    const result = () => ({
      stored: storedState(arena),
      states: [...cards.values()].map(({ state }) => state),
    });
    return { network, reply: await reply, writes: referee.writes, result };
  }

  test("lands once and whole, with its first dice, whichever write the GM's tab dies after", async () => {
    const calm = await crit();
    expect([calm.writes > 5, calm.result().states]).toEqual([true, ["applied"]]);
    for (let diesAfter = 1; diesAfter <= calm.writes; diesAfter++) {
      const { reply, result, network } = await crit({ diesAfter });
      expect([result(), Object.keys(reply), network.errors]).toEqual([calm.result(), ["card"], []]);
    }
  });

  test("with no other GM tab says that it went unanswered, and is finished when the GM returns", async () => {
    const { reply, result, network } = await crit({ diesAfter: 3, standby: false });
    expect([say(reply.refusal.reason), result().states]).toEqual([
      expect.stringMatching("did not answer"),
      ["applying"],
    ]);
    expect(network.clock.now).toBeLessThan(10_000);
    network.open("gm");
    await network.clock.runOut();
    expect(result()).toEqual((await crit()).result());
  });
});

test(`${FIGHTS} fights with delays, repeats, deaths, takeovers and deleted tokens each end as their cards say`, async () => {
  const seen = { cards: 0, takeovers: 0, deletions: 0, conflicts: 0 };
  for (let seed = 1; seed <= FIGHTS; seed++) await badNight(RULESETS[seed % RULESETS.length], seed, seen);
  expect(seen.cards).toBeGreaterThan(FIGHTS * 5);
  expect(seen.takeovers).toBeGreaterThan(FIGHTS / 2);
  expect(seen.deletions).toBeGreaterThan(0);
  // A conflict is allowed, but a Referee that called everything one would pass the rest.
  expect(seen.conflicts).toBeLessThan(seen.cards / 20);
});

async function badNight(ruleset, seed, seen) {
  const random = chooser(seed);
  const file = sampleFight(ruleset);
  const { world, arena } = memoryWorld(file, seededDice(seed));
  const network = new Network(world, {
    delay: () => random.number(1, 60),
    copies: () => (random.oneIn(5) ? 2 : 1),
  });
  const players = [...arena.fighters.keys()].map((id) => network.open(id));
  const gms = () => network.tabs.filter(({ user, alive }) => alive && world.isGm(user));
  const [replies, deleted] = [[], []];
  network.open("gm");

  async function play() {
    for (let click = 0; click < 25; click++) {
      await network.clock.wait(random.oneIn(3) ? 0 : random.number(1, 900));
      if (gms().length === 0 || random.oneIn(15)) network.open(random.pick(["gm", "gm2"]));
      if (random.oneIn(8) && network.seat && gms().length > 1)
        network.seat.diesAfter = network.seat.writes + random.number(1, 6);

      const answer = randomAnswer(world.cards(), random);
      const actor = random.pick([...arena.fighters.values()]);
      if (answer && deleted.length === 0 && random.oneIn(6) && arena.fighters.delete(actor.id)) {
        deleted.push(actor.id);
        continue;
      }
      const live = world.cards().filter(isLive);
      const undo = live.length > 0 &&
        random.oneIn(8) && { kind: "undo", card: random.pick(live).id, withLater: true };
      const order = randomOrder(arena, actor, random);
      const wish = answer ?? (undo || (order && { kind: "act", orders: [order] }));
      const tab =
        (wish?.kind === "act" && players.find(({ user }) => user === actor.id)) || random.pick(gms());
      if (wish) void tab.exchange.send(request(wish)).then((reply) => replies.push(reply));
    }
  }
  const playing = play();
  await network.clock.runOut();
  await playing;
  network.open("gm");
  await network.clock.runOut();

  const cards = world.cards();
  const conflicts = cards.filter(({ state }) => state === "conflict").length;
  expect(network.errors, `seed ${seed}`).toEqual([]);
  expect(
    cards.filter(({ state }) => state === "applying"),
    `seed ${seed}`,
  ).toEqual([]);
  for (const { card } of replies) if (card) expect(world.card(card), `seed ${seed}`).toBeDefined();
  if (conflicts === 0) await expectSerial({ file, cards, arena, deleted }, `seed ${seed}`);

  seen.cards += cards.length;
  seen.conflicts += conflicts;
  seen.deletions += deleted.length;
  seen.takeovers += network.tabs.filter(({ user, writes }) => world.isGm(user) && writes > 1).length - 1;
}

/** Played one after another on the starting world, each card must meet its `before`, and all must give this ending. */
async function expectSerial({ file, cards, arena, deleted }, label) {
  const fresh = memoryWorld(file, null);
  const steps = cards.filter(isLive).flatMap((card) => card.steps);
  for (const { changes } of steps.sort((a, b) => a.at - b.at)) {
    for (const change of changes) {
      const stored = fresh.world.read(change);
      if (stored === undefined || deleted.includes(change.subject)) continue;
      expect(holds(change, stored, "before"), `${label}: ${JSON.stringify({ change, stored })}`).toBe(true);
    }
    await fresh.world.write(changes);
  }
  for (const id of deleted) fresh.arena.fighters.delete(id);
  expect(storedState(arena), label).toEqual(storedState(fresh.arena));
}
