import { word, type Word } from "../rules/core/text.ts";

/** Words a text in the user's language. The result is plain text. */
export function say(what: Word): string {
  return word(what, (key) => game.i18n.localize(`FLATLINE.${key}`), localeOf, grouped);
}

/** Nearly every number is small, and formatting one is slow. */
function grouped(value: number): string {
  return Math.abs(value) < 1000 ? String(value) : value.toLocaleString(game.i18n.lang);
}

/** Foundry falls back to English for what a translation lacks, and that sentence needs English plurals. */
function localeOf(key: string): string {
  return game.i18n.has(`FLATLINE.${key}`, false) ? game.i18n.lang : "en";
}

/** The text under a key that need not exist, such as a field's hint. */
export function sayIfAny(key: string): string | undefined {
  return game.i18n.has(`FLATLINE.${key}`) ? say({ key }) : undefined;
}

export function typeLabel(document: "Actor" | "Item", type: string): string {
  return game.i18n.localize(`TYPES.${document}.${type}`);
}

/** Notifications are HTML, and these quote users' names. */
export function warn(what: Word): void {
  ui.notifications.warn(foundry.utils.escapeHTML(say(what)));
}

/** A warning that stays until it is dismissed. */
export function alertUser(what: Word): void {
  ui.notifications.error(foundry.utils.escapeHTML(say(what)), { permanent: true, console: false });
}

export function inform(what: Word): void {
  ui.notifications.info(foundry.utils.escapeHTML(say(what)));
}
