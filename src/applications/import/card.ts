import { say } from "../../foundry/words.ts";
import type { Gear } from "../../rules/core/fighter.ts";
import { text, type Word } from "../../rules/core/text.ts";

/** What `import/field` draws. */
export interface ValueView {
  readonly id: string;
  /** Which entry of the batch it belongs to. */
  readonly key: number;
  readonly field: string;
  readonly label: string;
  readonly value: string | number;
  readonly isGuess: boolean;
  readonly isLocked: boolean;
}

/** What an actor's card shows in every ruleset. */
export interface FiguresView {
  readonly isNpc: boolean;
  readonly vitals: readonly ValueView[];
  readonly stats: readonly ValueView[];
  readonly skills: readonly ValueView[];
  readonly tags: readonly string[];
  readonly gear: string;
}

/** One value that the GM can type over. */
export type Field = (name: string, label: Word, value: string | number) => ValueView;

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
