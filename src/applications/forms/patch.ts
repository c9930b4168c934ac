import morphdom from "morphdom";
import { isTag } from "../dom.ts";

/** Foundry's rich text editor, while someone is writing in it. */
export const OPEN_EDITOR = "prose-mirror.active";

/**
 * Makes what is on screen match a new render by changing only what differs, which spares most of the layout.
 * The focus, the selection, the scroll position and an open editor all stay as they are.
 *
 * @param typing A control whose text has not been sent yet, which is left alone.
 */
export function patch(shown: HTMLElement, next: HTMLElement, typing: Element | null): void {
  const focused = shown.querySelector(":focus");
  const before = isTag(focused, "input") && focused.value;
  const scrolled = [...shown.querySelectorAll(".fl-scroll")].map(({ scrollTop }) => scrollTop);
  for (const kept of [focused, ...shown.querySelectorAll(OPEN_EDITOR)]) keepInPlace(kept, shown, next);

  const editors = new Map<HTMLElement, HTMLElement>();
  morphdom(shown, next, {
    onBeforeElUpdated: (from, to) => {
      if (from.localName !== "prose-mirror") return from !== typing && !from.isEqualNode(to);
      // An editor builds its own insides, and once closed goes on showing the text that it was made with.
      if (!from.matches(OPEN_EDITOR) && from.dataset.drawn !== to.dataset.drawn) editors.set(from, to);
      return false;
    },
  });
  for (const [stale, fresh] of editors) stale.replaceWith(fresh);
  for (const control of shown.querySelectorAll("input, option")) if (control !== typing) showMarkup(control);

  if (focused?.id && !focused.matches(":focus"))
    shown.ownerDocument.getElementById(focused.id)?.focus({ preventScroll: true });
  // A new value puts the caret at its end, where the next keys would be added to it.
  if (isTag(focused, "input") && focused.value !== before) focused.select();
  for (const [i, area] of [...shown.querySelectorAll(".fl-scroll")].entries())
    if (scrolled[i]) area.scrollTo({ top: scrolled[i] });
}

/** What was typed, ticked or picked, and then refused, differs from markup that has not changed. */
function showMarkup(control: Element): void {
  if (isTag(control, "option") && control.defaultSelected && !control.selected) control.selected = true;
  if (!isTag(control, "input") || control.type === "file") return;
  if (control.checked !== control.defaultChecked) control.checked = control.defaultChecked;
  if (["checkbox", "radio"].includes(control.type)) return;
  if (control.value !== control.defaultValue || control.validity.badInput)
    control.value = control.defaultValue;
}

/**
 * morphdom moves an element when it, or one around it, gains or loses an earlier sibling. A move drops the focus
 * and closes an editor, so those siblings are put right beforehand.
 */
function keepInPlace(kept: Element | null, shown: HTMLElement, next: HTMLElement): void {
  let [from, to] = [kept, kept?.id ? next.querySelector(`#${CSS.escape(kept.id)}`) : null];
  while (from && to && from !== shown && to !== next) {
    const [have, want] = [nodesBefore(from), nodesBefore(to)];
    if (outline(have) !== outline(want)) {
      for (const node of have) node.remove();
      from.before(...want.map((node) => node.cloneNode(true)));
    }
    [from, to] = [from.parentElement, to.parentElement];
  }
}

function nodesBefore(element: Element): ChildNode[] {
  const siblings = [...(element.parentNode?.childNodes ?? [])];
  return siblings.slice(0, siblings.indexOf(element));
}

function outline(nodes: readonly ChildNode[]): string {
  return nodes.map((node) => `${node.nodeName}#${"id" in node ? String(node.id) : ""}`).join();
}
