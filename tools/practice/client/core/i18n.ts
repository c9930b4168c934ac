import { type Data, dataOf, expandObject, getProperty, merge } from "../../shared/data.ts";
import { session } from "./connection.ts";
import { strict } from "./strict.ts";

const translations: Data = {};

export function systemPath(file: string): string {
  return `systems/${session.manifest.id}/${file}`;
}

export async function loadTranslations(): Promise<void> {
  for (const { path } of session.manifest.languages.filter(({ lang }) => lang === "en")) {
    const response = await fetch(systemPath(path));
    merge(translations, expandObject(dataOf(await response.json())));
  }
}

export function localize(key: string): string {
  const text = getProperty(translations, key);
  return typeof text === "string" ? text : key;
}

/** A placeholder with no value reads "undefined", as it does in Foundry. */
export function format(key: string, values: Data = {}): string {
  return localize(key).replace(/{([^}]+)}/g, (_match, name: string) => String(values[name]));
}

export const i18n = strict("game.i18n", {
  lang: "en",
  localize,
  format,
  has: (key: string): boolean => typeof getProperty(translations, key) === "string",
});
