import { type Data, dataOf } from "../../shared/data.ts";
import { type Child, h } from "../core/dom.ts";
import { DialogV2 } from "./dialog.ts";

/** Asks for a few values, by their controls' names. Dismissal gives null, and an unticked box gives nothing. */
export async function prompt(title: string, ...rows: Child[]): Promise<Data | null> {
  const content = h("div", {}, ...rows);
  const answer = await DialogV2.input({ window: { title }, content, ok: { label: "Save" } });
  return answer === null || typeof answer === "string" ? null : dataOf(answer);
}

export function inputRow(label: string, name: string, value: string | number | boolean): HTMLElement {
  const attributes =
    typeof value === "boolean"
      ? { type: "checkbox", checked: value }
      : { type: typeof value === "number" ? "number" : "text", value };
  return h("label", { class: "form-group" }, label, h("input", { name, ...attributes }));
}

export function selectRow(
  label: string,
  name: string,
  choices: Record<string, string>,
  value: string,
): HTMLElement {
  const options = Object.entries(choices).map(([key, text]) =>
    h("option", { value: key, selected: key === value }, text),
  );
  return h("label", { class: "form-group" }, label, h("select", { name }, ...options));
}
