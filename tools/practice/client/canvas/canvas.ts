import { getProperty, isList, listOf, textOf } from "../../shared/data.ts";
import { windowEvents } from "../applications/frame.ts";
import { generation } from "../core/connection.ts";
import { CONST } from "../core/constants.ts";
import { h, iconButton, svg } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { notifications } from "../core/notifications.ts";
import { strict } from "../core/strict.ts";
import type { AmbientLightDocument, Scene, WallDocument } from "../documents/scene.ts";
import { DEFAULT_LEVEL } from "../documents/schema.ts";
import { onActorsSettled, onChange } from "../documents/sync.ts";
import { currentUser, scenes } from "../documents/world.ts";
import { listenToBoard } from "./input.ts";
import { createScrollingText } from "./scrolling-text.ts";
import { controlledTokens, placeables, Token } from "./token.ts";
import { canvasCoordinatesFromClient, clientCoordinatesFromCanvas, fit, stage } from "./view.ts";

const ground = h("div", { class: "ground" });
const walls = h("div", { class: "walls" });
const darkness = h("p", { class: "darkness", hidden: true }, "You have no token with sight on this scene.");
let drawnScene: Scene | undefined;

export const canvas = strict("canvas", {
  get ready(): boolean {
    return drawnScene !== undefined;
  },
  get scene(): Scene | null {
    return drawnScene ?? null;
  },
  ...(generation >= 14 && { level: { id: DEFAULT_LEVEL, elevation: { base: 0 } } }),
  tokens: strict("canvas.tokens", {
    get controlled(): Token[] {
      return controlledTokens();
    },
    get placeables(): Token[] {
      return placeables.contents;
    },
    get: (id: string): Token | undefined => placeables.get(id),
  }),
  interface: strict("canvas.interface", { createScrollingText }),
  canvasCoordinatesFromClient,
  clientCoordinatesFromCanvas,
});

function scenery(scene: Scene): HTMLElement[] {
  const pixels = (squares: unknown): number[] =>
    isList(squares) ? squares.map((n) => Number(n) * scene.grid.size) : [];
  return listOf(getProperty(scene.flags, "world.scenery")).map(({ kind, square, size, label }) => {
    const [left, top, width = 0, height = 0] = [...pixels(square), ...pixels(size)];
    const style = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
    return h(
      "div",
      { class: `scenery ${textOf(kind)} ${height > width ? "tall" : "wide"}`, style },
      textOf(label),
    );
  });
}

function wallLine({ id, c: [x1, y1, x2, y2], door, ds, sight }: WallDocument): SVGElement {
  const kind = sight === CONST.WALL_SENSE_TYPES.NONE ? "window" : "solid";
  return svg("line", {
    x1,
    y1,
    x2,
    y2,
    "data-wall-id": id,
    class: door ? `door ${ds === CONST.WALL_DOOR_STATES.OPEN ? "open" : ""}` : kind,
  });
}

/** As in Foundry, a locked door opens for nobody, and the GM locks and unlocks one with a right click. */
function doorControl(wall: WallDocument): HTMLElement {
  const { OPEN, CLOSED, LOCKED } = CONST.WALL_DOOR_STATES;
  const [x1, y1, x2, y2] = wall.c;
  const toggle = (): unknown => wall.update({ ds: wall.ds === OPEN ? CLOSED : OPEN });
  const shut =
    wall.ds === LOCKED
      ? iconButton("Locked door", "lock", () => notifications.warn("The door is locked."))
      : iconButton("Open door", "door-closed", toggle);
  const control = wall.ds === OPEN ? iconButton("Close door", "door-open", toggle) : shut;
  control.addEventListener("contextmenu", () => {
    if (currentUser().isGM && wall.ds !== OPEN)
      void wall.update({ ds: wall.ds === LOCKED ? CLOSED : LOCKED });
  });
  Object.assign(control.style, { left: `${(x1 + x2) / 2}px`, top: `${(y1 + y2) / 2}px` });
  return control;
}

function lightPool({ x, y, hidden, config }: AmbientLightDocument, { grid }: Scene): HTMLElement {
  const width = (2 * config.dim * grid.size) / grid.distance;
  return h("div", { class: "light", hidden, style: `left: ${x}px; top: ${y}px; width: ${width}px` });
}

/** The GM's switch. A right click deletes the light. */
function lightControl(light: AmbientLightDocument): HTMLElement {
  const control = iconButton(light.hidden ? "Switch light on" : "Switch light off", "lightbulb", () =>
    light.update({ hidden: !light.hidden }),
  );
  control.addEventListener("contextmenu", () => void light.delete());
  Object.assign(control.style, { left: `${light.x}px`, top: `${light.y}px` });
  return control;
}

function drawScene(): void {
  const scene = scenes.active;
  stage.hidden = !scene;
  if (!scene) return;
  const { width, height } = scene.dimensions;
  Object.assign(stage.style, { width: `${width}px`, height: `${height}px` });
  stage.style.setProperty("--square", `${scene.grid.size}px`);
  ground.replaceChildren(...scenery(scene), ...scene.lights.map((light) => lightPool(light, scene)));
  const doors = scene.walls.filter(({ door }) => door === CONST.WALL_DOOR_TYPES.DOOR);
  walls.replaceChildren(
    svg("svg", {}, ...scene.walls.map(wallLine)),
    ...doors.map(doorControl),
    ...(currentUser().isGM ? scene.lights.map(lightControl) : []),
  );
  fit();
}

function drawTokens(): void {
  const previous = new Map(placeables.map((token) => [token.document, token]));
  placeables.clear();
  for (const document of scenes.active?.tokens ?? []) {
    const token = previous.get(document) ?? new Token(document);
    if (!previous.delete(document)) stage.append(token.element);
    placeables.set(token.id, token);
    token.refresh();
  }
  for (const gone of previous.values()) {
    gone.element.remove();
    gone.release();
    gone.setTarget(false, { releaseOthers: false });
  }
  const sees = placeables.some(({ isOwner, document }) => isOwner && document.sight.enabled === true);
  darkness.hidden = sees || currentUser().isGM || !scenes.active?.tokenVision;
}

function draw(): void {
  drawScene();
  drawTokens();
  if (drawnScene === scenes.active) return;
  drawnScene = scenes.active;
  if (drawnScene) Hooks.callAll("canvasReady", canvas);
}

export function drawCanvas(): void {
  stage.append(ground, walls, darkness);
  onChange(["Scene", "Wall", "AmbientLight"], draw);
  onChange(["Token", "Combat", "Combatant"], drawTokens);
  onChange(["Actor"], (_, { entries }) => entries.some((entry) => "ownership" in entry) && drawTokens());
  onActorsSettled((tokens) => tokens.forEach(({ object }) => object?.refresh()));
  listenToBoard();
  window.addEventListener("resize", fit);
  windowEvents.addEventListener("change", fit);
  draw();
}
