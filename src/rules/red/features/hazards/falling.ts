import { MAX_DICE, requireFormula, rollFormula } from "../../../core/dice.ts";
import { text } from "../../../core/text.ts";
import { judge, rollCheck } from "../../mechanics/checks.ts";
import { countOf } from "../../derive/effects.ts";
import { profileOf } from "../../derive/profile.ts";
import type { Person, RedPlay } from "../../model/types.ts";
import { afflict, type Hazard } from "../../mechanics/conditions.ts";
import { loseHp } from "../../mechanics/hit-points.ts";
import { hitPerson, plainHit } from "../../mechanics/hit.ts";
import { bonusDamage, breakLeg } from "../../mechanics/injuries.ts";

const METRES_A_TURN = 40;
const METRES_A_STEP = 10;
const CYBERLEG_METRES = 30;

/** In a combat, a fall too long for one Turn goes on at the end of each. */
export function fall(
  play: RedPlay,
  person: Person,
  hazard: Hazard,
  { metres, ledge }: { readonly metres: number; readonly ledge: boolean },
): void {
  if (ledge && athletics(play, person, hazard))
    return play.note(text("red.card.catchesEdge"), { about: person.id });
  if (!play.situation.fight || metres <= METRES_A_TURN) return land(play, person, hazard, metres);
  play.updateItem(person, afflict(play, person, hazard), { height: metres, fallen: 0 });
}

export function keepFalling(play: RedPlay, person: Person, hazard: Hazard): void {
  const { height } = hazard.system;
  const fallen = hazard.system.fallen + METRES_A_TURN;
  if (fallen < height) {
    play.updateItem(person, hazard, { fallen });
    return play.note(text("red.card.stillFalling", { metres: height - fallen }), { about: person.id });
  }
  play.removeItem(person, hazard);
  land(play, person, hazard, height);
}

function land(play: RedPlay, person: Person, hazard: Hazard, metres: number): void {
  const steps = Math.min(MAX_DICE, Math.floor(metres / METRES_A_STEP));
  const cyberlegs = countOf(profileOf(person, play.situation.rules).effects, "cyberleg") >= 2;
  if (steps === 0 || (cyberlegs && metres <= CYBERLEG_METRES))
    return play.note(text("red.card.landsUnhurt"), { about: person.id });

  const { pools, bonus, times } = requireFormula(hazard.system.damage, hazard.name);
  const { faces, total } = rollFormula(play.diceFor("damage"), {
    pools: pools.map(({ count, sides }) => ({ count: count * steps, sides })),
    bonus: bonus * steps,
    times,
  });
  const damage = play.damageRoll(text("red.field.damage"), [
    { label: text("red.metres", { metres }), value: total, faces },
  ]);
  // The landing is one event, so the wound that it causes does not hinder the check.
  const faller = profileOf(person, play.situation.rules);
  hitPerson(play, person, plainHit(damage));
  const leg = judge(play, rollCheck(play, faller, { skill: "athletics" }), hazard.system.dv, {
    about: person.id,
  })
    ? null
    : breakLeg(play, person);
  if (leg) loseHp(play, person, { terms: [bonusDamage(leg)] });
}

function athletics(play: RedPlay, person: Person, { system }: Hazard): boolean {
  return judge(
    play,
    rollCheck(play, profileOf(person, play.situation.rules), { skill: "athletics" }),
    system.dv,
    { about: person.id },
  );
}
