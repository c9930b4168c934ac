import { scenario } from "../support/scenario.ts";

/** The centre of a grid square, in metres. */
export const square = (x, y = 0) => [2 * x, 2 * y];

const member =
  (side) =>
  (archetype, more = {}) => ({ archetype, side, ...more });
export const hero = member("heroes");
export const foe = member("foes");

/** A fight in its first round. Fighters act in the order given, and the first has the turn, with 4 AP unless it says. */
export function skirmish(fighters, more = {}) {
  const [first] = Object.keys(fighters);
  const ordered = Object.entries(fighters).map(([name, spec], i) => [
    name,
    { initiative: 20 - i, ...(name === first && { ap: 4 }), ...spec },
  ]);
  const game = scenario({
    ruleset: "redmenace",
    fight: { round: 1, current: first },
    fighters: Object.fromEntries(ordered),
    ...more,
  });
  const next = (rest = {}) => game.step({ tracker: "next", ...rest });
  const tryTo = (actor, move, targets = [], rest = {}) =>
    game.step({ actor, move, targets: [targets].flat(), ...rest });
  return {
    ...game,
    next,
    tryTo,
    /** Uses a move that must not be refused. */
    use(...order) {
      const result = tryTo(...order);
      if (result.refused) throw new Error(result.refused);
      return result;
    },
    /** Passes turns until the named fighter's next one has started. */
    turnOf(name) {
      do next();
      while (game.arena.fight.current !== game.fighter(name).id);
    },
    walk: (actor, to, rest = {}) => game.step({ actor, walk: to, ...rest }),
    hp: (name) => game.report(name).hp,
    ap: (name) => game.report(name).ap,
    conditions: (name) => game.report(name).conditions,
    where: (name) => [game.fighter(name).place.x, game.fighter(name).place.y],
  };
}
