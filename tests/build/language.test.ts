import { join } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { choice, count } from "../../src/rules/core/shape.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { filesIn, readJson, readLanguage, readText, ROOT } from "../../tools/build/sources.ts";
import { audit, mentionsInCode, mentionsInRuleset, mentionsInTemplate } from "../support/language-keys.ts";
import { scratchFolders } from "../support/scratch.ts";

const scratch = scratchFolders();

// Without Foundry's types, which are slow to load and spell no keys.
const programOf = (files) =>
  ts.createProgram(files, {
    strict: true,
    lib: ["lib.es2023.d.ts"],
    types: [],
    module: ts.ModuleKind.Preserve,
    target: ts.ScriptTarget.ES2023,
  });

test("every language key that is used exists, and every key that exists is used", () => {
  const code = [...filesIn("src"), ...filesIn("tools/cli")].filter((file) => file.endsWith(".ts"));
  const mentions = [
    ...mentionsInCode(programOf(code.map((file) => join(ROOT, file)))),
    ...filesIn("templates").flatMap((file) => mentionsInTemplate(readText(file), file)),
    ...Object.keys(readJson("system.json").documentTypes.ChatMessage).map((type) => ({
      key: `TYPES.ChatMessage.${type}`,
      place: "system.json",
      certain: true,
    })),
    ...RULESETS.flatMap(mentionsInRuleset),
  ];
  expect(audit(readLanguage(), mentions)).toEqual({ missing: [], unused: [] });
});

describe("the audit itself", () => {
  const keysIn = ({ missing, unused }) => ({ missing: missing.map((each) => each.split(" ")[0]), unused });

  test("finds faults in code, through branches and typed gaps", () => {
    const code = `
      declare const side: "left" | "right", any: string, text: (key: string) => void;
      text(any ? "a.used" : "a.typo");
      text(\`side.\${side}\`);
      text(\`free.\${any}\`);
      text(\`gone.\${any}\`);
      text(\`\${any}.\${any}\`);
      const handedOn = "a.later";`;
    const a = { used: "", later: "", spare: "" };
    const language = { FLATLINE: { a, side: { left: "", up: "" }, free: { x: "" } } };
    const mentions = mentionsInCode(programOf([join(scratch({ "a.ts": code }), "a.ts")]));
    expect(keysIn(audit(language, mentions))).toEqual({
      missing: ["a.typo", "side.right", "gone.*"],
      unused: ["a.spare", "side.up"],
    });
  });

  test("finds faults in templates and shapes", () => {
    const gun = {
      shots: count(),
      mode: choice(["on", "off"], "on", "g.mode"),
      wear: count(0, { internal: true }),
    };
    const ruleset = { id: "g", actors: {}, items: { gun }, houseRules: {}, statuses: { prone: "" } };
    const g = { name: "", field: { mode: "", old: "" }, mode: { on: "" } };
    const mentions = [
      ...mentionsInTemplate('{{localize "FLATLINE.g.mode"}}', "a.hbs"),
      ...mentionsInRuleset(ruleset),
    ];
    expect(keysIn(audit({ FLATLINE: { g } }, mentions))).toEqual({
      missing: ["g.mode", "TYPES.Item.gun", "status.prone", "g.field.shots", "g.mode.off"],
      unused: ["g.field.old"],
    });
  });
});
