import { DialogV2 } from "../applications/dialog.ts";
import { byId, h, iconButton, select } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { escapeHTML } from "../core/html.ts";
import { readSetting, writeSetting } from "../core/settings.ts";
import { onlyOptions, strict } from "../core/strict.ts";
import { ChatMessage, MODE_SETTING, MODES } from "../documents/chat-message.ts";
import { currentUser, messages } from "../documents/world.ts";

/** Foundry draws the newest messages in a batch of this size. The table never draws the older ones. */
const BATCH_SIZE = 100;

/** More than fit on the screen. */
const NEWEST = 12;

const POP_UP_MILLISECONDS = 5000;

const log = h("ol", { class: "chat-log themed theme-light" });
// A reversed column keeps the newest card in view as cards grow.
const scroller = h("div", { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Chat" }, log);
// Foundry shows only a pip in a narrow window, so nothing may depend on a pop-up's buttons.
const popUps = h("ol", {
  id: "chat-notifications",
  class: "themed theme-light",
  inert: true,
  "aria-hidden": "true",
});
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

function enqueue(task: () => Promise<void>): Promise<unknown> {
  return (drawing = drawing.then(task).catch(console.error));
}

function updateMessage(message: ChatMessage): Promise<unknown> {
  return enqueue(async () => {
    await draw(message);
    const popUp = popUps.querySelector(`[data-message-id="${message.id}"]`);
    if (popUp) popUp.replaceWith(...(messages.has(message.id) ? [await message.renderHTML()] : []));
  });
}

/** Off the chat tab, the newest message shows for a moment. An update shows nothing by itself. */
function notify(message: ChatMessage, options: { newMessage?: boolean } = {}): void {
  onlyOptions("ChatLog#notify", options, ["newMessage"]);
  if (!options.newMessage || !byId("chat").hidden) return;
  void enqueue(async () => {
    const popUp = h("li", {}, h("ol", {}, await message.renderHTML()));
    popUps.replaceChildren(popUp);
    setTimeout(() => popUp.remove(), POP_UP_MILLISECONDS);
  });
}

export const chat = strict("ui.chat", { notify });

function exportLog(): void {
  const log = messages.map((message) => message.export()).join("\n---------------------------\n");
  h("a", {
    href: `data:text/plain;charset=utf-8,${encodeURIComponent(log)}`,
    download: "chat-log.txt",
  }).click();
}

async function clearLog(): Promise<void> {
  if (
    !(await DialogV2.confirm({
      window: { title: "Clear chat log" },
      content: "<p>Delete every message?</p>",
    }))
  )
    return;
  for (const message of messages.contents) await message.delete();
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
  const tools = [
    iconButton("Export chat log", "floppy-disk", exportLog),
    iconButton("Clear chat log", "broom", clearLog),
  ];
  byId("chat").append(
    scroller,
    h("form", { class: "chat-form", onsubmit: say }, input, mode, ...(currentUser().isGM ? tools : [])),
  );
  byId("sidebar").append(popUps);
  for (const action of ["create", "update", "delete"]) Hooks.on(`${action}ChatMessage`, updateMessage);
  Hooks.on("createChatMessage", (message: ChatMessage) => {
    if (message.visible) notify(message, { newMessage: true });
  });
  await Promise.all(messages.contents.slice(-BATCH_SIZE).map(updateMessage));
}
