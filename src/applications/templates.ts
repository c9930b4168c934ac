import { once } from "../foundry/once.ts";

const PARTS = [
  "actions",
  "button",
  "effects",
  "field",
  "figure",
  "header",
  "hp",
  "line",
  "link",
  "notes",
  "page",
  "pool",
  "rows",
  "sections",
  "tabs",
  "turn",
];

export function templatePath(name: string): string {
  return `systems/flatline/templates/${name}.hbs`;
}

/** Makes each template a partial named `flatline/<its name>`. */
export function registerPartials(names: readonly string[]): Promise<unknown> {
  const paths = Object.fromEntries(names.map((name) => [`flatline/${name}`, templatePath(name)]));
  return foundry.applications.handlebars.loadTemplates(paths);
}

/** Loads the shared partials. Whatever renders a template awaits this first. */
export const loadPartials = once(() => registerPartials(PARTS.map((part) => `parts/${part}`)));

export async function renderHtml(name: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}
