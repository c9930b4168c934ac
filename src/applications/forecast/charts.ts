import { say } from "../../foundry/words.ts";
import { text } from "../../rules/core/text.ts";
import { summaryOf, wholePercent } from "../../simulation/forecast/summary.ts";
import { percentText, type Estimate, type Results } from "../../simulation/forecast/tally.ts";

interface BarView {
  readonly figure: string | undefined;
  readonly error: string | undefined;
  readonly length: string;
  readonly from: string;
  readonly to: string;
}

interface RowView extends BarView {
  readonly side: string;
  readonly label: string;
}

export interface ChartsView {
  readonly outlook: string;
  readonly details: string;
  readonly before: string | undefined;
  readonly lethal: boolean;
  readonly basis: string;
  readonly wins: readonly RowView[];
  readonly meanRounds: string;
  readonly rounds: readonly (BarView & { readonly label: number | ""; readonly tip: string })[];
  readonly people: readonly (RowView & { readonly down: string })[];
}

/** Rounds rarer than this share of fights are left off the end of their chart. */
const RAREST_SHOWN = 0.002;

const MOST_LABELS = 14;

/** @param before The forecast that this one is to be compared with. */
export function chartsOf(results: Results, before: Results | null): ChartsView {
  const { runs, lethal, wins, draws, meanRounds, rounds, people } = results;
  const [outlook = "", ...details] = summaryOf(results, "crew", text("forecast.theCrew")).map(say);
  const earlier = before?.wins.find(({ side }) => side === "crew");
  const winners = wins.toSorted((a, b) => a.side.localeCompare(b.side));
  const shown = rounds.slice(0, rounds.findLastIndex(({ value }) => value >= RAREST_SHOWN) + 1);
  const tallest = Math.max(...shown.map(({ value, margin }) => value + margin));
  const every = Math.ceil(shown.length / MOST_LABELS);
  return {
    outlook,
    details: details.join(" "),
    before: earlier && say(text("forecast.before", { chance: wholePercent(earlier.chance) })),
    lethal,
    basis: say(text("forecast.basis", { runs })),
    wins: [
      ...winners.map(({ side, chance }) => ({
        side,
        label: say(text(`forecast.team.${side}`)),
        ...bar(chance),
      })),
      ...(draws.value > 0 ? [{ side: "out", label: say(text("forecast.draw")), ...bar(draws) }] : []),
    ],
    meanRounds: say(
      text("forecast.meanRounds", {
        mean: meanRounds.value.toFixed(1),
        margin: meanRounds.margin.toFixed(2),
      }),
    ),
    rounds: shown.map((chance, i) => ({
      label: (i + 1) % every === 0 ? i + 1 : "",
      tip: say(text("forecast.round", { round: i + 1, chance: percentText(chance) })),
      ...bar(chance, tallest),
    })),
    people: winners.flatMap(({ side }) =>
      people
        .filter((person) => person.side === side)
        .map(({ name, down, dead }) => ({
          side,
          label: name,
          down: percentText(down),
          ...bar(lethal ? dead : down),
        })),
    ),
  };
}

/** A bar's length and its whisker's two ends, as percentages of the chart. */
function bar(chance: Estimate, full = 1): BarView {
  const { value, margin } = chance;
  const along = (share: number): string => ((100 * Math.min(full, Math.max(0, share))) / full).toFixed(2);
  const [figure, error] = percentText(chance).split(" ± ");
  return { figure, error, length: along(value), from: along(value - margin), to: along(value + margin) };
}
