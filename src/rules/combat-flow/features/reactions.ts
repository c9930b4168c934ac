import { clamp } from "../../core/data.ts";
import { ofType } from "../../core/fighter.ts";
import { text, type Text } from "../../core/text.ts";
import { AVOIDED, NO_RELIEF, type Relief } from "./damage.ts";
import type { FlowFighter, FlowRules, FlowSituation, Handheld, Manner } from "../model/game.ts";
import { isReady, readyWeapons } from "../derive/gear.ts";
import { isDown } from "../derive/health.ts";
import { poolOf, poolText } from "../mechanics/rolls.ts";
import { REACTIONS, type Pairing, type Reaction } from "../model/terms.ts";
import { hasReaction } from "../mechanics/turn.ts";

/** The source fixes this, whatever the DC. */
export const BLOCK_SUCCEEDS_AT = 13;

const REF_AGAINST_RANGED = 4;
const MOST_BLOCKING_WEAPONS = 4;

/** A reaction as one defender would make it. Only a Block has gear, a bonus and protection. */
export interface Guard {
  readonly reaction: Reaction;
  readonly pairing: Pairing;
  readonly gear: readonly Handheld[];
  readonly bonus: number;
  readonly stops: number;
}

export function guardOf(defender: FlowFighter, reaction: Reaction, { rolls }: FlowRules): Guard {
  const gear = blockingGear(defender, reaction);
  return {
    reaction,
    pairing: rolls[reaction === "blockWeapons" ? "block" : reaction],
    gear,
    bonus: gear.reduce((all, { system }) => all + system.block.bonus, 0),
    stops: gear.reduce((all, { system }) => all + system.block.stops, 0),
  };
}

function blockingGear(defender: FlowFighter, reaction: Reaction): Handheld[] {
  if (reaction !== "block" && reaction !== "blockWeapons") return [];
  const best = (gear: readonly Handheld[], most: number): Handheld[] =>
    gear.toSorted((a, b) => b.system.block.stops - a.system.block.stops).slice(0, most);
  const shield = best(ofType(defender.items, "flowShield").filter(isReady), 1);
  const blades = readyWeapons(defender).filter(({ system }) => system.kind === "melee");
  const weapons = best(blades, MOST_BLOCKING_WEAPONS);
  if (reaction === "blockWeapons") return shield.length > 0 ? weapons : [];
  return shield.length > 0 ? shield : weapons;
}

/** Why a defender's REF, gear or posture rules a reaction out against this manner of attack, if it does. */
export function whyNotReact(defender: FlowFighter, reaction: Reaction, manner: Manner): Text | null {
  const slow = defender.system.traits.ref < REF_AGAINST_RANGED;
  const ref = REF_AGAINST_RANGED;
  switch (reaction) {
    case "evade":
      return slow && manner === "gunfire" ? text("combat-flow.bar.gunfire", { ref }) : null;
    case "lunge":
      if (defender.statuses.includes("inCover")) return text("combat-flow.bar.cover");
      return slow && manner !== "melee" ? text("combat-flow.bar.ranged", { ref }) : null;
    case "block":
    case "blockWeapons":
      return blockingGear(defender, reaction).length > 0 ? null : text(`combat-flow.bar.${reaction}`);
    case "parry": {
      const blades = readyWeapons(defender).filter(({ system }) => system.kind === "melee");
      if (blades.length === 0) return text("combat-flow.bar.noBlade");
      const able = manner === "melee" || blades.some(({ system }) => system.parriesRanged);
      return able ? null : text("combat-flow.bar.parryRanged");
    }
  }
}

export function guardsAgainst(defender: FlowFighter, manner: Manner, situation: FlowSituation): Guard[] {
  if (isDown(defender) || !hasReaction(defender, situation)) return [];
  const open = REACTIONS.filter((reaction) => !whyNotReact(defender, reaction, manner));
  return open.map((reaction) => guardOf(defender, reaction, situation.rules));
}

/** What a reaction's total does against one aim roll. It must be strictly higher to beat it. */
export function reliefOf({ reaction, stops }: Guard, total: number, aim: number, rules: FlowRules): Relief {
  const beats = total > aim;
  switch (reaction) {
    case "evade":
      return beats ? AVOIDED : { tenths: clamp(total - rules.dc, 0, AVOIDED.tenths), points: 0 };
    case "lunge":
    case "parry":
      return beats ? AVOIDED : NO_RELIEF;
    case "block":
    case "blockWeapons": {
      const holds = total >= BLOCK_SUCCEEDS_AT && (beats || rules.blockReading === "lenient");
      return holds ? { tenths: 0, points: stops } : NO_RELIEF;
    }
  }
}

/** Such as `2d10+4`. */
export function guardDice(defender: FlowFighter, { pairing, bonus }: Guard, rules: FlowRules): string {
  return poolText(poolOf(defender, pairing, rules)) + (bonus > 0 ? `+${bonus}` : "");
}
