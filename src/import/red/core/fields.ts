import { clamp, isData, isList, type Data, type Json } from "../../../rules/core/data.ts";
import { memoized } from "../../../rules/core/helpers/memoized.ts";
import { keyOf } from "../../names.ts";

const MOST = 999_999_999;

const keysOf = memoized((path): readonly string[] => path.split("."));

/** Reads another system's data, in which any value may be missing, null, or a number written as text. */
export class Fields {
  constructor(readonly data: Data) {}

  has(path: string): boolean {
    return (this.#value(path) ?? null) !== null;
  }

  text(path: string): string {
    const value = this.#value(path);
    return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
  }

  number(path: string): number | undefined {
    const value = Number(this.text(path) || NaN);
    return Number.isFinite(value) ? clamp(value, -MOST, MOST) : undefined;
  }

  integer(path: string): number | undefined {
    const value = this.number(path);
    return value === undefined ? value : Math.round(value);
  }

  /** A whole number that is never negative. */
  count(path: string, most = MOST): number | undefined {
    const value = this.integer(path);
    return value === undefined ? value : clamp(value, 0, most);
  }

  /** Whether a keyword is this one, in any spelling. */
  is(path: string, keyword: string): boolean {
    return keyOf(this.text(path)) === keyOf(keyword);
  }

  flag(path: string): boolean {
    return this.#value(path) === true || this.is(path, "true");
  }

  at(path: string): Fields {
    const value = this.#value(path);
    return new Fields(isData(value) ? value : {});
  }

  each(path: string): Fields[] {
    return this.#list(path).flatMap((value) => (isData(value) ? new Fields(value) : []));
  }

  /** A list of lists of words, as a ledger is. */
  rows(path: string): string[][] {
    return this.#list(path).map((row) =>
      (isList(row) ? row : [row]).filter((value) => typeof value === "string"),
    );
  }

  texts(path: string): string[] {
    return this.#list(path).filter((value) => typeof value === "string");
  }

  #value(path: string): Json | undefined {
    let value: Json | undefined = this.data;
    for (const key of keysOf(path)) value = isData(value) ? value[key] : undefined;
    return value;
  }

  #list(path: string): readonly unknown[] {
    const value = this.#value(path);
    return isList(value) ? value : [];
  }
}

export function isId(id: string): boolean {
  return /^[a-z\d]{16}$/i.test(id);
}

/** 0.88 refers to an item as `Actor.x.Item.y`, and later versions as `y`. */
export function idIn(reference: string): string {
  return reference.slice(reference.lastIndexOf(".") + 1);
}
