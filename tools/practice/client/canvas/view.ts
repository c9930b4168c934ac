import { byId, h } from "../core/dom.ts";
import { scenes } from "../documents/world.ts";
import type { Point } from "./grid.ts";

const PADDING = { side: 14, top: 14, bottom: 96 };
const NARROWEST_MAP = 230;

/** Kept clear for a sheet or the action HUD even while there is none, so that the map does not jump. */
const DESK = 710;

export const board = byId("board");
export const stage = board.appendChild(h("div", { class: "stage" }));

const view = { x: 0, y: 0, scale: 1, isAutomatic: true };

function show(next: Partial<typeof view>): void {
  Object.assign(view, next);
  stage.style.transform = `translate(${view.x}px, ${view.y}px) scale(${view.scale})`;
  stage.style.setProperty("--scale", String(view.scale));
}

/** Fits the scene into the part of the board that no sheet covers, until the user pans or zooms. */
export function fit(): void {
  const scene = scenes.active?.dimensions;
  if (!scene || !view.isAutomatic) return;
  const { width, height } = board.getBoundingClientRect();
  const edges = [...document.querySelectorAll(".application.sheet")].map(
    (sheet) => sheet.getBoundingClientRect().right,
  );
  const covered = Math.max(0, ...[DESK, ...edges].filter((edge) => width - edge >= NARROWEST_MAP));
  const free = { width: width - covered - 2 * PADDING.side, height: height - PADDING.top - PADDING.bottom };
  const scale = Math.min(free.width / scene.width, free.height / scene.height);
  byId("guide").hidden = covered < DESK;
  document.body.style.setProperty("--covered", `${covered}px`);
  show({
    scale,
    x: covered + PADDING.side + (free.width - scene.width * scale) / 2,
    y: PADDING.top + (free.height - scene.height * scale) / 2,
  });
}

export function refit(): void {
  view.isAutomatic = true;
  fit();
}

export function pan(dx: number, dy: number): void {
  show({ x: view.x + dx, y: view.y + dy, isAutomatic: false });
}

export function zoom(factor: number, about: Point): void {
  const anchor = canvasCoordinatesFromClient(about);
  show({ scale: Math.max(0.15, Math.min(2, view.scale * factor)) });
  const moved = clientCoordinatesFromCanvas(anchor);
  pan(about.x - moved.x, about.y - moved.y);
}

export function canvasCoordinatesFromClient({ x, y }: Point): Point {
  const { left, top } = stage.getBoundingClientRect();
  return { x: (x - left) / view.scale, y: (y - top) / view.scale };
}

export function clientCoordinatesFromCanvas({ x, y }: Point): Point {
  const { left, top } = stage.getBoundingClientRect();
  return { x: left + x * view.scale, y: top + y * view.scale };
}
