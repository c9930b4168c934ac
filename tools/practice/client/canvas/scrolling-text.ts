import { h } from "../core/dom.ts";
import { onlyOptions } from "../core/strict.ts";
import type { Point } from "./grid.ts";
import { stage } from "./view.ts";

const MILLISECONDS = 2000;

interface Style {
  fill?: number;
  fontSize?: number;
}

/** Text that rises from a point on the map and fades. Everyone who calls it sees it, whatever is hidden there. */
export async function createScrollingText(
  { x, y }: Point,
  content: string,
  style: Style = {},
): Promise<void> {
  onlyOptions("createScrollingText", style, ["fill", "fontSize", "stroke", "strokeThickness", "jitter"]);
  const { fill = 0xffffff, fontSize = 28 } = style;
  const text = stage.appendChild(h("span", { class: "scrolling-text" }, content));
  Object.assign(text.style, {
    left: `${x}px`,
    top: `${y}px`,
    color: `#${fill.toString(16).padStart(6, "0")}`,
    fontSize: `calc(${fontSize * 0.7}px / var(--scale))`,
  });
  const rise = { translate: ["-50% -50%", "-50% -250%"], opacity: [1, 1, 0] };
  await text.animate(rise, MILLISECONDS).finished;
  text.remove();
}
