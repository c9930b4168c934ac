import type { Text } from "./text.ts";

/** What would let a refused order through: the GM's leave, a typed range, a point on the map, or a target. */
export type Remedy = "waiver" | "range" | "point" | "target";

export type Refusal = { readonly reason: Text; readonly remedy?: Remedy };

/** Not an Error: a refusal is an ordinary result, and a stack trace would cost more than the action did. */
export class Refused {
  constructor(readonly refusal: Refusal) {}
}

/** Stops the action. Whatever it had changed is put back, so a refusal spends nothing. */
export function refuse(reason: Text, remedy?: Remedy): never {
  throw new Refused(remedy ? { reason, remedy } : { reason });
}
