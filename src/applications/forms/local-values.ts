import { merge, type Data } from "../../rules/core/data.ts";
import { initialData, type DataOf, type Shape } from "../../rules/core/shape.ts";
import type { Editable } from "./editable.ts";

/** Values that a window keeps for itself, such as a forecast's settings. An edit is in `stored` at once. */
export class LocalValues<S extends Shape> implements Editable {
  readonly id = foundry.utils.randomID();

  constructor(
    readonly shape: S,
    public stored: DataOf<S> = initialData(shape),
  ) {}

  save(patch: Data): Promise<void> {
    this.stored = { ...this.stored, ...merge<Data>(this.stored, patch) };
    return Promise.resolve();
  }
}
