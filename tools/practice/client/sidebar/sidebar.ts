import type { Data } from "../../shared/data.ts";
import type { Operation } from "../../shared/protocol.ts";
import { byId, h, icon } from "../core/dom.ts";
import { notifications } from "../core/notifications.ts";
import { strict } from "../core/strict.ts";
import { onActorsSettled, onChange } from "../documents/sync.ts";
import { chat, drawChat } from "./chat.ts";
import { ActorDirectory, CompendiumDirectory, ItemDirectory } from "./directories.ts";
import { Settings } from "./settings.ts";
import { CombatTracker } from "./tracker.ts";
import { JournalDirectory } from "./journal.ts";

const TABS = [
  { id: "chat", label: "Chat", glyph: "comments" },
  { id: "actors", label: "Actors", glyph: "users" },
  { id: "items", label: "Items", glyph: "suitcase" },
  { id: "journal", label: "Journal", glyph: "book-open" },
  { id: "compendium", label: "Packs", glyph: "book-atlas" },
  { id: "settings", label: "Settings", glyph: "gear" },
];

const panels = {
  combat: new CombatTracker(),
  actors: new ActorDirectory(),
  items: new ItemDirectory(),
  journal: new JournalDirectory(),
  compendium: new CompendiumDirectory(),
  settings: new Settings(),
};

export const ui = strict("ui", { ...panels, chat, notifications });

function show(shown: string): void {
  for (const { id } of TABS) {
    byId(id).hidden = id !== shown;
    byId(`${id}-tab`).ariaPressed = String(id === shown);
  }
  if (shown === "settings") void panels.settings.render();
}

export async function drawSidebar(): Promise<void> {
  const tabs = TABS.map(({ id, label, glyph }) =>
    h("button", { type: "button", id: `${id}-tab`, onclick: () => show(id) }, icon(glyph), label),
  );
  byId("sidebar-tabs").append(...tabs);
  await Promise.all([drawChat(), ...Object.values(panels).map((panel) => panel.render({ force: true }))]);
  show("chat");
  onChange(["Scene", "Combat", "Combatant", "Token"], () => panels.combat.render());
  onActorsSettled(() => panels.combat.render());
  onChange(["Actor", "Folder"], (_, operation) => altersDirectory(operation) && panels.actors.render());
  onChange(["JournalEntry"], () => panels.journal.render());
  onChange(
    ["Item", "Folder", "RollTable"],
    (_, operation) => altersDirectory(operation) && panels.items.render(),
  );
}

/** A directory lists the world's own documents, by name and picture, for those who may see them. */
function altersDirectory({ action, parentUuid, entries }: Operation): boolean {
  const isListed = (entry: Data): boolean =>
    ["name", "img", "ownership", "folder"].some((key) => key in entry);
  return parentUuid === null && (action !== "update" || entries.some(isListed));
}
