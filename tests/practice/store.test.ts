import { describe, expect, test } from "vitest";
import { authorise } from "../../tools/practice/server/permissions.ts";
import { type Operation, USER_IDS } from "../../tools/practice/shared/protocol.ts";
import { applyDelta, applyOperation } from "../../tools/practice/shared/store.ts";

const { gm, player1, player2 } = USER_IDS;

function world() {
  const vest = { _id: "vest", system: { sp: 11, tags: ["soft", "worn"] } };
  const token = (_id: string, actorId: string) => ({ _id, actorId, delta: {} });
  return {
    users: [{ _id: player1, name: "Player 1" }],
    actors: [
      { _id: "goon", system: { hp: 20, body: 5 }, items: [vest] },
      { _id: "solo", ownership: { [player1]: 3 }, items: [structuredClone(vest)] },
    ],
    scenes: [{ _id: "map", tokens: [token("one", "goon"), token("two", "goon"), token("mine", "solo")] }],
    messages: [{ _id: "card", author: gm }],
    combats: [{ _id: "fight" }],
  };
}

function write(what: string, parentUuid: string | null, ...entries: object[]) {
  const [action, documentName] = what.split(" ");
  return { action, documentName, parentUuid, entries, options: {} } as Operation;
}

function goon(documents: ReturnType<typeof world>, index: number) {
  return applyDelta(documents.actors[0]!, documents.scenes[0]!.tokens[index]!.delta);
}

describe("an unlinked token", () => {
  const ONE = "Scene.map.Token.one";

  test("takes damage alone, and still inherits what it has not changed", () => {
    const documents = world();
    applyOperation(documents, write("update Actor", ONE, { _id: "goon", system: { hp: 3 } }));
    applyOperation(documents, write("update Actor", null, { _id: "goon", system: { hp: 25, body: 6 } }));
    expect(goon(documents, 0).system).toEqual({ hp: 3, body: 6 });
    expect(goon(documents, 1).system).toEqual({ hp: 25, body: 6 });
  });

  test("wears its own copy of an item, and a list is replaced whole", () => {
    const documents = world();
    applyOperation(
      documents,
      write("update Item", `${ONE}.Actor.goon`, { _id: "vest", system: { tags: ["torn"] } }),
    );
    expect(goon(documents, 0).items).toEqual([{ _id: "vest", system: { sp: 11, tags: ["torn"] } }]);
    expect(goon(documents, 1).items).toEqual(world().actors[0]!.items);
  });

  test("can lose an inherited item and get it back under the same id", () => {
    const documents = world();
    applyOperation(documents, write("delete Item", `${ONE}.Actor.goon`, { _id: "vest" }));
    expect(goon(documents, 0).items).toEqual([]);
    applyOperation(documents, write("create Item", `${ONE}.Actor.goon`, { _id: "vest", system: { sp: 4 } }));
    expect(goon(documents, 0).items).toEqual([{ _id: "vest", system: { sp: 4 } }]);
  });
});

test.each([
  [
    write("update Item", "Actor.goon", { _id: "vest", name: "Rag" }, { _id: "gone" }),
    'Item "gone" does not exist',
  ],
  [write("create Item", "Actor.goon", { _id: "new" }, { _id: "vest" }), "[vest] already exists"],
])("a write with one bad entry changes nothing (%#)", (operation, reason) => {
  const documents = world();
  expect(() => applyOperation(documents, operation)).toThrow(reason);
  expect(documents).toEqual(world());
});

describe("a player", () => {
  test.each([
    ["edit their actor", write("update Actor", null, { _id: "solo" })],
    ["give it an item", write("create Item", "Actor.solo", { _id: "gun" })],
    ["move its token", write("update Token", "Scene.map", { _id: "mine", x: 1 })],
    ["post as themselves", write("create ChatMessage", null, { _id: "new", author: player1 })],
  ])("may %s, which another player may not", (_what, operation) => {
    expect(() => authorise(world(), operation, player1)).not.toThrow();
    expect(() => authorise(world(), operation, player2)).toThrow("lacks permission");
  });

  test.each([
    ["hurt a goon", write("update Actor", "Scene.map.Token.one", { _id: "goon" })],
    ["wear down its armor", write("update Item", "Scene.map.Token.one.Actor.goon", { _id: "vest" })],
    ["give their actor away", write("update Actor", null, { _id: "solo", ownership: {} })],
    ["edit the GM's card", write("update ChatMessage", null, { _id: "card", author: player1 })],
    ["post as the GM", write("create ChatMessage", null, { _id: "new", author: gm })],
    ["flag the combat", write("update Combat", null, { _id: "fight", flags: {} })],
  ])("may not %s, which the GM may", (_what, operation) => {
    expect(() => authorise(world(), operation, player1)).toThrow("Player 1 lacks permission");
    expect(() => authorise(world(), operation, gm)).not.toThrow();
  });
});
