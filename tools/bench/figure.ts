/** One row of `npm run bench`. */
export interface Figure {
  readonly measure: string;
  readonly value: number;
  readonly unit: string;
  /** The target, where there is one. */
  readonly atMost?: number;
  readonly atLeast?: number;
}

export function holds({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return value <= atMost && value >= atLeast;
}

/** The nearest-rank percentile: always a value that was really measured. */
export function percentile(samples: readonly number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1] ?? NaN;
}
