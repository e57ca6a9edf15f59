/** Drops the entries that were added first, down to that many. */
export function keepNewest(values: Map<string, unknown>, count: number): void {
  for (const oldest of values.keys().take(Math.max(values.size - count, 0))) values.delete(oldest);
}
