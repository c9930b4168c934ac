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
  ["rules/red/features/a", "../../xyberpunk/index", false],
  ["rules/red/a", "../rulesets", false],
  ["rules/core/a", "../red/index", false],
  ["rules/rulesets", "./red/index", true],
  ["rules/rulesets", "../referee/card", false],
  ["referee/a", "../rules/on-demand", true],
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

test.each([
  ["red/mechanics/a", "../derive/profile", true],
  ["red/features/medicine/a", "../grapple/grapple", true],
  ["red/a", "./offers/index", true],
  ["red/model/a", "../derive/profile", false],
  ["red/mechanics/a", "../features/attack/method", false],
  ["red/features/attack/a", "../../index", false],
  ["xyberpunk/features/a", "../offers/offers", false],
  ["red/harm/a", "../model/types", false],
])("inside a ruleset, %s importing %s is allowed: %s", async (file, path, allowed) => {
  const faults = await faultsIn(`rules/${file}`, `export type { A } from "${path}.ts";`);
  expect(faults).toEqual(allowed ? [] : ["flatline/tiers"]);
});

test.each([
  ["rules/core/text", 'import "./refusal.ts";'],
  ["rules/core/text", 'export type { Ruleset } from "./ruleset.ts";'],
  ["rules/core/data", 'await import("./action.ts");'],
  ["../tools/cli/input", 'import "./main.ts";'],
])("%s closes a circle with %s", async (file, code) => {
  expect(await faultsIn(file, code)).toEqual(["flatline/circles"]);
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
