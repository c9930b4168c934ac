import { expect, test } from "vitest";
import { chunkPlayer } from "../../src/simulation/forecast/chunks.ts";
import { kindsOf, resized } from "../../src/simulation/forecast/mooks.ts";
import { CHUNK_FIGHTS, Pool } from "../../src/simulation/forecast/pool.ts";
import { summaryOf } from "../../src/simulation/forecast/summary.ts";
import { Tally, widestMargin } from "../../src/simulation/forecast/tally.ts";
import { say } from "../support/scenario.ts";
import { encounterFor } from "./support.ts";

const GUNMAN = { skills: { Handgun: 6 }, gear: ["Heavy Pistol"] };
const encounter = encounterFor("red", { Ada: GUNMAN, Bo: GUNMAN });

/** Workers that answer after different delays, so that chunks come back out of order. */
function poolOf(size) {
  let started = 0;
  return new Pool(size, (onReply) => {
    const delay = 10 * (size - ++started);
    const play = chunkPlayer((reply) => setTimeout(onReply, delay, reply));
    return { postMessage: (chunk) => play(structuredClone(chunk)), terminate() {} };
  });
}

test("a seed gives the same figures on any number of workers, and another seed differs", async () => {
  const job = { encounter, runs: 260 };
  const alone = await poolOf(1).run(job);
  expect(alone.runs).toBe(260);
  expect(await poolOf(3).run(job)).toEqual(alone);
  expect(await poolOf(1).run({ ...job, encounter: { ...encounter, seed: 2 } })).not.toEqual(alone);
});

test("a margin stops it at the first chunk that meets it, on any number of workers", async () => {
  const job = { encounter, runs: 10_000, margin: 0.08 };
  const counts = [];
  const results = await poolOf(3).run(job, ({ runs }) => counts.push(runs));
  expect(widestMargin(results)).toBeLessThanOrEqual(0.08);
  expect(widestMargin(await poolOf(1).run({ encounter, runs: results.runs - CHUNK_FIGHTS }))).toBeGreaterThan(
    0.08,
  );
  expect(await poolOf(1).run(job)).toEqual(results);
  expect(counts.length).toBeGreaterThan(0);
});

test("a new job stops the last, and counts none of its fights", async () => {
  const pool = poolOf(2);
  const stopped = pool.run({ encounter: { ...encounter, seed: 9 }, runs: 1000 });
  const job = { encounter, runs: 100 };
  expect(await pool.run(job)).toEqual(await poolOf(1).run(job));
  expect(await stopped).toBeNull();
});

test("workers that are used again follow a change of encounter, also one that had no chunk of the last", async () => {
  const pool = poolOf(2);
  const other = { encounter: { ...encounter, range: 90 }, runs: 100 };
  await pool.run({ encounter, runs: 100 });
  await pool.run({ ...other, runs: 1 });
  expect(await pool.run(other)).toEqual(await poolOf(1).run(other));
});

test("a worker's failure ends the job with its cause", async () => {
  await expect(poolOf(2).run({ encounter: { ...encounter, ruleset: "chess" }, runs: 50 })).rejects.toThrow(
    "chess",
  );
});

test.each([
  [true, [100, 0, 0], "An easy win for us. They win over 99% of fights. A death on their side is unlikely."],
  [
    true,
    [50, 50, 0],
    "A toss-up for us. They win 50% of fights. At least one of them dies in 50% of fights. Bo is most at risk, at 50%.",
  ],
  [
    false,
    [10, 30, 60],
    "A stalemate for us. They win 10% of fights. It is a draw in 60% of them. At least one of them goes down in 30% of fights. Bo is most at risk, at 30%.",
  ],
])("the result in words %#", (lethal, counts, words) => {
  const people = ["Ada", "Bo", "Rat"].map((name) => ({ name, side: name === "Rat" ? "gang" : "crew" }));
  const tally = new Tally({ people, lethal });
  ["crew", "gang", null].forEach((winner, i) => {
    const down = [false, winner === "gang", winner === "crew"];
    for (let n = 0; n < counts[i]; n++)
      tally.add({ winner, rounds: 1, down, dead: down.map((each) => each && lethal) });
  });
  expect(summaryOf(tally.results, "crew", "us").map(say).join(" ")).toBe(words);
});

test("one mook more copies an unhurt one of the commonest kind, and one fewer takes the last", () => {
  const [rats, boss] = kindsOf(["Boss", "Rat 1", "Rat (2)"].map((name) => ({ id: name, name })));
  const ids = (change) =>
    resized(rats, change, { isUnhurt: ({ id }) => id !== "Rat 1", nameOf: String }).map(({ id }) => id);
  expect([rats.name, boss.name]).toEqual(["Rat", "Boss"]);
  expect(ids(1)).toEqual(["Rat 1", "Rat (2)", "Rat (2)+1"]);
  expect([ids(-1), ids(-3)]).toEqual([["Rat 1"], []]);
});
