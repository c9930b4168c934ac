import type { Data, Patch } from "../rules/core/data.ts";

/** An actor or an item as plain data, wherever it is kept. Fields that it was saved without have their initial values. */
export interface Saved {
  readonly name: string;
  readonly type: string;
  readonly system: Data;
  readonly items?: readonly Saved[];
}

/**
 * Fills in what a new field should hold for older data. A field whose initial value suits older data needs no step.
 *
 * Documents carry no version, and a step also meets current data and its own results. So it must tell by the data
 * whether it is needed. It never changes a format 1 field.
 */
export interface Step<Document extends Saved = Saved> {
  readonly types: readonly Document["type"][];
  /** The changes to `system`, if any are needed. An actor's items have been migrated already. */
  patch(document: Pick<Document, keyof Saved & keyof Document>): Patch<Document["system"]> | undefined;
}
