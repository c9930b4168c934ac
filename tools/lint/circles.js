import { readFileSync, statSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import ts from "typescript";

/** Foundry's documents name each other's types, and so must the classes that stand in for them. */
const STAND_INS = ["", "tools", "practice", "client", ""].join(sep);

/** Each file's imports, and when it was saved, since an editor keeps this module loaded. */
const scanned = new Map();

/** TypeScript's scanner finds imports of every kind, types and `import()` included, without parsing the file. */
function importsIn(file, code) {
  const counted = file.includes(STAND_INS)
    ? code.replace(/^import type [^;]*;/gm, (line) => " ".repeat(line.length))
    : code;
  return ts
    .preProcessFile(counted)
    .importedFiles.filter(({ fileName }) => /^\..*\.[jt]s$/.test(fileName))
    .map(({ fileName, pos }) => ({ file: resolve(dirname(file), fileName), pos }));
}

function importsOf(file) {
  const saved = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (saved === undefined) return [];
  if (scanned.get(file)?.saved !== saved)
    scanned.set(file, { saved, imports: importsIn(file, readFileSync(file, "utf8")) });
  return scanned.get(file).imports;
}

/** The shortest chain of imports from one file to another, or null. `clear` holds files known not to lead there. */
function chainTo(goal, start, clear) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    if (file === goal) return chain;
    if (clear.has(file)) continue;
    for (const { file: next } of importsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  for (const file of chains.keys()) clear.add(file);
  return null;
}

/** An ESLint rule: no file imports itself by way of others, even for a type. */
export const circles = {
  meta: { type: "problem", messages: { circle: "This import comes full circle: {{chain}}." } },
  create: (context) => ({
    Program() {
      const { cwd, filename, sourceCode } = context;
      const clear = new Set();
      for (const { file, pos } of importsIn(filename, sourceCode.text)) {
        const chain = chainTo(filename, file, clear);
        if (!chain) continue;
        const data = { chain: chain.map((each) => relative(cwd, each)).join(" → ") };
        context.report({ loc: sourceCode.getLocFromIndex(pos), messageId: "circle", data });
      }
    },
  }),
};
