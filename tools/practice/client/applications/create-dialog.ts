import { type Data, dataOf, textOf } from "../../shared/data.ts";
import { session } from "../core/connection.ts";
import { h } from "../core/dom.ts";
import { localize } from "../core/i18n.ts";
import type { ClientDocument } from "../documents/document.ts";
import { DialogV2 } from "./dialog.ts";

export async function createDialog(
  documentClass: typeof ClientDocument,
  data: Data,
  createOptions: Data,
  { types }: { types?: string[] },
): Promise<unknown> {
  const { documentName } = documentClass;
  const label = (type: string): string => localize(`TYPES.${documentName}.${type}`);
  if (types?.length === 0) throw new Error("The array of sub-types to restrict to must not be empty.");
  const options = Object.keys(session.manifest.documentTypes[documentName] ?? {})
    .filter((type) => types?.includes(type) ?? true)
    .map((type) => h("option", { value: type, selected: type === data.type }, label(type)));
  const content = h(
    "div",
    {},
    h("label", { class: "form-group" }, "Name", h("input", { type: "text", name: "name", autofocus: true })),
    h("label", { class: "form-group" }, "Type", h("select", { name: "type" }, ...options)),
  );
  const title = `Create ${documentName}`;
  const answer = await DialogV2.input({ window: { title }, content, ok: { label: title } });
  if (answer === null) return null;
  const { name, type } = dataOf(answer);
  const source = { ...data, type, name: textOf(name).trim() || label(textOf(type)) };
  return documentClass.create(source, { renderSheet: true, ...createOptions });
}
