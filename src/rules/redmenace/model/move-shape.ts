import { ITEM_BASICS } from "../../core/fighter.ts";
import { choice, count, flag, group, integer, list, plainText, type DataOf } from "../../core/shape.ts";

export const ATTACK_TYPES = ["melee", "ranged"] as const;

/** These happen once, as the move lands. */
const INSTANT_KINDS = [
  "damage",
  "debuffDamage",
  "heal",
  "tempHp",
  "defeat",
  "move",
  "push",
  "summon",
  "trap",
  "charge",
] as const;

/** These stay on whoever they land on, for as long as the move lasts. */
export const LASTING_KINDS = [
  "attack",
  "attacked",
  "defense",
  "pinned",
  "disarmed",
  "sealed",
  "unconscious",
  "concealed",
  "defended",
  "overwatch",
  "objective",
  "ap",
] as const;

/** Each of these has its own moment in someone else's action, at which the move is offered. */
const REACTION_KINDS = ["assist", "parry", "negate", "soften", "secondRoll"] as const;

export const EFFECT = {
  kind: choice([...INSTANT_KINDS, ...LASTING_KINDS, ...REACTION_KINDS], "damage", "redmenace.kind"),
  on: choice(["target", "user", "allies", "side", "opponents", "everyone"], "target", "redmenace.on"),
  amount: integer(1),
  only: choice(["any", ...ATTACK_TYPES, "chosen"], "any", "redmenace.only"),
  versus: choice(["anyone", "user", "others", "allies", "side"], "anyone", "redmenace.versus"),
  threshold: count(0, { max: 20 }),
  summon: plainText("", { keyOf: "menaceBlueprint" }),
};

export const LASTS = choice(
  ["next", "turns", "rounds", "targetNext", "used", "released", "scene"],
  "next",
  "redmenace.lasts",
);

export const MOVE = {
  ...ITEM_BASICS,
  tier: choice(["basic", "archetype", "general"], "general", "redmenace.tier"),
  timing: choice(["turn", "reaction", "turnEnd", "repeat"], "turn", "redmenace.timing"),
  ap: count(1),
  cost: choice(["fixed", "any", "matching"], "fixed", "redmenace.cost"),
  target: choice(["none", "opponent", "ally", "turret", "location", "here"], "opponent", "redmenace.target"),
  meleeRange: flag(),
  needsDesperate: flag(),
  attack: group({
    roll: choice(["none", "roll", "automatic"], "none", "redmenace.roll"),
    type: choice(["none", ...ATTACK_TYPES, "either", "distance"], "none", "redmenace.type"),
    bonus: integer(0),
    times: count(1, { min: 1, max: 10 }),
  }),
  effects: list(group(EFFECT)),
  lasts: LASTS,
  length: count(1, { min: 1 }),
  upkeep: count(),
  single: flag(),
  handler: choice(["none", "fatalClash", "theWell"], "none", "redmenace.handler"),
};

export type AttackType = (typeof ATTACK_TYPES)[number];
export type Effect = DataOf<typeof EFFECT>;
export type EffectKind = Effect["kind"];
