import { copy, merge, patchAt, type Data, type Json } from "../rules/core/data.ts";

/** The nested update that writes some changes. It is a copy, because Foundry cleans update data in place. */
export function systemPatch(changes: readonly { readonly path: string; readonly after: Json }[]): Data {
  return changes.reduce<Data>((patch, { path, after }) => merge(patch, patchAt(path, copy(after))), {});
}
