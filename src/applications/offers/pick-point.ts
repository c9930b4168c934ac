import { metresPerPixel, scaled } from "../../foundry/map.ts";
import { inform } from "../../foundry/words.ts";
import type { Point } from "../../rules/core/space.ts";
import { text, type Text } from "../../rules/core/text.ts";
import { closest } from "../dom.ts";

let picking: AbortController | undefined;

/**
 * Waits for a click on the map, and gives the centre of that square in metres, or null on Escape or a right
 * click. The outline is plain HTML over the canvas, because V14 has no measured templates.
 */
export function pickPoint(reason: Text, area?: number): Promise<Point | null> {
  const { scene } = canvas;
  if (!scene) return Promise.resolve(null);
  picking?.abort();
  const pick = (picking = new AbortController());
  const listening = { capture: true, signal: pick.signal };
  const [size, pixel] = [scene.grid.size, metresPerPixel(scene)];
  const outline = document.body.appendChild(document.createElement("div"));
  outline.className = "flatline-outline";
  outline.hidden = true;

  const squareAt = (event: PointerEvent): Point | null => {
    if (!closest(event, "#board")) return null;
    const point = canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
    return scene.grid.getCenterPoint(point);
  };

  const follow = (event: PointerEvent): void => {
    const centre = squareAt(event);
    outline.hidden = !centre;
    if (!centre) return;
    const half = (area === undefined ? size : area / pixel) / 2;
    const from = canvas.clientCoordinatesFromCanvas({ x: centre.x - half, y: centre.y - half });
    const to = canvas.clientCoordinatesFromCanvas({ x: centre.x + half, y: centre.y + half });
    outline.style.cssText = `left: ${from.x}px; top: ${from.y}px; width: ${to.x - from.x}px; height: ${to.y - from.y}px`;
  };

  inform(text("offer.pickPoint", { reason }));
  return new Promise((resolve) => {
    const finish = (event: Event, point: Point | null): void => {
      event.stopPropagation();
      resolve(point);
      pick.abort();
    };
    const press = (event: PointerEvent): void => {
      const centre = squareAt(event);
      if (centre) finish(event, event.button === 0 && canvas.scene === scene ? scaled(centre, pixel) : null);
    };
    window.addEventListener("pointermove", follow, listening);
    window.addEventListener("pointerdown", press, listening);
    window.addEventListener("keydown", (event) => event.key === "Escape" && finish(event, null), listening);
    pick.signal.addEventListener("abort", () => {
      outline.remove();
      resolve(null);
    });
  });
}
