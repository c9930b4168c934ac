import { isData, same, type Data, type Json } from "../rules/core/data.ts";
import type { Die } from "../rules/core/dice.ts";
import type { Fighter } from "../rules/core/fighter.ts";
import type { Order } from "../rules/core/order.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { initialData, type Shape } from "../rules/core/shape.ts";
import { distanceBetween, type Situation } from "../rules/core/situation.ts";

export interface Played {
  readonly order: Order;
  readonly dice: readonly Die[];
  readonly answered: readonly { readonly picks: readonly string[] }[];
}

/** A scenario file that plays some orders again, from the situation just before them. */
export function writeScenario(ruleset: Ruleset, situation: Situation, played: readonly Played[]): Data {
  const { fight, now, gameTime } = situation;
  const fighters = new Map<string, Data>();
  for (const fighter of situation.fighters.values()) {
    let name = fighter.name;
    for (let n = 2; fighters.has(name); n++) name = `${fighter.name} (${n})`;
    fighters.set(name, fighterSpec(ruleset, fighter));
  }
  return {
    ruleset: ruleset.id,
    houseRules: unusual(ruleset.houseRules, situation.rules),
    now,
    gameTime,
    fight: fight?.round ? { ...fight } : undefined,
    fighters: Object.fromEntries(fighters),
    steps: played.map((each) => stepSpec(situation, each)),
  };
}

function fighterSpec({ items, statuses }: Ruleset, fighter: Fighter): Data {
  const { id, type, side, player, place, moved, initiative } = fighter;
  return {
    ...{ id, type, side, player, moved, initiative },
    ...(place && { at: [place.x, place.y], size: [place.width, place.height] }),
    statuses: fighter.statuses.filter((status) => status in statuses),
    // In full, since a ruleset's shorthand has defaults of its own for what a fighter leaves out.
    system: { ...fighter.system, notes: undefined },
    gear: fighter.items.map(({ id, name, type, system }) => ({
      id,
      name,
      type,
      system: unusual(items[type], system),
    })),
  };
}

function stepSpec(situation: Situation, { order, dice, answered }: Played): Data {
  const { actor, action, item, targets, point, modifiers, waived, volley } = order;
  return {
    ...{ actor, action, item, targets, ...order.choices, modifiers, waived, volley },
    range: order.range ?? oddRange(situation, order),
    point: point && [point.x, point.y],
    reactions: Object.fromEntries(order.reactions?.map(({ fighter, choice }) => [fighter, choice]) ?? []),
    answers: answered.map(({ picks }) => picks),
    dice: dice.map(({ face }) => face),
  };
}

/** A replay counts diagonals as one and ignores height, so a range that the scene measured otherwise is written out. */
function oddRange(situation: Situation, { actor, targets }: Order): number | undefined {
  const [from, to] = [actor, targets[0]].map((id) => situation.fighters.get(id ?? ""));
  if (!from?.place || !to?.place || targets.length > 1) return undefined;
  const measured = distanceBetween(situation, from, to) ?? 0;
  const plain = Math.max(Math.abs(from.place.x - to.place.x), Math.abs(from.place.y - to.place.y));
  return Math.abs(measured - plain) > 0.01 ? measured : undefined;
}

/** What differs from a shape's initial values. Rich text is left out: no rule reads it, and it may be private. */
function unusual(shape: Shape = {}, data: Data): Data {
  const initial = initialData(shape);
  const entries = Object.entries(shape).flatMap(([key, field]): [string, Json | undefined][] => {
    const value = data[key];
    if (field.kind === "html" || same(value, initial[key])) return [];
    return [[key, field.kind === "group" && isData(value) ? unusual(field.fields, value) : value]];
  });
  return Object.fromEntries(entries);
}
