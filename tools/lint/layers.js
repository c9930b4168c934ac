import { dirname, relative, resolve, sep } from "node:path";

const RULES = ["rules"];
const REFEREE = ["referee", ...RULES];
const PLATFORM = ["data", "foundry", "migration", ...REFEREE];

/** What each folder of `src` may import, besides itself. Folders that are not listed may import any. */
const ALLOWED = {
  referee: RULES,
  migration: REFEREE,
  simulation: ["migration", ...RULES],
  import: ["simulation", "migration", ...RULES],
  data: PLATFORM,
  foundry: PLATFORM,
  documents: PLATFORM,
};

/** Foundry's types are told of our classes, so the layers that face it may name any of them as types. */
const FACING_FOUNDRY = ["data", "foundry", "documents"];

function mayImport([layer, ruleset, inside], [root, toLayer, toRuleset], typeOnly) {
  if (root !== "src")
    return ["styles", "packs"].includes(root) && !Object.hasOwn(ALLOWED, layer) && layer !== "rules";
  if (layer === "rules") return toLayer === "rules" && (!inside || [ruleset, "core"].includes(toRuleset));
  if (toLayer === layer || (typeOnly && FACING_FOUNDRY.includes(layer))) return true;
  return ALLOWED[layer]?.includes(toLayer) ?? true;
}

/** An ESLint rule: imports in `src` point one way. */
export const layers = {
  meta: {
    type: "problem",
    messages: { wrongWay: "{{from}} may not import {{to}}. See the layers in docs/architecture.md." },
  },
  create(context) {
    const partsOf = (file) => relative(context.cwd, file).split(sep);
    const from = partsOf(context.filename);
    const check = ({ source, importKind, exportKind }) => {
      if (typeof source?.value !== "string" || !source.value.startsWith(".")) return;
      const to = partsOf(resolve(dirname(context.filename), source.value));
      if (mayImport(from.slice(1), to, (importKind ?? exportKind) === "type")) return;
      const data = { from: from.slice(0, -1).join("/"), to: to.join("/") };
      context.report({ node: source, messageId: "wrongWay", data });
    };
    return { "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": check };
  },
};
