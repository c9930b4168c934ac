import type { EffectChange } from "../../foundry/generation.ts";
import { valueAt, type Data } from "../../rules/core/data.ts";
import { fieldAt, type Field, type Shape } from "../../rules/core/shape.ts";
import { signed, text, type Text } from "../../rules/core/text.ts";

const PREFIX = "system.";

/** The path below `system` that a change names. Any other key is Foundry's or a module's business. */
export function pathOf({ key }: EffectChange): string | undefined {
  return key.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;
}

/** The field at a path, in the first of these actors' shapes that has one. */
export function fieldIn(shapes: readonly Shape[], path: string): Field | undefined {
  return shapes.map((shape) => fieldAt(shape, path)).find((field) => field !== undefined);
}

/** A change as a player would say it, such as "+2 REF". */
export function changeInWords({ type, value }: EffectChange, label: string): Text {
  const amount = isNumber(value) ? Number(value) : undefined;
  if (amount !== undefined && (type === "add" || type === "subtract"))
    return text("effects.change.add", { label, value: signed(type === "add" ? amount : -amount) });
  if (type === "multiply" || type === "override" || type === "upgrade" || type === "downgrade")
    return text(`effects.change.${type}`, { label, value });
  return text("effects.change.other", { label, value });
}

/**
 * Why a change will not do what it says to an actor of these shapes, if it will not.
 * @param stored What that actor stores, once there is one.
 */
export function changeProblem(
  change: EffectChange,
  shapes: readonly Shape[],
  stored?: Data,
): Text | undefined {
  const { key, type, value } = change;
  if (type === "custom") return undefined;
  const path = pathOf(change);
  if (path === undefined)
    return fieldIn(shapes, key) ? text("effects.problem.prefix", { key, meant: PREFIX + key }) : undefined;
  const field = fieldIn(shapes, path);
  if (!field || field.derived || field.kind === "group") return text("effects.problem.key", { key });
  // A module, or Foundry itself, may fill in a reference such as @ref.
  if (field.kind === "number" && !isNumber(value) && !value.includes("@"))
    return text("effects.problem.number", { key, value });
  if (field.kind === "choice" && !(type === "override" && field.options.includes(value)))
    return text("effects.problem.choice", { key, options: field.options.filter(Boolean).join(", ") });
  // An empty total is worked out by the rules, but Foundry does its sum on 0.
  if (["add", "subtract", "multiply"].includes(type) && valueAt(stored, path) === null)
    return text("effects.problem.empty", { key });
  return undefined;
}

function isNumber(value: string): boolean {
  return value.trim() !== "" && Number.isFinite(Number(value));
}
