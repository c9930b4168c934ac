import type { RequestBody } from "../referee/request.ts";
import { mapValues } from "../rules/core/data.ts";
import type { Order } from "../rules/core/order.ts";

/** The options of `Actor#act` and its shorthands. */
export interface ActOptions extends Partial<Pick<Order, "range" | "point" | "choices" | "modifiers">> {
  /** One of the actor's items, its id or its name. */
  readonly item?: Item.Implementation | string;
  /** Actors or their UUIDs. Left out, they are the user's current targets. */
  readonly targets?: readonly (Actor.Implementation | string)[];
  /** Ask the GM to waive a limit of budget, range or cover. A GM's own appeal is granted at once. */
  readonly appeal?: boolean;
  /** Give a refusal back without showing it as a warning. */
  readonly quiet?: boolean;
}

export function orderFor(
  actor: Actor.Implementation,
  action: string,
  options: ActOptions,
): RequestBody<"act">["orders"][number] {
  const { item, targets = [], range, point, choices = {}, modifiers } = options;
  const named =
    typeof item === "string"
      ? (actor.items.get(item) ?? actor.items.find(({ name }) => name === item))
      : item;
  return {
    actor: actor.uuid,
    action,
    item: named?.id ?? (typeof item === "string" ? item : undefined),
    targets: targets.map((target) => (typeof target === "string" ? target : target.uuid)),
    range,
    point,
    choices: mapValues(choices, (choice) => (typeof choice === "object" ? [...choice] : choice)),
    modifiers: modifiers && [...modifiers],
  };
}
