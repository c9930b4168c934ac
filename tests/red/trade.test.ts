import { expect, test } from "vitest";
import { migrated } from "../../src/migration/documents.ts";
import { isGoods, quantityOf } from "../../src/rules/red/derive/goods.ts";
import { isImplant } from "../../src/rules/red/derive/implants.ts";
import { ledgerOf } from "../../src/rules/red/derive/ledger.ts";
import { RED } from "../../src/rules/red/index.ts";
import { ITEMS } from "../../src/rules/red/model/items.ts";
import { seededDice } from "../../src/simulation/dice.ts";
import { Network } from "../referee/network.ts";
import { loadedDice, memoryWorld, refereed, request, storedState } from "../support/memory-world.ts";
import { catalogueOf } from "../support/scenario.ts";
import { red } from "./support.ts";

const shop = (details) => ({ use: "shop", shop: details });

const STREET = {
  ruleset: "red",
  fighters: {
    Ada: {
      player: true,
      money: 700,
      gear: ["Heavy Pistol", "Smartgun Link", { name: "Synthcoke", quantity: 3 }],
    },
    Bo: { player: true, money: 50, gear: ["Kevlar (Body)", "Rope"], chrome: ["Cybereye"] },
    Goon: {
      type: "mook",
      statuses: ["dead"],
      money: 120,
      gear: ["Assault Rifle", "Bayonet", "Rope", "Wolvers"],
    },
    Guard: { type: "mook", money: 30, gear: ["SMG"] },
    Crate: { type: "container", money: 10, gear: ["Shotgun", "Cyberarm"] },
    Stall: {
      type: "container",
      money: 100,
      system: shop({ pricePercent: 150, buyPercent: 50 }),
      gear: ["Tent"],
    },
  },
};

const loot = (actor, target, choices) => ({ actor, action: "loot", targets: [target], choices });

function totals({ fighters }) {
  const all = { money: 0 };
  for (const { system, items } of fighters.values()) {
    all.money += system.money;
    for (const item of items.filter(isGoods)) all[item.name] = (all[item.name] ?? 0) + quantityOf(item);
  }
  return all;
}

test("giving and looting never change the world's total of money or items, and Undo puts all back", async () => {
  let moves = 0;
  for (let seed = 1; seed <= 8; seed++) {
    const dice = seededDice(seed);
    const pick = (list) => list[dice.roll(list.length) - 1];
    const table = refereed(STREET);
    const [before, stored, cards] = [totals(table.arena), storedState(table.arena), []];
    for (let step = 0; step < 30; step++) {
      const [actor, target] = [0, 1].map(() => pick([...table.arena.fighters.values()]));
      const action = pick(["give", "loot"]);
      const items = [pick([...(action === "give" ? actor : target).items, { id: "gone" }]).id];
      const choices = pick([
        {},
        { items },
        { items, quantity: dice.roll(3) },
        { amount: dice.roll(200) - 20 },
      ]);
      const orders = [{ actor: actor.id, action, targets: [target.id], choices }];
      const { card } = await table.send({ kind: "act", orders, appeal: dice.roll(2) === 1 });
      if (card) cards.push(card);
      expect(totals(table.arena)).toEqual(before);
    }
    moves += cards.length;
    for (const card of cards.reverse()) expect((await table.undo(card)).refused).toBeNull();
    expect(storedState(table.arena)).toEqual(stored);
  }
  expect(moves).toBeGreaterThan(50);
});

test("of two players who take the same gun, one gets it with its bayonet and the other is told", async () => {
  const table = refereed(STREET);
  const replies = await Promise.all(
    ["Ada", "Bo"].map((by) => table.act(loot(by, "Goon", { items: ["Assault Rifle"], cash: true }), { by })),
  );
  expect(replies.map(({ refused }) => refused)).toEqual([
    null,
    "Goon does not have that, or has it no longer.",
  ]);
  const { items, system } = table.fighter("Ada");
  const rifle = items.find(({ name }) => name === "Assault Rifle");
  expect([system.money, items.filter((item) => item.system.host === rifle.id).length]).toEqual([820, 2]);
});

test("a player cannot rob the living, a shop or a friend, pay themselves, or give what they lack", async () => {
  const table = refereed(STREET);
  const before = storedState(table.arena);
  const give = (choices) => ({ actor: "Ada", action: "give", targets: ["Bo"], choices });
  for (const [order, reason] of [
    [loot("Ada", "Guard", {}), "has not fallen"],
    [loot("Ada", "Stall", {}), "is a shop"],
    [loot("Ada", "Bo", {}), "has not fallen"],
    [loot("Ada", "Goon", { items: ["Wolvers"] }), "is installed"],
    [loot("Ada", "Goon", { amount: 121 }), "does not have 121"],
    [{ actor: "Ada", action: "pay", choices: { amount: 5 } }, "GM"],
    [give({ amount: -5 }), "-5"],
    [give({ amount: 701 }), "needs 701 eb and has 700"],
    [give({ items: ["Synthcoke"], quantity: 4 }), "only 3"],
  ])
    expect((await table.act(order, { by: "Ada" })).refused).toMatch(reason);
  expect(storedState(table.arena)).toEqual(before);
});

test("a shop sells its stock at its own prices until it runs out, and buys with the cash that it has", () => {
  const game = red({ A: STREET.fighters.Ada, Stall: STREET.fighters.Stall });
  const there = { targets: ["Stall"] };
  game.do("buy", "", { item: "Tent", ...there });
  expect(game.refusal("buy", { item: "Tent", ...there })).toMatch("sold out");
  expect(game.refusal("sell", { item: "Heavy Pistol", ...there })).toMatch("does not have 300");
  game.do("sell", "", { item: "Synthcoke", quantity: 2, ...there });
  expect([game.report("A").money, game.report("Stall").money, game.report("Stall").goods]).toEqual([
    645,
    155,
    { Synthcoke: 2 },
  ]);
  game.do("buy", "", { item: "Metalgear (Body)", waived: true });
  expect(game.report("A")).toMatchObject({ money: -4355, sp: { body: 18 } });
});

test("loot lands once and whole, whichever write the GM's tab dies after", async () => {
  async function looted(diesAfter) {
    const { world, arena } = memoryWorld(STREET, loadedDice());
    const network = new Network(world);
    network.open("gm");
    await network.clock.runOut();
    const [referee, player] = [network.open("gm"), network.open("Ada")];
    await network.clock.runOut();
    Object.assign(referee, { writes: 0, diesAfter });
    void player.exchange.send(request({ kind: "act", orders: [loot("Ada", "Goon", {})] }));
    await network.clock.runOut();
    return {
      stored: storedState(arena),
      writes: referee.writes,
      money: arena.fighters.get("Ada").system.money,
    };
  }
  const calm = await looted(Infinity);
  expect([calm.money, calm.writes > 5]).toEqual([820, true]);
  for (let write = 1; write <= calm.writes; write++)
    expect((await looted(write)).stored).toEqual(calm.stored);
});

test("a long ledger keeps every line, and only a page of them as a list", () => {
  const game = red({ A: {} });
  for (let line = 0; line < 70; line++) game.do("adjust", "", { amount: 1 });
  expect(ledgerOf(game.fighter("A"), "money").map(({ balance }) => balance)).toEqual(
    Array.from({ length: 70 }, (_, i) => i + 1),
  );
  expect(game.fighter("A").system.ledgers.money.lines).toHaveLength(10);
});

test("every implant has a price and a source, and the 37 of format 1 learn what the packs say of them", () => {
  const implants = catalogueOf(RED).items.filter(isImplant);
  expect(
    implants.filter(({ system }) => !system.cost || !(system.source.page || system.source.book)),
  ).toEqual([]);
  const blank = ITEMS.cyberware.implant.initial;
  const learned = implants
    .map((item) => [
      migrated({ ...item, system: { ...item.system, implant: blank } }).system.implant,
      item.system.implant,
    ])
    .filter(([implant]) => implant.family !== "none");
  expect(learned).toHaveLength(37);
  for (const [implant, packed] of learned) expect(implant).toEqual(packed);
});
