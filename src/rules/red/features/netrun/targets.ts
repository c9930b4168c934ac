import { defineChoices, textChoice } from "../../../core/choices.ts";
import { refuse } from "../../../core/refusal.ts";
import { text, type Text } from "../../../core/text.ts";
import { keyOf, nameOf, type NetTarget } from "../../derive/run.ts";
import { fold } from "../../model/skills.ts";
import type { RedOrder } from "../../model/types.ts";

/** ICE, Demons and programs have no tokens, so an order names them here, by `keyOf`, by id or by name. */
export const TARGET_CHOICES = defineChoices({ target: textChoice() });

/**
 * The candidate that an order names, or a runner among its targets, or else the first.
 * @param none Why there is no candidate.
 */
export function pickTarget<T extends NetTarget>(order: RedOrder, candidates: readonly T[], none: Text): T {
  const [first] = candidates;
  if (!first) refuse(none);
  const wanted = TARGET_CHOICES.target(order);
  if (!wanted)
    return candidates.find(({ holder, item }) => !item && order.targets.includes(holder.id)) ?? first;
  return (
    candidates.find((each) => keyOf(each) === wanted || each.item?.id === wanted) ??
    candidates.find((each) => fold(nameOf(each)) === fold(wanted)) ??
    refuse(text("red.net.refuse.notATarget"))
  );
}
