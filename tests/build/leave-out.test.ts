import { expect, test } from "vitest";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { strikeFromCode, strikeFromStyles } from "../../tools/build/leave-out.ts";
import { buildSystem } from "../../tools/build/system.ts";
import { contentsOf, scratchFolders } from "../support/scratch.ts";

const scratch = scratchFolders();
const IMPORTS = `import { a } from "./one/index.ts"; import { b } from "./two.ts";`;
const struck = (code) => strikeFromCode(IMPORTS + code, "src/list.ts", ["two"]).replace(/\s+/g, " ");

test.each([
  ["const all = [b, a];", "const all = [ a];"],
  ["const all = [a, ...b.parts];", "const all = [a, ];"],
  ["const all = { [b.id]: b, a };", "const all = { a };"],
  ["const all = { a, two: wrap(b) };", "const all = { a, };"],
])("a ruleset is struck from %s", (code, left) => {
  expect(struck(code)).toBe(`import { a } from "./one/index.ts"; ${left}`);
});

test("a ruleset that shared code uses outside a list is reported", () => {
  expect(() => struck("b.start();")).toThrow("src/list.ts: b is used outside a list");
});

test("its styles go, and those of a ruleset whose name begins the same stay", () => {
  expect(strikeFromStyles('@use "games/red";\n@use "games/redmenace";', ["red"])).toBe(
    '\n@use "games/redmenace";',
  );
});

test.each(["red", "chess"])("%s cannot be left out", async (id) => {
  await expect(buildSystem(scratch(), { without: [id] })).rejects.toThrow(`--without: "${id}" is not one of`);
});

test("a build without the other rulesets has no file, code, style, type or word of theirs", async () => {
  const [kept, ...others] = RULESETS;
  const folder = scratch();
  await buildSystem(folder, { without: others.map(({ id }) => id) });
  const files = contentsOf(folder);
  const traces = others.flatMap(({ id, actors, items }) => [id, ...Object.keys({ ...actors, ...items })]);
  const trace = new RegExp(`\\b(${traces.join("|")})\\b`);

  const found = Object.entries(files).flatMap(([file, content]) => {
    // A source map quotes the shared lists as they are written.
    const text = file.endsWith(".map") ? JSON.parse(content).sources.join() : content;
    const [word] = trace.exec(`${file} ${text}`) ?? [];
    return word ? `${file}: ${word}` : [];
  });
  expect(found).toEqual([]);
  expect(Object.keys(JSON.parse(files["system.json"]).documentTypes.Actor)).toEqual(Object.keys(kept.actors));
  expect(JSON.parse(files["lang/en.json"]).FLATLINE).toHaveProperty(kept.id);
});
