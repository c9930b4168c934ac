import { textOf } from "../../shared/data.ts";
import { instances } from "../applications/application.ts";
import { session } from "../core/connection.ts";
import { closest, followPointer, hasFocus } from "../core/dom.ts";
import { notifications } from "../core/notifications.ts";
import { Actor } from "../documents/actor.ts";
import { fromUuid, getDragEventData } from "../documents/uuid.ts";
import { actors, currentUser, scenes } from "../documents/world.ts";
import { dragToken, moveTo } from "./move.ts";
import { controlledTokens, placeables, type Token } from "./token.ts";
import { board, canvasCoordinatesFromClient, pan, zoom } from "./view.ts";
import { drawWall } from "./walls.ts";

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function tokenAt(event: Event): Token | undefined {
  return placeables.get(closest(event, ".token")?.dataset.tokenId);
}

function toggleTarget(token: Token, { shiftKey }: MouseEvent | KeyboardEvent): void {
  const isOneOfSeveral = currentUser().targets.size > 1 && !shiftKey;
  token.setTarget(!token.isTargeted || isOneOfSeveral, { releaseOthers: !shiftKey });
}

function openSheet(token: Token | undefined): void {
  if (token?.actor?.visible) void token.actor.sheet.render({ force: true });
}

function onPress(press: PointerEvent): void {
  if (closest(press, "button")) return;
  const token = tokenAt(press);
  const scene = currentUser().isGM ? scenes.active : undefined;
  const wall = scene?.walls.get(closest(press, "[data-wall-id]")?.dataset.wallId);
  if (wall && press.button === 2) void wall.delete();
  else if (scene && !token && press.shiftKey) drawWall(scene, press);
  else if (!token) {
    if (press.button === 0) for (const controlled of controlledTokens()) controlled.release();
    followPointer(({ movementX, movementY }) => {
      if (movementX !== 0 || movementY !== 0) pan(movementX, movementY);
    });
  } else if (press.button === 2) toggleTarget(token, press);
  else if (token.isOwner && token.control({ releaseOthers: !press.shiftKey })) dragToken(token, press);
}

function dismiss(): void {
  const windows = [...instances.values()].filter(({ hasFrame }) => hasFrame);
  for (const app of windows) void app.close();
  if (windows.length === 0) for (const token of controlledTokens()) token.release();
}

function onKey(event: KeyboardEvent): void {
  if (hasFocus(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  // Foundry binds Tab and Space everywhere. The table leaves them to its own controls, but not to the system's.
  const drawnBySystem = `[data-application-part], .message-content, .${session.manifest.id}`;
  if (["Tab", " "].includes(event.key) && closest(event, drawnBySystem)) event.preventDefault();
  const pointedAt = placeables.find(({ element }) => element.matches(":hover")) ?? tokenAt(event);
  const step = STEPS[event.key];
  if (event.code === "KeyT" && pointedAt) toggleTarget(pointedAt, event);
  else if (event.key === "Escape") dismiss();
  else if (event.key === "Enter") openSheet(tokenAt(event));
  else if (event.key === " ") tokenAt(event)?.control();
  else if (closest(event, ".application, #sidebar")) return;
  else if (event.key === "Delete" && currentUser().isGM) {
    for (const { document } of controlledTokens()) void document.delete();
  } else if (step) {
    for (const token of controlledTokens()) {
      const { x, y, parent } = token.document;
      const size = parent?.grid.size ?? 0;
      void moveTo(token, { x: x + step[0] * size, y: y + step[1] * size }, "keyboard");
    }
  }
}

/** A compendium's actor is copied into the world first, as Foundry does. */
async function onDrop(event: DragEvent): Promise<void> {
  event.preventDefault();
  const dropped = await fromUuid(textOf(getDragEventData(event).uuid));
  const scene = scenes.active;
  if (!(dropped instanceof Actor) || !scene) return;
  if (!currentUser().isGM) {
    notifications.warn("Only the Gamemaster may place tokens.");
    return;
  }
  const actor = dropped.pack ? await Actor.create(actors.fromCompendium(dropped)) : dropped;
  if (!(actor instanceof Actor)) return;
  const { x, y } = canvasCoordinatesFromClient(event);
  const snap = (length: number, limit: number): number =>
    Math.floor(Math.max(0, Math.min(length, limit - 1)) / scene.grid.size) * scene.grid.size;
  const { width, height } = scene.dimensions;
  const token = await actor.getTokenDocument({ x: snap(x, width), y: snap(y, height) });
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

export function listenToBoard(): void {
  board.addEventListener("pointerdown", onPress);
  board.addEventListener("dblclick", (event) => openSheet(tokenAt(event)));
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("wheel", (event) => zoom(event.deltaY < 0 ? 1.1 : 1 / 1.1, event), {
    passive: true,
  });
  board.addEventListener("dragover", (event) => event.preventDefault());
  board.addEventListener("drop", (event) => void onDrop(event));
  window.addEventListener("keydown", onKey);
}
