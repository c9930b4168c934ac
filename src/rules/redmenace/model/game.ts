import type { FighterOf, GearOf } from "../../core/fighter.ts";
import type { Play } from "../../core/engine/play.ts";
import type { DataOf } from "../../core/shape.ts";
import type { Situation } from "../../core/situation.ts";
import type { ACTORS, CONDITION, HOUSE_RULES, ITEMS, LINGERING } from "./shapes.ts";
import type { ResumeData } from "./steps.ts";

export type MenaceFighter = FighterOf<typeof ACTORS, typeof ITEMS>;
export type MenaceGear = GearOf<typeof ITEMS>;

export type Zone = Extract<MenaceFighter, { readonly type: "menaceZone" }>;
export type Summon = Extract<MenaceFighter, { readonly type: "menaceSummon" }>;
export type Combatant = Exclude<MenaceFighter, Zone>;
export type Move = Extract<MenaceGear, { readonly type: "menaceMove" }>;

export type Lingering = DataOf<typeof LINGERING>;
export type Condition = DataOf<typeof CONDITION>;

export interface Menace {
  readonly fighter: MenaceFighter;
  readonly gear: MenaceGear;
  readonly rules: DataOf<typeof HOUSE_RULES>;
  readonly fight: Record<string, never>;
  readonly memo: ResumeData;
}

export type MenacePlay = Play<Menace>;
export type Scene = Situation<Menace>;
