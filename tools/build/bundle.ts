import { chmodSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "vite";
import { oneLineEntry, retriableImports, START } from "./chunks.ts";
import { ROOT } from "./sources.ts";

/** The system's script and style sheet. Whatever is behind an `import()` becomes a chunk that loads on first use. */
export async function bundleSystem(
  folder: string,
  without: readonly string[],
  more: readonly Plugin[] = [],
): Promise<void> {
  const plugins = [...(await pluginsFor(without)), ...more];
  // Foundry saves a user's choice of sheet by its class name, and names render hooks after it.
  const keepNames = { class: true, function: false };
  const output = {
    minify: { compress: { keepNames }, mangle: { keepNames } },
    chunkFileNames: "chunks/[name]-[hash].mjs",
  };
  await build({
    configFile: false,
    root: ROOT,
    // A server may have a route prefix, so every address is relative.
    base: "./",
    publicDir: false,
    logLevel: "warn",
    plugins: [...plugins, oneLineEntry(), retriableImports()],
    worker: {
      format: "es",
      plugins: () => plugins,
      rolldownOptions: { output: { ...output, entryFileNames: output.chunkFileNames } },
    },
    build: {
      outDir: folder,
      emptyOutDir: false,
      target: "es2023",
      sourcemap: true,
      license: { fileName: "LIBRARIES.md" },
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: {
        input: join(ROOT, "src/main.ts"),
        checks: { bundlerTimings: false },
        output: {
          ...output,
          entryFileNames: `${START}[hash].mjs`,
          assetFileNames: ({ names }) => assetPath(names[0] ?? ""),
        },
      },
    },
  });
}

/** The command line, with its libraries inside, so that the package has no dependencies to install. */
export async function bundleCommand(folder: string, without: readonly string[]): Promise<void> {
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: "warn",
    plugins: await pluginsFor(without),
    ssr: { noExternal: true },
    build: {
      ssr: join(ROOT, "tools/cli/main.ts"),
      outDir: folder,
      emptyOutDir: false,
      target: "node20.19",
      license: { fileName: "LIBRARIES.md" },
      rolldownOptions: { output: { entryFileNames: "cli.mjs", codeSplitting: false } },
    },
  });
  chmodSync(join(folder, "cli.mjs"), 0o755);
}

function assetPath(name: string): string {
  if (name.endsWith(".css")) return "flatline.css";
  return /\.woff2?$/.test(name) ? "assets/fonts/[name][extname]" : "assets/[name][extname]";
}

/** Leaving a ruleset out needs the TypeScript compiler, which is too slow to load for every build. */
async function pluginsFor(without: readonly string[]): Promise<Plugin[]> {
  return without.length > 0 ? [(await import("./leave-out.ts")).leaveOut(without)] : [];
}
