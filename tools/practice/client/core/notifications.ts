import { byId, h, icon } from "./dom.ts";
import { cleanHTML } from "./html.ts";
import { onlyOptions, strict } from "./strict.ts";

interface Options {
  permanent?: boolean;
}

const LIFETIME = 5000;
const ICONS = { info: "circle-info", warning: "triangle-exclamation", error: "circle-exclamation" };

/** The message is markup, as in Foundry. */
function notify(type: keyof typeof ICONS, message: string, options: Options = {}): void {
  onlyOptions("ui.notifications", options, ["permanent"]);
  const text = h("p");
  text.innerHTML = cleanHTML(message);
  const note = h("li", { class: `notification ${type}` }, icon(ICONS[type]), text);
  byId("notifications").append(note);
  setTimeout(() => note.remove(), options.permanent ? LIFETIME * 6 : LIFETIME);
}

export const notifications = strict("ui.notifications", {
  info: (message: string, options?: Options): void => notify("info", message, options),
  warn: (message: string, options?: Options): void => notify("warning", message, options),
  error: (message: string, options?: Options): void => notify("error", message, options),
});
