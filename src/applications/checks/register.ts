import { say, warn } from "../../foundry/words.ts";
import { text } from "../../rules/core/text.ts";
import { CHECK_LINK, readCheckLink } from "./link-text.ts";

/** The ways to call for a check: links in any rich text, and the GM's button. What they do loads with the first click. */
export function registerChecks(): void {
  // Foundry calls `onRender` only for an enricher with an `id`, which the types leave out.
  const enricher = { id: "flatlineCheck", pattern: CHECK_LINK, enricher: linkFor, onRender: listenToLink };
  CONFIG.TextEditor.enrichers.push(enricher);
  Hooks.on("renderActorDirectory", (_directory, element) => addAskButton(element));
}

function linkFor([, verb = "", source = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  const call = readCheckLink(source);
  const asks = verb.toLowerCase() === "ask";
  const check = "stray" in call ? (source.split("|")[0] ?? "") : call.skill;
  const dv = "stray" in call || (call.secret && !game.user.isGM) ? undefined : call.dv;
  const words = dv === undefined ? check : text("hand.ask.title", { check, dv });
  const link = buttonOf("flatline-check-link", asks ? "bullhorn" : "dice-d20", label ?? say(words));
  link.disabled = asks && !game.user.isGM;
  Object.assign(link.dataset, { verb: asks ? "ask" : "roll", check: source });
  return Promise.resolve(link);
}

function listenToLink(holder: HTMLElement): void {
  const link = holder.querySelector<HTMLElement>("[data-check]");
  if (link) link.onclick = (event): void => void (event.detail > 1 || follow(link));
}

async function follow({ dataset: { verb, check = "" } }: HTMLElement): Promise<void> {
  const call = readCheckLink(check);
  if ("stray" in call) return warn(text("hand.ask.badLink", call));
  const { askForCheck, rollCheck } = await import("./ask.ts");
  await (verb === "ask" ? askForCheck(call) : rollCheck(call));
}

function addAskButton(directory: HTMLElement): void {
  directory.querySelector(".flatline-ask-button")?.remove();
  if (!game.user.isGM) return;
  const button = buttonOf("flatline-ask-button", "bullhorn", say(text("hand.ask.open")));
  button.addEventListener("click", () => void import("./ask.ts").then(({ askForCheck }) => askForCheck()));
  (directory.querySelector(".header-actions") ?? directory).append(button);
}

function buttonOf(className: string, glyph: string, words: string): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), { type: "button", className });
  button.append(
    Object.assign(document.createElement("i"), { className: `fa-solid fa-${glyph}`, inert: true }),
    words,
  );
  return button;
}
