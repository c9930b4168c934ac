import { say } from "../../foundry/words.ts";
import type { Gear } from "../../rules/core/fighter.ts";
import { text, type Word } from "../../rules/core/text.ts";

/** One value that the GM can type over. */
export type Field = (name: string, label: Word, value: string | number) => object;

export function fieldsOf(
  {
    guessed,
    actor,
  }: { readonly guessed: ReadonlySet<string>; readonly actor: Actor.Implementation | undefined },
  key: number,
): Field {
  return (field, label, value) => ({
    id: `flatline-import-${key}-${field.replace(/\W/g, "-")}`,
    key,
    field,
    label: say(label),
    value,
    isGuess: guessed.has(field),
    isLocked: actor !== undefined,
  });
}

export function counted({ name, system: { quantity = 1 } }: Gear): Word {
  return typeof quantity === "number" && quantity !== 1 ? text("import.quantity", { name, quantity }) : name;
}
