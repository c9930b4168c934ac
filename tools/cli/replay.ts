import { parseArgs } from "node:util";
import { parseJson } from "../../src/simulation/json.ts";
import { Replay } from "../../src/simulation/replay.ts";
import { readScenario } from "../../src/simulation/scenario.ts";
import { readCatalogue } from "../build/sources.ts";
import { oneFile, type Command } from "./command.ts";
import { withText } from "./input.ts";
import { describeReport, linesOf, titleOf, warningsOf } from "./wording.ts";

export const replay: Command = {
  name: "replay",
  usage: "FILE [--json]",
  summary: "Play a scenario with its scripted dice",
  details: [
    "  FILE    A scenario in JSON, or - for standard input",
    "  --json  Print each step's lines and each fighter's report as JSON",
  ].join("\n"),

  async run(args, warn) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { json: { type: "boolean" } },
    });
    const played = await withText(
      oneFile(positionals),
      (text) => new Replay(readScenario(parseJson(text), readCatalogue)),
    );
    for (const warning of warningsOf(played)) warn(warning);
    return values.json ? asJson(played) : forPeople(played);
  },
};

function asJson({ steps, arena, reports }: Replay): string {
  const worded = steps.map((step) => ({ refused: step.refusal !== null, lines: linesOf(step, arena) }));
  return JSON.stringify({ steps: worded, fighters: reports }, null, 2);
}

function forPeople({ steps, arena, reports }: Replay): string {
  const cards = steps.map((step, i) =>
    [`${i + 1}. ${titleOf(step)}`, ...linesOf(step, arena).map((line) => `   ${line}`)].join("\n"),
  );
  return [...cards, ...reports.map(describeReport)].join("\n\n");
}
