import { defineAction } from "../../../core/action.ts";
import { defineChoices, numberChoice, flagChoice, textChoice } from "../../../core/choices.ts";
import { requireFormula, rollFormula } from "../../../core/dice.ts";
import { requireOther } from "../../../core/helpers/lookup.ts";
import { newcomer } from "../../../core/helpers/markers.ts";
import { refuse } from "../../../core/refusal.ts";
import { initialData } from "../../../core/shape.ts";
import type { Point } from "../../../core/space.ts";
import type { Term } from "../../../core/sum.ts";
import { text } from "../../../core/text.ts";
import { versus } from "../../../core/helpers/verdicts.ts";
import { requireReach } from "../../mechanics/range.ts";
import type { Strike } from "../../model/strike.ts";
import { rollCheck } from "../../mechanics/checks.ts";
import { itemOf, namedPackItem, requirePerson } from "../../derive/lookup.ts";
import { countOf, has } from "../../derive/effects.ts";
import { profileOf, type Profile } from "../../derive/profile.ts";
import { ACTORS } from "../../model/actors.ts";
import { takeAction } from "../../mechanics/budget.ts";
import type { Person, RedOrder, RedPlay } from "../../model/types.ts";
import {
  endHazard,
  hazardsOf,
  knockDown,
  knockOut,
  afflict,
  type Hazard,
} from "../../mechanics/conditions.ts";
import { shortOut } from "../../mechanics/emp.ts";
import { fall } from "./falling.ts";
import { loseHp } from "../../mechanics/hit-points.ts";
import { hitPerson, plainHit } from "../../mechanics/hit.ts";
import { inflict } from "../../mechanics/injuries.ts";

const HAZARD_CHOICES = defineChoices({
  hazard: textChoice(),
  metres: numberChoice(0),
  ledge: flagChoice(),
  inhaled: flagChoice(),
});

export const HAZARD = defineAction({ id: "hazard", choices: HAZARD_CHOICES, run: meetHazard });

/** The GM exposes someone to one of the pack's hazards. */
function meetHazard(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const hazard = namedPackItem(play.situation, "hazard", HAZARD_CHOICES.hazard(order));
  const { danger, damage, seconds } = hazard.system;
  play.title = hazard.name;
  if (damage) requireFormula(damage, hazard.name);
  if (danger === "smoke" || danger === "ram") refuse(text("red.refuse.wrongItem", { item: hazard.name }));
  if (danger === "fall")
    return fall(play, person, hazard, {
      metres: HAZARD_CHOICES.metres(order),
      ledge: HAZARD_CHOICES.ledge(order),
    });
  if (expose(play, person, hazard, { inhaled: HAZARD_CHOICES.inhaled(order) }) && danger === "emp")
    shortOut(play, [person], seconds);
}

/** @returns Whether it took hold. */
export function expose(
  play: RedPlay,
  person: Person,
  hazard: Hazard,
  { inhaled }: { readonly inhaled: boolean },
): boolean {
  const victim = profileOf(person, play.situation.rules);
  const { danger, damage, dv, seconds, injuries } = hazard.system;
  const until = play.situation.gameTime + seconds;
  if (isImmune(victim, hazard, inhaled)) {
    play.note(text("red.card.immune", { item: hazard.name }), { about: person.id });
    return false;
  }
  if (dv > 0 && resists(play, victim, { skill: danger === "emp" ? "cybertech" : "resistTortureDrugs", dv }))
    return false;

  if (danger === "poison" && damage) loseHp(play, person, { terms: [rollHazard(play, hazard)], shown: true });
  if (danger === "shock") hitPerson(play, person, plainHit(rollShock(play, person, hazard)));
  for (const key of injuries)
    if (!isShieldedFrom(victim, hazard, key)) inflict(play, person, key, seconds > 0 ? until : null);
  if (lingers(play, hazard)) afflict(play, person, hazard);
  if (danger === "sleep") {
    knockDown(play, person);
    knockOut(play, person, { timed: false });
  }
  return true;
}

export function resists(
  play: RedPlay,
  victim: Profile,
  { skill, dv }: { readonly skill: string; readonly dv: number },
): boolean {
  const total = rollCheck(play, victim, { skill });
  const more = { detail: versus(total, dv), about: victim.person.id };
  play.verdict("plain", text(total > dv ? "red.verdict.resists" : "red.verdict.succumbs"), more);
  return total > dv;
}

export function rollHazard(play: RedPlay, { name, system }: Hazard): Term {
  const { faces, total } = rollFormula(play.diceFor("damage"), requireFormula(system.damage || "0", name));
  return faces.length > 0 ? { label: name, value: total, faces } : { label: name, value: total };
}

export function rollShock(play: RedPlay, { id }: Person, hazard: Hazard): number {
  return play.damageRoll(text("red.field.damage"), [rollHazard(play, hazard)], { about: id });
}

export const END_HAZARD = defineAction({ id: "endHazard", run: escapeHazard });

/** Putting out a fire takes an Action. Any other hazard ends when its victim is out of it. */
function escapeHazard(play: RedPlay, order: RedOrder, actor: Profile): void {
  const hazard = itemOf(actor.person, order, "hazard");
  const burning = hazard.system.danger === "fire";
  if (burning) takeAction(play, order, actor);
  else play.requireGm(order);
  play.title = text(burning ? "red.action.putOut" : "red.action.endHazard");
  for (const each of burning ? hazardsOf(actor.person, "fire") : [hazard])
    endHazard(play, actor.person, each);
}

export const ASSIST = defineAction({ id: "assist", run: assist });

/** Puts out someone else's fire, or shakes them awake. */
function assist(play: RedPlay, order: RedOrder, actor: Profile): void {
  const other = requirePerson(requireOther(play, order));
  const fires = hazardsOf(other, "fire");
  const troubles = fires.length > 0 ? fires : hazardsOf(other, "sleep");
  if (troubles.length === 0) refuse(text("red.refuse.needsNoHelp", { name: other.name }));
  requireReach(play, order, actor.person, other);
  takeAction(play, order, actor);
  for (const hazard of troubles) endHazard(play, other, hazard);
}

/**
 * A smoke grenade leaves a marker, which hinders every attack that passes through it.
 * @returns Whether the attack was smoke.
 */
export function spreadSmoke(
  play: RedPlay,
  { payload, attacker }: Strike,
  centre: Point | null,
  side: number,
): boolean {
  const { library, fighters, gameTime } = play.situation;
  const smoke = library.find("hazard", payload.hazard);
  if (smoke?.system.danger !== "smoke") return false;
  play.note(text("red.card.smoke"));
  const thrower = fighters.get(attacker);
  if (!centre || !thrower) return true;
  play.summon(thrower, {
    ...newcomer(thrower, smoke),
    type: "cover",
    system: {
      ...initialData(ACTORS.cover),
      material: "smoke",
      hp: { value: 0, max: 0 },
      until: gameTime + smoke.system.seconds,
    },

    hidden: false,
    place: { x: centre.x, y: centre.y, width: side, height: side, elevation: 0 },
  });
  return true;
}

function lingers({ situation }: RedPlay, { system: { danger, effects } }: Hazard): boolean {
  if (danger === "shock") return situation.fight !== null;
  return effects.length > 0 || !["poison", "emp", "flash", "teargas", "smoke"].includes(danger);
}

function isImmune(victim: Profile, hazard: Hazard, inhaled: boolean): boolean {
  const { danger, injuries } = hazard.system;
  if (danger === "radiation") return has(victim.effects, "radiationProof");
  if (danger === "drowning") return has(victim.effects, "breathesWater");
  if (danger === "teargas") return countOf(victim.effects, "cybereye") >= 2;
  if (danger === "flash") return injuries.every((key) => isShieldedFrom(victim, hazard, key));
  return inhaled && has(victim.effects, "gasProof") && ["poison", "sleep", "drug"].includes(danger);
}

function isShieldedFrom({ effects }: Profile, { system }: Hazard, injury: string): boolean {
  return system.danger === "flash" && has(effects, injury.endsWith("-ear") ? "noiseProof" : "flashProof");
}
