import Handlebars from "handlebars";
import { type Data, isList } from "../../shared/data.ts";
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

/** Core's other helpers. They exist here because a helper hides a context value of the same name. */
const UNUSED_HELPERS =
  "editor filePicker formField formGroup formInput lte numberFormat numberInput object radioBoxes rangePicker selectOptions timeSince";

for (const name of UNUSED_HELPERS.split(" "))
  Handlebars.registerHelper(name, () => unimplemented(`the ${name} helper`));

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Call) =>
    Object.keys(hash).length > 0 ? format(String(key), hash) : localize(String(key)),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...parts: unknown[]) => new Handlebars.SafeString(parts.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
});
