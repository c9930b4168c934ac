import { readFileSync } from "node:fs";
import { inspect, loadAxe } from "./support/inspect.ts";
import { equip, HIT, standOff } from "./support/stand-off.ts";
import { expect, test } from "./support/table.ts";

const act = ({ page }, name, action, { target, ...options }) =>
  page.evaluate(
    ([name, action, target, options]) => {
      const actorOf = (token) => canvas.scene.tokens.getName(token).actor;
      return actorOf(name).act(action, { ...options, targets: [actorOf(target)] });
    },
    [name, action, target, options],
  );
const shoot = (seat, options = {}) =>
  act(seat, "Ada", "attack", { item: "Heavy Pistol", target: "Goon", ...options });
const heightOf = async ({ lastCard }) => (await lastCard.boundingBox()).height;
const recorded = ({ page }, name) => page.evaluate((name) => window[name].splice(0), name);

/** Records floating text, announcements and the animation recipe's shots, and adds to cards as a module would. */
function listen({ page }) {
  const [, recipe] = /```js\n(.*?)```/s.exec(readFileSync("docs/animations.md", "utf8"));
  return page.evaluate((recipe) => {
    Object.assign(window, { floated: [], notified: [], shots: [] });
    const [float, notify] = [canvas.interface.createScrollingText, ui.chat.notify];
    canvas.interface.createScrollingText = (...args) => (window.floated.push(args[1]), float(...args));
    ui.chat.notify = (...args) => (window.notified.push(args[0].card.state), notify(...args));
    window.Sequence = function () {
      const shot = [];
      const chain = { play: () => window.shots.push(shot.join()) };
      for (const name of ["effect", "file", "locally"]) chain[name] = () => chain;
      for (const name of ["atLocation", "stretchTo", "missed"])
        chain[name] = (value) => (shot.push(value.name ?? value), chain);
      return chain;
    };
    new Function(recipe)();
    Hooks.on("renderChatMessageHTML", (_message, html) =>
      html.querySelector(".message-content").insertAdjacentHTML("beforeend", "<ins hidden>A module’s</ins>"),
    );
  }, recipe);
}

test("a hit, a critical and a volley show their dice and damage, briefly, and reach modules", async ({
  gm,
  player1,
}) => {
  await standOff(gm);
  await Promise.all([listen(gm), listen(player1), loadAxe(gm.page)]);

  await gm.scriptDice(HIT);
  await shoot(player1);
  for (const seat of [gm, player1]) {
    await expect(seat.lastCard).toContainText(/Hit\s+17 vs 13\s+5\s+15 damage\s+5 5 5/);
    await expect(seat.lastCard.locator(".fl-card__quiet")).toHaveText(/rounds 8 → 7 · Ada readies/);
    await expect(seat.lastCard.locator("ins")).toHaveCount(1);
    expect(await heightOf(seat)).toBeLessThanOrEqual(170);
    expect(await recorded(seat, "shots")).toEqual(["Ada,Goon,false"]);
  }
  await expect(player1.lastCard).not.toContainText(/40|SP/);
  expect([await recorded(gm, "floated"), await recorded(player1, "floated")]).toEqual([
    ["−4"],
    ["15 damage"],
  ]);
  const message = await player1.page.evaluate(async () => {
    const message = game.messages.contents.at(-1);
    const { speaker, sound, flags } = message;
    const token = game.scenes.get(speaker.scene).tokens.get(speaker.token).name;
    return { token, sound, item: (await fromUuid(flags.flatline.itemUuid)).name, log: message.export() };
  });
  expect(message).toMatchObject({ token: "Ada", sound: "sounds/dice.wav", item: "Heavy Pistol" });
  expect(message.log).toMatch(/Heavy Pistol\n.*Goon: Hit 17 vs 13\n15 damage$/s);

  await gm.scriptDice("d10:10,7 d6:6,6,3,4,4");
  await shoot(player1, { modifiers: [{ label: "[[1d6]] @UUID[x]", value: 1 }] });
  await expect(player1.lastCard.locator(".fl-event")).toHaveText([
    /Exploding 10!/,
    /Critical Injury: Broken Leg/,
  ]);
  await inspect(gm.lastCard, "a critical hit");
  expect(await gm.page.evaluate(() => game.messages.contents.at(-1).content)).not.toMatch(/\[\[|@UUID\[/);

  const gang = [1, 2, 3, 4].map((n) => `Booster ${n}`);
  for (const [i, name] of gang.entries()) {
    await gm.place({ type: "mook", name, square: [13 + i, 5] });
    await equip(gm, name, ["Very Heavy Pistol"]);
    await gm.token(name).click({ modifiers: i > 0 ? ["Shift"] : [] });
  }
  await equip(gm, "Ada", ["Light Armorjack (Body)"]);
  await gm.scriptDice("d10:9 d6:4,4,4,4 ".repeat(4));
  await gm.target("Ada");
  await gm.page.getByRole("button", { name: "Volley" }).click();
  for (const seat of [gm, player1]) {
    await expect(seat.lastCard.locator(".fl-card__total")).toContainText(
      /4 of 4 hit · 64 damage in all.*40 → 14/s,
    );
    expect(await heightOf(seat)).toBeLessThanOrEqual(400);
  }
  await inspect(gm.lastCard, "a volley");
  await gm.lastCard.getByRole("button", { name: "Undo" }).click();
  await expect(player1.lastCard).toContainText("Undone");
  expect((await recorded(player1, "floated")).slice(1)).toEqual(["−26"]);
  expect((await recorded(player1, "shots")).slice(1)).toEqual(gang.map((name) => `${name},Ada,false`));
});

test("with the chat closed a question stays in sight, and its result waits for the dice and is announced", async ({
  gm,
  player1,
}) => {
  await standOff(gm);
  await equip(gm, "Goon", ["Heavy Pistol"]);
  await gm.page.evaluate(async () => {
    await game.actors.getName("Ada").update({ "system.stats.ref": 8 });
    const landed = new Promise((resolve) => (window.land = resolve));
    game.dice3d = { showForRoll: (...args) => ((window.speaker = args[6].alias), landed) };
  });
  const dock = player1.page.getByRole("complementary", { name: "Waiting for you" });
  await act(gm, "Goon", "attack", { item: "Heavy Pistol", target: "Ada" });
  await player1.reload();
  await listen(player1);
  await player1.openTab("Actors");
  await expect(dock).toContainText(/Goon.*Dodge/s);
  await player1.openTab("Chat");
  await expect(dock).toHaveCount(0);
  await player1.openTab("Actors");

  await gm.scriptDice("d10:9,2 d6:1,2,3");
  await dock.getByRole("button", { name: /^Dodge/ }).click();
  await expect(dock).toHaveCount(0);
  await expect.poll(async () => (await player1.actor("Ada")).system.hp.value).toBe(34);
  await expect(player1.lastCard).toContainText("The dice are rolling");
  expect([await recorded(player1, "notified"), await recorded(player1, "floated")]).toEqual([[], []]);

  expect(await gm.page.evaluate(() => (window.land(), window.speaker))).toBe("Goon");
  await expect(player1.page.locator("#chat-notifications")).toContainText("40 → 34");
  await expect(player1.lastCard.locator(".fl-verdict")).toHaveClass(/fl-tone--bad/);
  expect([await recorded(player1, "notified"), await recorded(player1, "floated")]).toEqual([
    ["applied"],
    ["−6"],
  ]);
});

test("on a GM's own scene, dragged fighters see, stay upright and have names of their own", async ({
  gm,
  player1,
}) => {
  await gm.page.setViewportSize({ width: 1280, height: 720 });
  await gm.page.evaluate(() => canvas.scene.update({ tokenVision: true }));
  await expect(player1.page.locator(".darkness")).toBeVisible();
  await gm.place({ type: "character", name: "Ada", square: [14, 3], owner: "player1" });
  await expect(player1.page.locator(".darkness")).toBeHidden();

  const wrong = await gm.page.evaluate(async () => {
    const packs = game.packs.filter(({ documentName }) => documentName === "Actor");
    const ready = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const blank = await Actor.create({ name: "Goon", type: "mook" });
    // An architecture's access points are all linked to it, and see nothing.
    const isWrong = ({
      type,
      prototypeToken: { actorLink, sight, lockRotation, appendNumber, disposition },
    }) =>
      !lockRotation ||
      sight.enabled !== (actorLink && type !== "architecture") ||
      appendNumber !== (!actorLink && disposition !== 0);
    return [...ready, blank].filter(isWrong).map(({ name }) => name);
  });
  expect(wrong).toEqual([]);

  const sheet = await gm.openSheet("Ada");
  for (const link of await gm.page.locator(".seat").all()) await link.click({ trial: true });
  await gm.place({ type: "mook", name: "Punk", square: [16, 3] });
  await gm.select("Punk");
  const hud = gm.page.locator("#flatline-hud");
  await expect(hud).toContainText("Punk");
  const layerOf = (window) => window.evaluate((element) => Number(getComputedStyle(element).zIndex));
  expect(await layerOf(hud)).toBeLessThan(await layerOf(sheet));
});
