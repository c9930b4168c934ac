import { isList } from "./data.ts";
import { refuse } from "./refusal.ts";
import type { Bounds } from "./shape.ts";
import type { Point } from "./space.ts";
import { text } from "./text.ts";

export type Choices = Readonly<Record<string, string | number | boolean | readonly string[]>>;

/** What someone wants a fighter to do. It carries ids and choices, never dice or results. */
export type Order = {
  readonly actor: string;
  readonly action: string;
  readonly item?: string;
  readonly targets: readonly string[];
  /** A typed range in metres. It replaces measuring, and the card says so. */
  readonly range?: number;
  readonly point?: Point;
  readonly choices: Choices;
  /** Modifiers that the sender declared, in their own words. */
  readonly modifiers?: readonly { readonly label: string; readonly value: number }[];
  /** Defences declared ahead, which then need no prompt. The sender must own those fighters. */
  readonly reactions?: readonly { readonly fighter: string; readonly choice: string }[];
  /** Set by the Referee alone: who sent it, whether the GM allowed it anyway, whether it is part of a volley. */
  readonly byGm?: boolean;
  readonly waived?: boolean;
  readonly volley?: boolean;
  /** For a check that the GM has asked for, which waits for its fighter's owner to roll it. */
  readonly asked?: boolean;
  /** For a check whose DV players are not to read. */
  readonly secretDv?: boolean;
};

/** What the tracker and the map tell a ruleset. `Ruleset#schedule` says which of them it hears. */
export type FightEvent =
  | { readonly kind: "initiative"; readonly fighters: readonly string[] }
  /** Time has passed for fighters who are in no fight. */
  | { readonly kind: "time"; readonly fighters: readonly string[] }
  | { readonly kind: "fightStart" | "fightEnd" }
  /** When an old step is played again, `to` is the turn that it gave, which has been played since. */
  | { readonly kind: "next"; readonly to?: { readonly round: number; readonly current: string | null } }
  | { readonly kind: "roundStart" | "roundEnd"; readonly round: number }
  | { readonly kind: "turnStart" | "turnEnd"; readonly round: number; readonly fighter: string }
  | Movement;

export type Movement = {
  readonly kind: "moved";
  readonly fighter: string;
  readonly from: Point;
  /** Where this step ended, since the token may have gone on before it is played. */
  readonly to?: Point;
  /** Everyone who was dragged at the same time, this fighter included. */
  readonly together?: readonly string[];
};

// Choices come from macros and scenario files as well as sheets, so each reader refuses a wrong one by name.

export function chosen<T extends string, Fallback>(
  { choices }: Order,
  name: string,
  options: readonly T[],
  fallback: Fallback,
): T | Fallback {
  const value = choices[name];
  if (value === undefined || value === "") return fallback;
  for (const option of options) if (option === value) return option;
  return refuseOption(name, value, options);
}

export function chosenMany<T extends string>({ choices }: Order, name: string, options: readonly T[]): T[] {
  const value = choices[name] ?? [];
  const values = [...new Set(isList(value) ? value : [value])];
  return values.map((each) => options.find((option) => option === each) ?? refuseOption(name, each, options));
}

export function chosenNumber<Fallback>(
  { choices }: Order,
  name: string,
  fallback: Fallback,
  bounds?: Bounds,
): number | Fallback {
  const value = choices[name];
  if (value === undefined || value === "") return fallback;
  const { min = 0, max = 9999 } = bounds ?? {};
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  return refuse(text("refuse.number", { name, value: String(value), min, max }));
}

export function chosenFlag({ choices }: Order, name: string, fallback = false): boolean {
  const value = choices[name] ?? fallback;
  return typeof value === "boolean" ? value : refuseOption(name, value, ["true", "false"]);
}

export function chosenText({ choices }: Order, name: string): string {
  const value = choices[name];
  return value === undefined ? "" : String(value).trim();
}

function refuseOption(name: string, value: Choices[string], options: readonly string[]): never {
  return refuse(text("refuse.option", { name, value: String(value), options }));
}
