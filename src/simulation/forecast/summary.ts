import { text, type Text, type Word } from "../../rules/core/text.ts";
import type { Estimate, Results } from "./tally.ts";

/** What a fight is called, by the side's share of those that somebody wins. */
const OUTLOOKS = [
  { least: 0.95, name: "easy" },
  { least: 0.8, name: "safe" },
  { least: 0.6, name: "favoured" },
  { least: 0.4, name: "even" },
  { least: 0.2, name: "uphill" },
  { least: 0.05, name: "grim" },
];

/** Draws and losses that are rarer than this are not dwelt on. */
const WORTH_SAYING = 0.05;

/**
 * What the results mean for one side, in a few sentences.
 * @param who What to call that side.
 */
export function summaryOf({ wins, draws, people, lethal }: Results, side: string, who: Word): Text[] {
  const own = wins.find((each) => each.side === side);
  if (!own) return [];
  const share = own.chance.value / (1 - draws.value);
  const band = OUTLOOKS.find(({ least }) => share >= least)?.name ?? "hopeless";
  const outlook = text(`forecast.outlook.${draws.value > 0.5 ? "stalemate" : band}`, { who });
  const sentences = [outlook, text("forecast.summary.wins", { chance: wholePercent(own.chance) })];
  if (draws.value >= WORTH_SAYING)
    sentences.push(text("forecast.summary.draws", { chance: wholePercent(draws) }));

  const fate = lethal ? "dead" : "down";
  if (own.loss.value < WORTH_SAYING) return [...sentences, text(`forecast.summary.${fate}.rare`)];
  const members = people.filter((person) => person.side === side);
  const [worst] = members.sort((a, b) => b[fate].value - a[fate].value);
  const chance = wholePercent(own.loss);
  if (!worst || members.length === 1)
    return [...sentences, text(`forecast.summary.${fate}.alone`, { name: worst?.name ?? who, chance })];
  return [
    ...sentences,
    text(`forecast.summary.${fate}.someone`, { chance }),
    text("forecast.summary.atRisk", { name: worst.name, chance: wholePercent(worst[fate]) }),
  ];
}

/** A sample cannot show that anything is certain or impossible. */
export function wholePercent({ value }: Estimate): Text {
  const percent = Math.round(100 * value);
  if (percent === 0) return text("forecast.summary.almostNone");
  return percent === 100 ? text("forecast.summary.almostAll") : text("forecast.summary.percent", { percent });
}
