import { parseArgs } from "node:util";
import { BadInput } from "../../src/simulation/bad-input.ts";
import {
  encounterOf,
  LIMITS,
  playsRed,
  sidesOf,
  USUAL,
  type Encounter,
} from "../../src/simulation/red/forecast/encounter.ts";
import { Forecast } from "../../src/simulation/red/forecast/forecast.ts";
import { percentText, type Estimate, type Results } from "../../src/simulation/red/forecast/tally.ts";
import { parseJson } from "../../src/simulation/json.ts";
import { Replay } from "../../src/simulation/replay.ts";
import { readScenario } from "../../src/simulation/scenario.ts";
import { readCatalogue } from "../build/sources.ts";
import { oneFile, type Command, type Warn } from "./command.ts";
import { withText } from "./input.ts";
import { warningsOf } from "./wording.ts";

const BATCH = 500;
const BAR_WIDTH = 30;

export const forecast: Command = {
  name: "forecast",
  usage: "FILE [--runs N] [--seed N] [--json]",
  summary: "Fight a RED scenario's sides many times",
  details: [
    "  FILE      A scenario in JSON, or - for standard input",
    `  --runs N  How many fights (${USUAL.runs})`,
    `  --seed N  The same seed gives the same fights (${USUAL.seed})`,
    "  --json    Print the chances as JSON, from 0 to 1",
  ].join("\n"),

  async run(args, warn) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { json: { type: "boolean" }, runs: { type: "string" }, seed: { type: "string" } },
    });
    const [runs, seed] = [wholeNumber("runs", values.runs), wholeNumber("seed", values.seed)];
    const encounter = await withText(oneFile(positionals), (text) =>
      readEncounter(parseJson(text), seed, warn),
    );
    const started = performance.now();
    const results = runWithProgress(new Forecast(encounter), runs);
    const seconds = Math.ceil(performance.now() - started) / 1000;
    return values.json ? asJson(results, encounter, seconds) : forPeople(results, encounter, seconds);
  },
};

/** A scenario's fighters, as its steps leave them. */
export function readEncounter(input: unknown, seed: number, warn?: Warn): Encounter {
  const scenario = readScenario(input, readCatalogue);
  const played = new Replay(scenario);
  for (const warning of warningsOf(played)) warn?.(warning);
  const { arena } = played;
  if (!playsRed(arena, arena.ruleset))
    throw new BadInput("ruleset", `only "red" can be forecast, not "${arena.ruleset.id}"`);
  const { range = USUAL.range } = scenario;
  if (range > LIMITS.range.max)
    throw new BadInput("range", `expected at most ${LIMITS.range.max}, not ${range}`);
  const encounter = encounterOf(arena, { range, seed });
  if (sidesOf(encounter.people).length < 2)
    throw new BadInput("fighters", 'a forecast needs living people on two sides; give each fighter a "side"');
  return encounter;
}

function wholeNumber(name: "runs" | "seed", typed: string | undefined): number {
  if (typed === undefined) return USUAL[name];
  const { min, max } = LIMITS[name];
  if (/^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
  throw new BadInput(`--${name}`, `expected a whole number from ${min} to ${max}, not "${typed}"`);
}

function runWithProgress(fights: Forecast, runs: number): Results {
  const { tally } = fights;
  const show = (line: string): void => void (process.stderr.isTTY && process.stderr.write(`\r\x1b[K${line}`));
  while (tally.runs < runs) {
    show(`${tally.runs} of ${runs} fights`);
    fights.run(Math.min(BATCH, runs - tally.runs));
  }
  show("");
  return tally.results;
}

function asJson(
  { runs, wins, draws, meanRounds, rounds, people }: Results,
  { seed, range }: Encounter,
  seconds: number,
): string {
  const bySide = (part: keyof Estimate): object =>
    Object.fromEntries(wins.map(({ side, chance }) => [side, chance[part]]));
  const report = {
    runs,
    seconds,
    seed,
    range,
    wins: bySide("value"),
    winMargins: bySide("margin"),
    draws: draws.value,
    rounds: { mean: meanRounds.value, margin: meanRounds.margin, chances: rounds.map(({ value }) => value) },
    fighters: people.map(({ name, side, down, dead }) => {
      return {
        name,
        side,
        down: down.value,
        downMargin: down.margin,
        dead: dead.value,
        deadMargin: dead.margin,
      };
    }),
  };
  return JSON.stringify(report, null, 2);
}

function forPeople(
  { runs, wins, draws, meanRounds, rounds, people }: Results,
  { seed, range }: Encounter,
  seconds: number,
): string {
  type Row = readonly [label: string, chance: Estimate];
  const sections: [string, Row[]][] = [
    [
      "Who wins",
      [
        ...wins.map(({ side, chance }): Row => [side, chance]),
        ...(draws.value > 0 ? [["(draw)", draws] as const] : []),
      ],
    ],
    [
      `Rounds: ${meanRounds.value.toFixed(2)} ± ${meanRounds.margin.toFixed(2)} on average`,
      rounds.map((chance, i): Row => [String(i + 1), chance]).filter(([, { value }]) => value >= 0.001),
    ],
    ["Chance of dying", people.map(({ name, side, dead }): Row => [`${name} (${side})`, dead])],
  ];
  const width = Math.max(...sections.flatMap(([, rows]) => rows.map(([label]) => label.length)));
  const line = ([label, chance]: Row): string =>
    `  ${label.padEnd(width)}  ${percentText(chance).padStart(13)}  ${"█".repeat(Math.round(chance.value * BAR_WIDTH))}`.trimEnd();
  return [
    `${runs} fights from ${range} m with seed ${seed}, in ${seconds.toFixed(1)} s. Margins are for 95% confidence.`,
    ...sections.map(([title, rows]) => [title, ...rows.map(line)].join("\n")),
  ].join("\n\n");
}
