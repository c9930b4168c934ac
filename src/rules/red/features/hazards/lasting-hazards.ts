import { parseFormula } from "../../../core/dice.ts";
import { stampOf } from "../../../core/helpers/stamp.ts";
import { text } from "../../../core/text.ts";
import { profileOf } from "../../derive/profile.ts";
import type { Person, RedPlay } from "../../model/types.ts";
import { die, hazardsOf, type Hazard } from "../../mechanics/conditions.ts";
import { keepFalling } from "./falling.ts";
import { rollHazard, rollShock } from "./hazards.ts";
import { loseHp } from "../../mechanics/hit-points.ts";
import { hitPerson, plainHit } from "../../mechanics/hit.ts";

const VACUUM_STATS = ["int", "ref", "dex"];

/** At the start of a Turn without breath. */
export function gaspForAir(play: RedPlay, person: Person): void {
  if (!isInHazard(person)) return;
  const airless = hazardsOf(person, "vacuum")[0] ?? hazardsOf(person, "drowning")[0];
  if (!airless || person.statuses.includes("dead")) return;
  play.note(airless.name, { about: person.id });
  loseHp(play, person, {
    terms: [{ label: airless.name, value: profileOf(person, play.situation.rules).stats.body }],
  });
  if (airless.system.danger !== "vacuum") return;

  const drained = play.sum(airless.name, [rollHazard(play, airless)], { about: person.id });
  const sofar = airless.system.effects[0]?.value ?? 0;
  play.updateItem(person, airless, {
    effects: VACUUM_STATS.map((on) => ({ kind: "stat", value: sofar - drained, on }) as const),
  });
  play.note(text("red.card.vacuum", { points: drained }), { about: person.id, tone: "grave" });
  if (profileOf(person, play.situation.rules).stats.int > 0) return;
  play.verdict("grave", text("red.wound.dead"), { about: person.id, event: "kill" });
  die(play, person);
}

/** Only the strongest fire counts. A shock comes again in each Turn after the one in which it began. */
export function sufferAtTurnEnd(play: RedPlay, person: Person, round: number): void {
  const { fight } = play.situation;
  if (!fight || !isInHazard(person)) return;
  const [fire] = hazardsOf(person, "fire", "radiation").sort((a, b) => strengthOf(b) - strengthOf(a));
  if (fire) {
    play.note(fire.name, { about: person.id });
    loseHp(play, person, { terms: [rollHazard(play, fire)], shown: true });
  }
  for (const shock of hazardsOf(person, "shock")) {
    if (shock.system.since === `${stampOf({ id: fight.id, round })} ${person.id}`) continue;
    play.note(shock.name, { about: person.id });
    hitPerson(play, person, plainHit(rollShock(play, person, shock)));
  }
  for (const drop of hazardsOf(person, "fall")) keepFalling(play, person, drop);
}

function isInHazard({ items }: Person): boolean {
  for (const { type } of items) if (type === "hazard") return true;
  return false;
}

function strengthOf({ system }: Hazard): number {
  const formula = parseFormula(system.damage);
  return formula ? formula.pools.reduce((most, { count, sides }) => most + count * sides, formula.bonus) : 0;
}
