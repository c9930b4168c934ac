import { describe, expect, test } from "vitest";
import { isForGmOnly, maskCard } from "../../src/referee/secrets.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { seededDice } from "../../src/simulation/dice.ts";
import { storedState } from "../support/memory-world.ts";
import { chooser, randomOrder, sampleFight } from "../support/random-fights.ts";
import { sayLine } from "../support/scenario.ts";
import { begun, condition, hp, RANGE, rounds, shot } from "./fighters.ts";
import { amend, keyOf, readBy, tableWith } from "./hand.ts";

const HIT = [5, 5, 5, 5];

const apply = (table, { id }, options) => table.send({ kind: "apply", card: id }, options);
const injuries = ({ fighter }, id) =>
  fighter(id).items.flatMap(({ type, name }) => (type === "injury" ? name : []));

describe("holding", () => {
  test("harm to a player's character is the GM's alone until it is applied, once; harm to an NPC is not held", async () => {
    const table = tableWith({ hold: "harm" });
    expect((await table.act(shot("Ada", "Goon"), { dice: HIT })).card.state).toBe("applied");
    const before = storedState(table.arena);
    const { card } = await table.act(shot("Ada", "Bo"), { by: "Ada", dice: HIT });
    expect([card.state, isForGmOnly(card), readBy("Bo", card)]).toEqual(["held", true, ""]);
    expect(storedState(table.arena)).toEqual(before);

    await table.takeSeat();
    expect((await apply(table, card, { by: "Ada" })).refused).toMatch(/GM/);
    expect(isForGmOnly((await apply(table, card)).card)).toBe(false);
    expect((await apply(table, card)).refused).not.toBeNull();
    expect([hp(table, "Bo"), rounds(table, "Ada")]).toEqual([25, 6]);
    await table.undo(card);
    expect(storedState(table.arena)).toEqual(before);
  });

  test("a held card meets the armor that another has worn down, and a dropped one stays secret", async () => {
    const table = tableWith({ hold: "all" });
    const cards = [];
    for (const name of ["Ada", "Bo", "Bo"])
      cards.push((await table.act(shot(name, "Goon"), { dice: HIT })).card);
    await apply(table, cards[0]);
    expect(table.cards.get(cards[1].id).parts[0].lines.map(sayLine).join()).toMatch(
      /again.*36 → 31|36 → 31.*again/s,
    );
    await apply(table, cards[1]);
    expect(isForGmOnly((await table.undo(cards[2])).card)).toBe(true);
    expect([condition(table, "Goon"), rounds(table, "Bo")]).toEqual([{ hp: 31, sp: 9 }, 7]);
  });

  test("a held card says that it has become impossible, until that is put right", async () => {
    const table = tableWith({ hold: "all" });
    table.fighter("Ada").items[0].system.loaded = 1;
    const fire = async () => (await table.act(shot("Ada", "Goon"), { dice: HIT })).card;
    const [first, second] = [await fire(), await fire()];
    const told = () => table.cards.get(second.id).parts[0].lines.map(sayLine).join();
    await apply(table, first);
    expect(told()).toMatch("cannot be applied");
    await table.undo(first);
    expect(told()).not.toMatch("cannot be applied");
    expect((await apply(table, second)).card.state).toBe("applied");
  });

  test("a shot that asks about a dodge writes nothing until its one Apply", async () => {
    const table = tableWith({ hold: "harm" });
    const before = storedState(table.arena);
    const { card } = await table.act(shot("Ada", "Quick"));
    expect([card.state, isForGmOnly(card)]).toEqual(["waiting", false]);
    const answered = await table.answer(card, "dodge", { by: "Quick", dice: [9, 2, 5, 5, 5] });
    expect([answered.card.state, storedState(table.arena)]).toEqual(["held", before]);
    await apply(table, card);
    expect([condition(table, "Quick"), rounds(table, "Ada")]).toEqual([{ hp: 36, sp: 10 }, 7]);
  });

  test("what has become impossible is refused, and stays held", async () => {
    const table = tableWith({ hold: "all" });
    const { card } = await table.act(shot("Ada", "Goon"), { dice: HIT });
    table.fighter("Ada").items.find(({ type }) => type === "weapon").system.loaded = 0;
    expect((await apply(table, card)).refused).toMatch(/Heavy Pistol/);
    expect([table.cards.get(card.id).state, hp(table, "Goon")]).toEqual(["held", 40]);
  });

  test("the victim's turn waits for the held shot, and then has its Death Save", async () => {
    const table = await begun("red", { Ada: RANGE.fighters.Ada, Bo: { player: true, hp: 5 } });
    table.world.hand.hold = "harm";
    const { card } = await table.act(shot("Ada", "Bo"), { dice: HIT });
    await table.next();
    await apply(table, card);
    expect(table.world.cards().at(-1)).toMatchObject({
      state: "waiting",
      event: { kind: "turnStart", fighter: "Bo" },
    });
  });
});

test("an action that is still held from an earlier round comes before its fighter's next", async () => {
  const table = await begun("red", { Ada: RANGE.fighters.Ada, Goon: RANGE.fighters.Goon });
  table.world.hand.hold = "all";
  const { card } = await table.act(shot("Ada", "Goon"), { dice: HIT });
  await table.next();
  await table.next();
  expect((await table.act(shot("Ada", "Goon"))).refused).toMatch(/apply or drop/);
  expect((await apply(table, card)).card.state).toBe("applied");
  expect((await table.act(shot("Ada", "Goon"), { dice: HIT })).card.state).toBe("held");
});

test("a failed Death Save is held, and amending the shot that led to it does not write it", async () => {
  const table = await begun("red", { Ada: RANGE.fighters.Ada, Bo: { player: true, hp: 5 } });
  const { card } = await table.act(shot("Ada", "Bo"), { dice: HIT });
  await table.next();
  table.world.hand.hold = "harm";
  const save = table.lastCard();
  const answered = await table.answer(save, save.parts[0].prompt.questions[0].fallback, { dice: [10] });
  expect(answered.card.state).toBe("held");
  expect((await amend(table, card, { part: 0, dice: [{ die: 1, face: 4 }] })).refused).toBeNull();
  expect(table.fighter("Bo").statuses).not.toContain("dead");
  await apply(table, save);
  expect(table.fighter("Bo").statuses).toContain("dead");
});

test("Xyberpunk's tracker waits for a held death save, and can step back over it once it is applied", async () => {
  const table = await begun("xyberpunk", { Ada: {}, Bo: { player: true, wounds: 14 }, Cy: {} });
  table.world.hand.hold = "harm";
  const { card } = await table.next({ dice: [10] });
  expect([card.state, table.turn()]).toEqual(["held", "1 Ada"]);
  expect((await table.next()).refused).toMatch(/held card/);
  await apply(table, card);
  expect(table.fighter("Bo").statuses).toContain("dead");
  expect(table.turn()).not.toBe("1 Ada");
  await table.previous();
  expect([table.turn(), table.fighter("Bo").statuses]).toEqual(["1 Ada", []]);
});

describe("Amend", () => {
  test("a die that is made to explode takes nobody else's, and an impossible face is refused", async () => {
    const table = tableWith({});
    const { card } = await table.act(shot("Ada", "Quick"));
    await table.answer(card, "dodge", { dice: [9, 2, 5, 5, 5] });
    expect((await amend(table, card, { part: 0, dice: [{ die: 2, face: 7 }] })).refused).toMatch(
      /d6 has no face 7/,
    );
    table.world.dice.faces.push(4);
    const { card: amended } = await amend(table, card, { part: 0, dice: [{ die: 0, face: 10 }] });
    expect(amended.parts[0].dice.map(({ face }) => face)).toEqual([10, 4, 2, 5, 5, 5]);
  });

  test("changes the damage and the injury, and hands them back to the rules", async () => {
    const table = tableWith({});
    const { card } = await table.act(shot("Ada", "Goon"), { dice: [5, 6, 6, 3, 3, 3] });
    const [damage, injury] = ["damage", "injury"].map((kind) => keyOf(card.parts[0], kind));
    const rule = (key, value) => amend(table, card, { part: 0, rulings: [{ key, value }] });
    const state = () => [hp(table, "Goon"), injuries(table, "Goon")];
    const rolled = state();
    await rule(injury, "none");
    expect(state()).toEqual([36, []]);
    await rule(damage, 20);
    await rule(injury, "broken-leg");
    expect(state()).toEqual([26, ["Broken Leg"]]);
    expect((await rule(injury, "hiccups")).refused).toMatch(/hiccups/);
    expect((await rule(damage, -1)).refused).toMatch(/whole number/);
    await rule(damage, null);
    await rule(injury, null);
    expect(state()).toEqual(rolled);
  });

  test("turns one shot of a volley into a miss and leaves the other its dice, in secret if the GM likes", async () => {
    const table = tableWith({ showsAmendments: false });
    const orders = [shot("Ada", "Goon"), shot("Ada", "Goon")];
    const { card } = await table.send({ kind: "act", orders }, { dice: [5, 5, 5, 5, 5, 4, 4, 4] });
    table.world.dice.faces.push(9);
    const amended = await amend(table, card, { part: 0, dice: [{ die: 0, face: 1 }] });
    expect(condition(table, "Goon")).toEqual({ hp: 39, sp: 10 });
    expect(amended.text).toMatch(/Amended/);
    expect(readBy("Ada", amended.card)).not.toMatch(/mend/);
  });

  test("a held card stays held", async () => {
    const table = tableWith({ hold: "all" });
    const { card } = await table.act(shot("Ada", "Goon"), { dice: HIT });
    await amend(table, card, { part: 0, dice: [{ die: 1, face: 3 }] });
    expect(hp(table, "Goon")).toBe(40);
    expect(readBy("Ada", (await apply(table, card)).card)).toMatch(/Amended/);
    expect(hp(table, "Goon")).toBe(38);
  });
});

describe.each(RULESETS)("in $id", (ruleset) => {
  test("the GM can amend a hit's damage", async () => {
    const table = tableWith({}, sampleFight(ruleset), seededDice(3));
    const random = chooser(3);
    let card;
    while (!card?.parts[0].lines.some(({ damage }) => damage) || !keyOf(card.parts[0], "damage")) {
      const order = randomOrder(table.arena, table.fighter("Fighter 3"), random);
      ({ card } =
        order.action === "damage" ? {} : await table.send({ kind: "act", orders: [order], appeal: true }));
    }
    const amended = await amend(table, card, {
      part: 0,
      rulings: [{ key: keyOf(card.parts[0], "damage"), value: 77 }],
    });
    expect(amended.card.parts[0].lines.map(({ damage }) => damage)).toContain(77);
  });
});

test("players read the damage of a burning NPC, and the GM can amend it", async () => {
  const table = await begun("red", { Goon: RANGE.fighters.Goon, Ada: RANGE.fighters.Ada });
  await table.act({ actor: "Goon", action: "hazard", choices: { hazard: "mildFire" } });
  await table.next();
  const burn = [...table.cards.values()].findLast(({ event }) => event?.kind === "turnEnd");
  const { lines } = maskCard(burn, { isGm: false, owns: (id) => id === "Ada" }).parts[0];
  expect(lines.flatMap(({ damage }) => damage ?? [])).toEqual([2]);
  await amend(table, burn, { part: 0, rulings: [{ key: keyOf(burn.parts[0], "damage"), value: 7 }] });
  expect(hp(table, "Goon")).toBe(33);
});
