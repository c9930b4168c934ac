import { enabledRulesets } from "../../../foundry/settings.ts";
import { say } from "../../../foundry/words.ts";
import { text } from "../../../rules/core/text.ts";
import { listenForLinks } from "../../links.ts";

/** Gives everyone the button in the Actors directory. */
export function addCrewButton(_directory: unknown, element: HTMLElement): void {
  element.querySelector(".flatline-crew-button")?.remove();
  const ruleset = enabledRulesets().find(({ id }) => id === "red");
  if (!ruleset) return;

  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "flatline-crew-button",
  });
  button.dataset.open = "crew";
  button.append(
    Object.assign(document.createElement("i"), { className: "fa-solid fa-people-group", inert: true }),
    say(text("red.crew.open")),
  );
  listenForLinks(button, () => ({ ruleset }));
  (element.querySelector(".header-actions") ?? element).append(button);
}
