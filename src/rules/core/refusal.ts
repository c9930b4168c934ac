import type { Text } from "./text.ts";

/** What would let a refused order through: the GM's leave, a typed range, a point on the map, or a target. */
export type Remedy = "waiver" | "range" | "point" | "target";

export type Refusal = { readonly reason: Text; readonly remedy?: Remedy };

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.reason.key);
  }
}

/** Stops the action. Whatever it had changed is put back, so a refusal spends nothing. */
export function refuse(reason: Text, remedy?: Remedy): never {
  throw new Refused(remedy ? { reason, remedy } : { reason });
}
