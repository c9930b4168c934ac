import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, sep } from "node:path";
import { afterAll } from "vitest";
import { write } from "../../tools/build/output.ts";

/** Call at the top of a test file. Gives a maker of folders, filled with files, which go when the file ends. */
export function scratchFolders() {
  const root = mkdtempSync(join(tmpdir(), "flatline-test-"));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return (files = {}) => {
    const folder = mkdtempSync(join(root, "a folder "));
    for (const [path, content] of Object.entries(files)) write(join(folder, path), content);
    return folder;
  };
}

/** Every file below a folder, by its path with forward slashes. */
export function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    files.map((file) => [relative(folder, file).replaceAll(sep, "/"), readFileSync(file, "utf8")]),
  );
}
