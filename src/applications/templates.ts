import { RULESET_UIS } from "./ruleset-uis.ts";

const PARTS = [
  "actions",
  "button",
  "field",
  "figure",
  "header",
  "hp",
  "line",
  "notes",
  "rows",
  "sections",
  "tabs",
  "turn",
];

let loading: Promise<unknown> | undefined;

export function templatePath(name: string): string {
  return `systems/flatline/templates/${name}.hbs`;
}

/** Loads every partial, once. Whatever renders a template awaits this first. */
export function loadPartials(): Promise<unknown> {
  const names = [
    ...PARTS.map((part) => `parts/${part}`),
    ...Object.values(RULESET_UIS).flatMap(({ templates }) => templates),
  ];
  const paths = Object.fromEntries(names.map((name) => [`flatline/${name}`, templatePath(name)]));
  return (loading ??= foundry.applications.handlebars.loadTemplates(paths));
}

export async function renderHtml(name: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}
