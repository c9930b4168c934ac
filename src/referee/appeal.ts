import { titleOf } from "../rules/core/engine/attempt.ts";
import type { Order } from "../rules/core/order.ts";
import type { CardLine } from "../rules/core/outcome.ts";
import { namesIn } from "../rules/core/secrets.ts";
import { text, type Word } from "../rules/core/text.ts";
import type { PlayContext } from "./card-builder.ts";
import { blankPart, type Part } from "./card.ts";

/** What the GM is asked to allow: the action, its weapon and its targets, and the limit that stands in the way. */
export function appealPart({ ruleset, situation }: PlayContext, order: Order, limit: Word): Part {
  const title = titleOf(ruleset, situation, { ...order, waived: true }) ?? order.action;
  const item = situation.fighters.get(order.actor)?.items.find(({ id }) => id === order.item)?.name;
  const what = item === undefined || namesIn(title).includes(item) ? title : [title, item];
  const action = order.action === "attack" ? text("card.attackWith", { what }) : what;
  const targets = order.targets.flatMap((id) => situation.fighters.get(id)?.name ?? []);
  const plea = text(targets.length > 0 ? "card.appealAgainst" : "card.appealFor", { action, targets });
  const lines: CardLine[] = [
    { kind: "note", text: plea },
    { kind: "note", text: limit, tone: "bad" },
  ];
  return { ...blankPart(order), title: text("card.appeal"), lines };
}
