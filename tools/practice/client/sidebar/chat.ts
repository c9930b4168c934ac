import { byId, h, select } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { escapeHTML } from "../core/html.ts";
import { readSetting, writeSetting } from "../core/settings.ts";
import { ChatMessage, MODE_SETTING, MODES } from "../documents/chat-message.ts";
import { messages } from "../documents/world.ts";

/** Foundry draws the newest messages in a batch of this size. The table never draws the older ones. */
const BATCH_SIZE = 100;

/** More than fit on the screen. */
const NEWEST = 12;

const log = h("ol", { class: "chat-log themed theme-light" });
// A reversed column keeps the newest card in view as cards grow.
const scroller = h("div", { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Chat" }, log);
let drawing: Promise<unknown> = Promise.resolve();

function drawn({ id }: ChatMessage): Element | null {
  return log.querySelector(`:scope > [data-message-id="${id}"]`);
}

function isRecent(message: ChatMessage): boolean {
  return messages.contents.includes(message, -BATCH_SIZE);
}

async function draw(message: ChatMessage): Promise<void> {
  const html = isRecent(message) && message.visible ? await message.renderHTML() : undefined;
  const prior = drawn(message);
  if (!html) prior?.remove();
  else if (prior) prior.replaceWith(html);
  else {
    log.append(html);
    if (log.childElementCount > BATCH_SIZE) log.firstElementChild?.remove();
    log.children[log.childElementCount - 1 - NEWEST]?.classList.add("old");
    requestAnimationFrame(() => (scroller.scrollTop = 0));
  }
}

function updateMessage(message: ChatMessage): Promise<unknown> {
  return (drawing = drawing.then(() => draw(message)).catch(console.error));
}

/** Draws the old messages before `ready`, as Foundry is believed to. */
export async function drawChat(): Promise<void> {
  const input = h("input", { type: "text", placeholder: "Say something", "aria-label": "Chat message" });
  const say = (event: Event): void => {
    event.preventDefault();
    if (input.value.trim() !== "") void ChatMessage.create({ content: escapeHTML(input.value) });
    input.value = "";
  };
  const mode = select("Roll privacy", MODES, String(readSetting(MODE_SETTING)), (value) =>
    writeSetting(MODE_SETTING, value),
  );
  byId("chat").append(scroller, h("form", { class: "chat-form", onsubmit: say }, input, mode));
  for (const action of ["create", "update", "delete"]) Hooks.on(`${action}ChatMessage`, updateMessage);
  await Promise.all(messages.contents.slice(-BATCH_SIZE).map(updateMessage));
}
