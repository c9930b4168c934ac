import type { Fighter } from "../../core/fighter.ts";
import { icon } from "../../core/text.ts";

export const STATUSES = {
  dead: icon("death-skull"),
  stunned: icon("knocked-out-stars"),
  stabilized: icon("bandage-roll"),
  prone: icon("falling"),
  blinded: icon("blindfold"),
  grappled: icon("grab"),
  held: icon("manacles"),
  dodging: icon("dodging"),
  parrying: icon("sword-clash"),
  running: icon("run"),
  lightWound: icon("scar-wound"),
  seriousWound: icon("open-wound"),
  criticalWound: icon("bleeding-wound"),
  mortalWound: icon("bleeding-heart"),
};

export type Status = keyof typeof STATUSES;

/** These last until their bearer's next turn. */
export const STANCES = ["dodging", "parrying", "running"] as const;

export function is(fighter: Fighter, status: Status): boolean {
  return fighter.statuses.includes(status);
}

export function isDown(fighter: Fighter): boolean {
  return is(fighter, "dead") || is(fighter, "stunned");
}
