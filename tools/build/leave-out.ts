import { dirname, join, relative } from "node:path";
import ts from "typescript";
import type { Plugin } from "vite";
import { BadInput } from "../../src/simulation/bad-input.ts";
import { belongsTo, ROOT } from "./sources.ts";

/** Shared code names a ruleset only in lists, so a ruleset is left out by striking it from them. */
export function leaveOut(rulesets: readonly string[]): Plugin {
  return {
    name: "leave-out-rulesets",
    enforce: "pre",
    transform(code, id): { code: string; map: null } | null {
      const file = relative(ROOT, id.split("?")[0] ?? id);
      if (file.includes("node_modules")) return null;
      if (file.endsWith(".scss")) return { code: strikeFromStyles(code, rulesets), map: null };
      // Blanking keeps every other character in its place, so the source map still holds.
      return file.endsWith(".ts") ? { code: strikeFromCode(code, file, rulesets), map: null } : null;
    },
  };
}

/** Blanks a ruleset's imports, and the array elements and object properties that use them. */
export function strikeFromCode(code: string, file: string, rulesets: readonly string[]): string {
  if (!rulesets.some((id) => code.includes(id))) return code;
  const source = ts.createSourceFile(file, code, ts.ScriptTarget.Latest, true);
  const imports = source.statements
    .filter(ts.isImportDeclaration)
    .filter(({ importClause }) => importClause?.phaseModifier !== ts.SyntaxKind.TypeKeyword)
    .filter((each) => belongsTo(rulesets, join(dirname(file), each.moduleSpecifier.getText().slice(1, -1))));
  const names = new Set(imports.flatMap(identifiersIn).map(({ text }) => text));

  const entries = source.statements
    .filter((statement) => !ts.isImportDeclaration(statement))
    .flatMap(identifiersIn)
    .filter(({ text }) => names.has(text))
    .map((use) => {
      const entry = ts.findAncestor(use, isListEntry);
      if (entry) return entry;
      throw new BadInput(file, `${use.text} is used outside a list, so its ruleset cannot be left out`);
    });

  return [...imports, ...entries].reduce((text, node) => {
    const end = node.end + (/^\s*,/.exec(code.slice(node.end))?.[0].length ?? 0);
    const start = node.getStart();
    return text.slice(0, start) + text.slice(start, end).replace(/\S/g, " ") + text.slice(end);
  }, code);
}

export function strikeFromStyles(styles: string, rulesets: readonly string[]): string {
  return styles.replace(/^@(?:use|forward) "(.+?)".*$/gm, (line, path: string) =>
    belongsTo(rulesets, path) ? "" : line,
  );
}

function identifiersIn(node: ts.Node): ts.Identifier[] {
  if (ts.isTypeNode(node)) return [];
  return ts.isIdentifier(node) ? [node] : node.getChildren().flatMap(identifiersIn);
}

function isListEntry(node: ts.Node): boolean {
  if (ts.isSourceFile(node)) return false;
  return ts.isArrayLiteralExpression(node.parent) || ts.isObjectLiteralExpression(node.parent);
}
