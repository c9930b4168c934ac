import { test as base, type Browser, expect } from "@playwright/test";
import { bundleClient } from "../../../tools/practice/server/routes.ts";
import { loadSystem, type System } from "../../../tools/practice/server/system.ts";
import { type RunningTable, startTable } from "../../../tools/practice/server/table.ts";
import type { Generation, Operation, Seat as SeatName } from "../../../tools/practice/shared/protocol.ts";
import { countInteractions } from "./interactions.ts";
import { Seat } from "./seat.ts";

export { expect, Seat };

export const GENERATIONS = [13, 14] as const;

export class Table {
  readonly errors: string[] = [];
  readonly #allowed: RegExp[] = [];
  readonly #seats: Seat[] = [];

  constructor(
    private readonly browser: Browser,
    private readonly server: RunningTable,
  ) {}

  /** Opens a new tab, in a context of its own. Seat a user twice for two tabs. */
  async seat(name: SeatName, { firstSheet = false } = {}) {
    const context = await this.browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
    await context.addInitScript(countInteractions);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.errors.push(`${name}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      // Flatline survives a failed extra or write with only a warning, which a test must not.
      if (
        message.type() === "error" ||
        (message.type() === "warning" && message.text().startsWith("Flatline"))
      )
        this.errors.push(`${name}: ${message.text()} (${message.location().url})`);
    });
    const seat = new Seat(page, name);
    this.#seats.push(seat);
    await page.goto(`${this.server.url}?seat=${name}${firstSheet ? "" : "&bare"}`);
    await Promise.race([seat.ready(), page.waitForEvent("pageerror", { timeout: 0 })]);
    expect(this.unexpectedErrors(), "errors while the page loaded").toEqual([]);
    return seat;
  }

  /** Replaces the world's `actors`, `items`, `scenes`, `packs` and so on, without passing them through Flatline. */
  restore(documents: Record<string, unknown>) {
    this.server.room.restore(documents);
  }

  setDelay(milliseconds: number) {
    this.server.room.setDelay(milliseconds);
  }

  disconnect(name: SeatName, options?: { afterWrites?: number }) {
    this.server.room.disconnect(name, options);
  }

  disconnectNext(name: SeatName, isLast: (write: Operation) => boolean) {
    this.server.room.disconnectNext(name, isLast);
  }

  /** Lets a page error or console error through, for a test that provokes one. */
  allowError(pattern: RegExp) {
    this.#allowed.push(pattern);
  }

  unexpectedErrors() {
    return this.errors.filter((error) => !this.#allowed.some((pattern) => pattern.test(error)));
  }

  async close() {
    await Promise.all(this.#seats.map(({ page }) => page.context().close()));
    await this.server.close();
  }
}

interface Fixtures {
  generation: Generation;
  /** The name of a file in tools/practice/fights, or null for an empty map. */
  fight: string | null;
  /** World settings that are in force before any page loads. */
  settings: Record<string, unknown>;
  table: Table;
  gm: Seat;
  player1: Seat;
  player2: Seat;
}

export const test = base.extend<Fixtures, { built: { system: System; client: string } }>({
  generation: [13, { option: true }],
  fight: [null, { option: true }],
  settings: [{}, { option: true }],
  built: [
    async ({}, use) => {
      const [system, client] = await Promise.all([
        loadSystem(process.env.FLATLINE_DIST ?? "dist/flatline"),
        bundleClient(),
      ]);
      await use({ system, client });
    },
    { scope: "worker" },
  ],
  table: async ({ browser, built, generation, fight, settings }, use) => {
    const table = new Table(browser, await startTable({ ...built, port: 0, generation, fight, settings }));
    await use(table);
    const errors = table.unexpectedErrors();
    await table.close();
    expect(errors, "page errors and console errors").toEqual([]);
  },
  gm: async ({ table }, use) => use(await table.seat("gm")),
  player1: async ({ table }, use) => use(await table.seat("player1")),
  player2: async ({ table }, use) => use(await table.seat("player2")),
});
