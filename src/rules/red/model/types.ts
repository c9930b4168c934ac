import type { Data } from "../../core/data.ts";
import type { FighterOf, GearOf } from "../../core/fighter.ts";
import type { Play } from "../../core/engine/play.ts";
import type { Situation } from "../../core/situation.ts";
import type { HouseRules } from "./house-rules.ts";
import type { ResumeData } from "./memo.ts";
import type { ACTORS } from "./actors.ts";
import type { ITEMS } from "./items.ts";

export type RedFighter = FighterOf<typeof ACTORS, typeof ITEMS>;
export type RedGear = GearOf<typeof ITEMS>;

export type RedActor<Type extends RedFighter["type"]> = Extract<RedFighter, { readonly type: Type }>;
export type RedItem<Type extends RedGear["type"]> = Extract<RedGear, { readonly type: Type }>;

export type Person = RedActor<"character" | "mook">;
export type Cover = RedActor<"cover">;
export type Vehicle = RedActor<"vehicle">;
export type Container = RedActor<"container">;
export type Character = RedActor<"character">;
export type Architecture = RedActor<"architecture">;
export type Device = RedActor<"device">;
export type NetCombatant = RedActor<"netCombatant">;
export type Thing = Exclude<RedFighter, Person>;
export type Weapon = RedItem<"weapon">;

export interface Red {
  readonly fighter: RedFighter;
  readonly gear: RedGear;
  readonly rules: HouseRules;
  readonly fight: Data;
  readonly memo: ResumeData;
}

export type RedPlay = Play<Red>;
export type RedSituation = Situation<Red>;

export type { RedOrder } from "./order.ts";

export function isPerson(fighter: RedFighter | null | undefined): fighter is Person {
  return fighter?.type === "character" || fighter?.type === "mook";
}
