import { mayWrite } from "../foundry/data-format.ts";
import { exactly } from "./pools.ts";

/** Runs Foundry's Import Data, which keeps every value in the file, and then migrates what it brought. */
export async function importExactly(
  document: Actor.Implementation | Item.Implementation,
  importFile: () => Promise<unknown>,
): Promise<void> {
  if (!mayWrite()) return;
  const { migrateDocument } = await import("../foundry/migrate-documents.ts");
  await exactly(document, async () => {
    await importFile();
    await migrateDocument(document);
  });
}
