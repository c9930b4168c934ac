import { expect } from "vitest";
import { scenario } from "../support/scenario.ts";
import { actionMenuOf } from "../support/action-menus.ts";

export const PRESETS = ["handbook", "core"];

/** Reads "4 4 3" as faces. */
export const faces = (written) => written.split(" ").filter(Boolean).map(Number);

export const body = (sp) => ({ name: "Light Armorjack (Body)", sp });
export const head = (sp) => ({ name: "Light Armorjack (Head)", sp });

/** With every stat at 6, a skill level is its base less 6. */
export const bases = (totals) =>
  Object.fromEntries(Object.entries(totals).map(([skill, total]) => [skill, total - 6]));

/** Someone with REF 8, who may dodge shots. */
export const dodger = (evasion, more = {}) => ({
  stats: { ref: 8 },
  skills: bases({ Evasion: evasion }),
  ...more,
});

/** A scenario whose steps are taken by `A` unless they say otherwise. */
export function red(fighters, { preset = "core", ...envelope } = {}) {
  const game = scenario({ ruleset: "red", preset, fighters, ...envelope });
  const act = (action, dice = "", more = {}) => game.step({ actor: "A", action, dice: faces(dice), ...more });
  const done = (...step) => {
    const result = act(...step);
    expect(result.refused).toBeNull();
    return result;
  };
  const offers = (name = "A", ...targets) =>
    actionMenuOf(game.arena).offers(game.fighter(name), game.arena, targets.map(game.fighter));
  return {
    ...game,
    /** A step that must go through. */
    do: done,
    /** A step that must be refused, and change nothing. Gives the reason. */
    refusal(action, more = {}) {
      const before = JSON.stringify([...game.arena.fighters.values()]);
      const { refused } = act(action, "", more);
      expect(JSON.stringify([...game.arena.fighters.values()])).toBe(before);
      return refused;
    },
    attack: (item, dice, more = {}) => done("attack", dice, { item, targets: ["B"], ...more }),
    next: (dice = "", more = {}) => game.step({ tracker: "next", dice: faces(dice), ...more }),
    /** Passes Turns, none of which may roll, until it is this fighter's. */
    until(name) {
      do game.step({ tracker: "next" });
      while (game.arena.fight.current !== name);
    },
    budget: (name = "A") => game.arena.ruleset.budget(game.fighter(name), game.arena),
    offers,
    actions: (...who) => offers(...who).map(({ action }) => action),
  };
}

/** The same, on A's Turn in Round 1, with the fighters in the order given. */
export function combat(fighters, envelope = {}) {
  const people = Object.keys(fighters);
  const ranked = Object.fromEntries(
    people.map((name, i) => [name, { initiative: 20 - i, ...fighters[name] }]),
  );
  return red(ranked, { fight: { round: 1, current: "A" }, ...envelope });
}

/** A, whose 9 hits with anything, even aimed, against B. `hit` takes the dice that follow the attack's. */
export function range(gear, target, { shooter = {}, start = red, ...envelope } = {}) {
  const skills = {
    Handgun: 10,
    "Shoulder Arms": 10,
    "Melee Weapon": 10,
    Brawling: 10,
    Athletics: 10,
    Archery: 10,
  };
  const game = start(
    { A: { gear: [gear].flat(), ...shooter, skills: { ...skills, ...shooter.skills } }, B: target },
    envelope,
  );
  const item = game.fighter("A").items[0]?.name;
  return {
    ...game,
    hit(dice, more = {}) {
      const { text } = game.attack(item, `9 ${dice}`, more);
      expect(text).toMatch(/^Hit/m);
      return game.report("B");
    },
  };
}

export const verdict = ({ text }) => text.match(/^(Hit|Miss|Success|Failure|Standoff).*$/m)?.[0];
