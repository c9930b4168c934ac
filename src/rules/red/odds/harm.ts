import type { Odds } from "../../core/offer.ts";
import { Play } from "../../core/play.ts";
import { resolveArea } from "../attack/area-damage.ts";
import { resolveSingle } from "../attack/single.ts";
import type { Defence, Strike } from "../attack/strike.ts";
import type { RedFighter, RedSituation } from "../types.ts";
import { damageRolls, loaded } from "./dice.ts";

interface Landing {
  readonly target: RedFighter;
  readonly defence: Defence;
  /** Autofire's multiplier. */
  readonly times: number;
}

const SURE_TERMS = [{ label: "", value: 1000 }];
const PLAIN_D10 = 5;

/**
 * What one hit should cost its target. The real rules deal each kind of damage roll and are then taken back, so
 * armor, shields, head shots and Critical Injuries are worked out in one place only.
 */
export function harmOf(
  situation: RedSituation,
  strike: Strike,
  { target, defence, times }: Landing,
): Pick<Odds, "damage" | "drop"> {
  const harm = { damage: 0, drop: 0 };
  if (strike.payload.traits.includes("harmless")) return harm;
  const sure = {
    ...strike,
    terms: SURE_TERMS,
    mostMultiplier: times,
    payload: { ...strike.payload, hazard: "" },
  };
  const mark = { id: target.id, defence: defence === "dodge" ? "none" : defence };
  const before = target.system.hp.value;

  for (const { value: faces, chance } of damageRolls(strike.payload.damage)) {
    const play = new Play(situation, loaded([PLAIN_D10, ...faces]));
    try {
      if (strike.form === "shell" || strike.form === "blast") resolveArea(play, sure, [mark], null);
      else resolveSingle(play, sure, mark);
      const after = target.system.hp.value;
      harm.damage += chance * (before - after);
      if (before > 0 && after === 0) harm.drop += chance;
    } finally {
      play.revert();
    }
  }
  return harm;
}
