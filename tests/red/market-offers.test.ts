import { describe, expect, test } from "vitest";
import { askingPrice, salePrice, waresOf } from "../../src/rules/red/features/trade/prices.ts";
import { fittingOffers, harvestable } from "../../src/rules/red/offers/chrome.ts";
import { handOverOffer } from "../../src/rules/red/offers/trade.ts";
import { say } from "../support/scenario.ts";
import { red } from "./support.ts";

const named = (fighter, name) => fighter.items.find((item) => item.name === name);

test("a Skill Chip that cost double also sells for double", () => {
  const game = red({ A: { money: 1000 } });
  game.do("buy", "", { goods: ["Skill Chip"], skill: "autofire" });
  const buyer = game.fighter("A");
  expect(buyer.system.money).toBe(0);
  expect(salePrice(game.arena, buyer, null, { item: named(buyer, "Skill Chip"), quantity: 1 })).toBe(1000);
});

test("a carried option asks where it goes only when there is a choice", () => {
  const hostsWith = (chrome) => {
    const game = red({ A: { money: 100, chrome } });
    game.do("buy", "", { goods: ["Chyron"] });
    const [install] = fittingOffers(game.arena, game.fighter("A"), named(game.fighter("A"), "Chyron"));
    return install.inputs.flatMap(({ options }) => options).length;
  };
  expect([hostsWith(["Cybereye"]), hostsWith(["Cybereye", "Cybereye"])]).toEqual([0, 2]);
});

describe("a paired option shows what installing it charges", () => {
  const start = () => red({ A: { money: 5000, chrome: ["Cybereye", "Cybereye"] } });
  const goods = ["Image Enhance"];

  test("in the shop", () => {
    const game = start();
    const price = (name) => askingPrice(waresOf(game.arena, null).find(({ item }) => item.name === name));
    expect([price("Image Enhance"), price("Targeting Scope")]).toEqual([1000, 500]);
    game.do("buy", "1 1", { goods, install: true });
    expect(game.report("A").money).toBe(4000);
  });

  test("when only one half is carried", () => {
    const game = start();
    game.do("buy", "", { goods });
    const [install] = fittingOffers(game.arena, game.fighter("A"), named(game.fighter("A"), goods[0]));
    expect(say(install.detail)).toBe("500 eb");
    game.do("install", "1 1", { item: goods[0] });
    expect(game.report("A").money).toBe(4000);
  });
});

test("whoever is no surgeon finds only the chips in a corpse", () => {
  const chrome = ["Neural Link", "Chipware Socket", "Pain Editor"];
  const game = red({ A: {}, B: { type: "mook", statuses: ["dead"], chrome } });
  expect(harvestable(game.fighter("A"), game.fighter("B")).map(({ name }) => name)).toEqual(["Pain Editor"]);
});

test("a drag to another sheet gives, but sells a player's thing to a shop", () => {
  const game = red({
    A: { player: true, gear: ["SMG"] },
    Goon: { type: "mook", gear: ["SMG"] },
    Stall: { type: "container", system: { use: "shop" } },
  });
  const drag = (from, to) =>
    handOverOffer(named(game.fighter(from), "SMG"), game.fighter(from), game.fighter(to)).action;
  expect([drag("A", "Goon"), drag("A", "Stall"), drag("Goon", "Stall")]).toEqual(["give", "sell", "give"]);
});
