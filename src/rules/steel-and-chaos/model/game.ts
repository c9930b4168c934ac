import type { FighterOf, GearOf } from "../../core/fighter.ts";
import type { Play } from "../../core/engine/play.ts";
import { choice, count, flag, optionalInteger, type DataOf } from "../../core/shape.ts";
import type { Fight, Situation } from "../../core/situation.ts";
import type { ACTORS } from "./actors.ts";
import type { Pause } from "./hit.ts";
import type { ITEMS } from "./items.ts";

export const HOUSE_RULES = {
  timer: flag(true),
  earlySeconds: count(180),
  lateSeconds: count(300),
  earlyBonus: count(6),
  repeatNeedsEarly: flag(true),
  timerForNpcs: flag(),
  shotCosts: choice(["tabled", "oneEach"], "tabled", "steel-and-chaos.shotCosts"),
  dualWieldReading: choice(["fourCells", "sixColumns"], "fourCells", "steel-and-chaos.dualWieldReading"),
  noEvadingMeans: choice(["shooter", "target"], "shooter", "steel-and-chaos.noEvadingMeans"),
  straightRolls: choice(["keepProwess", "bare"], "keepProwess", "steel-and-chaos.straightRolls"),
  sdcHarmsMdc: flag(),
  lastPointSaves: flag(true),
};

export const FIGHT_STATE = {
  phase: choice(["positions", "declare", "resolve", "extra"], "positions", "steel-and-chaos.phase"),
  pass: count(),
  /** The timer is two stamps and never ticks, so every browser works out the same time, after a reload too. */
  runningSince: optionalInteger(),
  bankedTime: count(),
};

export type Combatant = FighterOf<typeof ACTORS, typeof ITEMS>;
export type SteelGear = GearOf<typeof ITEMS>;
export type Gun = Extract<SteelGear, { type: "steelGun" }>;
export type MeleeWeapon = Extract<SteelGear, { type: "steelMelee" }>;
export type Armor = Extract<SteelGear, { type: "steelArmor" }>;
export type HouseRules = DataOf<typeof HOUSE_RULES>;
export type FightState = DataOf<typeof FIGHT_STATE>;

export interface Steel {
  readonly fighter: Combatant;
  readonly gear: SteelGear;
  readonly rules: HouseRules;
  readonly fight: FightState;
  readonly memo: Pause;
}

export type SteelPlay = Play<Steel>;
export type SteelSituation = Situation<Steel>;
export type SteelFight = Fight<FightState>;
