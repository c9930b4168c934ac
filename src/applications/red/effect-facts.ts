import { sayIfAny } from "../../foundry/words.ts";
import { fold } from "../../rules/core/helpers/names.ts";
import { signed, text, type Word } from "../../rules/core/text.ts";
import { skillLabel } from "../../rules/red/derive/skills.ts";
import type { Effect } from "../../rules/red/model/effects.ts";
import { STATS } from "../../rules/red/model/skills.ts";

/** Effects as a player would say them, such as "−2 MOVE". A kind with no such wording goes by its name on the form. */
export function effectFacts(effects: readonly Effect[]): Word[] {
  return effects.map(({ kind, value, on }) => {
    const key = `red.effectFact.${kind}`;
    const stat = STATS.find((each) => each === fold(on));
    const gaps = {
      value: signed(value),
      amount: value,
      on: stat ? text(`red.stat.${stat}`) : skillLabel(on),
    };
    if (kind === "skillAtLeast" && !on) return text("red.market.blankChip", gaps);
    if (sayIfAny(key)) return text(key, gaps);
    const what = text(`red.effect.${kind}`);
    return value === 0 ? what : text("red.sheet.effect", { ...gaps, what });
  });
}
