import { isData, merge, same, type Data } from "../rules/core/data.ts";
import type { Saved } from "./step.ts";
import { STEPS } from "./steps.ts";

/** An actor with its items, or an item, in the current format. */
export function migrated<Document extends Saved>(document: Document): Document {
  let result = document.items ? { ...document, items: document.items.map(migrated) } : document;
  for (const step of STEPS) {
    const patch = step.types.includes(result.type) && step.patch(result);
    if (patch) result = { ...result, system: merge(result.system, patch) };
  }
  return result;
}

/** What to write to a document's own `system`. Its items are written one by one. */
export function patchFor(document: Saved): Data | undefined {
  return difference(document.system, migrated(document).system);
}

/**
 * What to write to an unlinked token's delta, before its base actor is migrated. It holds only what the token
 * would otherwise inherit wrongly, so the token goes on following its base actor in everything else.
 */
export function patchForDelta(actor: Saved, base: Saved, delta: Data): Data | undefined {
  return difference(merge(migrated(base).system, delta), migrated(actor).system);
}

function difference(before: Data, after: Data): Data | undefined {
  const changed = Object.entries(after).flatMap(([key, value]) => {
    const old = before[key];
    if (same(old, value)) return [];
    return [[key, isData(old) && isData(value) ? difference(old, value) : value] as const];
  });
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}
