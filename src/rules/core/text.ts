import { isList } from "./data.ts";

/** A sentence not yet worded: a language key (without its `FLATLINE.` prefix) and what fills its gaps. */
export type Text = { readonly key: string; readonly data?: Readonly<Record<string, Word>> };

/** Anything a card can say. A bare string is a user's own text, such as a name, and is never translated. */
export type Word = string | number | Text | readonly Word[];

export function text(key: string, data?: Text["data"]): Text {
  return data ? { key, data } : { key };
}

/** Words a text in one pass, so that braces in a user's text are never taken for a gap. */
export function word(what: Word, lookUp: (key: string) => string): string {
  if (typeof what !== "object") return String(what);
  if (isList(what)) return what.map((each) => word(each, lookUp)).join(", ");
  const { key, data } = what;
  return data
    ? lookUp(key).replace(/\{(\w+)\}/g, (gap, name: string) => word(data[name] ?? gap, lookUp))
    : lookUp(key);
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** The image of a game-icons.net glyph. The build finds these calls, so always pass a literal name. */
export function icon(name: string): string {
  return `systems/flatline/assets/icons/${name}.svg`;
}
