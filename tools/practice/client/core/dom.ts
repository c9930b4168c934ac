export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>;

function fill(element: Element, attributes: Attributes, children: Child[]): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => child instanceof Node || typeof child === "string"));
}

/** Builds an element. Strings become text, never markup; `onclick` and the like become listeners. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  fill(element, attributes, children);
  return element;
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  fill(element, attributes, children);
  return element;
}

export function icon(name: string): HTMLElement {
  return h("i", { class: `fa-solid fa-${name}`, "aria-hidden": "true" });
}

export function button(label: string, onclick: () => unknown, iconName?: string): HTMLButtonElement {
  return h("button", { type: "button", onclick }, iconName && icon(iconName), label);
}

export function iconButton(label: string, iconName: string, onclick: () => unknown): HTMLButtonElement {
  const attributes = {
    type: "button",
    class: "icon-button",
    "aria-label": label,
    "data-tooltip-text": label,
  };
  return h("button", { ...attributes, onclick }, icon(iconName));
}

export function select(
  label: string,
  choices: Record<string, string>,
  value: string,
  onChange: (value: string) => unknown,
): HTMLSelectElement {
  const options = Object.entries(choices).map(([key, text]) =>
    h("option", { value: key, selected: key === value }, text),
  );
  const element = h("select", { "aria-label": label }, ...options);
  element.addEventListener("change", () => void onChange(element.value));
  return element;
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

/** Whether the focused element takes the keyboard from Foundry's own keys, as a button inside a form does. */
export function hasFocus(event: Event): boolean {
  const claim = event.target instanceof HTMLElement ? event.target.dataset.keyboardFocus : undefined;
  if (claim !== undefined) return claim !== "false";
  return closest(event, "input, textarea, select, [contenteditable], form button") !== null;
}

/** Follows the pointer from a press until its release. */
export function followPointer(
  onMove: (event: PointerEvent) => void,
  onEnd?: (event: PointerEvent) => void,
): void {
  const following = new AbortController();
  const { signal } = following;
  const end = (event: PointerEvent): void => {
    following.abort();
    onEnd?.(event);
  };
  window.addEventListener("pointermove", onMove, { signal });
  window.addEventListener("pointerup", end, { signal });
  window.addEventListener("pointercancel", end, { signal });
}
