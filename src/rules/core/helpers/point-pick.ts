import type { Point } from "../space.ts";

/** A point on the map as the one pick of an answer, so that it is stored and replayed as any other answer is. */
export function pointPick({ x, y }: Point): string {
  return `at ${x.toFixed(3)} ${y.toFixed(3)}`;
}

export function pointIn(picks: readonly string[]): Point | null {
  const [, x, y] = /^at (-?\d+(?:\.\d+)?) (-?\d+(?:\.\d+)?)$/.exec(picks.join()) ?? [];
  return x && y ? { x: Number(x), y: Number(y) } : null;
}
