import { copy, isData, isList, same, type Data, type Json } from "../data.ts";

/** Any `value` stored beside a `max` is a pool: HP, S.D.C., a shield, a part of a machine. */
type Pool = Data & { readonly value: number; readonly max: number };

/** Who, besides the maximum, may have moved a pool's value. */
export interface Cause {
  /** The changes that were asked for. A value that they name is meant, so it is only kept within its maximum. */
  readonly given?: Json;
  /** The base actor of this unlinked token has changed, so a value that moved did so by accident. */
  readonly inherited?: boolean;
}

/** The pools in stored data, each with the maximum that is in play. A list of pools is taken as it is stored. */
export function poolsIn(stored: Data, prepared: unknown): Data {
  const inPlay = isData(prepared) ? prepared : {};
  if (isPool(stored)) return { value: stored.value, max: inPlay.max ?? stored.max };
  const pools = patchOf(stored, (value, key) => {
    if (isList(value)) return value.some(isPool) ? copy(value) : undefined;
    const within = isData(value) ? poolsIn(value, inPlay[key]) : {};
    return Object.keys(within).length > 0 ? within : undefined;
  });
  return pools ?? {};
}

/** The changes after which a pool that was full is full again, and none exceeds its new maximum. */
export function refitted(before: Data, after: Data, { given, inherited }: Cause = {}): Data | undefined {
  const asked = isData(given) ? given : {};
  if (isPool(before) && isPool(after)) {
    if (before.max === after.max && !inherited) return undefined;
    const meant = !inherited && (asked.value !== undefined || before.value !== after.value);
    const kept = before.value >= before.max ? after.max : before.value;
    return valuePatch(after, Math.min(after.max, meant ? after.value : kept));
  }
  return patchOf(after, (now, key) => {
    const old = before[key];
    if (isData(old) && isData(now)) return refitted(old, now, { given: asked[key], inherited });
    // Rows have no ids, so they can be matched only while none is added or removed.
    if (!isList(old) || !isList(now) || old.length !== now.length) return undefined;
    const rows = now.map((row, i) =>
      isPool(row) && isPool(old[i]) ? { ...row, ...refitted(old[i], row) } : row,
    );
    return same(rows, now) ? undefined : rows;
  });
}

/** The changes that fill each pool of a new document, unless it was given a value. */
export function filledUp(pools: Data, given: unknown): Data | undefined {
  const asked = isData(given) ? given : {};
  if (isPool(pools)) return asked.value === undefined ? valuePatch(pools, pools.max) : undefined;
  return patchOf(pools, (within, key) => (isData(within) ? filledUp(within, asked[key]) : undefined));
}

function isPool(value: unknown): value is Pool {
  return isData(value) && typeof value.value === "number" && typeof value.max === "number";
}

function valuePatch(pool: Pool, value: number): Data | undefined {
  return value === pool.value ? undefined : { value };
}

function patchOf(
  data: Data,
  map: (value: Json | undefined, key: string) => Json | undefined,
): Data | undefined {
  const entries = Object.entries(data).map(([key, value]) => [key, map(value, key)] as const);
  const defined = entries.filter(([, value]) => value !== undefined);
  return defined.length > 0 ? Object.fromEntries(defined) : undefined;
}
