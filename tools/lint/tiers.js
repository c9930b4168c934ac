import { dirname, relative, resolve, sep } from "node:path";

/** A ruleset's folders. Each may import those before it, and the files at the top of the ruleset may import any. */
const TIERS = ["model", "derive", "mechanics", "features", "odds", "offers"];

/** An ESLint rule: inside a ruleset, imports point down the tiers. */
export const tiers = {
  meta: {
    type: "problem",
    messages: {
      upward: "{{from}} may not import {{to}}. See the tiers in docs/architecture.md.",
      noTier: `A ruleset's folders are ${TIERS.join(", ")}. Put {{from}} inside one of them.`,
    },
  },
  create(context) {
    const partsOf = (file) => relative(resolve(context.cwd, "src/rules"), file).split(sep);
    const [ruleset, from, inside] = partsOf(context.filename);
    if (ruleset === ".." || ruleset === "core" || !inside) return {};
    if (!TIERS.includes(from))
      return { Program: (node) => context.report({ node, messageId: "noTier", data: { from } }) };

    const check = ({ source }) => {
      if (typeof source?.value !== "string" || !source.value.startsWith(".")) return;
      const [toRuleset, to] = partsOf(resolve(dirname(context.filename), source.value));
      if (toRuleset !== ruleset || TIERS.slice(0, TIERS.indexOf(from) + 1).includes(to)) return;
      context.report({ node: source, messageId: "upward", data: { from, to } });
    };
    return { "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": check };
  },
};
