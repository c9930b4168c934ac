import { join } from "node:path";
import type { Plugin } from "vite";
import { ROOT } from "./sources.ts";

/** All that runs before `ready` is one chunk, whose name starts with this. */
export const START = "chunks/start-";

/**
 * Makes `flatline.mjs` a single import of the start chunk. A host may put a query on its address, and a chunk that
 * imported it without the query would run the system again. The import is static, so that `init` is not missed.
 */
export function oneLineEntry(): Plugin {
  return {
    name: "one-line-entry",
    generateBundle(_options, bundle): void {
      const start = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry);
      if (!start) this.error("The bundle has no entry.");
      this.emitFile({ type: "asset", fileName: "flatline.mjs", source: `import "./${start.fileName}";\n` });
    },
  };
}

/** Replaces the helper that Vite puts around each `import()` with one that can be tried again after a failure. */
export function retriableImports(): Plugin {
  const helper = JSON.stringify(join(ROOT, "src/foundry/chunks.ts"));
  return {
    name: "retriable-imports",
    enforce: "pre",
    config: () => ({
      build: {
        modulePreload: {
          polyfill: false,
          resolveDependencies: (file, needed): string[] =>
            [...new Set([file, ...needed])].filter((each) => !each.startsWith(START)),
        },
      },
    }),
    load: (id) =>
      id === "\0vite/preload-helper.js"
        ? `export { fetchThenImport as __vitePreload } from ${helper};`
        : null,
  };
}
