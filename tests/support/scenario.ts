import { valueAt } from "../../src/rules/core/data.ts";
import { plainLine } from "../../src/rules/core/helpers/plain-text.ts";
import { word } from "../../src/rules/core/text.ts";
import { Replay } from "../../src/simulation/replay.ts";
import { readScenario } from "../../src/simulation/scenario.ts";
import { readCatalogue, readLanguage } from "../../tools/build/sources.ts";

const language = readLanguage();
const catalogues = new Map();

export function catalogueOf(ruleset) {
  if (!catalogues.has(ruleset)) catalogues.set(ruleset, readCatalogue(ruleset));
  return catalogues.get(ruleset);
}

/** Throws on a missing key, so every test that words a line checks the language file too. */
export function lookUp(key) {
  const found = valueAt(language, `FLATLINE.${key}`);
  if (typeof found !== "string") throw new Error(`lang/ has no FLATLINE.${key}`);
  return found;
}

export const hasWords = (key) => typeof valueAt(language, `FLATLINE.${key}`) === "string";

function filled(sentence) {
  if (/\{\w+\}/.test(sentence)) throw new Error(`A gap was not filled: ${sentence}`);
  return sentence;
}

export const say = (what) => filled(word(what, lookUp));

export const sayLine = (line) => filled(plainLine(line, lookUp));

/** Sets a scenario up, to be played one step at a time and looked at in between. */
export function scenario(file) {
  const replay = new Replay(readScenario(file, catalogueOf));
  const named = (name) => [...replay.arena.fighters.values()].find((each) => each.name === name);
  return {
    arena: replay.arena,
    fighter: named,
    item: (owner, name) => named(owner).items.find((item) => item.name === name),
    report: (name) => replay.reports.find((report) => report.name === name),

    /** `refused` is the worded reason or null; `text` is the whole card, a line each. */
    step(spec) {
      const { refusal, outcomes, asked } = replay.play(spec);
      const lines = outcomes.flatMap((outcome) => outcome.lines);
      for (const { title } of outcomes) if (title) say(title);
      return {
        refused: refusal && say(refusal.reason),
        remedy: refusal?.remedy,
        lines,
        text: lines.map(sayLine).join("\n"),
        totals: lines.filter((line) => line.kind === "sum").map((line) => line.total),
        asked: asked.map(({ question }) => ({
          fighter: question.fighter,
          text: say(question.text),
          options: question.options.map(({ id }) => id),
          labels: question.options.map(({ label }) => say(label)),
        })),
      };
    },
  };
}
