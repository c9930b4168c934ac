import { choice, count, flag, group, type Field } from "../../core/shape.ts";
import { COSTS, pairing, type Cost } from "./terms.ts";

const die = (sides: number): Field<number> => count(sides, { min: 2, max: 100 });

const cost = (initial: Cost, label: string): Field<Cost> =>
  choice(COSTS, initial, "combat-flow.cost", { label });

/** The source names few rolls and no dice, so every ruling that fills a gap can be changed here. */
export const HOUSE_RULES = {
  dc: count(12),
  reactions: choice(["one", "unlimited"], "one", "combat-flow.reactions"),
  blockReading: choice(["strict", "lenient"], "strict", "combat-flow.blockReading"),
  missInterrupts: flag(true),
  traitDice: group({ level1: die(4), level2: die(6), level3: die(8), level4: die(10), level5: die(12) }),
  durabilityCheck: group({ sides: die(6), failsOn: count(2) }),
  rolls: group({
    initiative: pairing("spd", "ref", "initiative.title"),
    firstAid: pairing("aid", "int", "combat-flow.activity.firstAid"),
    repair: pairing("mech", "tech", "combat-flow.activity.repair"),
    throw: pairing("ath", "ref", "combat-flow.activity.throw"),
    taunt: pairing("pers", "int", "combat-flow.activity.taunt"),
    resist: pairing("will", "int", "combat-flow.taunt.resist"),
    evade: pairing("ath", "ref", "combat-flow.reaction.evade"),
    lunge: pairing("spd", "ref", "combat-flow.reaction.lunge"),
    block: pairing("melee", "ref", "combat-flow.reaction.block"),
    parry: pairing("melee", "ref", "combat-flow.reaction.parry"),
  }),
  costs: group({
    throw: cost("action", "combat-flow.activity.throw"),
    takeCover: cost("bonus", "combat-flow.activity.takeCover"),
    draw: cost("bonus", "combat-flow.activity.drawOrStow"),
    dropProne: cost("bonus", "combat-flow.activity.dropProne"),
    standUp: cost("bonus", "combat-flow.activity.standUp"),
    interact: cost("free", "combat-flow.activity.interact"),
    taunt: cost("free", "combat-flow.activity.taunt"),
  }),
};
