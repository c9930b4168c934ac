import { clamp } from "../../rules/core/data.ts";

export interface GaugeView {
  readonly value: number;
  readonly max: number;
  /** How much of its bar is filled. */
  readonly percent: number;
}

export function gauge(value: number, max: number): GaugeView {
  return { value, max, percent: clamp((100 * value) / (max || 1), 0, 100) };
}
