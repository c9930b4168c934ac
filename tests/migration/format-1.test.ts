import { describe, expect, test } from "vitest";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { documentsOf } from "../../tools/build/documents.ts";
import { readJson } from "../../tools/build/sources.ts";
import { catalogueOf } from "../support/scenario.ts";

// What the first release stored and shipped. Never regenerate it: worlds, macros and scenarios depend on all of it.
const released = readJson("tests/fixtures/format-1.json");

/** Every field below a path, such as `weapon.magazine.standard`. A list's rows are `[]`. */
function fieldsOf(path, field) {
  if (field.kind === "group")
    return Object.entries(field.fields).flatMap(([key, each]) => fieldsOf(`${path}.${key}`, each));
  return [[path, field], ...(field.kind === "list" ? fieldsOf(`${path}[]`, field.of) : [])];
}

const FIELDS = new Map(
  RULESETS.flatMap(({ id, actors, items, houseRules, fightState }) =>
    Object.entries({
      ...actors,
      ...items,
      [`${id}.houseRules`]: houseRules,
      [`${id}.fightState`]: fightState,
    }),
  ).flatMap(([name, fields]) => fieldsOf(name, { kind: "group", fields })),
);

/** Why today's field would change or refuse a value that the released one stored. It may accept more. */
function breach(old, field) {
  if (!field) return "is gone";
  if (field.kind !== old.kind) return `was a ${old.kind}`;
  if (old.kind !== "list" && field.initial !== old.initial) return `started at ${old.initial}`;
  if (field.integer && !old.integer) return "took fractions";
  if (old.nullable && !field.nullable) return "could be empty";
  if ((field.min ?? -Infinity) > (old.min ?? -Infinity)) return "took lower numbers";
  if ((field.max ?? Infinity) < (old.max ?? Infinity)) return "took higher numbers";
  const lost = old.options?.find((option) => !field.options.includes(option));
  return lost === undefined ? null : `took "${lost}"`;
}

describe("format 2 only adds to format 1", () => {
  test("every field keeps its path and its initial value, and takes all that it took", () => {
    const breaches = released.fields.flatMap((old) =>
      old.paths.flatMap((path) => {
        const why = breach(old, FIELDS.get(path));
        return why ? `${path} ${why}` : [];
      }),
    );
    expect(breaches).toEqual([]);
  });

  test.each(RULESETS)("$id keeps every status", ({ id, statuses }) => {
    expect(Object.keys(statuses)).toEqual(expect.arrayContaining(released.statuses[id]));
  });

  test("every compendium entry keeps its address and its key, and so does a sample actor's gear", () => {
    const packs = RULESETS.flatMap((ruleset) =>
      catalogueOf(ruleset).packs.map((pack) => {
        const keys = documentsOf(ruleset, pack).flatMap(({ _id, name, system, items = [] }) => [
          [_id, system.key ?? name],
          ...items.map((item) => [`${_id}.${item._id}`, item.system.key]),
        ]);
        return [pack.name, Object.fromEntries(keys)];
      }),
    );
    expect(Object.fromEntries(packs)).toMatchObject(released.packs);
  });
});
