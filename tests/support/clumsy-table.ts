import { ROUND_SECONDS } from "../../src/rules/core/situation.ts";
import { refereed } from "./memory-world.ts";
import { say } from "./scenario.ts";

const fight = "fight";

/**
 * A refereed table whose tracker has Foundry's buttons. They move it whether or not a GM is there, and the Referee
 * is told only that it has moved. Each takes `{ dice }`, and gives the Referee's reply.
 */
export function clumsyTable(file, dice) {
  const table = refereed(file, dice);
  const { arena, world } = table;
  const isOwn = arena.ruleset.schedule === "own";
  let away = false;

  const tell = (wish, options) => (away ? {} : table.send({ fight, ...wish }, options));
  const event = (kind, options, more) => tell({ kind: "event", event: { kind, ...more } }, options);

  function setTracker(round, row) {
    const { rows } = world.tracker(fight);
    arena.gameTime += (round - arena.fight.round) * ROUND_SECONDS;
    arena.fight = { ...arena.fight, round, current: round === 0 ? null : (rows.at(row) ?? null) };
  }

  function moveTo(round, row, options) {
    setTracker(round, row);
    return tell({ kind: "tracker" }, options);
  }

  // When a card takes away the line that has the turn, Foundry hands the turn on and reports it.
  const { write } = world;
  world.write = async (changes) => {
    const before = world.tracker(fight);
    await write(changes);
    if (isOwn || (before?.turn ?? null) === null || world.tracker(fight).turn !== null) return;
    const { round, rows } = world.tracker(fight);
    const heir = before.rows.slice(before.turn).find((id) => rows.includes(id));
    setTracker(heir ? round : round + 1, heir ? rows.indexOf(heir) : 0);
    void tell({ kind: "tracker" });
  };

  return Object.assign(table, {
    /** Sets the tracker as a macro would. */
    moveTo,
    /** Sends a request about the fight, if the GM is there to hear it. */
    tell,
    isAway: () => away,
    /** Where the tracker stands, such as "2 Ada". */
    turn: () => `${arena.fight.round} ${arena.fight.current}`,
    /** The titles of the cards in a state, earliest first. */
    titles: (wanted = "applied") =>
      world.cards().flatMap(({ state, parts }) => (state === wanted ? say(parts[0].title ?? "") : [])),
    lastCard: () => world.cards().at(-1),

    /** Begins a combat of everyone, in the order of the initiatives that they have. */
    async begin(options) {
      arena.rollInitiative([...arena.fighters.keys()]).next();
      const reply = await moveTo(1, 0, isOwn ? undefined : options);
      return isOwn ? event("fightStart", options) : reply;
    },
    rollAll(options) {
      const fighters = arena.fight.order.filter((id) => arena.fighters.get(id)?.initiative === null);
      return event("initiative", options, { fighters });
    },
    next(options) {
      if (isOwn) return event("next", options);
      const { round, turn, rows } = world.tracker(fight);
      return turn + 1 < rows.length ? moveTo(round, turn + 1, options) : moveTo(round + 1, 0, options);
    },
    previous(options) {
      if (isOwn) return tell({ kind: "tracker", back: "turn" }, options);
      const { round, turn } = world.tracker(fight);
      return turn > 0 ? moveTo(round, turn - 1, options) : moveTo(Math.max(0, round - 1), -1, options);
    },
    /** Deletes a token. If it had the turn, that goes to the next row, or to the next round. */
    remove(id, options) {
      const { round, turn, rows } = world.tracker(fight);
      arena.fighters.delete(id);
      arena.reorder(rows.filter((each) => each !== id));
      if (rows[turn] !== id) return tell({ kind: "tracker" }, options);
      return turn + 1 < rows.length ? moveTo(round, turn, options) : moveTo(round + 1, 0, options);
    },
    /** Moves the game's clock on outside a combat. */
    wait(seconds) {
      arena.gameTime += seconds;
      return event("time", undefined, { fighters: [...arena.fighters.keys()] });
    },
    amend: (card, change, options) => table.send({ kind: "amend", card: card.id, ...change }, options),

    /** The GM's tab closes. Until `comeBack`, the tracker's buttons tell nobody. */
    leave: () => void (away = true),
    comeBack({ dice: faces = [] } = {}) {
      away = false;
      world.dice.faces?.push(...faces);
      return table.takeSeat();
    },
  });
}
