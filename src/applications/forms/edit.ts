import { say } from "../../foundry/words.ts";
import { isData, isList, type Data, type Json } from "../../rules/core/data.ts";
import { group, type Field } from "../../rules/core/shape.ts";
import { text, type Text } from "../../rules/core/text.ts";
import { isTag } from "../dom.ts";
import { readAmount } from "./amount.ts";
import { draftOf, type Editable } from "./editable.ts";

/** A field's next value, from its present one. It may throw `Unfit`. */
export type Edit = (value: Json | undefined, field: Field) => Json;

/** An edit that cannot be stored. */
export class Unfit extends Error {
  constructor(readonly reason: Text) {
    super(say(reason));
  }
}

/**
 * The patch that makes one edit. Submitting the whole form would write back every value as it stood at the last
 * render, over whatever the Referee has changed since.
 */
export function patchFor(editable: Editable, path: string, edit: Edit): Data {
  const edited = editedPart(group(editable.shape), draftOf(editable), path.split("."), edit, false);
  const patch = isData(edited) ? edited : {};
  const objection = editable.objection?.(patch);
  if (objection) throw new Unfit(objection);
  return patch;
}

/** Just the edited value, except inside a list, which Foundry replaces whole. */
function editedPart(
  field: Field | undefined,
  value: Json | undefined,
  path: string[],
  edit: Edit,
  whole: boolean,
): Json {
  const [key, ...rest] = path;
  if (field && key === undefined) return edit(value, field);
  if (field?.kind === "group" && key && isData(value)) {
    return { ...(whole && value), [key]: editedPart(field.fields[key], value[key], rest, edit, whole) };
  }
  if (field?.kind === "list" && isList(value) && Number(key) < value.length) {
    const rows: readonly Json[] = value;
    return rows.with(Number(key), editedPart(field.of, rows[Number(key)], rest, edit, true));
  }
  throw new Unfit(text("form.stale"));
}

/** Removes a list's row, or with no index adds one. */
export function rowEdit(remove: string | undefined): Edit {
  return (value, field) => {
    const rows: readonly Json[] = isList(value) ? value : [];
    if (remove !== undefined) return rows.toSpliced(Number(remove), 1);
    return field.kind === "list" ? [...rows, field.of.initial] : rows;
  };
}

/** Sets a field to what its control holds. A tick box for a list adds its own value to it, or takes it out. */
export function controlEdit(control: HTMLElement): Edit {
  return (value, field) => {
    if (isTag(control, "input") && control.matches("[data-amount]")) return amountIn(control, Number(value));
    if (field.kind !== "list" || !isTag(control, "input")) return valueOf(control, field);
    const rows: readonly Json[] = isList(value) ? value : [];
    const others = rows.filter((row) => row !== control.value);
    return control.checked ? [...others, control.value] : others;
  };
}

/** Such a box is put back at once, so that `+100` cannot be added a second time as the focus leaves it. */
function amountIn(box: HTMLInputElement, before: number): number {
  const { value: typed, defaultValue: shown } = box;
  box.value = shown;
  const read = typed === shown ? { total: before } : readAmount(typed, shown);
  if (!read) throw new Unfit(text("form.notAnAmount", { typed }));
  return "total" in read ? read.total : before + read.amount;
}

export function textIn(control: Element): string {
  return "value" in control && typeof control.value === "string" ? control.value : "";
}

/** Foundry would clamp a number without a word, so one that does not fit is refused here, by name. */
function valueOf(input: HTMLElement, field: Field): Json {
  if (isTag(input, "input") && field.kind === "flag") return input.checked;
  const typed = textIn(input);
  if (field.kind !== "number") return field.kind === "text" ? typed.trim() : typed;

  const unreadable = isTag(input, "input") && input.validity.badInput;
  if (typed === "" && field.nullable && !unreadable) return null;
  const number = typed === "" ? NaN : Number(typed);
  const label = input.ariaLabel ?? (isTag(input, "input") && input.labels?.[0]?.textContent?.trim()) ?? "";
  const refuse = (key: string, limit = 0): never => {
    const reason = text(key, { label: label || "?", limit });
    throw new Unfit(typed ? text("form.refused", { reason, typed }) : reason);
  };
  if (!Number.isFinite(number) || (field.integer && !Number.isSafeInteger(number))) {
    refuse(field.integer ? "form.wholeNumber" : "form.number");
  }
  if (number < (field.min ?? -Infinity)) refuse("form.atLeast", field.min);
  if (number > (field.max ?? Infinity)) refuse("form.atMost", field.max);
  return number;
}
