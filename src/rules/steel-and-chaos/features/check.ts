import { defineAction } from "../../core/action.ts";
import { defineChoices, numberChoice, textChoice } from "../../core/choices.ts";
import { announce, rollDie, versus } from "../../core/helpers/verdicts.ts";
import type { Order } from "../../core/order.ts";
import { totalOf } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import type { SteelPlay } from "../model/game.ts";

const CHECK_CHOICES = defineChoices({ skill: textChoice(), dv: numberChoice(null) });

export const CHECK = defineAction({ id: "check", choices: CHECK_CHOICES, run: check });

/** Ruling: like the pilot's roll, a check is a d100 at or under a percentage, which `dv` gives. It costs nothing. */
function check(play: SteelPlay, order: Order): void {
  const chance = CHECK_CHOICES.dv(order);
  const title = CHECK_CHOICES.skill(order) || text("hand.ask.check");
  const bonus = totalOf(play.declared(order));
  play.title = title;
  const face = play.sum(title, [rollDie(play, 100)]);
  if (chance === null) play.verdict("plain", face);
  else announce(play, face <= chance + bonus, versus(face, chance + bonus));
}
