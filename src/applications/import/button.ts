import { enabledRulesets } from "../../foundry/settings.ts";
import { say } from "../../foundry/words.ts";
import { text } from "../../rules/core/text.ts";

/** Gives a GM the button in the Actors directory. The window and its readers load when it is first clicked. */
export function addImportButton(_directory: unknown, element: HTMLElement): void {
  element.querySelector(".flatline-import-button")?.remove();
  if (!game.user.isGM || enabledRulesets().length === 0) return;

  const icon = Object.assign(document.createElement("i"), {
    className: "fa-solid fa-file-import",
    inert: true,
  });
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "flatline-import-button",
  });
  button.append(icon, say(text("import.open")));
  button.addEventListener("click", () => void import("./window.ts").then(({ openImport }) => openImport()));
  (element.querySelector(".header-actions") ?? element).append(button);
}
