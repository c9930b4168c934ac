import * as v from "valibot";
import { isData, merge, type Data } from "../rules/core/data.ts";
import { parse } from "./bad-input.ts";
import { DATA } from "./catalogue.ts";

export const WHOLE = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Items by name, or as objects. */
export const GEAR_LIST = v.optional(v.array(v.union([v.string(), DATA])), []);

/** `hp` is what is left, and is full if only `maxHp` is given. */
export const HIT_POINTS = { hp: v.optional(WHOLE), maxHp: v.optional(WHOLE) };

const COMMON_GEAR_KEYS = ["name", "as", "id", "type", "system"];

export function hitPoints({ hp, maxHp }: { readonly hp?: number; readonly maxHp?: number }): Data {
  return { hp: picked({ value: hp ?? maxHp, max: maxHp }, () => true) };
}

/** The entries that have a value and whose keys pass a test. */
export function picked(spec: Data, keep: (key: string) => boolean): Data {
  return Object.fromEntries(Object.entries(spec).filter(([key, value]) => value !== undefined && keep(key)));
}

export function without(spec: Data, keys: readonly string[]): Data {
  return picked(spec, (key) => !keys.includes(key));
}

/** Moves some keys under `system`, over `base`. What the file itself has under `system` has the last word. */
export function intoSystem(
  spec: Data,
  {
    keys,
    base = {},
    place,
  }: { readonly keys: readonly string[]; readonly base?: Data; readonly place: string },
): Data {
  const short = merge<Data>(
    base,
    picked(spec, (key) => keys.includes(key)),
  );
  return {
    ...without(spec, keys),
    system: merge<Data>(short, parse(DATA, spec.system ?? {}, `${place}.system`)),
  };
}

/** Any other key beside an item's name is one of its fields: `{ "name": "9mm Pistol", "ammo": "ap" }`. */
export function itemFields(item: string | Data, place: string, base?: Data): Data {
  const spec = isData(item) ? item : { name: item };
  return intoSystem(spec, { keys: Object.keys(without(spec, COMMON_GEAR_KEYS)), base, place });
}
