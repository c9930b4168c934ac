import { readFileSync } from "node:fs";
import type { Seat } from "./seat.ts";

/**
 * A world as a release stored it, with every Actor and Item type, and its documents as `Table#restore` takes them.
 * Never regenerate one: if a test of it fails, a change has broken people's campaigns, and needs a migration.
 */
export function savedWorld(format: number) {
  const { settings, documents } = JSON.parse(
    readFileSync(`tests/fixtures/world-format-${format}.json`, "utf8"),
  );
  return {
    settings,
    documents: {
      items: documents.Item,
      actors: documents.Actor,
      scenes: documents.Scene.map((scene) => ({ ...scene, active: true })),
      combats: documents.Combat,
      messages: documents.ChatMessage,
    },
  };
}

export const { settings: SAVED_SETTINGS, documents: SAVED_WORLD } = savedWorld(1);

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
