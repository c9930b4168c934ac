import { describe, expect, test } from "vitest";
import { readAfter } from "../../src/referee/as-stored.ts";
import { copy } from "../../src/rules/core/data.ts";
import { fighter as flowFighter } from "../combat-flow/duel.ts";
import { foe, hero } from "../redmenace/skirmish.ts";
import { clumsyTable } from "../support/clumsy-table.ts";
import { storedState } from "../support/memory-world.ts";
import { begun, defences, hp, RANGE, shot } from "./fighters.ts";

const { Ada, Goon, Quick } = RANGE.fighters;
const PLUS_ONE = { modifiers: [{ label: "", value: 1 }] };
const always = (face) => ({ roll: (sides) => Math.min(face, sides) });

describe("Amend of a grenade", () => {
  async function blast() {
    const table = await begun(
      "red",
      {
        Ada: { at: [0, 0], gear: ["Grenade"], skills: { Athletics: 10 } },
        Near: { at: [12, 0] },
        Next: { at: [12, 2] },
        Far: { at: [40, 0] },
      },
      always(4),
    );
    const { card } = await table.act({
      actor: "Ada",
      action: "attack",
      item: "Grenade",
      point: { x: 12, y: 0 },
    });
    await table.answer(card, ["Near", "Next"]);
    return { table, amend: async () => (await table.amend(card, PLUS_ONE)).card.state };
  }

  test("catches nobody who has walked in or been copied since", async () => {
    const { table, amend } = await blast();
    await table.tracker(table.arena.walk(table.fighter("Far"), { x: 12, y: -2 }));
    table.arena.fighters.set("Twin", { ...copy(table.fighter("Far")), id: "Twin", name: "Twin" });
    const before = storedState(table.arena);
    expect([await amend(), storedState(table.arena)]).toEqual(["applied", before]);
    expect(JSON.stringify(table.world.cards()[0].parts)).not.toMatch(/Far|Twin|edited/i);
  });

  test("keeps the rest of its list when one who was caught has been deleted", async () => {
    const { table, amend } = await blast();
    await table.remove("Near");
    expect([await amend(), hp(table, "Next")]).toEqual(["applied", 16]);
  });
});

test("an Amend that changes nothing writes nothing, whatever has been edited since", async () => {
  const table = await begun("red", { Ada, Goon }, always(5));
  const { card } = await table.act(shot("Ada", "Goon"));
  table.fighter("Goon").items[0].system.sp.body = 2;
  const before = storedState(table.arena);
  expect([(await table.amend(card, { range: 5 })).refused, storedState(table.arena)]).toEqual([null, before]);
});

test("a hit's card stays under 5 KB among 40 tokens", async () => {
  const crowd = Array.from({ length: 38 }, (_, i) => [`Extra ${i}`, { at: [100.25 + i, 100.75] }]);
  const fighters = {
    ...Object.fromEntries(crowd),
    Ada: { ...Ada, at: [0, 0] },
    Goon: { ...Goon, at: [4, 0] },
  };
  const table = clumsyTable({ ruleset: "red", fighters }, always(5));
  const { card } = await table.act(shot("Ada", "Goon"));
  const uuid = JSON.stringify(`Scene.${"s".repeat(16)}.Token.${"t".repeat(16)}.Actor.${"a".repeat(16)}`);
  expect(Buffer.byteLength(JSON.stringify(card).replaceAll(/"(Ada|Goon)"/g, uuid))).toBeLessThan(5000);
});

test("Undo charges a later action what it would have cost", async () => {
  const table = await begun("combat-flow", { Ada: flowFighter(), Bo: flowFighter() });
  const spent = () => [table.fighter("Ada").system.turn.action, table.fighter("Ada").system.turn.bonus];
  const { card } = await table.act({ actor: "Ada", action: "hustle" });
  table.fighter("Ada").statuses = ["inCover"];
  await table.send({
    kind: "act",
    orders: [{ actor: "Ada", action: "leaveCover", targets: [], choices: {} }],
    appeal: true,
  });
  expect((await table.undo(card)).refused).toBeNull();
  expect(spent()).toEqual([false, true]);
});

test("a turn card that stood through a step back, and is then undone, comes up again", async () => {
  const table = await begun("redmenace", { Ada: hero("Duelist"), Bo: foe("Defender") }, always(5));
  await table.next();
  const [start, { ap }] = [table.lastCard(), table.fighter("Bo").system];
  await table.act({ actor: "Bo", action: "use", item: "guard" });
  expect((await table.previous()).refused).toMatch("This card stands");
  await table.send({ kind: "undo", card: start.id, withLater: true });
  await table.next();
  expect(table.fighter("Bo").system.ap).toBe(ap);
});

describe("in a ruleset with its own schedule", () => {
  test("Undo of an old turn's card takes the later rounds with it", async () => {
    const table = await begun("xyberpunk", { Ada: {}, Bo: { wounds: 1, statuses: ["stunned"] } }, always(2));
    const before = storedState(table.arena);
    const { card } = await table.next();
    await table.next();
    expect((await table.undo(card)).later).toBe(1);
    await table.send({ kind: "undo", card: card.id, withLater: true });
    expect([table.turn(), storedState(table.arena)]).toEqual(["1 Ada", before]);
  });

  test("a step back drops a step that the GM holds, and goes no further", async () => {
    const table = await begun("xyberpunk", { Ada: {}, Bo: {}, Cy: { wounds: 16 } }, always(10));
    table.world.hand.hold = "all";
    await table.next();
    const { card } = await table.next();
    await table.previous();
    expect([card.state, table.world.card(card.id).state, table.turn()]).toEqual(["held", "undone", "1 Bo"]);
  });

  test("a step back passes over someone who has been deleted", async () => {
    const table = await begun("xyberpunk", { Ada: {}, Bo: {}, Cy: {} });
    await table.next();
    await table.next();
    await table.remove("Bo");
    await table.previous();
    expect(table.turn()).toBe("1 Ada");
  });

  test("Undo of a volley takes back one victim's save, though another would now have had that turn", async () => {
    let face = 1;
    const table = await begun("xyberpunk", { Ada: {}, Bo: {}, Cy: { wounds: 12 } }, { roll: () => face });
    const before = storedState(table.arena);
    const damage = (actor, amount) => ({ actor, action: "damage", targets: [], choices: { amount } });
    const { card } = await table.send({ kind: "act", orders: [damage("Bo", 99), damage("Cy", 4)] });
    face = 10;
    await table.next();
    expect([table.turn(), table.fighter("Cy").statuses]).toEqual(["1 Cy", expect.arrayContaining(["dead"])]);
    await table.undo(card);
    expect([table.turn(), storedState(table.arena)]).toEqual(["1 Cy", before]);
  });

  test("stepping back out of the passes names an attack that was made in them", async () => {
    const fighters = { Kay: { gear: ["Sword"] }, Foe: { hp: 500, defence: "never" } };
    const table = clumsyTable({ ruleset: "steel-and-chaos", fighters }, always(9));
    await table.begin();
    await table.next();
    await table.act({ actor: "Kay", action: "declare" });
    await table.next();
    const [actor, target] = table.arena.fight.order;
    expect((await table.act({ actor, action: "attack", targets: [target], range: 1 })).refused).toBeNull();
    expect((await table.previous()).refused).toMatch("cannot step back yet");
  });
});

test("Undo of a healing takes back a shot at someone who has been deleted since", async () => {
  const fighters = { Ada: flowFighter({ hp: 0, gear: ["Revolver"] }), Bo: flowFighter(), Cy: flowFighter() };
  const table = await begun("combat-flow", fighters, always(5));
  const { card } = await table.act({ actor: "Ada", action: "heal", choices: { amount: 5 } });
  const fired = await table.act({
    actor: "Ada",
    action: "attack",
    item: "Revolver",
    targets: ["Bo"],
    range: 5,
  });
  expect(fired.refused).toBeNull();
  await table.remove("Bo");
  expect((await table.undo(card)).later).toBe(1);
});

test("a question that Amend has reopened counts from when it is answered", async () => {
  const table = await begun("red", { Ada, Quick, Twin: Quick }, always(5));
  const { card } = await table.act(shot("Ada", "Quick"));
  await table.answer(card, defences(card).stand);
  await table.amend(card, { targets: ["Twin"], range: 5 });
  const hurt = await table.act({ actor: "Twin", action: "damage", choices: { amount: 15 } });
  await table.answer(card, defences(card).stand);
  const before = [storedState(table.arena), table.world.card(hurt.card.id)];
  await table.amend(card, { range: 5, ...PLUS_ONE });
  expect([storedState(table.arena), table.world.card(hurt.card.id)]).toEqual(before);
});

test("Amend of a killing keeps the damage dice of a later shot, though armor stops it", async () => {
  let faces = { 6: 6, 10: 9 };
  const fighters = { Ada: { from: "Marlo Quill" }, Bo: { from: "Ines Tarrow", wounds: 12 } };
  const table = await begun("xyberpunk", fighters, { roll: (sides) => faces[sides] });
  const fire = () =>
    table.act({ actor: "Ada", action: "attack", item: "10mm Pistol", targets: ["Bo"], range: 2 });
  const [first, second] = [await fire(), await fire()];
  const hasDamageDice = () => table.world.card(second.card.id).parts[0].dice.some(({ sides }) => sides === 6);
  expect(hasDamageDice()).toBe(false);
  faces = { 6: 1, 10: 3 };
  await table.amend(first.card, { range: 2, modifiers: [{ label: "", value: -20 }] });
  expect([hasDamageDice(), hp(table, "Bo")]).toEqual([true, 28]);
});

test("what a replay removes is recorded without the harm that has been undone", () => {
  const actor = { system: { hp: { value: 1, max: 5 } } };
  const stored = { item: { system: { rez: { value: 1 } } }, fighter: { ...actor, documents: { actor } } };
  const field = (item, path, after) => ({ kind: "field", subject: "Net", item, path, before: 1, after });
  const read = readAfter(
    [field("Wisp", "rez.value", 11), field(null, "hp.value", 5)],
    ({ kind }) => stored[kind],
  );
  const whole = { system: { hp: { value: 5, max: 5 } } };
  expect(read({ kind: "item", subject: "Net", item: "Wisp" })).toEqual({ system: { rez: { value: 11 } } });
  expect(read({ kind: "fighter", subject: "Net" })).toEqual({ ...whole, documents: { actor: whole } });
});
