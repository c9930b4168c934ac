import { expect, test } from "vitest";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { Arena } from "../../src/simulation/arena.ts";
import { seededDice } from "../../src/simulation/dice.ts";
import { readScenario } from "../../src/simulation/scenario.ts";
import { storedState } from "../support/memory-world.ts";
import { chooser, randomOrder, sampleFight } from "../support/random-fights.ts";
import { catalogueOf } from "../support/scenario.ts";

test.each(RULESETS)(
  "$id: a fight that keeps no cards goes just as one that does, and rewinds whole",
  (ruleset) => {
    for (let seed = 1; seed <= 8; seed++) {
      const [seen, unseen] = [0, 1].map(() => new Arena(readScenario(sampleFight(ruleset), catalogueOf)));
      const [seenDice, unseenDice] = [seededDice(seed), seededDice(seed)];
      const random = chooser(seed);
      const start = storedState(unseen);
      const raise = (events) => {
        for (const event of events(seen)) seen.run({ event }, seenDice);
        for (const event of events(unseen)) unseen.runUnseen({ event }, unseenDice);
      };

      raise((arena) => arena.rollInitiative([...arena.fighters.keys()]));
      raise((arena) => arena.startFight([]));
      for (let click = 0; click < 60; click++) {
        const actor = seen.fighters.get(seen.fight.current) ?? random.pick([...seen.fighters.values()]);
        const order = randomOrder(seen, actor, random);
        if (!order || random.oneIn(4)) {
          raise((arena) => arena.nextTurn());
          continue;
        }
        // Picking the order used up some of one arena's ids, so both start afresh.
        for (const arena of [seen, unseen]) arena.newId = counter(click);
        const trigger = { order: { ...order, byGm: true, waived: true } };
        const result = seen.run(trigger, seenDice);
        expect(unseen.runUnseen(trigger, unseenDice)).toEqual("reason" in result ? result : null);
      }
      expect(storedState(unseen)).toEqual(storedState(seen));
      expect(storedState(unseen).fighters).not.toEqual(start.fighters);
      unseen.rewind();
      expect(storedState(unseen)).toEqual(start);
    }
  },
);

function counter(prefix) {
  let count = 0;
  return (kind) => `${kind}-${prefix}-${++count}`;
}
