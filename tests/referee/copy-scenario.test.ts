import { expect, test } from "vitest";
import { situationBefore } from "../../src/referee/rewind.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { seededDice } from "../../src/simulation/dice.ts";
import { writeScenario } from "../../src/simulation/write-scenario.ts";
import { refereed } from "../support/memory-world.ts";
import { chooser, randomAnswer, randomOrder, sampleFight } from "../support/random-fights.ts";
import { sayLine, scenario } from "../support/scenario.ts";

const rolled = (lines) => lines.filter(({ kind }) => kind !== "note").map(sayLine);

test.each(RULESETS)(
  "a $id card copied as a scenario replays to the same numbers, however much came after",
  async (ruleset) => {
    const table = refereed(sampleFight(ruleset), seededDice(7));
    const { arena, world } = table;
    const random = chooser(8);
    await table.tracker(arena.rollInitiative([...arena.fighters.keys()]));
    await table.tracker(arena.startFight([]));
    for (let click = 0; click < 80; click++) {
      const order = randomOrder(
        arena,
        arena.fighters.get(arena.fight.current) ?? random.pick([...arena.fighters.values()]),
        random,
      );
      if (order) await table.send({ kind: "act", orders: [order], appeal: true });
      if (random.oneIn(2)) await table.tracker(arena.nextTurn());
      for (let answer; (answer = randomAnswer(world.cards(), random));)
        if ((await table.send(answer)).refused) break;
    }

    const cards = world
      .cards()
      .filter(
        ({ state, parts: [part] }) =>
          state === "applied" && part.order && part.dice.length > 0 && !part.impersonal,
      );
    expect(cards.length).toBeGreaterThan(5);
    for (const card of cards) {
      const file = JSON.parse(
        JSON.stringify(writeScenario(ruleset, situationBefore(world, ruleset, card), card.parts)),
      );
      const { refused, lines } = scenario({ ...file, steps: [] }).step(file.steps[0]);
      expect([refused, rolled(lines)]).toEqual([null, rolled(card.parts[0].lines)]);
    }
  },
);
