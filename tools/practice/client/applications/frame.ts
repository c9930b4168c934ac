import { byId, closest, followPointer, h, iconButton } from "../core/dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { Position } from "./options.ts";

const MARGIN = 10;
const CASCADE = 26;

/** Tells the map that a window has opened or closed, so that it can stay in view. */
export const windowEvents = new EventTarget();

function draggable(
  handle: HTMLElement,
  app: ApplicationV2,
  move: (box: DOMRect, dx: number, dy: number) => Position,
): void {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || closest(start, "button")) return;
    start.preventDefault();
    const box = app.element.getBoundingClientRect();
    followPointer(({ clientX, clientY }) =>
      app.setPosition(move(box, clientX - start.clientX, clientY - start.clientY)),
    );
  });
}

/** Adds a window's header, content area and resize handle to its element. */
export function addFrame(app: ApplicationV2, element: HTMLElement): void {
  const { icon: iconClass, resizable } = app.options.window;
  const close = iconButton("Close window", "xmark", () => undefined);
  close.dataset.action = "close";
  const header = h(
    "header",
    { class: "window-header" },
    iconClass && h("i", { class: `window-icon ${iconClass}`, "aria-hidden": "true" }),
    h("h1", { class: "window-title" }),
    close,
  );
  draggable(header, app, (box, dx, dy) => ({ left: box.left + dx, top: box.top + dy }));
  element.classList.add("application");
  element.append(header, h("section", { class: "window-content" }));
  if (!resizable) return;
  const handle = h("div", { class: "window-resize-handle" });
  draggable(handle, app, (box, dx, dy) => ({ width: box.width + dx, height: box.height + dy }));
  element.append(handle);
}

/** Where Foundry centres every window, the table stacks sheets at the left so that the map stays visible. */
function firstPlace(element: HTMLElement): { left: number; top: number } {
  const map = byId("board").getBoundingClientRect();
  if (!element.matches(".sheet")) {
    return { left: (map.width - element.offsetWidth) / 2, top: (innerHeight - element.offsetHeight) / 2 };
  }
  const offset = ((document.querySelectorAll(".application.sheet").length - 1) % 6) * CASCADE;
  return { left: MARGIN + offset, top: map.top + MARGIN + offset };
}

/** Sizes and places an element, keeping it on the screen and clear of the seats in the top bar. */
export function place(element: HTMLElement, position: Position): Position {
  const size = (length: Position["width"]): string => (typeof length === "number" ? `${length}px` : "");
  Object.assign(element.style, { width: size(position.width), height: size(position.height) });
  const wanted = { ...firstPlace(element), ...position };
  const left = Math.max(0, Math.min(wanted.left, innerWidth - element.offsetWidth));
  const bar = byId("top-bar").offsetHeight;
  const top = Math.max(bar, Math.min(wanted.top, innerHeight - element.offsetHeight));
  Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}
