import { scenario } from "../support/scenario.ts";

const USUAL = { traits: { ref: 4, int: 3, tech: 2 }, skills: { guns: 3, mech: 3 } };

export function fighter({ traits, skills, ...rest } = {}) {
  return { traits: { ...USUAL.traits, ...traits }, skills: { ...USUAL.skills, ...skills }, ...rest };
}

/** Ada acts, and Bo is on the other end. With `fight`, it is Ada's turn in the first round. */
export function duel({ ada, bo, others = {}, fight, ...rest } = {}) {
  const table = scenario({
    ruleset: "combat-flow",
    fighters: { Ada: fighter({ gear: ["Revolver", "Sword"], ...ada }), Bo: fighter(bo), ...others },
    ...(fight && { fight: { round: 1, current: "Ada" } }),
    ...rest,
  });
  const act = (action, more) => table.step({ actor: "Ada", action, ...more });
  const attack = (item, reaction, dice, more) =>
    act("attack", { item, targets: ["Bo"], reaction, dice, ...more });
  const next = (dice) => table.step({ tracker: "next", dice });
  return {
    ...table,
    act,
    attack,
    next,
    shoot: (...rest) => attack("Revolver", ...rest),
    slash: (...rest) => attack("Sword", ...rest),
    hp: (name) => table.report(name).hp,
    lost: (name = "Bo") => table.report(name).maxHp - table.report(name).hp,
    durability: (name = "Bo") => table.report(name).durability.map(({ value }) => value),
    /** Passes every turn until Ada's next one starts, with `dice` for that start. */
    nextRound(dice) {
      for (let i = 1; i < table.arena.fight.order.length; i++) next();
      return next(dice);
    },
    budget: (name = "Ada") => table.arena.ruleset.budget(table.fighter(name), table.arena),
  };
}
