import type { Order } from "../order.ts";
import { choice, type Field } from "../shape.ts";

const STANDING = ["ask", "always", "never"] as const;

type Standing = (typeof STANDING)[number];

/** The field that answers a defence prompt in advance: players are asked, and NPCs have an answer ready. */
export function standingChoice(initial: Standing, labels: string): Field<Standing> {
  return choice(STANDING, initial, labels);
}

/** The defences that an order declared ahead for one fighter. */
export function declaredBy({ reactions }: Pick<Order, "reactions">, id: string): string[] {
  if (!reactions?.length) return [];
  return reactions.filter(({ fighter }) => fighter === id).map((each) => each.choice);
}
