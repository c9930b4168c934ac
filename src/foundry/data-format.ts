import { patchFor } from "../migration/documents.ts";
import { DATA_FORMAT } from "../rules/core/data-format.ts";
import { text } from "../rules/core/text.ts";
import { optional } from "./optional.ts";
import { alertUser, warn } from "./words.ts";
import { savedOf } from "./stored.ts";

export const NEWER_WORLD = text("migration.newerWorld");

export function registerDataFormat(): void {
  const hidden = { scope: "world", config: false } as const;
  game.settings.register("flatline", "dataFormat", { ...hidden, type: Number, default: 0 });
  game.settings.register("flatline", "packToLock", { ...hidden, type: String, default: "" });
  Hooks.on("createScene", (scene, _options, user) => sceneArrived(scene, user));
  Hooks.on("updateScene", (scene, changed, _options, user) => {
    if ("tokens" in changed) sceneArrived(scene, user);
  });
}

/** Whether a later release saved this world. Writing to it could drop what this release does not know. */
export function isNewerWorld(): boolean {
  return game.settings.get("flatline", "dataFormat") > DATA_FORMAT;
}

/** For whatever is about to write. It tells the user why not. */
export function mayWrite(): boolean {
  if (isNewerWorld()) warn(NEWER_WORLD);
  return !isNewerWorld();
}

/** Brings the world to the current format. Every GM's tab does this before it takes the referee's seat. */
export async function upgradeWorld(): Promise<void> {
  const format = game.settings.get("flatline", "dataFormat");
  if (format > DATA_FORMAT) return guardNewerWorld();
  if (format === DATA_FORMAT || !game.user.isGM) return;
  // A world that no GM has opened yet has no format, and nothing to migrate.
  const isDone = format === 0 || (await (await import("./migrate-world.ts")).migrateWorld());
  if (isDone) await game.settings.set("flatline", "dataFormat", DATA_FORMAT);
}

/** Migrates a document that is about to be created, since it may come from an older pack, card or macro. */
export function migrateSource(document: Actor.Implementation | Item.Implementation): void {
  if ("items" in document) document.items.forEach(migrateSource);
  const system = patchFor(savedOf(document));
  if (system) document.updateSource({ system });
}

function guardNewerWorld(): void {
  alertUser(NEWER_WORLD);
  for (const name of ["Actor", "Item"] as const) {
    for (const hook of [`preCreate${name}`, `preUpdate${name}`, `preDelete${name}`] as const)
      Hooks.on(hook, mayWrite);
  }
}

/** A scene from a compendium, an adventure or a file brings its unlinked tokens' data with it. */
function sceneArrived(scene: Scene.Implementation, user: string): void {
  if (user !== game.user.id || scene.inCompendium || isNewerWorld()) return;
  if (scene.tokens.contents.every(({ actorLink }) => actorLink)) return;
  optional("Migrating a scene", async () => (await import("./migrate-documents.ts")).migrateScene(scene));
}
