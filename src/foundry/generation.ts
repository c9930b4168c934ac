import type { Privacy } from "../referee/request.ts";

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
  const mode = isV14() ? game.settings.get("core", "messageMode") : game.settings.get("core", "rollMode");
  return PRIVACY[mode ?? ""] ?? "gm";
}

/** V14 draws an effect with no duration on its token only when told to always show it. */
export function alwaysOnToken(): { readonly showIcon?: number } {
  return isV14() ? { showIcon: 2 } : {};
}

/** V13 copies an item's effects to its actor unless told not to. V14 has dropped the switch. */
export function applyEffectsFromItems(): void {
  if (!isV14()) CONFIG.ActiveEffect.legacyTransferral = false;
}
