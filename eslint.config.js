import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";
import { circles } from "./tools/lint/circles.js";
import { foundryBans } from "./tools/lint/foundry-bans.js";
import { layers } from "./tools/lint/layers.js";
import { tiers } from "./tools/lint/tiers.js";

const HANDED_IN = "The rules are handed their dice and their time.";

export default defineConfig(
  globalIgnores(["dist", "test-results", "playwright-report"]),
  js.configs.recommended,
  ts.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["{src,tools}/**/*.ts"],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/ban-ts-comment": ["error", { "ts-expect-error": true }],
      "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }],
      "@typescript-eslint/explicit-function-return-type": "error",
      "@typescript-eslint/no-deprecated": "error",
      // Foundry's types are configured by merging into their interfaces and namespaces.
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-non-null-assertion": "error",
      "@typescript-eslint/only-throw-error": ["error", { allow: ["Refused", "Pause", "Blocked"] }],
      // ApplicationV2 takes static methods as actions, and calls them on the instance.
      "@typescript-eslint/unbound-method": ["error", { ignoreStatic: true }],
    },
  },
  {
    files: ["{src,tools}/**/*.{ts,js}"],
    plugins: { flatline: { rules: { circles, layers, tiers } } },
    rules: { "flatline/circles": "error" },
  },
  { files: ["src/**/*.ts"], rules: { "flatline/layers": "error", "flatline/tiers": "error" } },
  foundryBans,
  {
    files: ["src/**/*.ts"],
    ignores: ["src/simulation/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [{ group: ["**/rules/rulesets.ts"], message: "It holds every rule. Use on-demand.ts." }],
        },
      ],
    },
  },
  {
    files: ["src/rules/**/*.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["Date", "performance", "crypto", "globalThis"].map((name) => ({ name, message: HANDED_IN })),
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: HANDED_IN }],
    },
  },
  {
    // Playwright reads a fixture's needs from its destructured argument, even when it has none.
    files: ["tests/**"],
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
);
