import { readFileSync } from "node:fs";
import type { Seat } from "./seat.ts";

// A world as the first release stored it, with every Actor and Item type. Never regenerate it: if a test of it
// fails, a change has broken people's campaigns, and needs a migration.
const saved = JSON.parse(readFileSync("tests/fixtures/world-format-1.json", "utf8"));

export const SAVED_SETTINGS = saved.settings;

/** Its documents, as `Table#restore` takes them. */
export const SAVED_WORLD = {
  items: saved.documents.Item,
  actors: saved.documents.Actor,
  scenes: saved.documents.Scene.map((scene) => ({ ...scene, active: true })),
  combats: saved.documents.Combat,
  messages: saved.documents.ChatMessage,
};

export function dataFormat({ page }: Seat): Promise<number> {
  return page.evaluate(() => game.settings.get("flatline", "dataFormat"));
}

/** Lists every write that this tab sends from its next load on, such as `update Actor` or a setting's key. */
export function watchWrites({ page }: Seat) {
  const writes: string[] = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const { kind, key, operation } = JSON.parse(String(payload));
      if (kind === "set") writes.push(key);
      if (kind === "modify") writes.push(`${operation.action} ${operation.documentName}`);
    }),
  );
  return writes;
}

export function cardIn(seat: Seat, state: string) {
  return seat.cards.filter({ has: seat.page.locator(`[data-state=${state}]`) });
}
