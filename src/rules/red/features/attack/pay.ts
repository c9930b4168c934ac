import { defineChoices, flagChoice, textChoice } from "../../../core/choices.ts";
import { joined } from "../../../core/data.ts";
import { text } from "../../../core/text.ts";
import { declaredTerms, spendLuck, withTerm } from "../../mechanics/checks.ts";
import { spendRounds } from "../../mechanics/ammunition.ts";
import type { Profile } from "../../derive/profile.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { spendAction } from "../../mechanics/budget.ts";
import type { RedOrder, RedPlay } from "../../model/types.ts";
import { isSmokeBetween } from "../../mechanics/line-of-fire.ts";
import type { AttackMethod } from "./method.ts";
import { attackTerms, effectsWith } from "./modifiers.ts";
import { wholeMetres } from "../../mechanics/range.ts";
import type { Strike, Trajectory } from "../../model/strike.ts";

const OBSCURED = ["obscured"];

export const STRIKE_CHOICES = defineChoices({ unaware: flagChoice(), take: textChoice() });

/** Spends the Action, the rounds, Luck and Aim. */
export function payFor(
  play: RedPlay,
  order: RedOrder,
  actor: Profile,
  method: AttackMethod,
  { metres, dv, to, coverSp }: Trajectory,
): Strike {
  const { person } = actor;
  const { item, form, payload, aim } = method;
  const weapon = item?.type === "weapon" ? item : null;
  const smoke = isSmokeBetween(play.situation, person.place, to) ? OBSCURED : undefined;
  const unaware = STRIKE_CHOICES.unaware(order);
  const standing = attackTerms(actor, method, { metres, opponents: order.targets });
  if (metres !== null && dv !== null)
    play.sum(text("red.term.dv"), [
      { label: text("red.term.range", { metres: wholeMetres(metres) }), value: dv },
    ]);
  const declared = declaredTerms(play, order, effectsWith(actor, method), smoke);
  if (unaware) play.note(text("red.card.unaware"));
  const luck = spendLuck(play, order, person);
  const terms = withTerm(joined(standing, declared), "red.term.luck", luck);

  spendAction(play, order, actor, method.whole ? "whole" : "half");
  if (item) spendRounds(play, person, item, method.rounds);
  if (weapon && method.mode === "thrown") play.updateItem(person, weapon, { carried: "dropped" });
  if (person.system.aim > 0) updatePerson(play, person, { aim: 0 });
  return {
    attacker: person.id,
    form,
    payload,
    aim,
    terms,
    luck,
    dv,
    mostMultiplier: weapon?.system.autofire ?? 0,
    jams: weapon?.system.quality === "poor" && method.mode !== "thrown" ? weapon.id : "",
    coverSp: coverSp ?? null,
    unaware,
    take: STRIKE_CHOICES.take(order),
    reactions: order.reactions ?? [],
  };
}
