import ts from "typescript";

/**
 * A mention is a language key as some source spells it, with `*` for a part that is known only at run time.
 * It is `certain` when it must be a key, and otherwise is only a string that may be one.
 */
const mention = (key, place, certain) => ({ key: key.replace(/^FLATLINE\./, ""), place, certain });

const PREFIXED = /^(FLATLINE|TYPES)\./;

export function mentionsInCode(program) {
  const checker = program.getTypeChecker();
  const mentions = [];

  // A gap whose type is a union of literals stands for each of them.
  const fillings = (expression) => {
    const type = checker.getTypeAtLocation(expression);
    const options = type.isUnion() ? type.types : [type];
    return options.every((each) => each.isLiteral()) ? options.map(({ value }) => value) : ["*"];
  };
  const spellings = (node) => {
    if (ts.isStringLiteralLike(node)) return [node.text];
    if (!ts.isTemplateExpression(node)) return [];
    return node.templateSpans.reduce(
      (heads, span) =>
        heads.flatMap((head) => fillings(span.expression).map((gap) => head + gap + span.literal.text)),
      [node.head.text],
    );
  };
  const isKeyArgument = ({ parent }, node) =>
    ts.isConditionalExpression(parent)
      ? isKeyArgument(parent, parent)
      : ts.isCallExpression(parent) && parent.expression.getText() === "text" && parent.arguments[0] === node;

  for (const file of program.getRootFileNames()) {
    const visit = (node) => {
      for (const key of spellings(node))
        mentions.push(mention(key, file, PREFIXED.test(key) || isKeyArgument(node, node)));
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(file));
  }
  return mentions;
}

export function mentionsInTemplate(template, place) {
  const keys = template.match(/(?<=["'])(FLATLINE|TYPES)\.[\w.-]*/g) ?? [];
  return keys.map((key) => mention(key.replace(/\.$/, ".*"), place, true));
}

/** The keys that generated forms, menus and token icons ask for. */
export function mentionsInRuleset({ id, actors, items, houseRules, statuses }) {
  const needs = (key, certain = true) => mention(key, id, certain);
  const inField = (field, shown) => {
    if (field.kind === "choice")
      return field.options.map((option) => needs(`${field.labels}.${option}`, shown));
    if (field.kind === "list") return inField(field.of, shown);
    return field.kind === "group" ? inShape(field.fields, shown) : [];
  };
  const inShape = (shape, within) =>
    Object.entries(shape).flatMap(([name, field]) => {
      const shown = within && !field.internal;
      const label = needs(field.label ?? `${id}.field.${name}`, shown && field.kind !== "html");
      const hint = needs(`${id}.hint.${name}`, false);
      return [
        { ...label, fallback: `field.${name}` },
        { ...hint, fallback: `hint.${name}` },
        ...inField(field, shown),
      ];
    });
  return [
    needs(`${id}.name`),
    ...Object.keys(actors).map((type) => needs(`TYPES.Actor.${type}`)),
    ...Object.keys(items).map((type) => needs(`TYPES.Item.${type}`)),
    ...Object.keys(statuses).map((status) => needs(`status.${status}`)),
    ...[...Object.values({ ...actors, ...items }), houseRules].flatMap((shape) => inShape(shape, true)),
  ];
}

/** The mentions that no key answers, and the keys that nothing mentions. */
export function audit({ FLATLINE, ...others }, mentions) {
  const keys = keysOf({ ...FLATLINE, ...others });
  const known = new Set(keys);
  const used = new Set();
  const missing = new Set();
  for (const { key: first, fallback, place, certain } of mentions) {
    const key = !known.has(first) && known.has(fallback) ? fallback : first;
    // A bare prefix stands for the keys below it, as when a helper is handed that of its options' labels.
    const pattern = certain || !/^[\w-]+\.[\w.-]+$/.test(key) ? key : `${key}.*`;
    const found = known.has(key) ? [key] : keysMatching(pattern, keys);
    if (certain && found.length === 0 && !SWEEPING.test(key)) missing.add(`${key} (${place})`);
    if (!SWEEPING.test(key)) for (const each of found) used.add(each);
  }
  return { missing: [...missing], unused: keys.filter((key) => !used.has(key)) };
}

/** Patterns that would excuse too much: those with no word of their own, and those the rulesets spell out. */
const SWEEPING = /^([*.]+|(\*\.)?(field|hint|status)\.\*|TYPES\.(\*|Actor|Item)\.\*)$/;

function keysMatching(key, keys) {
  if (!key.includes("*") || !/^[\w*.-]+$/.test(key)) return [];
  const pattern = new RegExp(`^${key.replaceAll(".", "\\.").replaceAll("*", "[^.]+")}$`);
  return keys.filter((each) => pattern.test(each));
}

function keysOf(tree, prefix = "") {
  return Object.entries(tree).flatMap(([name, value]) =>
    typeof value === "string" ? prefix + name : keysOf(value, `${prefix}${name}.`),
  );
}
