import { libraryOf } from "../../foundry/library.ts";
import { meaningOf, suggestedNames } from "../../foundry/names.ts";
import { isOneSlipFrom } from "../../import/names.ts";
import { isData, isList, type Data, type Json } from "../../rules/core/data.ts";
import { MAX_DICE, parseFormula } from "../../rules/core/dice.ts";
import { fold, type Names } from "../../rules/core/helpers/names.ts";
import type { Field, Shape } from "../../rules/core/shape.ts";
import { text, type Text } from "../../rules/core/text.ts";
import { rulesetOfType } from "../../rules/on-demand.ts";

/**
 * A value that can be stored but will not work. It is saved as typed and flagged beside its field, because the next
 * edit often mends it: rounds are typed before the magazine that holds them.
 */
export interface Problem {
  readonly path: string;
  readonly message: Text;
}

export function problemIf(wrong: boolean, path: string, message: Text): Problem[] {
  return wrong ? [{ path, message }] : [];
}

export function overloaded(loaded: number, capacity: number): Problem[] {
  return problemIf(loaded > capacity, "loaded", text("form.overloaded", { loaded, capacity }));
}

export function overspent(spent: number, luck: number): Problem[] {
  return problemIf(spent > luck, "luckSpent", text("form.overspent", { spent, luck }));
}

/**
 * What a shape alone can tell is wrong: dice, names, keys and pools.
 * @param owner What the actor who will use it stores, which may declare skills of its own.
 */
export function problemsIn(shape: Shape, data: Data, owner: Json, parent = ""): Problem[] {
  return Object.entries(shape).flatMap(([key, field]) =>
    field.internal ? [] : fieldProblems(field, data[key], owner, parent + key),
  );
}

function fieldProblems(field: Field, value: Json | undefined, owner: Json, path: string): Problem[] {
  if (field.kind === "list" && isList(value))
    return value.flatMap((row, i) => fieldProblems(field.of, row, owner, `${path}.${i}`));
  if (field.kind === "group" && isData(value))
    return [
      ...(field.fields.max?.derived ? [] : poolProblems(value, path)),
      ...problemsIn(field.fields, value, owner, `${path}.`),
    ];
  const message = typeof value === "string" && textProblem(field, value, owner);
  return message ? [{ path, message }] : [];
}

function poolProblems({ value, max }: Data, path: string): Problem[] {
  if (typeof value !== "number" || typeof max !== "number") return [];
  return problemIf(value > max, `${path}.value`, text("form.overfull", { value, max }));
}

function textProblem(
  { formula, names, invents, keyOf }: Field,
  typed: string,
  owner: Json,
): Text | undefined {
  if (typed === "") return formula === "required" ? text("form.needsDice") : undefined;
  if (formula && !parseFormula(typed)) return text("form.notDice", { typed, most: MAX_DICE });
  if (keyOf) {
    const ruleset = rulesetOfType(keyOf);
    if (ruleset && !libraryOf(ruleset).find(keyOf, typed)) return text("form.noSuchKey", { typed });
  }
  if (!names || meaningOf(names, typed, invents ? null : owner) !== "unknown") return undefined;
  const meant = nearestName(names, typed);
  if (meant) return text("form.didYouMean", { typed, meant });
  return invents ? undefined : text("form.unknownName", { typed });
}

function nearestName(names: Names, typed: string): string | undefined {
  return suggestedNames(names).find((name) => isOneSlipFrom(fold(name), fold(typed)));
}
