import { CONFIG } from "../core/config.ts";
import { CONST } from "../core/constants.ts";
import { followPointer, h, svg } from "../core/dom.ts";
import { notifications } from "../core/notifications.ts";
import { currentUser } from "../documents/world.ts";
import { crosses, type Point } from "./grid.ts";
import type { Token } from "./token.ts";
import { canvasCoordinatesFromClient, stage } from "./view.ts";

const DRAG_THRESHOLD = 5;

export async function moveTo({ document: token }: Token, to: Point, method: string): Promise<void> {
  const scene = token.parent;
  if (!scene || to.x < 0 || to.y < 0 || to.x >= scene.dimensions.width || to.y >= scene.dimensions.height)
    return;
  const isBlocked = scene.walls.some(
    ({ move, ds, c }) =>
      move !== CONST.WALL_MOVEMENT_TYPES.NONE &&
      ds !== CONST.WALL_DOOR_STATES.OPEN &&
      crosses(token.getCenterPoint(), token.getCenterPoint(to), c),
  );
  // Foundry turns a token towards its movement. At no rotation it faces south.
  const rotation = Math.round((Math.atan2(to.y - token.y, to.x - token.x) * 180) / Math.PI + 270) % 360;
  if (isBlocked && !currentUser().isGM) notifications.warn("A wall is in the way.");
  else if (to.x !== token.x || to.y !== token.y)
    await token.update({ x: to.x, y: to.y, rotation }, { method });
}

/** The line, ghost and distance of a drag. The cost includes what the token has already moved this turn. */
function ruler(token: Token, to: Point): HTMLElement {
  const { document: source } = token;
  const grid = source.parent?.grid;
  const [start, end] = [source.getCenterPoint(), source.getCenterPoint(to)];
  const spent = source.movementHistory.reduce((sum, { cost }) => sum + Number(cost), 0);
  const cost = spent + (grid?.measurePath([start, end]).cost ?? 0);
  const { color } = new CONFIG.Token.rulerClass(token)._getSegmentStyle({ measurement: { cost } });
  const label = `${Number(cost.toFixed(1))} ${grid?.units ?? ""}`;
  return h(
    "div",
    { class: "ruler", style: `color: #${Number(color).toString(16).padStart(6, "0")}` },
    svg(
      "svg",
      {},
      svg("line", { x1: start.x, y1: start.y, x2: end.x, y2: end.y }),
      svg("circle", { cx: end.x, cy: end.y, r: 44 }),
    ),
    h("span", { class: "ruler-label", style: `left: ${end.x}px; top: ${end.y}px` }, label),
  );
}

export function dragToken(token: Token, press: PointerEvent): void {
  const size = token.document.parent?.grid.size ?? 100;
  const grabbed = canvasCoordinatesFromClient(press);
  let drawn: HTMLElement | undefined;
  const destination = (event: PointerEvent): Point => {
    const pointer = canvasCoordinatesFromClient(event);
    const snap = (axis: "x" | "y"): number =>
      Math.round((token.document[axis] + pointer[axis] - grabbed[axis]) / size) * size;
    return { x: snap("x"), y: snap("y") };
  };
  followPointer(
    (event) => {
      if (!drawn && Math.hypot(event.x - press.x, event.y - press.y) < DRAG_THRESHOLD) return;
      drawn?.remove();
      drawn = stage.appendChild(ruler(token, destination(event)));
    },
    (event) => {
      drawn?.remove();
      if (drawn && event.type === "pointerup") void moveTo(token, destination(event), "dragging");
    },
  );
}
