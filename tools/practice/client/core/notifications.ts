import type { Data } from "../../shared/data.ts";
import { byId, h, icon } from "./dom.ts";
import { cleanHTML, escapeHTML } from "./html.ts";
import { format, localize } from "./i18n.ts";
import { onlyOptions, strict } from "./strict.ts";

interface Options {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
}

const LIFETIME = 5000;
const ICONS = { info: "circle-info", warning: "triangle-exclamation", error: "circle-exclamation" };

/** The message is markup, as in Foundry: only the values given to `format` are escaped. */
function notify(type: keyof typeof ICONS, message: string, options: Options = {}): void {
  onlyOptions("ui.notifications", options, ["localize", "format", "permanent", "console"]);
  const values = Object.entries(options.format ?? {}).map(
    ([key, value]) => [key, escapeHTML(value)] as const,
  );
  const text = h("p");
  if (options.format) text.innerHTML = cleanHTML(format(message, Object.fromEntries(values)));
  else text.innerHTML = cleanHTML(options.localize ? localize(message) : message);
  const note = h("li", { class: `notification ${type}` }, icon(ICONS[type]), text);
  byId("notifications").append(note);
  setTimeout(() => note.remove(), options.permanent ? LIFETIME * 6 : LIFETIME);
}

export const notifications = strict("ui.notifications", {
  info: (message: string, options?: Options): void => notify("info", message, options),
  warn: (message: string, options?: Options): void => notify("warning", message, options),
  error: (message: string, options?: Options): void => notify("error", message, options),
});
