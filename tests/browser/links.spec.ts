import { expect, test, type Seat } from "./support/table.ts";

const squareOf = (seat: Seat, name: string) =>
  seat.page.evaluate((name) => {
    const { x, y } = canvas.scene.tokens.getName(name)._source;
    return [x, y].map((pixels) => pixels / canvas.scene.grid.size);
  }, name);

/** Acts as a token's actor, and gives the key of the refusal if there is one. */
const act = (seat: Seat, name: string, action: string, options = {}) =>
  seat.page.evaluate(
    async ({ name, action, options }) => {
      const reply = await canvas.scene.tokens.getName(name).actor.act(action, { quiet: true, ...options });
      return reply.refusal?.reason.key;
    },
    { name, action, options },
  );

const remove = (seat: Seat, name: string) =>
  seat.page.evaluate(async (name) => void (await canvas.scene.tokens.getName(name).delete()), name);

const duplicate = (seat: Seat, name: string, copy: string, [column, row]: number[]) =>
  seat.page.evaluate(
    async ({ name, copy, column, row }) => {
      const { size } = canvas.scene.grid;
      const data = {
        ...canvas.scene.tokens.getName(name).toObject(),
        name: copy,
        x: column * size,
        y: row * size,
      };
      await canvas.scene.createEmbeddedDocuments("Token", [data]);
    },
    { name, copy, column, row },
  );

test("links follow drags, and end with copied and deleted tokens", async ({ gm }) => {
  const ada = await gm.place({ type: "character", name: "Ada", square: [3, 3], owner: "player1" });
  const car = await gm.place({ type: "vehicle", name: "Car", square: [4, 3] });
  await gm.place({ type: "mook", name: "Goon", square: [3, 7] });

  await act(gm, "Ada", "getIn", { targets: [car] });
  await gm.drag("Car", [6, 4]);
  await expect.poll(() => squareOf(gm, "Ada")).toEqual([5, 4]);
  await gm.drag("Ada", [3, 6]);
  await expect.poll(() => squareOf(gm, "Car")).toEqual([4, 6]);
  await remove(gm, "Car");
  await expect.poll(async () => (await gm.actor("Ada")).system.seat.vehicle).toBe("");

  await gm.scriptDice([
    [10, 9],
    [10, 2],
  ]);
  await act(gm, "Goon", "grab", { targets: [ada] });
  await duplicate(gm, "Goon", "Twin", [12, 7]);
  expect(await act(gm, "Twin", "choke", { targets: [] })).toBe("red.refuse.holdsNobody");
  expect((await gm.actor("Ada")).statuses).toEqual(["grappled"]);
  await remove(gm, "Goon");
  await expect.poll(async () => (await gm.actor("Ada")).statuses).toEqual([]);
  await expect(gm.lastCard).toContainText("The grapple ends");

  // Ada's second token stands beside Twin, and her first is far out of reach.
  await duplicate(gm, "Ada", "Ada again", [11, 7]);
  await gm.select("Twin");
  await gm.target("Ada");
  expect(await act(gm, "Twin", "grab")).toBe("red.refuse.outOfReach");
  await gm.target("Ada again");
  await gm.scriptDice([
    [10, 2],
    [10, 9],
  ]);
  expect(await act(gm, "Twin", "grab")).toBeUndefined();

  // A combat that was left running on another scene has no say here.
  await gm.page.evaluate(async (ada) => {
    const scene = await Scene.create({ name: "Elsewhere" });
    const { id: actorId } = await fromUuid(ada);
    const rival = await Actor.create({ name: "Rival", type: "character" });
    const tokens = await scene.createEmbeddedDocuments(
      "Token",
      [rival.id, actorId].map((actorId) => ({ name: "There", actorId, actorLink: true })),
    );
    const combat = await Combat.create({ scene: scene.id });
    const lines = tokens.map(({ id, actorId }, i) => ({
      tokenId: id,
      actorId,
      sceneId: scene.id,
      initiative: 9 - i,
    }));
    await combat.createEmbeddedDocuments("Combatant", lines);
    await combat.startCombat();
  }, ada);
  await gm.select("Ada again");
  await gm.target("Twin");
  await gm.scriptDice([
    [10, 2],
    [10, 9],
  ]);
  expect(await act(gm, "Ada again", "grab")).toBeUndefined();
});

test("a player reads no hidden name, and the GM places a missed grenade", async ({ gm, player1 }) => {
  const ada = await gm.place({ type: "character", name: "Ada", square: [3, 3], owner: "player1" });
  await gm.place({ type: "mook", name: "SECRET", square: [4, 3], token: { hidden: true } });
  await gm.place({ type: "mook", name: "Goon", square: [14, 3] });
  await gm.place({ type: "cover", name: "Crate", square: [10, 3] });
  await gm.page.evaluate(async (ada) => {
    const item = {
      name: "Grenade",
      type: "ammo",
      system: { calibre: "grenade", damage: "1d6", quantity: 1 },
    };
    await (await fromUuid(ada)).createEmbeddedDocuments("Item", [item]);
  }, ada);

  await gm.scriptDice([
    [10, 2],
    [6, 4],
  ]);
  await act(player1, "Ada", "attack", { item: "Grenade", targets: [], point: { x: 21, y: 7 } });
  await player1.lastCard.getByRole("button", { name: "Confirm" }).click();
  await gm.lastCard.getByRole("button", { name: "Place it on the map" }).waitFor();
  await gm.lastCard.getByRole("button", { name: "Place it on the map" }).click();
  await gm.clickSquare([14, 4]);
  await expect.poll(async () => (await gm.actor("Goon")).system.hp.value).toBe(36);
  expect((await gm.actor("Crate")).system.hp.value).toBe(20);

  const before = await player1.cards.count();
  await act(gm, "SECRET", "damage", { targets: [], choices: { amount: 1 } });
  await gm.scriptDice([
    [10, 9],
    [10, 2],
  ]);
  await act(gm, "SECRET", "grab", { targets: [ada] });
  await expect(player1.lastCard).toContainText("Someone");
  await expect(player1.cards).toHaveCount(before + 1);

  await gm.startCombat(["Ada", "Goon", "SECRET"]);
  await gm.scriptDice([
    [10, 2],
    [10, 4],
    [10, 6],
  ]);
  await gm.page.evaluate(async () => {
    await canvas.scene.tokens.getName("Goon").combatant.update({ hidden: true });
    await game.combat.rollAll();
  });
  await expect(player1.lastCard).toContainText("Initiative");
  await expect(player1.lastCard).not.toContainText(/Goon|Someone/);
  const sheet = await player1.openSheet("Ada");
  await expect(sheet).toContainText("Someone");
  for (const part of [sheet, player1.tracker, player1.page.locator(".chat-log")])
    expect(await part.innerHTML()).not.toContain("SECRET");
});
