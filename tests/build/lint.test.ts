import { ESLint } from "eslint";
import ts from "typescript-eslint";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/build/sources.ts";

// Typed rules need a file on disk, and none of these depends on types.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: ts.configs.disableTypeChecked });

async function faultsIn(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}.ts` });
  return messages.map(({ ruleId, message }) => ruleId ?? message);
}

test.each([
  ["rules/red/a", "../core/dice", true],
  ["rules/red/deep/a", "../../xyberpunk/index", false],
  ["rules/red/a", "../rulesets", false],
  ["rules/core/a", "../red/index", false],
  ["rules/rulesets", "./red/index", true],
  ["rules/rulesets", "../referee/card", false],
  ["referee/a", "../rules/rulesets", true],
  ["referee/a", "../foundry/socket", false],
  ["simulation/a", "../referee/card", false],
  ["import/a", "../simulation/catalogue", true],
  ["data/a", "../documents/actor", false],
  ["documents/a", "../applications/sheet", false],
  ["applications/a", "../documents/actor", true],
  ["main", "../tools/practice/main", false],
])("%s importing %s is allowed: %s", async (file, path, allowed) => {
  for (const code of [`import "${path}.ts";`, `await import("${path}.ts");`, `export * from "${path}.ts";`]) {
    expect(await faultsIn(file, code)).toEqual(allowed ? [] : ["flatline/layers"]);
  }
});

test.each(["Math.random();", "Date.now();", "new Date();"])("the rules may not use %s", async (code) => {
  expect(await faultsIn("rules/red/a", code)).toEqual([expect.stringMatching(/^no-restricted/)]);
});

test.each([
  "mergeObject({}, {});",
  "new Dialog({});",
  "Math.clamped(1, 2, 3);",
  "use(target instanceof HTMLInputElement);",
  "use(game.system.template);",
  'Hooks.on("renderChatMessage", show);',
  "export class A { activateListeners(): void {} }",
])("%s is banned everywhere", async (code) => {
  expect(await faultsIn("foundry/generation", code)).toEqual([expect.stringMatching(/^no-restricted/)]);
});

test.each([
  "use(game.release.generation);",
  'game.settings.get("core", "rollMode");',
  "ChatMessage.applyMode(data);",
  '_loc("a");',
  'actor.update({ "flags.-=old": null });',
  "actor.update({ [`flags.-=${key}`]: null });",
  'menu.push({ name: "A", callback });',
])("%s belongs in the compatibility file alone", async (code) => {
  expect(await faultsIn("documents/a", code)).toEqual([expect.stringMatching(/^no-restricted/)]);
  expect(await faultsIn("foundry/generation", code)).toEqual([]);
});
