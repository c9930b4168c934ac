// V14 can detach a window, and its elements are then no instances of this window's DOM classes.

export function isElement(target: EventTarget | null): target is HTMLElement {
  return !!target && "dataset" in target;
}

export function isTag<Tag extends keyof HTMLElementTagNameMap>(
  target: EventTarget | null,
  tag: Tag,
): target is HTMLElementTagNameMap[Tag] {
  return isElement(target) && target.localName === tag;
}

/** The nearest match at or above an event's target. */
export function closest({ target }: Event, selector: string): HTMLElement | null {
  return isElement(target) ? target.closest<HTMLElement>(selector) : null;
}
