import { isData, isList, valueAt, type Data, type Json } from "../../src/rules/core/data.ts";
import { plainLine } from "../../src/rules/core/helpers/plain-text.ts";
import type { Situation } from "../../src/rules/core/situation.ts";
import { word, type Word } from "../../src/rules/core/text.ts";
import type { StepResult, Replay } from "../../src/simulation/replay.ts";
import { readLanguage } from "../build/sources.ts";

const LANGUAGE = readLanguage();

const WIDTH = 100;

/** A whole skill list would bury the wounds. */
const MOST_ENTRIES = 40;

/** A missing key reads as itself, as it does in Foundry. */
export function lookUp(key: string): string {
  const found = valueAt(LANGUAGE, `FLATLINE.${key}`);
  return typeof found === "string" ? found : key;
}

export function say(what: Word): string {
  return word(what, lookUp);
}

export function warningsOf({ warnings }: Replay): string[] {
  return warnings.map(({ place, warning }) => `${place}: ${say(warning)}`);
}

export function titleOf({ refusal, outcomes, summary }: StepResult): string {
  const titles = [...new Set(outcomes.flatMap(({ title }) => (title === null ? [] : say(title))))];
  if (refusal) return `${summary} (refused)`;
  return titles.length > 0 ? `${summary} (${titles.join("; ")})` : summary;
}

/** A step's card as the GM sees it, with each question and its answer where it came up. */
export function linesOf({ refusal, outcomes, asked }: StepResult, { fighters }: Situation): string[] {
  if (refusal) return [say(refusal.reason)];
  return outcomes.flatMap(({ lines, prompt }) => [
    ...lines.map((line) => {
      const name = line.about === undefined ? "" : (fighters.get(line.about)?.name ?? "");
      const worded = plainLine(line, lookUp);
      return worded.includes(name) ? worded : `${name}: ${worded}`;
    }),
    ...asked
      .filter(({ question }) => prompt?.questions.includes(question))
      .map(({ question, picks }) => {
        const labels = question.options.filter(({ id }) => picks.includes(id)).map(({ label }) => label);
        return `${say(question.text)} → ${say(labels) || "none"}`;
      }),
  ]);
}

/** Any ruleset's report on a fighter: the name, then a row for each entry that has something to say. */
export function describeReport({ name, ...entries }: Data): string {
  const rows = Object.entries(entries).filter(([, value]) => inline(value) !== "");
  const width = Math.max(...rows.map(([key]) => spaced(key).length));
  const lines = rows.flatMap(([key, value]) =>
    rowsOf(value, WIDTH - width).map((row, i) => `   ${(i === 0 ? spaced(key) : "").padEnd(width)}  ${row}`),
  );
  return [inline(name), ...lines].join("\n");
}

function rowsOf(value: Json | undefined, width: number): string[] {
  const entries = isData(value) ? Object.keys(value).length : 0;
  if (entries > MOST_ENTRIES) return [`${entries}, listed by --json`];
  if (isList(value) && value.some(isData)) return value.map(inline);
  const wrapped = inline(value).match(new RegExp(`\\S.{0,${width}}(?:,(?= )|$)|\\S.*`, "g"));
  return wrapped ?? [];
}

function inline(value: Json | undefined): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object") return String(value);
  if (!isData(value)) return value.map(inline).join(", ");
  const { name, ...rest } = value;
  const entries = Object.entries(rest)
    .filter(([, each]) => inline(each) !== "")
    .map(([key, each]) => `${spaced(key)} ${isData(each) ? `(${inline(each)})` : inline(each)}`);
  return [inline(name), entries.join(", ")].filter(Boolean).join(": ");
}

/** `woundState` as "wound state". A name such as a skill's is left alone. */
function spaced(key: string): string {
  return /^[a-z]+([A-Z][a-z]*)+$/.test(key)
    ? key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    : key;
}
