import { prompt, selectRow } from "../applications/prompt.ts";
import { CONST } from "../core/constants.ts";
import { followPointer, svg } from "../core/dom.ts";
import type { Scene } from "../documents/scene.ts";
import { canvasCoordinatesFromClient, stage } from "./view.ts";

const KINDS = { wall: "Wall", window: "Window", door: "Door", light: "Light, from its centre to its edge" };

/** Follows a drag between two corners of the grid, then asks what to build there. */
export function drawWall(scene: Scene, press: PointerEvent): void {
  const { size } = scene.grid;
  const cornerAt = (event: PointerEvent): number[] => {
    const { x, y } = canvasCoordinatesFromClient(event);
    return [x, y].map((length) => Math.round(length / size) * size);
  };
  const [x1, y1] = cornerAt(press);
  const sketch = stage.appendChild(svg("svg", { class: "walls" }));
  followPointer(
    (event) => {
      const [x2, y2] = cornerAt(event);
      sketch.replaceChildren(svg("line", { x1, y1, x2, y2 }));
    },
    (event) => {
      const [x2, y2] = cornerAt(event);
      if (x1 === x2 && y1 === y2) sketch.remove();
      else void build(scene, [x1, y1, x2, y2]).finally(() => sketch.remove());
    },
  );
}

async function build(scene: Scene, c: unknown[]): Promise<void> {
  const answer = await prompt("New wall", selectRow("Kind", "kind", KINDS, "wall"));
  if (!answer) return;
  if (answer.kind === "light") {
    const [x = 0, y = 0, edgeX = 0, edgeY = 0] = c.map(Number);
    const dim = (Math.hypot(edgeX - x, edgeY - y) * scene.grid.distance) / scene.grid.size;
    await scene.createEmbeddedDocuments("AmbientLight", [{ x, y, config: { dim } }]);
    return;
  }
  const sight = CONST.WALL_SENSE_TYPES[answer.kind === "window" ? "NONE" : "NORMAL"];
  const door = CONST.WALL_DOOR_TYPES[answer.kind === "door" ? "DOOR" : "NONE"];
  await scene.createEmbeddedDocuments("Wall", [{ c, sight, door }]);
}
