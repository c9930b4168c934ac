import { expect, test } from "./support/table.ts";

test("a turn that ends while the GM is away is played on their return, and stepping back takes it back", async ({
  gm,
  player1: player,
}) => {
  await gm.place({ type: "character", name: "Ada", square: [10, 2], owner: "player1" });
  await gm.place({ type: "mook", name: "Goon", square: [12, 2] });
  await gm.startCombat({ Ada: 15, Goon: 9 });
  await gm.page.evaluate(async () => {
    const actor = (name) => canvas.scene.tokens.getName(name).actor;
    await actor("Ada").act("hazard", { choices: { hazard: "mildFire" } });
    await actor("Goon").act("damage", { choices: { amount: 99 } });
  });
  const state = async () => [
    (await gm.actor("Ada")).system.hp.value,
    (await gm.actor("Goon")).system.deathSaves,
  ];

  const address = gm.page.url();
  await gm.page.goto("about:blank");
  await player.page.waitForFunction(() => !game.users.activeGM);
  await player.page.evaluate(() => game.combat.nextTurn().then(() => {}));
  await gm.page.goto(address);
  await gm.page.locator("body[data-ready]").waitFor();
  await expect.poll(state).toEqual([38, 1]);
  await expect(gm.lastCard).toContainText("Death Save");

  await gm.page.evaluate(() => game.combat.previousTurn().then(() => {}));
  expect(await state()).toEqual([40, 0]);

  await gm.page.evaluate(async () => {
    await game.combat.delete();
    await canvas.scene.tokens.getName("Goon").actor.update({ "system.wakesAt": game.time.worldTime + 60 });
    await canvas.scene.tokens.getName("Goon").actor.toggleStatusEffect("unconscious", { active: true });
    await game.time.advance(60);
  });
  await expect(gm.lastCard).toContainText("Time passes");
});

test("a ruleset with its own schedule steps back, survives a deletion and calls Foundry's hooks", async ({
  gm,
}) => {
  const names = ["Marlo Quill", "Dock Rat", "Door Breaker"];
  for (const [i, actor] of names.entries()) {
    const pack = "xyberpunk-fighters";
    await gm.place({ pack, actor, square: [10 + 2 * i, 2] });
  }
  await gm.startCombat({ "Marlo Quill": 20, "Dock Rat": 10, "Door Breaker": 5 });
  const seen = await gm.page.evaluate(async () => {
    const { combat } = game;
    const heard = [];
    for (const hook of ["combatTurn", "combatRound"])
      Hooks.on(hook, (_, { round }, { direction }) => void heard.push(`${hook} ${round} ${direction}`));
    for (const step of ["nextTurn", "nextTurn", "nextTurn", "previousTurn"]) await combat[step]();
    return { heard, turn: [combat.round, combat.combatant.name, combat.combatant.initiative] };
  });
  expect(seen).toEqual({
    heard: ["combatTurn 1 1", "combatTurn 1 1", "combatRound 2 1", "combatRound 1 -1"],
    turn: [1, "Door Breaker", 5],
  });

  await gm.page.evaluate(() => game.combat.combatant.delete().then(() => {}));
  await expect(gm.page.locator(".chat-log > :last-child [data-state=applied]")).toContainText("Round 2");
  await expect.poll(() => gm.page.evaluate(() => [game.combat.round, game.combat.turn])).toEqual([2, 0]);

  const rolled = await gm.page.evaluate(async () => {
    const [combatant] = game.combat.turns;
    await combatant.update({ initiative: null });
    return (await combatant.rollInitiative()).initiative;
  });
  expect(rolled).toBeGreaterThan(0);
});

test("a GM who may not change settings takes the seat from a tab that has gone", async ({ gm }) => {
  await gm.place({ type: "mook", name: "Goon", square: [12, 2] });
  await gm.page.evaluate(async () => {
    game.settings.set = () => Promise.reject(new Error("You lack permission to update a Setting."));
    await game.user.setFlag("flatline", "seat", { tab: "gone", claim: 99 });
    await canvas.scene.tokens.getName("Goon").actor.act("damage", { choices: { amount: 5 } });
  });
  await expect(gm.page.locator("[data-state=applied]")).toContainText("5 damage");
});
