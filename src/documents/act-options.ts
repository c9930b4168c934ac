import { storedName } from "../foundry/names.ts";
import type { RequestBody } from "../referee/request.ts";
import { mapValues } from "../rules/core/data.ts";
import type { Order } from "../rules/core/order.ts";

/** The options of `Actor#act` and its shorthands. */
export interface ActOptions extends Partial<Pick<Order, "range" | "point" | "choices" | "modifiers">> {
  /** One of the actor's items, its id, its name or its key. */
  readonly item?: Item.Implementation | string;
  /** Actors or their UUIDs. Left out, they are the user's current targets. */
  readonly targets?: readonly (Actor.Implementation | string)[];
  /** Ask the GM to waive a limit of budget, range or cover. A GM's own appeal is granted at once. */
  readonly appeal?: boolean;
  /** Give a refusal back without showing it as a warning. */
  readonly quiet?: boolean;
}

const SKILL_CHOICES = ["skill", "against"];

export function orderFor(
  actor: Actor.Implementation,
  action: string,
  options: ActOptions,
): RequestBody<"act">["orders"][number] {
  const { item, targets = [], range, point, choices = {}, modifiers } = options;
  const named = typeof item === "string" ? itemCalled(actor, item) : item;
  const skills = actor.ruleset?.skills ?? {};
  return {
    actor: actor.uuid,
    action,
    item: named?.id ?? (typeof item === "string" ? item : undefined),
    targets: targets.map((target) => (typeof target === "string" ? target : target.uuid)),
    range,
    point,
    choices: mapValues(choices, (choice, name) => {
      if (typeof choice === "object") return [...choice];
      const isSkill = typeof choice === "string" && SKILL_CHOICES.includes(name);
      return isSkill ? storedName(skills, choice, actor.stored) : choice;
    }),
    modifiers: modifiers && [...modifiers],
  };
}

function itemCalled({ items }: Actor.Implementation, wanted: string): Item.Implementation | undefined {
  return (
    items.get(wanted) ??
    items.find(({ name }) => name === wanted) ??
    items.find(({ stored }) => wanted !== "" && stored.key === wanted)
  );
}
