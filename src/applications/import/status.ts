import { text, type Text } from "../../rules/core/text.ts";
import type { Batch } from "./batch.ts";

/** The footer's line on a batch: how much there is to check, or else how much of it was imported. */
export function statusOf({ arrivals, entries, unsaved, remarks }: Batch): Text | undefined {
  if (arrivals.length === 0) return undefined;
  const counted = arrivals.length === entries.length ? "status" : "documents";
  if (unsaved.length > 0) {
    const toCheck = arrivals.reduce((all, { read }) => all + read.remarks.length, remarks.length);
    return text(`import.${counted}.read`, { actors: arrivals.length, remarks: toCheck });
  }
  const skipped = arrivals.filter(({ saved }) => saved?.by === "skip").length;
  const status = text(`import.${counted}.imported`, { actors: arrivals.length - skipped });
  return skipped > 0 ? text("import.andSkipped", { status, skipped }) : status;
}
