import { maskCard } from "../../src/referee/secrets.ts";
import { refereed } from "../support/memory-world.ts";
import { sayLine } from "../support/scenario.ts";
import { RANGE } from "./fighters.ts";

export function tableWith(hand, file = RANGE, dice = undefined) {
  const table = refereed(file, dice);
  Object.assign(table.world.hand, hand);
  return table;
}
export const amend = (table, { id }, ...parts) => table.send({ kind: "amend", card: id, parts });
export const readBy = (name, card) =>
  maskCard(card, { isGm: false, owns: (id) => id === name })
    .parts.flatMap(({ lines }) => lines.map(sayLine))
    .join("\n");
export const keyOf = (part, kind) => Object.keys(part.results).find((key) => part.results[key].kind === kind);
