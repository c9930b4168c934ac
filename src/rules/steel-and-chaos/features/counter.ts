import { parseFormula } from "../../core/dice.ts";
import { ofType } from "../../core/fighter.ts";
import { fightsPaired, roundsFor, unarmedBlows, usualShot } from "../derive/arsenal.ts";
import type { Combatant, SteelPlay, SteelSituation } from "../model/game.ts";
import type { Hit } from "../model/hit.ts";
import { meleeStrike } from "./melee.ts";
import { quoteShot, type ShotPlan } from "../derive/proficiency.ts";
import { gunStrike, spendRounds } from "./shooting.ts";
import { rollStrike, type Strike } from "../mechanics/strike.ts";
import { findShotTable } from "../model/tables.ts";

/** A simultaneous attack: striking back instead of defending. */
export interface Counter {
  readonly strike: Strike;
  readonly fires?: ShotPlan;
}

/** Ruling: a blow is answered with the first melee weapon, and a shot with the first gun that can reach. */
export function counterTo(hit: Hit, defender: Combatant, situation: SteelSituation): Counter | null {
  const target = situation.fighters.get(hit.attacker);
  if (!target) return null;
  const counters =
    hit.feet === null ? blowsBack(defender, situation) : shotsBack(defender, hit.feet, situation);
  const counter = counters.find(({ strike }) => strike.blows.every(({ formula }) => parseFormula(formula)));
  if (!counter || (counter.fires && target.statuses.includes("partialCover"))) return null;
  return { ...counter, strike: { ...counter.strike, target, feet: hit.feet } };
}

/** The first attacker cannot defend, unless Paired Weapons left them a weapon to parry with. */
export function strikeBack(play: SteelPlay, hit: Hit, { strike, fires }: Counter): Hit | null {
  if (fires) spendRounds(play, fires);
  const weaponFree =
    !fires && hit.blows.length === 1 && strike.target !== null && fightsPaired(strike.target);
  return rollStrike(play, { ...strike, allows: weaponFree ? "parry" : "nothing" });
}

function blowsBack(defender: Combatant, { library }: SteelSituation): Counter[] {
  return [...ofType(defender.items, "steelMelee"), ...unarmedBlows(defender, library)]
    .filter(({ system }) => system.actions === 1)
    .map((weapon) => ({ strike: meleeStrike(defender, weapon) }));
}

function shotsBack(shooter: Combatant, feet: number, situation: SteelSituation): Counter[] {
  const table = findShotTable(situation);
  return ofType(shooter.items, "steelGun").flatMap((gun) => {
    const fires = { shooter, gun, shot: usualShot(gun) };
    const quote = table && quoteShot(fires, table, situation.rules);
    const ready = gun.system.loaded >= roundsFor(gun, fires.shot) && feet <= gun.system.range;
    return quote?.actions === 1 && ready ? [{ strike: gunStrike({ ...fires, ...quote }), fires }] : [];
  });
}
