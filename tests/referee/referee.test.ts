import { describe, expect, test } from "vitest";
import { playAlone } from "../../src/referee/alone.ts";
import { LIMITS } from "../../src/referee/request.ts";
import { refereed, request, storedState } from "../support/memory-world.ts";
import { say } from "../support/scenario.ts";
import { condition, defences, RANGE, rounds, shot } from "./fighters.ts";

describe("one request at a time", () => {
  test("two quick shots of 12 and 11 against SP 11 leave 38 HP and SP 9", async () => {
    const table = refereed(RANGE);
    await Promise.all([
      table.act(shot("Ada", "Goon"), { by: "Ada", dice: [5, 4, 4, 4] }),
      table.act(shot("Bo", "Goon"), { by: "Bo", dice: [5, 4, 4, 3] }),
    ]);
    expect(condition(table, "Goon")).toEqual({ hp: 38, sp: 9 });
  });

  test("a repeated request is played once", async () => {
    const table = refereed(RANGE);
    table.world.dice.faces.push(5, 5, 5, 5);
    const once = request({ kind: "act", orders: [shot("Ada", "Goon")] });
    const replies = await Promise.all([table.referee.submit(once, "Ada"), table.referee.submit(once, "Ada")]);
    expect(replies).toEqual([{ card: once.id }, { card: once.id }]);
    expect([rounds(table, "Ada"), condition(table, "Goon").hp]).toEqual([7, 36]);
  });

  test("an error in one request does not stop the next", async () => {
    const table = refereed(RANGE);
    const before = storedState(table.arena);
    await expect(table.act(shot("Ada", "Goon"), { dice: [5] })).rejects.toThrow("No scripted face");
    expect(storedState(table.arena)).toEqual(before);
    expect((await table.act(shot("Ada", "Goon"), { dice: [5, 5, 5, 5] })).card.state).toBe("applied");
  });

  test("a value that moves under a write leaves a conflict that shows it, and Undo takes back the rest", async () => {
    const table = refereed(RANGE);
    const { save } = table.world;
    table.world.save = async (card) => {
      if (card.state === "applying" && card.writing.then === "applied")
        table.fighter("Goon").system.hp.value = 25;
      await save(card);
    };
    const { card } = await table.act(shot("Ada", "Goon"), { dice: [5, 5, 5, 5] });
    expect(card).toMatchObject({ state: "conflict", missed: [{ subject: "Goon", path: "hp.value" }] });
    expect(condition(table, "Goon")).toEqual({ hp: 25, sp: 10 });
    await table.undo(card);
    expect([condition(table, "Goon"), rounds(table, "Ada")]).toEqual([{ hp: 25, sp: 11 }, 8]);
  });

  test("what an effect adds to a stored number is never saved back", async () => {
    const table = refereed(RANGE);
    const { situation } = table.world;
    table.world.situation = (...args) => {
      const fighters = structuredClone(table.arena.fighters);
      fighters.get("Goon").system.hp.value -= 10;
      return { ...situation(...args), fighters };
    };
    await table.act(shot("Ada", "Goon"), { dice: [5, 5, 5, 5] });
    expect(condition(table, "Goon").hp).toBe(36);
  });
});

describe("a prompt", () => {
  async function waiting() {
    const table = refereed(RANGE);
    const { card } = await table.act(shot("Ada", "Quick"), { by: "Ada" });
    return { table, card, ...defences(card) };
  }

  test("spends the attack, rolls nothing, and is answered on the same card against the defender as they are then", async () => {
    const { table, card, stand } = await waiting();
    expect([card.state, card.parts[0].dice, rounds(table, "Ada")]).toEqual(["waiting", [], 7]);
    await table.act({ actor: "Quick", action: "damage", choices: { amount: 15 } });
    const hurt = condition(table, "Quick");
    const answered = await table.answer(card, stand, { by: "Quick", dice: [5, 5, 5, 5] });
    expect([answered.card.id, answered.card.state]).toEqual([card.id, "applied"]);
    expect(condition(table, "Quick").hp).toBe(hurt.hp - (15 - hurt.sp));
  });

  test("takes only its first answer", async () => {
    const { table, card, stand, dodge } = await waiting();
    const both = [table.answer(card, stand, { by: "Quick", dice: [5, 5, 5, 5] }), table.answer(card, dodge)];
    expect((await Promise.all(both)).map(({ refused }) => refused)).toEqual([
      null,
      "That has been settled already.",
    ]);
  });

  test("takes only what it offers", async () => {
    const { table, card, stand, dodge } = await waiting();
    for (const picks of [["teleport"], [], [stand, dodge]]) {
      expect((await table.answer(card, picks)).refused).toMatch("not one of the answers");
    }
  });

  test("can be cancelled by its sender alone, which refunds the attack", async () => {
    const { table, card } = await waiting();
    expect((await table.send({ kind: "cancel", card: card.id }, { by: "Quick" })).refused).toMatch(
      "Only its sender",
    );
    expect((await table.send({ kind: "cancel", card: card.id }, { by: "Ada" })).card.state).toBe("undone");
    expect(rounds(table, "Ada")).toBe(8);
  });

  test("is not for another player to answer", async () => {
    const { table, card, stand } = await waiting();
    expect((await table.answer(card, stand, { by: "Ada" })).refused).toBe("You do not own Quick.");
  });
});

describe("a player", () => {
  test("cannot act for, or declare a defence for, someone else's actor", async () => {
    const table = refereed(RANGE);
    expect((await table.act(shot("Bo", "Goon"), { by: "Ada" })).refused).toBe("You do not own Bo.");
    const reactions = [{ fighter: "Quick", choice: "dodge" }];
    expect((await table.act(shot("Ada", "Quick", { reactions }), { by: "Ada" })).refused).toBe(
      "You do not own Quick.",
    );
  });

  test("cannot undo, amend, judge, fire a volley or raise a turn event", async () => {
    const table = refereed(RANGE);
    await table.tracker(table.arena.startFight(["Ada", "Goon"]));
    const { card } = await table.act(shot("Ada", "Goon"), { by: "Ada", dice: [5, 5, 5, 5] });
    for (const wish of [
      { kind: "undo", card: card.id },
      { kind: "amend", card: card.id, range: 1 },
      { kind: "judge", card: card.id, allow: true },
      { kind: "act", orders: [shot("Ada", "Goon"), shot("Ada", "Goon")] },
      { kind: "event", fight: "fight", event: { kind: "turnStart", round: 9, fighter: "Ada" } },
    ]) {
      expect((await table.send(wish, { by: "Ada" })).refused).toBe("Only the GM can do that.");
    }
  });

  test("cannot take back a shot once its dice are seen", async () => {
    const table = refereed(RANGE);
    const { card } = await table.act(shot("Ada", "Goon"), { by: "Ada", dice: [1, 9] });
    expect((await table.send({ kind: "cancel", card: card.id }, { by: "Ada" })).refused).toMatch(
      "before a die is rolled",
    );
  });

  test("rolls initiative once", async () => {
    const table = refereed(RANGE);
    const [event] = table.arena.rollInitiative(["Ada"]);
    const roll = (dice) => table.send({ kind: "event", fight: "fight", event }, { by: "Ada", dice });
    expect((await roll([3])).refused).toBeNull();
    expect((await roll([])).refused).toMatch("has rolled initiative already");
  });

  test("cannot waive a limit, but can ask, and the GM allows it in one click", async () => {
    const table = refereed(RANGE);
    await table.tracker(table.arena.startFight(["Goon", "Ada"]));
    const forged = await table.act(shot("Ada", "Goon", { waived: true, byGm: true, volley: true }), {
      by: "Ada",
    });
    expect(forged.refusal).toMatchObject({ remedy: "waiver" });

    const asked = await table.send(
      { kind: "act", orders: [shot("Ada", "Goon")], appeal: true },
      { by: "Ada" },
    );
    expect([asked.card.state, rounds(table, "Ada")]).toEqual(["asking", 8]);
    const allowed = await table.send(
      { kind: "judge", card: asked.card.id, allow: true },
      { dice: [5, 5, 5, 5] },
    );
    expect(allowed.text).toContain("The GM allowed it: It is not Ada’s turn.");
    expect([allowed.card.id, condition(table, "Goon").hp]).toEqual([asked.card.id, 36]);
  });
});

describe("limits", () => {
  const many = (count) => Array.from({ length: count }, (_, i) => `Goon ${i}`);

  test.each([
    ["too many targets", { targets: many(LIMITS.targets + 1) }, "too much in “targets”. The limit is 50"],
    ["an oversized request", { choices: Object.fromEntries(many(9000).map((key) => [key, 1])) }, "too large"],
    ["a negative range", { range: -1 }, "“range” cannot be -1"],
    ["a huge modifier", { modifiers: [{ label: "", value: 1e9 }] }, "“value” cannot be 1000000000"],
    ["a target who is gone", { targets: ["Nobody"] }, "no longer there"],
  ])("%s is refused by name", async (_, more, message) => {
    expect((await refereed(RANGE).act(shot("Ada", "Goon", more))).refused).toContain(message);
  });

  test.each([[null], ["shoot"], [{ id: "short" }], [[]]])("%j is no request", async (input) => {
    expect(say((await refereed(RANGE).referee.submit(input, "Ada")).refusal.reason)).toMatch(
      "cannot be read",
    );
  });

  test("a flood from one player is refused until it has passed, and troubles nobody else", async () => {
    const table = refereed(RANGE);
    const poke = async (by) => (await table.act(shot(by, "Nobody"), { by })).refused;
    for (let i = 0; i < LIMITS.requestsPerTenSeconds; i++)
      expect(await poke("Ada")).toMatch("no longer there");
    expect(await poke("Ada")).toMatch("Too many requests");
    expect(await poke("Bo")).toMatch("no longer there");
    table.arena.now += 10_000;
    expect(await poke("Ada")).toMatch("no longer there");
  });
});

describe("turn events", () => {
  test("post no card when nothing happens, and come up once when the tracker steps back and forward", async () => {
    const table = refereed({
      ...RANGE,
      fighters: { ...RANGE.fighters, Goon: { hp: 0, system: { defence: "never" } } },
    });
    await table.tracker(table.arena.startFight(["Ada", "Goon"]));
    expect(table.cards.size).toBe(0);
    await table.tracker(table.arena.nextTurn(), { dice: [2] });
    await table.tracker([
      { kind: "turnEnd", round: 1, fighter: "Ada" },
      { kind: "turnStart", round: 1, fighter: "Goon" },
    ]);
    expect(table.cards.size).toBe(1);
  });
});

describe("a volley", () => {
  test("is one card with one Undo, on which an attacker who cannot fire says why", async () => {
    const fighters = { ...RANGE.fighters, Cy: { gear: [{ name: "Heavy Pistol", loaded: 0 }] } };
    const table = refereed({ ...RANGE, fighters });
    const before = storedState(table.arena);
    const orders = ["Ada", "Cy", "Bo"].map((name) => shot(name, "Goon"));
    const { card } = await table.send({ kind: "act", orders }, { dice: [5, 4, 4, 4, 5, 4, 4, 3] });
    expect(card.parts.map(({ dice }) => dice.length)).toEqual([4, 0, 4]);
    expect(say(card.parts[1].title)).toBe("Holds fire");
    expect(condition(table, "Goon")).toEqual({ hp: 38, sp: 9 });
    await table.undo(card);
    expect(storedState(table.arena)).toEqual(before);
  });
});

describe("with no GM", () => {
  async function alone(table, order, dice = []) {
    table.world.dice.faces.push(...dice);
    const reply = await playAlone(
      table.world,
      request({ kind: "act", orders: [{ targets: [], ...order }] }),
      "Ada",
    );
    return table.cards.get(reply.card);
  }

  test("an attack is rolled and shown, and nothing is spent", async () => {
    const table = refereed(RANGE);
    const before = storedState(table.arena);
    expect((await alone(table, shot("Ada", "Goon"), [5, 5, 5, 5])).state).toBe("unapplied");
    expect(storedState(table.arena)).toEqual(before);
  });

  test("owners still reload and heal their own actors", async () => {
    const table = refereed({
      ruleset: "red",
      fighters: { Ada: { hp: 10, gear: [{ name: "Heavy Pistol", loaded: 1 }] } },
    });
    await alone(table, { actor: "Ada", action: "reload", item: "Heavy Pistol", choices: {} });
    await alone(table, { actor: "Ada", action: "heal", choices: { amount: 7 } });
    expect([rounds(table, "Ada"), table.fighter("Ada").system.hp.value]).toEqual([8, 17]);
  });
});
