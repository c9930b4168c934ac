import { RULESETS } from "../rules/on-demand.ts";
import { alwaysOnToken } from "./generation.ts";

/** Core's vision rules look for these two, so GMs keep them. */
const CORE_STATUSES = ["blind", "invisible"];

/** Statuses are markers with no changes of their own: the rules read them from `actor.statuses`. */
export function registerStatuses(): void {
  const images = new Map(RULESETS.toReversed().flatMap(({ statuses }) => Object.entries(statuses)));
  const ours = [...images].map(([id, img]) => {
    const byHand = RULESETS.filter(({ statuses, marks }) => id in statuses && !marks.includes(id));
    const actorTypes = byHand.flatMap(({ actors }) => Object.keys(actors));
    return {
      id,
      // A fixed id lets Undo put back the very same effect.
      _id: id
        .replace(/[^a-z\d]/gi, "")
        .padEnd(16, "0")
        .slice(0, 16),
      name: `FLATLINE.status.${id}`,
      img,
      hud: actorTypes.length > 0 && { actorTypes },
      ...alwaysOnToken(),
    };
  });
  const kept = CORE_STATUSES.filter((id) => !images.has(id)).flatMap(
    (id) => CONFIG.statusEffects.find((status) => status.id === id) ?? [],
  );
  CONFIG.statusEffects = [...ours, ...kept];
}
