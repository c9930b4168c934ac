/** Runs an extra that play does not depend on. If it fails, it fails alone. */
export function optional(name: string, extra: () => unknown): void {
  const report = (error: unknown): void =>
    console.warn(`Flatline | ${name} failed, and play goes on without it.`, error);
  try {
    Promise.resolve(extra()).catch(report);
  } catch (error) {
    report(error);
  }
}
