import { merge } from "../../src/rules/core/data.ts";
import { say, scenario } from "../support/scenario.ts";
import { actionMenuOf } from "../support/action-menus.ts";

export const RULESET = "steel-and-chaos";

/** A level 6 expert: strike +8 and parry +8 with a sword, dodge +6, roll +2, W.P. +2 and +5 aimed. */
export const KAY = {
  player: true,
  level: 6,
  attributes: { pp: 20, ps: 18, pe: 12 },
  hp: 30,
  sdc: 20,
  actions: 5,
  critical: 18,
  bonuses: { strike: 2, parry: 3, dodge: 3, roll: 2 },
  guns: { handgun: "skill", rifle: "skill", energyPistol: "skill", energyRifle: "skill" },
  melee: { sword: { strike: 3, parry: 2 } },
  gear: ["Pistol", "Hunting Rifle", "Assault Rifle", "Laser Pistol", "Sword"],
};

/** Has no bonuses, does not defend, and outlasts any test. */
export const FOE = { hp: 500, defence: "never", gear: ["Pistol", "Sword", "Club"] };

export const TWO_PISTOLS = ["Pistol", { name: "Pistol", as: "Spare" }];
export const TWO_SWORDS = ["Sword", { name: "Sword", as: "Spare" }];

export const ones = (count) => Array(count).fill(1);

/** Kay and a foe, each with changes, and shorter ways to write their steps. */
export function duel({ kay = {}, foe = {}, others = {}, ...file } = {}) {
  const fighters = { Kay: merge(KAY, kay), Foe: merge(FOE, foe), ...others };
  const table = scenario({ ruleset: RULESET, fighters, ...file });
  const by = (actor, target) => (item, dice, more) =>
    table.step({ actor, action: "attack", item, targets: [target], dice, ...more });
  return {
    ...table,
    attack: by("Kay", "Foe"),
    attacked: by("Foe", "Kay"),
    act: (action, more) => table.step({ actor: "Kay", action, ...more }),
    next: (dice = []) => table.step({ tracker: "next", dice }),
    left: (name = "Kay") => table.report(name).actions.left,
    lost: (name = "Foe") => table.report(name).maxHp - table.report(name).hp,
    offers: (name = "Kay", targets = []) =>
      actionMenuOf(table.arena)
        .offers(table.fighter(name), table.arena, targets.map(table.fighter))
        .map((offer) => ({ ...offer, label: say(offer.label), detail: say(offer.detail ?? "") })),
  };
}

/** A fight whose timer has just started, with initiative 9 for Kay and 2 for the foe. */
export function declaring(setup, dice = [9, 2]) {
  const table = duel(setup);
  table.step({ tracker: "start" });
  table.next(dice);
  const declareAt = (seconds, more) => {
    table.step({ wait: seconds });
    return table.act("declare", more);
  };
  return { ...table, declareAt };
}

/** A fight in its first pass, on one fighter's turn. */
export function resolving(current, setup = {}) {
  return duel({ ...setup, fight: { round: 1, current, state: { phase: "resolve", pass: 1 } } });
}

export function withUsed(used) {
  return { round: { fight: "fight", number: 1, used } };
}

/** Kay fires and misses on each of her turns. Gives the number of shots, once the round ends or `most` are fired. */
export function fireAllRound(table, most = Infinity) {
  let shots = 0;
  for (table.next(); table.arena.fight.round === 1; table.next()) {
    if (table.arena.fight.current !== "Kay") continue;
    const { refused } = table.attack("Pistol", [1]);
    if (refused) throw new Error(refused);
    if (++shots === most) break;
  }
  return shots;
}
