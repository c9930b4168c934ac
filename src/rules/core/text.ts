import { isList } from "./data.ts";

/** A sentence not yet worded: a language key (without its `FLATLINE.` prefix) and what fills its gaps. */
export type Text = { readonly key: string; readonly data?: Readonly<Record<string, Word>> };

/** Anything a card can say. A bare string is a user's own text, such as a name, and is never translated. */
export type Word = string | number | Text | readonly Word[];

export function text(key: string, data?: Text["data"]): Text {
  return data ? { key, data } : { key };
}

export const GAP = /\{(\w+)\}/g;

/** ICU's plural, as translators' tools know it: `{rounds, plural, one {# round} other {# rounds}}`. */
export const PLURAL = /\{(\w+), *plural,((?:\s*=?\w+\s*\{(?:[^{}]|\{\w+\})*\})+)\s*\}/g;

/** A plural's wordings, by their selectors: `one`, `few`, `=0` and the like. */
export function pluralForms(forms: string): Map<string, string> {
  const found = forms.matchAll(/(=?\w+)\s*\{((?:[^{}]|\{\w+\})*)\}/g);
  return new Map([...found].map(([, selector = "", wording = ""]) => [selector, wording]));
}

/**
 * Words a text. Its gaps are filled last and in one pass, so that braces in a user's text are never taken for one.
 * @param localeOf The language that a key's sentence is in, whose rules then choose its plurals.
 * @param figure Writes a number.
 */
export function word(
  what: Word,
  lookUp: (key: string) => string,
  localeOf: (key: string) => string = () => "en",
  figure: (value: number) => string = String,
): string {
  if (typeof what !== "object") return typeof what === "number" ? figure(what) : String(what);
  if (isList(what)) return what.map((each) => word(each, lookUp, localeOf, figure)).join(", ");
  const { key, data } = what;
  if (!data) return lookUp(key);
  return lookUp(key)
    .replace(PLURAL, (_, name: string, forms: string) => {
      const count = data[name];
      if (typeof count === "number") return pluralFor(count, pluralForms(forms), localeOf(key));
      return (pluralForms(forms).get("other") ?? "").replaceAll("#", `{${name}}`);
    })
    .replace(GAP, (gap, name: string) => word(data[name] ?? gap, lookUp, localeOf, figure));
}

function pluralFor(count: number, forms: ReadonlyMap<string, string>, locale: string): string {
  const form = forms.get(`=${count}`) ?? forms.get(new Intl.PluralRules(locale).select(count));
  return (form ?? forms.get("other") ?? "").replaceAll("#", count.toLocaleString(locale));
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** The image of a game-icons.net glyph. The build finds these calls, so always pass a literal name. */
export function icon(name: string): string {
  return `systems/flatline/assets/icons/${name}.svg`;
}
