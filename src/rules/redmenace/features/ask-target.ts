import { optionOf } from "../../core/helpers/lookup.ts";
import type { Order } from "../../core/order.ts";
import { text } from "../../core/text.ts";
import { chooserOf, present } from "../derive/cast.ts";
import type { MenacePlay } from "../model/game.ts";
import type { Steps, Table } from "../model/steps.ts";
import { candidatesFor } from "../mechanics/targeting.ts";
import { orderedMove } from "./use.ts";

/** Nothing has been paid yet, so ticking nobody calls the move off. */
export function askForTarget(play: MenacePlay, order: Order, table: Table): Steps {
  const scene = play.situation;
  const user = present(scene, order.actor);
  const move = user && orderedMove(scene, user, order);
  if (!user || !move) return [];
  const options = candidatesFor(scene, user, move).map(optionOf);
  const targets = table.ask({
    fighter: chooserOf(scene, user),
    text: text("redmenace.ask.target", { name: user.name, move: move.name }),
    options,
    many: move.system.attack.times > 1,
    fallback: options.slice(0, 1).map(({ id }) => id),
  });
  if (targets.length > 0) return [{ kind: "order", order: { ...order, targets } }];
  play.note(text("redmenace.card.noTarget"));
  return [];
}
