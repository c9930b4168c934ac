import { libraryOf } from "../../foundry/library.ts";
import { shownName, suggestedNames } from "../../foundry/names.ts";
import { say, sayIfAny } from "../../foundry/words.ts";
import { isData, isList, type Data, type Json } from "../../rules/core/data.ts";
import type { Field, Shape } from "../../rules/core/shape.ts";
import { text } from "../../rules/core/text.ts";
import { rulesetOfType } from "../../rules/on-demand.ts";
import { draftOf, type Editable } from "./editable.ts";
import type { Problem } from "./problems.ts";

/** One option of a `select`. */
export interface OptionView {
  readonly id: string;
  readonly label: string;
  readonly selected: boolean;
}

/** What `parts/field` draws: a labelled input, or a group or list of them. */
export interface FieldView {
  readonly kind: Field["kind"];
  readonly id: string;
  /** Where it is stored, below `system`. */
  readonly path: string;
  /** Left out for an item's field on an actor's sheet. */
  readonly name: string | undefined;
  readonly label: string;
  readonly hint: string | undefined;
  /** Why its value will not work. */
  readonly problem: string | undefined;
  readonly value?: Json;
  readonly suggestions?: readonly string[];
  readonly options?: readonly OptionView[];
  readonly fields?: FormView;
  readonly rows?: readonly FieldView[];
}

export type FormView = Readonly<Record<string, FieldView>>;

export interface FormOwner {
  /** Whose language keys label the fields. */
  readonly ruleset: string;
  /** Makes the ids unique on the page. */
  readonly prefix: string;
  readonly named?: boolean;
  readonly problems?: readonly Problem[];
}

/** The fields of something editable, filled from stored data: a value that an effect has changed is never saved back. */
export function formOf(editable: Editable, owner: FormOwner): FormView {
  return formView(editable.shape, draftOf(editable), owner);
}

export function formView(shape: Shape, data: Data, owner: FormOwner, parent = ""): FormView {
  const shown = Object.entries(shape).filter(([, field]) => !field.internal && field.kind !== "html");
  return Object.fromEntries(
    shown.map(([key, field]) => [key, fieldView(field, data[key], owner, parent + key)]),
  );
}

export function fieldView(field: Field, value: Json | undefined, owner: FormOwner, path: string): FieldView {
  const key = keyIn(path);
  const problem = owner.problems?.find((each) => each.path === path);
  const common = {
    problem: problem && say(problem.message),
    kind: field.kind,
    id: `${owner.prefix}-${path.replaceAll(".", "-")}`,
    path,
    name: owner.named ? `system.${path}` : undefined,
    label: labelOf(field, owner.ruleset, path) ?? path,
    hint: field.label ? undefined : (sayIfAny(`${owner.ruleset}.hint.${key}`) ?? sayIfAny(`hint.${key}`)),
  };
  switch (field.kind) {
    case "group":
      return {
        ...common,
        // A sheet in play draws few of its fields, and a list of skills is long.
        get fields(): FormView {
          return formView(field.fields, isData(value) ? value : {}, owner, `${path}.`);
        },
      };
    case "list": {
      const rows: readonly Json[] = isList(value) ? value : [];
      return {
        ...common,
        rows: rows.map((row, i) => ({ ...fieldView(field.of, row, owner, `${path}.${i}`), hint: undefined })),
      };
    }
    case "choice": {
      const options = field.options.map((id) => ({
        id,
        label: say(text(`${field.labels}.${id}`)),
        selected: id === value,
      }));
      return { ...common, options };
    }
    default:
      if (field.names && typeof value === "string") {
        const suggestions = field.invents ? undefined : suggestedNames(field.names);
        return { ...common, value: shownName(field.names, value), suggestions };
      }
      return field.keyOf
        ? { ...common, kind: "choice", options: keyOptions(field.keyOf, value) }
        : { ...common, value };
  }
}

/** Its own label or its ruleset's. A field that is on no form may have none. */
export function labelOf(field: Field, ruleset: string, path: string): string | undefined {
  const key = keyIn(path);
  return sayIfAny(field.label ?? `${ruleset}.field.${key}`) ?? sayIfAny(`field.${key}`);
}

function keyIn(path: string): string | undefined {
  return path.split(".").findLast((part) => !/^\d+$/.test(part));
}

/** A key that no item has any more stays on the list, so that opening the sheet loses nothing. */
function keyOptions(type: string, value: Json | undefined): FieldView["options"] {
  const ruleset = rulesetOfType(type);
  const names = new Map<unknown, string>([["", "—"]]);
  for (const { name, system } of ruleset ? libraryOf(ruleset).all(type) : []) names.set(system.key, name);
  if (typeof value === "string" && !names.has(value)) names.set(value, value);
  return [...names].map(([id, label]) => ({ id: String(id), label, selected: id === value }));
}
