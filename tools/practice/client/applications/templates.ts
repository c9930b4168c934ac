import Handlebars from "handlebars";
import { type Data, getProperty, isList, textOf } from "../../shared/data.ts";
import { escapeHTML } from "../core/html.ts";
import { format, localize } from "../core/i18n.ts";
import { unimplemented } from "../core/strict.ts";

type Call = { hash: Data };

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function fetchTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  if (!/^systems\/.+\.(hbs|handlebars|html)$/.test(path)) unimplemented(`the template ${path}`);
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const loading = templates.get(path) ?? fetchTemplate(path);
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, isList(paths) ? path : id)));
}

export async function renderTemplate(path: string, context: unknown): Promise<string> {
  return (await getTemplate(path))(context, {
    allowProtoMethodsByDefault: true,
    allowProtoPropertiesByDefault: true,
  });
}

/** A plain list of strings gets its indexes as values, as it is believed to in Foundry. */
function selectOptions(choices: object, { hash }: Call): Handlebars.SafeString {
  const selected = [hash.selected instanceof Set ? [...hash.selected] : hash.selected].flat().map(String);
  const options = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    const isObject = typeof choice === "object";
    const valueAttr = hash.valueAttr ?? (isList(choices) ? "value" : undefined);
    const value = isObject && valueAttr ? getProperty(choice, textOf(valueAttr)) : key;
    return [
      String(value),
      String(isObject ? getProperty(choice, textOf(hash.labelAttr ?? "label")) : choice),
    ];
  });
  if (typeof hash.blank === "string") options.unshift(["", hash.blank]);
  const html = options.map(([value = "", label = ""]) => {
    const text = escapeHTML(hash.localize ? localize(label) : label);
    return `<option value="${escapeHTML(value)}"${selected.includes(value) ? " selected" : ""}>${text}</option>`;
  });
  return new Handlebars.SafeString(html.join(""));
}

/** Core's other helpers. They exist here because a helper hides a context value of the same name. */
const UNUSED_HELPERS =
  "disabled editor filePicker formField formGroup formInput lte numberFormat numberInput object radioBoxes rangePicker selectOptions timeSince";

for (const name of UNUSED_HELPERS.split(" "))
  Handlebars.registerHelper(name, () => unimplemented(`the ${name} helper`));

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Call) =>
    Object.keys(hash).length > 0 ? format(String(key), hash) : localize(String(key)),
  selectOptions,
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...parts: unknown[]) => new Handlebars.SafeString(parts.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  numberFormat: (value: unknown, { hash }: Call) =>
    `${hash.sign && Number(value) >= 0 ? "+" : ""}${Number(value).toFixed(Number(hash.decimals ?? 0))}`,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
});
