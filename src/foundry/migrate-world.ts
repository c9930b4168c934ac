import { text } from "../rules/core/text.ts";
import { unlinkedTokens } from "./actors.ts";
import { migrateDocument, migrateToken, needsMigration } from "./migrate-documents.ts";
import { alertUser, say } from "./words.ts";

const MOST_NAMES = 10;

interface Task {
  readonly name: string;
  readonly run: () => Promise<void>;
}

/**
 * Migrates all that a world stores, and says whether all of it went through. Each task looks at the data as it is
 * then, so a run that was cut off is finished by the next, and a second run writes nothing.
 */
export async function migrateWorld(): Promise<boolean> {
  const packs = game.packs.filter(
    ({ metadata, documentName }) =>
      metadata.packageType === "world" && ["Actor", "Item"].includes(documentName),
  );
  const tasks: Task[] = [
    // Tokens go first: once its base actor is migrated, a token inherits new fields that may not suit its own data.
    ...unlinkedTokens().map((token) => ({ name: token.name, run: () => migrateToken(token) })),
    ...[...game.actors, ...game.items].map((each) => ({ name: each.name, run: () => migrateDocument(each) })),
    ...packs.map((pack) => ({ name: pack.title, run: () => migratePack(pack) })),
  ];
  const progress = ui.notifications.info(say(text("migration.progress")), { progress: true, console: false });
  const failed: string[] = [];
  for (const [done, { name, run }] of tasks.entries()) {
    progress.update({ pct: done / tasks.length });
    await run().catch((error: unknown) => {
      failed.push(name);
      console.error(`Flatline | ${name} could not be migrated.`, error);
    });
  }
  progress.update({ pct: 1, ...(failed.length === 0 && { message: say(text("migration.done")) }) });
  if (failed.length > 0) alertUser(text("migration.failed", { names: failed.slice(0, MOST_NAMES) }));
  return failed.length === 0;
}

/** A locked pack is unlocked for its writes. The setting remembers to lock it again, even after a crash. */
async function migratePack(pack: foundry.documents.collections.CompendiumCollection.Any): Promise<void> {
  const outdated = (await pack.getDocuments())
    .filter((each) => each instanceof Actor.implementation || each instanceof Item.implementation)
    .filter(needsMigration);
  if (outdated.length > 0 && pack.locked) {
    await game.settings.set("flatline", "packToLock", pack.collection);
    await pack.configure({ locked: false });
  }
  try {
    for (const document of outdated) await migrateDocument(document);
  } finally {
    if (game.settings.get("flatline", "packToLock") === pack.collection) {
      await pack.configure({ locked: true });
      await game.settings.set("flatline", "packToLock", "");
    }
  }
}
