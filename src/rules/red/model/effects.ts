import { choice, group, integer, list, plainText } from "../../core/shape.ts";
import { SKILL_AND_STAT_NAMES } from "./skills.ts";

/** These add their value to a kind of roll. */
export const BONUSES = [
  "allActions",
  "attack",
  "rangedAttack",
  "meleeAttack",
  "aimedShot",
  "longRange",
  "smartgun",
  "initiative",
  "speedware",
  "deathSave",
  "skill",
  "sight",
  "hearing",
  "speech",
  "hand",
  "skillBySight",
] as const;

/** These change another number by their value. */
const AMOUNTS = [
  "stat",
  "statUpToTen",
  "statAtLeast",
  "move",
  "run",
  "healing",
  "healingTimes",
  "headShots",
  "hurtsToMove",
  "skillAtLeast",
  "wornFrame",
  "extraArms",
  "extraEyes",
  "audioSlots",
] as const;

/** These are had or not, and ignore their value. */
const TRAITS = [
  "ignorePain",
  "alwaysDodge",
  "lostLeg",
  "lostHand",
  "loseAction",
  "dizzy",
  "mute",
  "nightVision",
  "smartAmmo",
  "neuralLink",
  "gunLink",
  "handsFree",
  "cyberarm",
  "cyberleg",
  "cybereye",
  "flashProof",
  "noiseProof",
  "gasProof",
  "empProof",
  "extendedMagazine",
  "drumMagazine",
  "radiationProof",
  "breathesWater",
  "quickChange",
  "virtuality",
] as const;

const EFFECT_KINDS = [...BONUSES, ...AMOUNTS, ...TRAITS];

export type EffectKind = (typeof EFFECT_KINDS)[number];

/** What cyberware, drugs, attachments, injuries and hazards do. `on` names the skill or stat, where one is needed. */
export const EFFECTS = list(
  group({
    kind: choice(EFFECT_KINDS, "allActions", "red.effect"),
    value: integer(0),
    on: plainText("", { names: SKILL_AND_STAT_NAMES }),
  }),
);

export type Effect = (typeof EFFECTS.initial)[number];
