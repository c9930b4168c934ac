import { createRequire } from "node:module";
import { getProperty, textOf } from "../shared/data.ts";

/** Stand-ins from game-icons.net for the images that both generations keep under icons/svg. */
const ICONS = new Map(
  Object.entries({
    "mystery-man": "cowled",
    "item-bag": "swap-bag",
    skull: "death-skull",
    blood: "bleeding-wound",
    daze: "knocked-out-stars",
    unconscious: "knockout",
    sleep: "night-sleep",
    falling: "falling",
    net: "fishing-net",
    paralysis: "frozen-body",
    blind: "blindfold",
    deaf: "hearing-disabled",
    fire: "flame",
    acid: "acid-blob",
    poison: "poison-bottle",
    biohazard: "biohazard",
    hazard: "hazard-sign",
    explosion: "bright-explosion",
    lightning: "focused-lightning",
    target: "crosshair",
    sword: "broadsword",
    combat: "crossed-swords",
    terror: "terror",
    regen: "regeneration",
    degen: "broken-heart",
    upgrade: "upgrade",
    downgrade: "armor-downgrade",
    aura: "aura",
    eye: "semi-closed-eye",
    book: "open-book",
    coins: "two-coins",
    "d20-black": "dice-twenty-faces-twenty",
  }),
);

export function coreIcon(name: string): string | undefined {
  const icon = ICONS.get(name);
  if (icon === undefined) return undefined;
  const set: unknown = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  const body = textOf(getProperty(set, `icons.${icon}.body`));
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="-64 -64 640 640" color="#e8ecf1">${body}</svg>`;
}
