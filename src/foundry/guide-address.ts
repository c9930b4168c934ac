/** The compendium that the build makes from `docs/`. */
export const GUIDES_PACK = "guides";

/** The id of a ruleset's journal entry in that compendium. */
export function guideId(ruleset: string): string {
  return `guide${ruleset.replaceAll("-", "")}`.padEnd(16, "0").slice(0, 16);
}
