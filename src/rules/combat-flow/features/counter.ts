import { setLoaded } from "../../core/helpers/ammunition.ts";
import { parseFormula } from "../../core/dice.ts";
import { optionOf } from "../../core/helpers/lookup.ts";
import { text } from "../../core/text.ts";
import { rollAims, swaysAgainst } from "../mechanics/aim.ts";
import { averageDamage } from "./best-guard.ts";
import { NO_RELIEF, takeHits } from "./damage.ts";
import type { Choice, Defence, FlowFighter, FlowPlay, Weapon } from "../model/game.ts";
import { aimRollsLeft, mannerOf, reachOf, readyWeapons, usesRounds } from "../derive/gear.ts";
import { isDown } from "../derive/health.ts";
import { gap, tenths } from "../derive/reach.ts";
import { interruptByAttack } from "./treatment.ts";

/** A Parry allows one Light melee or Miniature ranged attack. Our ruling: it is free, and at the attacker. */
export function counterChoice(play: FlowPlay, { strike, defender, range }: Defence): Choice {
  const target = play.situation.fighters.get(strike.attacker);
  const able = target && target !== defender && !isDown(defender);
  const weapons = able ? counterWeapons(defender, gap(play.situation, defender, target, range) ?? 0) : [];
  const options = weapons.map(optionOf);
  return {
    text: text("combat-flow.ask.counter", { name: defender.name }),
    options: [...options, { id: "none", label: text("combat-flow.ask.noCounter") }],
    usual: weapons[0]?.id ?? "none",
    take(pick: string): null {
      const weapon = weapons.find(({ id }) => id === pick);
      if (weapon && target) counter(play, defender, weapon, target);
      return null;
    },
  };
}

/** The hardest hitting comes first. */
function counterWeapons(fighter: FlowFighter, metres: number): Weapon[] {
  const quick = ({ system: { kind, size } }: Weapon): boolean =>
    (kind === "melee" && size === "light") || (kind === "ranged" && size === "miniature");
  const usable = (weapon: Weapon): boolean =>
    aimRollsLeft(weapon) > 0 && tenths(metres) <= reachOf(weapon) && !!parseFormula(weapon.system.damage);
  return readyWeapons(fighter)
    .filter((weapon) => quick(weapon) && usable(weapon))
    .sort((a, b) => averageDamage(b.system.damage) - averageDamage(a.system.damage));
}

/** One aim roll, which cannot be reacted to. */
function counter(play: FlowPlay, fighter: FlowFighter, weapon: Weapon, target: FlowFighter): void {
  const { aim: pairing, damage, loaded } = weapon.system;
  const manner = mannerOf(weapon);
  play.note(text("combat-flow.card.counters", { name: fighter.name, item: weapon.name }), {
    about: target.id,
  });
  if (usesRounds(weapon)) setLoaded(play, fighter, weapon, loaded - 1);
  const sways = swaysAgainst(target, manner);
  const hits = rollAims(play, fighter, { pairing, rolls: 1, sways, modifiers: [], about: target.id });
  interruptByAttack(play, target, hits.length > 0);
  const strike = { attacker: fighter.id, weapon: weapon.name, damage, manner, hits };
  takeHits(
    play,
    strike,
    target,
    hits.map(() => NO_RELIEF),
  );
}
