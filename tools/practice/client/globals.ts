import Handlebars from "handlebars";
import { cloneData, type Data, expandObject, getProperty } from "../shared/data.ts";
import { merge, randomID, setProperty } from "../shared/data.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { ActiveEffectConfig } from "./applications/effect-config.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import "./applications/prose-mirror.ts";
import { registerSheet } from "./applications/sheet-registry.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./applications/sheets.ts";
import { loadTemplates, renderTemplate } from "./applications/templates.ts";
import { canvas } from "./canvas/canvas.ts";
import { TokenRuler } from "./canvas/ruler.ts";
import { CONFIG } from "./core/config.ts";
import { CONST } from "./core/constants.ts";
import { Die, Roll } from "./core/dice.ts";
import { Hooks } from "./core/hooks.ts";
import { enrichHTML, escapeHTML } from "./core/html.ts";
import { onlyOptions, strict } from "./core/strict.ts";
import * as fields from "./data/fields.ts";
import { TypeDataModel } from "./data/model.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { Actor } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import { Item } from "./documents/item.ts";
import { RollTable } from "./documents/roll-table.ts";
import { AmbientLightDocument, Scene, WallDocument } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { Folder } from "./documents/folder.ts";
import { Macro, User } from "./documents/user.ts";
import { fromUuid } from "./documents/uuid.ts";
import { game } from "./game.ts";
import { ui } from "./sidebar/sidebar.ts";
import { JournalEntrySheet } from "./applications/journal-sheet.ts";
import { JournalEntry, JournalEntryPage } from "./documents/journal.ts";

function mergeObject(original: Data, other: Data = {}, options: { inplace?: boolean } = {}): Data {
  onlyOptions("mergeObject", options, ["inplace"]);
  return merge(options.inplace === false ? cloneData(original) : original, expandObject(other));
}

function debounce(callback: (...args: unknown[]) => void, delay: number): (...args: unknown[]) => void {
  let timer = 0;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

/** Makes every level of a tree of plain objects strict. */
function namespace(name: string, members: Data): Data {
  const entries = Object.entries(members).map(([key, member]) => {
    const isBranch = member !== CONST && member instanceof Object && member.constructor === Object;
    return [key, isBranch ? namespace(`${name}.${key}`, { ...member }) : member] as const;
  });
  return strict(name, Object.fromEntries(entries));
}

const documents = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  TokenDocument,
  User,
  WallDocument,
  AmbientLightDocument,
};

const foundry = namespace("foundry", {
  CONST,
  abstract: { TypeDataModel },
  data: { fields: { ...fields } },
  dice: { terms: { Die } },
  documents,
  utils: { debounce, escapeHTML, getProperty, mergeObject, randomID, setProperty },
  canvas: { placeables: { tokens: { TokenRuler } } },
  applications: {
    instances,
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig: { registerSheet } },
    handlebars: { loadTemplates, renderTemplate },
    sheets: { ActorSheetV2, ItemSheetV2 },
    ux: { TextEditor: { implementation: { enrichHTML } } },
  },
});

/** Only the globals that both generations keep without a warning. The deprecated ones are left undefined. */
export function installGlobals(): void {
  for (const documentClass of Object.values(documents))
    CONFIG[documentClass.documentName].documentClass = documentClass;
  registerSheet(ActiveEffect, "core", ActiveEffectConfig);
  registerSheet(JournalEntry, "core", JournalEntrySheet);
  const globals = { foundry, game, canvas, ui, CONFIG, CONST, Handlebars, Hooks, Roll, fromUuid };
  Object.assign(globalThis, globals, documents);
}
