import { byId, h, icon } from "./dom.ts";
import { cleanHTML } from "./html.ts";
import { onlyOptions, strict } from "./strict.ts";

interface Options {
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

interface Notification {
  update(changes: { pct?: number; message?: string }): void;
}

const LIFETIME = 5000;
const ICONS = { info: "circle-info", warning: "triangle-exclamation", error: "circle-exclamation" };

/** The message is markup, as in Foundry. */
function notify(type: keyof typeof ICONS, message: string, options: Options = {}): Notification {
  onlyOptions("ui.notifications", options, ["permanent", "progress", "console"]);
  const text = h("p");
  text.innerHTML = cleanHTML(message);
  const bar = h("progress", { value: "0" });
  const note = h("li", { class: `notification ${type}` }, icon(ICONS[type]), text, options.progress && bar);
  byId("notifications").append(note);
  if (!options.progress) setTimeout(() => note.remove(), options.permanent ? LIFETIME * 6 : LIFETIME);
  return strict("Notification", {
    update(changes): void {
      onlyOptions("Notification#update", changes, ["pct", "message"]);
      if (changes.message !== undefined) text.innerHTML = cleanHTML(changes.message);
      bar.value = changes.pct ?? bar.value;
      // A progress bar stays until it is full.
      if (changes.pct === 1) setTimeout(() => note.remove(), LIFETIME);
    },
  });
}

export const notifications = strict("ui.notifications", {
  info: (message: string, options?: Options): Notification => notify("info", message, options),
  warn: (message: string, options?: Options): Notification => notify("warning", message, options),
  error: (message: string, options?: Options): Notification => notify("error", message, options),
});
