/** Of a table's rows, in whatever order they were typed, the one with the lowest limit that reaches a value. */
export function bandFor<Key extends string, Row extends Readonly<Record<Key, number>>>(
  rows: readonly Row[],
  limit: Key,
  value: number,
): Row | undefined {
  let found: Row | undefined;
  for (const row of rows) if (value <= row[limit] && (!found || row[limit] < found[limit])) found = row;
  return found;
}

/** The row with the highest limit. */
export function lastBand<Key extends string, Row extends Readonly<Record<Key, number>>>(
  rows: readonly Row[],
  limit: Key,
): Row | undefined {
  return bandFor(rows, limit, Math.max(...rows.map((row) => row[limit])));
}
