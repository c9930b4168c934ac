import type { Change } from "../rules/core/outcome.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import type { Field, Shape } from "../rules/core/shape.ts";
import { text, type Text, type Word } from "../rules/core/text.ts";
import type { Card } from "./card.ts";
import type { World } from "./world.ts";

/** Names the value that a change writes, in the words of its sheet. */
export function describe(world: World, change: Change, cards: readonly Card[]): Text {
  const name = cards.flatMap(({ cast }) => cast).find(({ id }) => id === change.subject)?.name ?? "?";
  if (change.kind === "status")
    return text("referee.value.status", { name, part: text(`status.${change.status}`) });
  if (change.kind === "fixture") return text("referee.value.sheet", { name });
  if (change.kind === "fight") return text("referee.value.progress");
  if (change.kind !== "field") return text(`referee.value.${change.kind}`, { name });

  const ruleset = world.ruleset(cards[0]?.ruleset ?? "");
  const part = ruleset && labelOf(ruleset, change.item ? ruleset.items : ruleset.actors, change.path, world);
  if (!part) return text(change.item ? "referee.value.item" : "referee.value.sheet", { name });
  return text(change.item ? "referee.value.gear" : "referee.value.field", { name, part });
}

/** The label of a path's outermost field: "HP" for `hp.value`. What only the rules keep may have none. */
function labelOf(
  { id }: Ruleset,
  shapes: Readonly<Record<string, Shape>>,
  path: string,
  world: World,
): Word | undefined {
  const [key = ""] = path.split(".");
  const field: Field | undefined = Object.values(shapes).find((shape) => key in shape)?.[key];
  const label = [field?.label ?? `${id}.field.${key}`, `field.${key}`].find(world.hasWords);
  return label === undefined ? undefined : text(label);
}
