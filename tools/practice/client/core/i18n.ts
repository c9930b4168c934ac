import { type Data, dataOf, expandObject, getProperty, merge } from "../../shared/data.ts";
import { session } from "./connection.ts";
import { strict } from "./strict.ts";

const translations: Data = {};

/** English, for a user of another language. Foundry asks it for whatever their translation lacks. */
const fallback: Data = {};

export const LANGUAGE_SETTING = "core.language";

const lang = localStorage.getItem(LANGUAGE_SETTING) ?? "en";

export function systemPath(file: string): string {
  return `systems/${session.manifest.id}/${file}`;
}

export async function loadTranslations(): Promise<void> {
  await load(lang, translations);
  if (lang !== "en") await load("en", fallback);
}

async function load(locale: string, into: Data): Promise<void> {
  for (const { path } of session.manifest.languages.filter((each) => each.lang === locale)) {
    const response = await fetch(systemPath(path));
    merge(into, expandObject(dataOf(await response.json())));
  }
}

export function localize(key: string): string {
  return textIn(translations, key) ?? textIn(fallback, key) ?? key;
}

function textIn(language: Data, key: string): string | undefined {
  const text = getProperty(language, key);
  return typeof text === "string" ? text : undefined;
}

/** A placeholder with no value reads "undefined", as it does in Foundry. */
export function format(key: string, values: Data = {}): string {
  return localize(key).replace(/{([^}]+)}/g, (_match, name: string) => String(values[name]));
}

export const i18n = strict("game.i18n", {
  lang,
  localize,
  format,
  has: (key: string, orFallback = true): boolean =>
    textIn(translations, key) !== undefined || (orFallback && textIn(fallback, key) !== undefined),
});
