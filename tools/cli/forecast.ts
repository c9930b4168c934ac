import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { text } from "../../src/rules/core/text.ts";
import { BadInput } from "../../src/simulation/bad-input.ts";
import {
  encounterOf,
  LIMITS,
  sidesOf,
  USUAL,
  type Encounter,
} from "../../src/simulation/forecast/encounter.ts";
import { CHUNK_FIGHTS, MOST_USEFUL_WORKERS, type Job } from "../../src/simulation/forecast/pool.ts";
import { summaryOf } from "../../src/simulation/forecast/summary.ts";
import { loadTactic } from "../../src/simulation/forecast/tactics.ts";
import { percentText, type Estimate, type Results } from "../../src/simulation/forecast/tally.ts";
import { parseJson } from "../../src/simulation/json.ts";
import { Replay } from "../../src/simulation/replay.ts";
import { readScenario } from "../../src/simulation/scenario.ts";
import { readCatalogue } from "../build/sources.ts";
import { Failure, oneFile, type Command, type Warn } from "./command.ts";
import { withText } from "./input.ts";
import { threadPool } from "./threads.ts";
import { say, warningsOf } from "./wording.ts";

const DEFAULTS = { ...USUAL, threads: Math.min(availableParallelism(), MOST_USEFUL_WORKERS) };

const BAR_WIDTH = 30;

export const forecast: Command = {
  name: "forecast",
  usage: "FILE [--runs N] [--seed N] [--threads N] [--json]",
  summary: "Fight a scenario's sides many times",
  details: [
    "  FILE         A scenario in JSON, or - for standard input",
    `  --runs N     How many fights (${USUAL.runs})`,
    `  --seed N     The same seed gives the same fights (${USUAL.seed})`,
    `  --threads N  How many to fight at once, which never changes the figures (one for each core, up to ${MOST_USEFUL_WORKERS})`,
    "  --json       Print the chances as JSON, from 0 to 1",
  ].join("\n"),

  async run(args, warn) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        json: { type: "boolean" },
        runs: { type: "string" },
        seed: { type: "string" },
        threads: { type: "string" },
      },
    });
    const [runs, seed] = [wholeNumber("runs", values.runs), wholeNumber("seed", values.seed)];
    const threads = wholeNumber("threads", values.threads);
    const encounter = await withText(oneFile(positionals), (source) =>
      readEncounter(parseJson(source), seed, warn),
    );
    const started = performance.now();
    const results = await runWithProgress({ encounter, runs }, threads);
    const seconds = Math.ceil(performance.now() - started) / 1000;
    return values.json ? asJson(results, encounter, seconds) : forPeople(results, encounter, seconds);
  },
};

/** A scenario's fighters, as its steps leave them. */
export async function readEncounter(input: unknown, seed: number, warn?: Warn): Promise<Encounter> {
  const scenario = readScenario(input, readCatalogue);
  const played = new Replay(scenario);
  for (const warning of warningsOf(played)) warn?.(warning);
  const { arena } = played;
  const { range = USUAL.range } = scenario;
  if (range > LIMITS.range.max)
    throw new BadInput("range", `expected at most ${LIMITS.range.max}, not ${range}`);
  const encounter = encounterOf(await loadTactic(arena.ruleset.id), arena, { range, seed });
  if (sidesOf(encounter.people).length < 2)
    throw new BadInput("fighters", 'a forecast needs living people on two sides; give each fighter a "side"');
  return encounter;
}

function wholeNumber(name: "runs" | "seed" | "threads", typed: string | undefined): number {
  if (typed === undefined) return DEFAULTS[name];
  const { min, max } = LIMITS[name];
  if (/^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
  throw new BadInput(`--${name}`, `expected a whole number from ${min} to ${max}, not "${typed}"`);
}

async function runWithProgress(job: Job, threads: number): Promise<Results> {
  const show = (line: string): void => void (process.stderr.isTTY && process.stderr.write(`\r\x1b[K${line}`));
  const pool = threadPool(Math.min(threads, Math.ceil(job.runs / CHUNK_FIGHTS)));
  try {
    const results = await pool.run(job, ({ runs }) => show(`${runs} of ${job.runs} fights`));
    if (!results) throw new Failure("the forecast was stopped");
    return results;
  } finally {
    pool.close();
    show("");
  }
}

/** It speaks for the side called "crew", or else for the first. */
function inWords(results: Results): string {
  const crew = results.wins.find(({ side }) => side.toLowerCase() === "crew");
  const side = (crew ?? results.wins[0])?.side ?? "";
  return summaryOf(results, side, crew ? text("forecast.theCrew") : side)
    .map(say)
    .join(" ");
}

function asJson(results: Results, { seed, range }: Encounter, seconds: number): string {
  const { runs, wins, draws, meanRounds, rounds, people } = results;
  const bySide = (part: keyof Estimate): object =>
    Object.fromEntries(wins.map(({ side, chance }) => [side, chance[part]]));
  const report = {
    runs,
    seconds,
    seed,
    range,
    summary: inWords(results),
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

function forPeople(results: Results, { seed, range }: Encounter, seconds: number): string {
  const { runs, lethal, wins, draws, meanRounds, rounds, people } = results;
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
    [
      lethal ? "Chance of dying" : "Chance of going down",
      people.map(({ name, side, down, dead }): Row => [`${name} (${side})`, lethal ? dead : down]),
    ],
  ];
  const width = Math.max(...sections.flatMap(([, rows]) => rows.map(([label]) => label.length)));
  const line = ([label, chance]: Row): string =>
    `  ${label.padEnd(width)}  ${percentText(chance).padStart(13)}  ${"█".repeat(Math.round(chance.value * BAR_WIDTH))}`.trimEnd();
  return [
    `${runs} ${runs === 1 ? "fight" : "fights"} from ${range} m with seed ${seed}, in ${seconds.toFixed(1)} s. Margins are for 95% confidence.`,
    inWords(results),
    ...sections.map(([title, rows]) => [title, ...rows.map(line)].join("\n")),
  ].join("\n\n");
}
