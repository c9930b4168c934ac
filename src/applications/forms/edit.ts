import { say, warn } from "../../foundry/words.ts";
import { isData, isList, type Data, type Json } from "../../rules/core/data.ts";
import type { Field, Shape } from "../../rules/core/shape.ts";
import { text, type Text } from "../../rules/core/text.ts";
import { closest, isElement, isTag } from "../dom.ts";

/** Something that a form edits. */
export interface Editable {
  readonly shape: Shape;
  readonly stored: Data;
  save(patch: Data): Promise<unknown>;
}

type Edit = (value: Json | undefined, field: Field) => Json;

/**
 * Saves one field at a time. Submitting the whole form would write back every value as it stood at the last
 * render, over whatever the Referee has changed since.
 *
 * @param editableFor What an element belongs to, or nothing if this user may not change it.
 * @param redraw Puts back the stored value after one was refused.
 */
export function listenForEdits(
  root: HTMLElement,
  editableFor: (element: Element) => Editable | undefined,
  redraw: () => void,
): void {
  const apply = (element: Element, path: string, edit: Edit): void => {
    const editable = editableFor(element);
    if (!editable) return;
    try {
      const root: Field = { kind: "group", fields: editable.shape, initial: {} };
      const patch = patchFor(root, editable.stored, path.split("."), edit, false);
      if (isData(patch)) void editable.save(patch);
    } catch (error) {
      if (!(error instanceof Unfit)) throw error;
      warn(error.reason);
      redraw();
    }
  };

  root.addEventListener("change", ({ target }) => {
    const path = isElement(target) ? target.dataset.path : undefined;
    if (isElement(target) && path) apply(target, path, (_, field) => valueOf(target, field));
  });

  root.addEventListener("click", (event) => {
    const button = closest(event, "[data-list]");
    if (!button?.dataset.list) return;
    const { list, remove } = button.dataset;
    apply(button, list, (value, field) => {
      const rows: readonly Json[] = isList(value) ? value : [];
      if (remove !== undefined) return rows.toSpliced(Number(remove), 1);
      return field.kind === "list" ? [...rows, field.of.initial] : rows;
    });
  });
}

class Unfit extends Error {
  constructor(readonly reason: Text) {
    super(say(reason));
  }
}

/** Just the edited value, except inside a list, which Foundry replaces whole. */
function patchFor(
  field: Field | undefined,
  value: Json | undefined,
  path: string[],
  edit: Edit,
  whole: boolean,
): Json {
  const [key, ...rest] = path;
  if (field && key === undefined) return edit(value, field);
  if (field?.kind === "group" && key && isData(value)) {
    return { ...(whole && value), [key]: patchFor(field.fields[key], value[key], rest, edit, whole) };
  }
  if (field?.kind === "list" && isList(value) && Number(key) < value.length) {
    const rows: readonly Json[] = value;
    return rows.with(Number(key), patchFor(field.of, rows[Number(key)], rest, edit, true));
  }
  throw new Unfit(text("form.stale"));
}

/** Foundry would clamp a number without a word, so one that does not fit is refused here, by name. */
function valueOf(input: HTMLElement, field: Field): Json {
  if (isTag(input, "input") && field.kind === "flag") return input.checked;
  const typed = "value" in input && typeof input.value === "string" ? input.value : "";
  if (field.kind !== "number") return field.kind === "text" ? typed.trim() : typed;

  const unreadable = isTag(input, "input") && input.validity.badInput;
  if (typed === "" && field.nullable && !unreadable) return null;
  const number = typed === "" ? NaN : Number(typed);
  const label = input.ariaLabel ?? (isTag(input, "input") && input.labels?.[0]?.textContent?.trim()) ?? "";
  const refuse = (key: string, limit = 0): never => {
    throw new Unfit(text(key, { label: label || "?", limit }));
  };
  if (!Number.isFinite(number) || (field.integer && !Number.isInteger(number))) {
    refuse(field.integer ? "form.wholeNumber" : "form.number");
  }
  if (number < (field.min ?? -Infinity)) refuse("form.atLeast", field.min);
  if (number > (field.max ?? Infinity)) refuse("form.atMost", field.max);
  return number;
}
