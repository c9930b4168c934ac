import { inputRow, prompt } from "../applications/prompt.ts";
import { byId, h, hasFocus } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { strict } from "../core/strict.ts";
import { onChange } from "../documents/sync.ts";
import { Macro } from "../documents/user.ts";
import { getDragEventData } from "../documents/uuid.ts";
import { currentUser, macros } from "../documents/world.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8];

function macroIn(slot: number): Macro | undefined {
  return macros.get(currentUser().hotbar[slot]);
}

async function writeMacro(slot: number): Promise<void> {
  const script = h("label", { class: "form-group" }, "Script", h("textarea", { name: "command", rows: 10 }));
  const answer = await prompt("New macro", inputRow("Name", "name", "New macro"), script);
  const macro = answer && (await Macro.create({ ...answer, type: "script" }));
  if (macro instanceof Macro) await currentUser().assignHotbarMacro(macro, slot);
}

function slotButton(slot: number): HTMLElement {
  const macro = macroIn(slot);
  const attributes = {
    type: "button",
    "data-slot": slot,
    "aria-label": macro?.name ?? `Empty slot ${slot}`,
    "data-tooltip-text": macro
      ? `${macro.name} (right-click to clear)`
      : "Drag a weapon here, or click to write a macro",
    onclick: (): unknown => macro?.execute() ?? writeMacro(slot),
    ondragover: (event: Event): void => event.preventDefault(),
    oncontextmenu(event: Event): void {
      event.preventDefault();
      void currentUser().assignHotbarMacro(null, slot);
    },
    ondrop(event: Event): void {
      event.preventDefault();
      if (event instanceof DragEvent)
        Hooks.call("hotbarDrop", strict("ui.hotbar", {}), getDragEventData(event), slot);
    },
  };
  return h("button", attributes, macro && h("img", { src: macro.img, alt: "" }), h("span", {}, String(slot)));
}

export function drawHotbar(): void {
  const draw = (): void => byId("hotbar").replaceChildren(...SLOTS.map(slotButton));
  draw();
  onChange(["User", "Macro"], draw);
  window.addEventListener("keydown", (event) => {
    if (!hasFocus(event) && !event.ctrlKey && !event.metaKey) void macroIn(Number(event.key))?.execute();
  });
}
