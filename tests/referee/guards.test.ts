import { afterEach, expect, test, vi } from "vitest";
import { CardView } from "../../src/applications/cards/card-view.ts";
import { refereed, request } from "../support/memory-world.ts";
import { lookUp, say } from "../support/scenario.ts";
import { RANGE, rounds, shot } from "./fighters.ts";
import { Network } from "./network.ts";

afterEach(() => vi.unstubAllGlobals());

/** The labelled terms in a card's folded working, as a GM or a player is shown them. */
function working(card, isGM) {
  const localize = (key) => lookUp(key.replace("FLATLINE.", ""));
  vi.stubGlobal("game", { user: { id: "viewer", isGM }, i18n: { localize, lang: "en" } });
  const { sums } = new CardView(card, { isGm: isGM, owns: () => isGM }, true).context;
  return sums.flatMap(({ terms }) => terms.map(({ label, value }) => `${label} ${value}`)).join("\n");
}

test("the working shows an NPC's SP to the GM alone, and a player character's to everyone", async () => {
  const table = refereed({
    ...RANGE,
    fighters: { ...RANGE.fighters, Pal: { ...RANGE.fighters.Goon, player: true } },
  });
  const npc = await table.act(shot("Ada", "Goon"), { dice: [5, 5, 5, 5] });
  const pal = await table.act(shot("Ada", "Pal"), { dice: [5, 5, 5, 5] });
  expect(working(npc.card, true)).toMatch("−11");
  expect(working(npc.card, false)).not.toMatch("−11");
  expect(working(pal.card, false)).toMatch("−11");
});

/** A grenade asks who is caught, then the GM where it lands if it misses, and then who dodges. */
async function grenade(dice) {
  const table = refereed({
    ruleset: "red",
    fighters: {
      Ada: { player: true, stats: { dex: 6 }, gear: ["Grenade Launcher"], at: [1, 1] },
      Goon: { at: [21, 1] },
    },
  });
  const order = { actor: "Ada", action: "attack", item: "Grenade Launcher", point: { x: 21, y: 1 } };
  const { card } = await table.act(order, { by: "Ada" });
  const second = await table.answer(card, ["Goon"], { by: "Ada", dice });
  expect([second.card.state, second.card.parts[0].answered.length]).toEqual(["waiting", 1]);
  return { table, card: second.card };
}

test("an answer to an earlier prompt is not taken for the answer to the next", async () => {
  const { table, card } = await grenade([2]);
  const stale = { kind: "answer", card: card.id, part: 0, serial: 0, question: 0, picks: [] };
  expect((await table.send(stale)).refused).toBe("That has been settled already.");
  expect(table.cards.get(card.id)).toEqual(card);
});

test("a card that still waits cannot be cancelled once a die has been seen", async () => {
  const { table, card } = await grenade([2]);
  const left = rounds(table, "Ada");
  expect((await table.send({ kind: "cancel", card: card.id }, { by: "Ada" })).refused).toMatch(
    "before a die",
  );
  expect([table.cards.get(card.id).state, rounds(table, "Ada")]).toEqual(["waiting", left]);
});

test("a reply that a player sends is not taken for the Referee's", async () => {
  const { world } = refereed(RANGE);
  const network = new Network(world);
  network.open("gm");
  const ada = network.open("Ada");
  await network.clock.runOut();

  const asked = request({ kind: "act", orders: [shot("Bo", "Goon")] });
  const reply = ada.exchange.send(asked);
  ada.exchange.receive({ type: "reply", id: asked.id, reply: { card: "forged" } }, "Bo");
  await network.clock.runOut();
  expect(say((await reply).refusal.reason)).toBe("You do not own Bo.");
});
