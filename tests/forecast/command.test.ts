import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { runCommandLine } from "../../tools/cli/command-line.ts";

const folder = mkdtempSync(join(tmpdir(), "flatline-forecast-"));
afterAll(() => rmSync(folder, { recursive: true }));

const FIGHT = {
  ruleset: "red",
  range: 12,
  fighters: {
    Vesna: { side: "crew", stats: { ref: 8 }, skills: { Autofire: 6 }, gear: ["Assault Rifle"] },
    Ganger: { side: "gang", count: 2, skills: { Handgun: 3 }, gear: ["Medium Pistol"] },
  },
};

function forecast(scenario, ...options) {
  writeFileSync(join(folder, "fight.json"), JSON.stringify(scenario));
  return runCommandLine(["forecast", join(folder, "fight.json"), ...options]);
}

test("--json gives each side's chance, the rounds and each fighter's fate, and repeats from its seed", async () => {
  const run = async () =>
    JSON.parse((await forecast(FIGHT, "--runs", "300", "--seed", "7", "--json")).output);
  const [first, second] = [await run(), await run()];
  expect(first).toMatchObject({ runs: 300, seed: 7, range: 12 });
  expect(first.wins.crew + first.wins.gang + first.draws).toBeCloseTo(1);
  expect(first.fighters.map(({ name }) => name)).toEqual(["Vesna", "Ganger 1", "Ganger 2"]);
  expect({ ...second, seconds: first.seconds }).toEqual(first);
});

test("the plain output charts them with margins", async () => {
  const { output } = await forecast(FIGHT, "--runs", "100");
  expect(output).toMatch(/the crew.*\. They win .*\d% of fights\. Vesna dies in .*\d% of fights\./);
  expect(output).toMatch(/Who wins\n {2}crew .*\n {2}gang +\d+\.\d% ± \d+\.\d +█/);
  expect(output).toMatch(/Rounds: [\d.]+ ± [\d.]+ on average[^]*Chance of dying\n {2}Vesna \(crew\)/);
});

test.each([
  [FIGHT, ["--runs", "0"], '--runs: expected a whole number from 1 to 10000000, not "0"'],
  [FIGHT, ["--seed", "1.5"], '--seed: expected a whole number from 0 to 2147483647, not "1.5"'],
  [{ ...FIGHT, range: 5000 }, [], "range: expected at most 1000, not 5000"],
  [{ ...FIGHT, fighters: { Vesna: { count: 2 } } }, [], "needs living people on two sides"],
  [{ ruleset: "combat-flow", fighters: {} }, [], "needs living people on two sides"],
  [FIGHT, ["--threads", "0"], '--threads: expected a whole number from 1 to 64, not "0"'],
])("bad input %# exits 2 and names its cause", async (scenario, options, cause) => {
  const { status, message } = await forecast(scenario, ...options);
  expect(status).toBe(2);
  expect(message).toContain(cause);
});
