import { scenario } from "../support/scenario.ts";

const RANKS = { handgun: 5, submachinegun: 5, rifle: 5, melee: 5, fencing: 5, brawling: 5 };

/** Ada attacks at 13 with anything. Bo has every stat at 6, so BTM 2, and is unhurt and unarmored. */
export function duel({ gear = ["9mm Pistol"], ada = {}, bo = {}, others = {}, ...more } = {}) {
  const fight = scenario({
    ruleset: "xyberpunk",
    fighters: { Ada: { stats: { ref: 8 }, skills: RANKS, gear, ...ada }, Bo: bo, ...others },
    ...more,
  });
  const item = gear[0]?.name ?? gear[0];
  const act = (action, step = {}) => fight.step({ actor: "Ada", action, ...step });
  return {
    ...fight,
    act,
    attack: (step) => act("attack", { item, targets: ["Bo"], ...step }),
    /** An action on Ada's first piece of gear. */
    handle: (action, step) => act(action, { item, ...step }),
    gun: () => fight.item("Ada", item).system,
    bo: () => fight.report("Bo"),
  };
}

/** Ada's turn in the first round of a combat. */
export const IN_COMBAT = { fight: { round: 1, current: "Ada" } };

/** The faces for hits to the torso that roll all ones, which any armor stops. */
export const harmless = (hits, dice = 2) =>
  Array.from({ length: hits }, () => [2, ...Array(dice).fill(1)]).flat();
