import type { Ruleset } from "../../rules/core/ruleset.ts";
import { count, optionalInteger, type Field } from "../../rules/core/shape.ts";
import { METRES_PER_FOOT } from "../../rules/core/space.ts";
import { LIMITS, USUAL } from "../../simulation/forecast/encounter.ts";
import { LocalValues } from "../forms/local-values.ts";
import type { Roster } from "./roster.ts";

/** The distance is in the units that the ruleset's players use. With no number of fights, the margin decides. */
export type Settings = LocalValues<{ range: Field<number>; runs: Field<number | null>; seed: Field<number> }>;

export function settingsFor({ ruleset, encounter }: Roster): Settings {
  const unit = unitOf(ruleset);
  return new LocalValues({
    range: count(Math.round(encounter.range / unit), {
      max: Math.floor(LIMITS.range.max / unit),
      label: ruleset.units === "feet" ? "forecast.rangeInFeet" : "forecast.range",
    }),
    runs: optionalInteger({ ...LIMITS.runs, label: "forecast.runs" }),
    seed: count(USUAL.seed, { ...LIMITS.seed, label: "forecast.seed" }),
  });
}

/** In metres. */
export function unitOf({ units }: Ruleset): number {
  return units === "feet" ? METRES_PER_FOOT : 1;
}
