import { expect, type Page } from "@playwright/test";
import { type Seat as SeatName, USER_IDS } from "../../../tools/practice/shared/protocol.ts";
import { type Dice, uniformsFor } from "./dice.ts";
import "./page-globals.ts";

type Square = [column: number, row: number];

interface Placement {
  /** A pack's name, and the name of an actor in it. */
  pack?: string;
  actor?: string;
  /** The subtype of a blank actor, in place of a pack's. */
  type?: string;
  square: Square;
  name?: string;
  owner?: SeatName;
  linked?: boolean;
  system?: object;
  token?: object;
}

/** One browser tab at the table. Tokens are named as they are on the map. */
export class Seat {
  constructor(
    readonly page: Page,
    readonly name: SeatName,
  ) {}

  get cards() {
    return this.page.locator(".chat-log > .chat-message");
  }

  get lastCard() {
    return this.cards.last();
  }

  get notifications() {
    return this.page.locator("#notifications .notification");
  }

  get dialog() {
    return this.page.locator("dialog.application").last();
  }

  get tracker() {
    return this.page.locator("#combat");
  }

  async ready() {
    await this.page.locator("body[data-ready]").waitFor({ timeout: 60_000 });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Replaces this tab's dice. Rolling more than were scripted fails the test. */
  async scriptDice(dice: Dice) {
    await this.page.evaluate((uniforms) => {
      const draw = () => {
        if (uniforms.length === 0) console.error("The scripted dice ran out.");
        return uniforms.shift() ?? 0.5;
      };
      CONFIG.Dice.randomUniform = Object.assign(draw, { uniforms });
    }, uniformsFor(dice));
  }

  diceLeft(): Promise<number> {
    return this.page.evaluate(() => CONFIG.Dice.randomUniform.uniforms.length);
  }

  /** Creates an actor and its token, as a GM's drop on the map does, and returns the actor's UUID. */
  place(placement: Placement): Promise<string> {
    const ownership = placement.owner ? { [USER_IDS[placement.owner]]: 3 } : {};
    return this.page.evaluate(
      async ({
        pack,
        actor: actorName,
        type,
        square,
        name = actorName,
        owner,
        linked,
        system,
        token,
        ownership,
      }) => {
        let source = { name, type };
        if (pack) {
          const compendium = game.packs.get(`${game.system.id}.${pack}`);
          const entry = compendium?.index.getName(actorName);
          if (!entry) throw new Error(`The pack "${pack}" has no actor called "${actorName}".`);
          source = game.actors.fromCompendium(await compendium.getDocument(entry._id));
        }
        const actor = await Actor.create(
          foundry.utils.mergeObject(source, { name, ownership, system: system ?? {} }),
        );
        const [x, y] = square.map((count) => count * canvas.scene.grid.size);
        const actorLink = linked ?? (owner !== undefined || actor.prototypeToken.actorLink);
        const draft = await actor.getTokenDocument({ name, x, y, actorLink, ...token });
        const [placed] = await canvas.scene.createEmbeddedDocuments("Token", [draft.toObject()]);
        return placed.actor.uuid;
      },
      { ...placement, ownership },
    );
  }

  /** Puts tokens in the tracker. With initiatives for all of them, it also begins the combat. */
  async startCombat(tokens: string[] | Record<string, number>) {
    const entries = Array.isArray(tokens) ? tokens.map((name) => [name, null]) : Object.entries(tokens);
    await this.page.evaluate(async (entries) => {
      const combat = game.combat ?? (await Combat.create({ scene: canvas.scene.id, active: true }));
      for (const [name, initiative] of entries) {
        // Unrolled combatants sort by id, so ordered ids keep their initiative dice in a known order.
        const _id = `combatant${String(1000 + combat.combatants.size).padStart(7, "0")}`;
        const { id: tokenId, actorId, combatant } = canvas.scene.tokens.getName(name);
        const data = { _id, tokenId, actorId, sceneId: canvas.scene.id, initiative };
        await (combatant?.update({ initiative }) ??
          combat.createEmbeddedDocuments("Combatant", [data], { keepId: true }));
      }
      if (entries.every(([, initiative]) => initiative !== null)) await combat.startCombat();
    }, entries);
  }

  token(name: string) {
    return this.page.locator("#board").getByRole("button", { name, exact: true });
  }

  async select(name: string) {
    await this.token(name).click();
  }

  /** Right-clicks a token, unless it is already targeted as asked. `add` keeps the other targets. */
  async target(name: string, { add = false } = {}) {
    const token = this.token(name);
    const isTargeted = await token.evaluate((element) => element.matches(".targeted"));
    if (isTargeted && (add || (await this.page.locator(".token.targeted").count()) === 1)) return;
    await token.click({ button: "right", modifiers: add ? ["Shift"] : [] });
  }

  /** Where the middle of a square is in the window. */
  pointAt([column, row]: Square): Promise<{ x: number; y: number }> {
    return this.page.evaluate(
      ({ x, y }) =>
        canvas.clientCoordinatesFromCanvas({ x: x * canvas.scene.grid.size, y: y * canvas.scene.grid.size }),
      { x: column + 0.5, y: row + 0.5 },
    );
  }

  /** A button that has just been pressed may be about to ask for a point, so it waits for that. */
  async clickSquare(square: Square) {
    await this.page.waitForFunction(
      () =>
        document.querySelector(".flatline-outline") ||
        !document.querySelector("[data-offer][aria-busy=true]"),
    );
    const { x, y } = await this.pointAt(square);
    await this.page.mouse.click(x, y);
  }

  /** With `drop: false` the button stays down, so that the test can read `.ruler`. */
  async drag(name: string, square: Square, { drop = true } = {}) {
    await this.token(name).hover();
    const { x, y } = await this.pointAt(square);
    await this.page.mouse.down();
    await this.page.mouse.move(x, y, { steps: 2 });
    if (drop) await this.page.mouse.up();
  }

  /** Double-clicks a token and returns its actor's window. */
  async openSheet(name: string) {
    await this.token(name).dblclick();
    const id = await this.page.evaluate((name) => canvas.scene.tokens.getName(name).actor.sheet.id, name);
    const sheet = this.page.locator(`[id="${id}"]`);
    await expect(sheet).toBeVisible();
    return sheet;
  }

  async closeWindows() {
    await this.page.evaluate(async () => {
      for (const app of foundry.applications.instances.values()) if (app.hasFrame) await app.close();
    });
  }

  async openTab(name: "Chat" | "Actors" | "Items" | "Journal" | "Packs" | "Settings") {
    await this.page.locator("#sidebar-tabs").getByRole("button", { name }).click();
  }

  /** The stored data of a token's actor, or of a world actor, with its `uuid` and `statuses`. */
  actor(name: string) {
    return this.page.evaluate((name) => {
      const actor = canvas.scene.tokens.getName(name)?.actor ?? game.actors.getName(name);
      if (!actor) throw new Error(`No token or actor is called "${name}".`);
      return { ...actor.toObject(), uuid: actor.uuid, statuses: [...actor.statuses] };
    }, name);
  }

  /** How many clicks, drags, key presses and typed fields this tab sees while the steps run. */
  async interactionsIn(steps: () => Promise<unknown>) {
    const count = () => this.page.evaluate(() => Number(Reflect.get(window, "interactions")));
    const before = await count();
    await steps();
    return (await count()) - before;
  }
}
