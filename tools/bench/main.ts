import { availableParallelism, cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { notOneOf } from "../../src/simulation/bad-input.ts";
import { holds, type Figure } from "./figure.ts";
import { measureForecast } from "./forecast.ts";
import { measureForecastWait } from "./forecast-wait.ts";
import { measureImport } from "./import.ts";
import { measureRoundTrips } from "./round-trips.ts";
import { measureShots } from "./shots.ts";
import { measureSizes } from "./sizes.ts";
import { measureUndo } from "./undo.ts";

const BENCHES: Readonly<Record<string, () => Figure[] | Promise<Figure[]>>> = {
  sizes: measureSizes,
  "round-trips": measureRoundTrips,
  shots: measureShots,
  undo: measureUndo,
  forecast: measureForecast,
  "forecast-wait": measureForecastWait,
  import: measureImport,
};

function row(figure: Figure): string {
  const { measure, value, unit, atMost, atLeast } = figure;
  const amount = (number: number): string =>
    `${number.toLocaleString("en", { maximumFractionDigits: number < 10 ? 2 : 1 })} ${unit}`.trim();
  const bounds = [
    ...(atLeast === undefined ? [] : [`at least ${amount(atLeast)}`]),
    ...(atMost === undefined ? [] : [`at most ${amount(atMost)}`]),
  ];
  return `| ${measure} | ${amount(value)} | ${bounds.join(", ")}${holds(figure) ? "" : " (**missed**)"} |`;
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { json: { type: "boolean" } } });
const unknown = positionals.find((name) => !Object.hasOwn(BENCHES, name));
if (unknown !== undefined) {
  console.error(notOneOf("bench", unknown, Object.keys(BENCHES)).message);
  process.exit(2);
}

const machine =
  `${availableParallelism()} cores of ${cpus()[0]?.model ?? "an unknown processor"}, ` +
  `Node ${process.versions.node}, load ${loadavg()[0]?.toFixed(1)} at the start`;

const figures: Figure[] = [];
for (const [name, measure] of Object.entries(BENCHES)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.error(`Measuring ${name}…`);
  figures.push(...(await measure()));
}

if (values.json) {
  console.log(
    JSON.stringify({ machine, figures: figures.map((each) => ({ ...each, holds: holds(each) })) }, null, 2),
  );
} else {
  console.log(
    ["| Measure | Figure | Target |", "| --- | --- | --- |", ...figures.map(row), "", machine].join("\n"),
  );
}
if (!figures.every(holds)) process.exitCode = 1;
