import { optionOf } from "../../core/helpers/lookup.ts";
import { text } from "../../core/text.ts";
import { chooserOf, opponentsOf, present } from "../derive/cast.ts";
import { withConsent } from "../mechanics/consent.ts";
import type { Combatant, MenacePlay } from "../model/game.ts";
import type { StepOf, Steps, Table, Use } from "../model/steps.ts";

/** A die with a side for each opponent says how many of them the move takes. */
export function rollTheWell(play: MenacePlay, use: Use, user: Combatant): Steps {
  const sides = opponentsOf(play.situation, user).length;
  if (sides === 0) return [];
  const count = play.roll(sides);
  play.verdict("good", text("redmenace.card.well", { count, sides }));
  return [{ kind: "well", use, count }];
}

/** Ruling: the user picks who. Ticking too many brings the question back. */
export function well(play: MenacePlay, step: StepOf<"well">, table: Table): Steps {
  const scene = play.situation;
  const { use, count } = step;
  const user = present(scene, use.user);
  if (!user) return [];
  const opponents = opponentsOf(scene, user);
  const ids = opponents.map(({ id }) => id);
  const picks =
    count >= ids.length
      ? ids
      : table.ask({
          fighter: chooserOf(scene, user),
          text: text("redmenace.ask.well", { count }),
          options: opponents.map(optionOf),
          many: true,
          fallback: ids.slice(0, count),
        });
  if (picks.length > count) return [step];
  return opponents
    .filter(({ id }) => picks.includes(id))
    .flatMap((each) => withConsent(user, each, [{ kind: "land", as: "target", use, target: each.id }]));
}
