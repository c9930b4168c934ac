import { libraryOf } from "../../foundry/library.ts";
import { sayIfAny } from "../../foundry/words.ts";
import { fold } from "../../rules/core/helpers/names.ts";
import { signed, text, type Word } from "../../rules/core/text.ts";
import { RED_BASICS } from "../../rules/red/basics.ts";
import { isFoundation } from "../../rules/red/derive/chrome-tree.ts";
import { skillLabel } from "../../rules/red/derive/skills.ts";
import type { Effect } from "../../rules/red/model/effects.ts";
import { STATS } from "../../rules/red/model/skills.ts";
import type { RedItem } from "../../rules/red/model/types.ts";

/** An item's effects, and the other implants without which they do nothing. */
export function bonusFacts(item: RedItem<"cyberware"> | RedItem<"gear">): Word[] {
  // A foundation's effect only repeats its name.
  if (item.type === "cyberware" && isFoundation(item)) return [];
  const { effects, worksWith } = item.system;
  const others = [...new Set(worksWith)].map((key) => {
    const name = libraryOf(RED_BASICS).find<string>("cyberware", key)?.name ?? key;
    return text("red.market.companion", { name, count: worksWith.filter((each) => each === key).length });
  });
  return [...effectFacts(effects), ...(others.length > 0 ? [text("red.market.onlyWith", { others })] : [])];
}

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
