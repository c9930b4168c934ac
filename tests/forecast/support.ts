import { encounterOf } from "../../src/simulation/forecast/encounter.ts";
import { Forecast } from "../../src/simulation/forecast/forecast.ts";
import { loadTactic } from "../../src/simulation/forecast/tactics.ts";
import { Tally } from "../../src/simulation/forecast/tally.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { scenario } from "../support/scenario.ts";

export const TACTICS = Object.fromEntries(
  await Promise.all(RULESETS.map(async ({ id }) => [id, await loadTactic(id)])),
);

export function encounterFor(ruleset, fighters, { range = 20, seed = 1, ...more } = {}) {
  return encounterOf(TACTICS[ruleset], scenario({ ruleset, fighters, ...more }).arena, { range, seed });
}

/** Forecasts some fighters. `orders` lists every order that the rules carried out. */
export function forecaster(id) {
  return (fighters, { runs = 200, ...more } = {}) => {
    const orders = [];
    const { ruleset } = TACTICS[id];
    const resolve = (play, order) => {
      const { ap } = play.fighter(order.actor).system;
      ruleset.resolve(play, order);
      if (runs <= 20) orders.push({ ...order, ap, round: play.situation.fight.round });
    };
    const encounter = encounterFor(id, fighters, more);
    const tally = new Tally(encounter);
    const forecast = new Forecast({ ...TACTICS[id], ruleset: { ...ruleset, resolve } }, encounter);
    for (const ending of forecast.playChunk(0, runs)) tally.add(ending);
    const { results } = tally;
    const wins = Object.fromEntries(results.wins.map(({ side, chance }) => [side, chance.value]));
    return { ...results, wins, orders, of: (name) => results.people.find((person) => person.name === name) };
  };
}
