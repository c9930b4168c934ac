import { defineAction } from "../../../core/action.ts";
import { defineChoices, numberChoice, oneOf } from "../../../core/choices.ts";
import { requireOther } from "../../../core/helpers/lookup.ts";
import { refuse } from "../../../core/refusal.ts";
import type { Term } from "../../../core/sum.ts";
import { text } from "../../../core/text.ts";
import { requirePerson } from "../../derive/lookup.ts";
import { profileOf, type Profile } from "../../derive/profile.ts";
import { rankIn } from "../../derive/roles.ts";
import { requireAwake, requireCalm } from "../../mechanics/budget.ts";
import { judge, ROLL_CHOICES, rollCheck, rollD10 } from "../../mechanics/checks.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { DEALS } from "../../model/campaign.ts";
import type { Person, RedOrder, RedPlay } from "../../model/types.ts";
import { DEAL_RANKS } from "../trade/deals.ts";
import { requireRank } from "./ability.ts";

export const WINNABLE_DEALS = DEALS.filter((deal) => deal !== "none");

const HAGGLE_CHOICES = defineChoices({
  deal: oneOf(WINNABLE_DEALS, "tenPercent"),
  opposing: numberChoice(null),
});

export const HAGGLE = defineAction({
  id: "haggle",
  choices: { ...ROLL_CHOICES, ...HAGGLE_CHOICES },
  run: haggle,
});

/** Against a typed `opposing` base, or else the target. The deal is kept for the next purchase, sale or pay that it fits. */
function haggle(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const rank = requireRank(person, "fixer");
  const deal = HAGGLE_CHOICES.deal(order);
  const opposing = HAGGLE_CHOICES.opposing(order);
  if (opposing === null && order.targets.length === 0) refuse(text("red.refuse.noOtherSide"));
  const rival =
    opposing === null ? profileOf(requirePerson(requireOther(play, order)), play.situation.rules) : null;
  const label = text(`red.deal.${deal}`);
  if (rank < DEAL_RANKS[deal])
    play.forbid(order, text("red.refuse.dealRank", { deal: label, rank: DEAL_RANKS[deal] }));
  requireAwake(person);
  requireCalm(play, order);

  const total = rollCheck(play, actor, { skill: "trading", order, extra: operator(person) });
  const other = text("red.input.opposing");
  const against = rival
    ? rollCheck(play, rival, { skill: "trading", extra: operator(rival.person) })
    : play.sum(text("red.skill.trading"), [{ label: other, value: opposing ?? 0 }, ...rollD10(play)]);
  const won = judge(play, total, against);
  updatePerson(play, person, { deal: won ? deal : "none" });
  if (won) play.note(text("red.card.dealWon", { deal: label }), { tone: "good" });
}

function operator(person: Person): Term[] {
  return [{ label: text("red.roleAbility.fixer"), value: rankIn(person, "fixer") }];
}
