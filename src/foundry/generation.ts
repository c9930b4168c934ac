import type { Privacy } from "../referee/request.ts";
import { isData, isList } from "../rules/core/data.ts";

// Every difference between Foundry V13 and V14 that Flatline meets is in this file.

function isV14(): boolean {
  return game.release.generation >= 14;
}

const PRIVACY: Readonly<Record<string, Privacy>> = {
  publicroll: "public",
  public: "public",
  ic: "public",
  gmroll: "gm",
  gm: "gm",
  blindroll: "blind",
  blind: "blind",
  selfroll: "self",
  self: "self",
};

/** The user's chat privacy. A mode that a module added is taken as private, which is the safe mistake. */
export function chosenPrivacy(): Privacy {
  return PRIVACY[rollMode()] ?? "gm";
}

export function rollModeIsKnown(): boolean {
  return rollMode() in PRIVACY;
}

function rollMode(): string {
  return (isV14() ? game.settings.get("core", "messageMode") : game.settings.get("core", "rollMode")) ?? "";
}

/** V14 draws an effect with no duration on its token only when told to always show it. */
export function alwaysOnToken(): { readonly showIcon?: number } {
  return isV14() ? { showIcon: 2 } : {};
}

/** V13 copies an item's effects to its actor unless told not to. V14 has dropped the switch. */
export function applyEffectsFromItems(): void {
  if (!isV14()) CONFIG.ActiveEffect.legacyTransferral = false;
}

/** One change of an Active Effect. Its `type` is V14's, such as `add` or `override`. */
export interface EffectChange {
  readonly key: string;
  readonly type: string;
  readonly value: string;
}

/** In the order of V13's numbered modes. */
const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** V14 has moved an effect's changes into its `system`. */
export function changesOf(effect: ActiveEffect.Implementation): EffectChange[] {
  const rows: unknown = foundry.utils.getProperty(effect.toObject(), isV14() ? "system.changes" : "changes");
  return (isList(rows) ? rows : []).filter(isData).map(({ key, mode, type, value }) => ({
    key: typeof key === "string" ? key : "",
    type: typeof type === "string" ? type : (CHANGE_TYPES[Number(mode)] ?? "custom"),
    value: typeof value === "string" ? value : JSON.stringify(value ?? null),
  }));
}

// V14 stacks levels, such as the floors of a house, in one scene. The V13 types know nothing of them.

/** The level that a token stands on, as data for another token. Without it, V14 uses the scene's default level. */
export function levelOf(token: TokenDocument.Implementation | null | undefined): { readonly level?: string } {
  const level = token && "level" in token ? token.level : undefined;
  return typeof level === "string" ? { level } : {};
}

/** The level in view and the height of its floor, as data for a token. */
export function viewedLevel(): { readonly level?: string; readonly elevation?: number } {
  const read = (path: string): unknown => isV14() && foundry.utils.getProperty(canvas, `level.${path}`);
  const [level, elevation] = [read("id"), read("elevation.base")];
  return typeof level === "string" ? { level, elevation: Number(elevation) || 0 } : {};
}

/** A wall that names no level is on all of them. */
export function isOnLevel(wall: WallDocument.Implementation, level: string | undefined): boolean {
  const levels = "levels" in wall ? wall.levels : undefined;
  return !level || !(levels instanceof Set) || levels.size === 0 || levels.has(level);
}

interface NotifyingChat {
  notify(message: ChatMessage.Implementation, options: { newMessage: boolean }): void;
}

/** Both generations have `ChatLog#notify`, and only V14's types do. */
export function canNotify(chat: object | undefined): chat is NotifyingChat {
  return !!chat && "notify" in chat && typeof chat.notify === "function";
}

/** Shows a message as Foundry shows a new one while the chat is closed, and plays its sound. */
export function notifyOf(message: ChatMessage.Implementation): void {
  const { chat } = ui;
  if (canNotify(chat)) chat.notify(message, { newMessage: true });
}
