import { fightersOf, optionOf } from "../../../core/helpers/lookup.ts";
import type { Answers, Question } from "../../../core/outcome.ts";
import { isWalled } from "../../../core/helpers/sight.ts";
import { inSquare, type Point } from "../../../core/space.ts";
import { text, type Text } from "../../../core/text.ts";
import { versus } from "../../../core/helpers/verdicts.ts";
import { rollCheck } from "../../mechanics/checks.ts";
import { askAboutEmp } from "../../mechanics/emp.ts";
import { spreadSmoke } from "../hazards/hazards.ts";
import type { Hit } from "../../mechanics/hit.ts";
import { hitObject, hitShield } from "../../mechanics/objects.ts";
import { personAt } from "../../derive/lookup.ts";
import type { ResumeDataOf } from "../../model/memo.ts";
import { profileOf } from "../../derive/profile.ts";
import { isPerson, type Person, type RedFighter, type RedPlay } from "../../model/types.ts";
import { vehicleOf } from "../../mechanics/seats.ts";
import { isDestroyed } from "../../derive/vitals.ts";
import {
  announce,
  clears,
  dodgeDifficulty,
  rangeDifficulty,
  rollAttack,
  rollDamage,
  steer,
} from "./attack-roll.ts";
import { guardOf, humanShieldOf, raisedShield, type Guard } from "./guards.ts";
import { coverAgainstBlast, isObstacle, type Obstacle } from "../../mechanics/line-of-fire.ts";
import { landOn } from "./single.ts";
import type { AttackTarget, Strike } from "../../model/strike.ts";
import { ofType } from "../../../core/fighter.ts";
import { pointIn } from "../../../core/helpers/point-pick.ts";
import { standingDefence } from "./standing-defence.ts";
import { deliverPayload } from "./payload.ts";

export const BLAST_SIDE = 10;

interface Detonation {
  readonly total: number;
  readonly centre: Point | null;
  /** It did not land where it was aimed, so the cover there is spared unless it is listed. */
  readonly listedOnly?: boolean;
}

export function whoIsCaught(
  fighter: string | null,
  asked: Text,
  near: readonly RedFighter[],
  caught: readonly string[],
): Question {
  const options = near.map(optionOf);
  return {
    fighter,
    text: asked,
    options,
    many: true,
    fallback: caught.filter((id) => options.some((option) => option.id === id)),
  };
}

/** One check and one damage roll for all. A shell that misses hits nobody; a blast goes off where the GM says. */
export function resolveArea(
  play: RedPlay,
  strike: Strike,
  marks: readonly AttackTarget[],
  centre: Point | null,
): void {
  const { situation } = play;
  const difficulty = rangeDifficulty(strike.dv ?? 0, situation.rules);
  const total = steer(play, strike, rollAttack(play, strike), difficulty);
  const onTarget = announce(play, total, difficulty);
  if (strike.form === "shell") return onTarget ? spray(play, strike, marks, total) : undefined;
  if (onTarget) return explode(play, strike, marks, { total, centre });

  play.note(text("red.card.scatters"));
  if (!centre) return explode(play, strike, marks, { total, centre });
  const listed = marks.map(({ id }) => id);
  const isNear = (each: RedFighter): boolean =>
    listed.includes(each.id) ||
    (canBeCaught(each) && !!each.place && inSquare(each.place, centre, 2 * BLAST_SIDE));
  const near = [...situation.fighters.values()].filter(isNear);
  if (near.length === 0) return explode(play, strike, marks, { total, centre });
  play.ask([{ ...whoIsCaught(null, text("red.ask.scatter"), near, listed), area: BLAST_SIDE }], {
    step: "scatter",
    strike,
    marks,
    centre,
    total,
  });
}

/**
 * The GM either places the blast or ticks what it catches, cover included. Someone who is caught only now has no
 * time to be asked, and dodges if they can.
 */
export function answerScatter(
  play: RedPlay,
  { strike, marks, centre, total }: ResumeDataOf<"scatter">,
  answers: Answers,
): void {
  const { situation } = play;
  const late = (id: string): AttackTarget => {
    const person = personAt(situation, id);
    return {
      id,
      defence: person && (standingDefence(situation, strike, profileOf(person, situation.rules)) ?? "dodge"),
    };
  };
  const [picks = []] = answers;
  const placed = pointIn(picks);
  const ids = placed ? caughtAround(play, placed).map(({ id }) => id) : picks;
  const caught = ids.map((id) => marks.find((attacked) => attacked.id === id) ?? late(id));
  explode(play, strike, caught, { total, centre: placed ?? centre, listedOnly: true });
}

export function canBeCaught(fighter: RedFighter): boolean {
  return isPerson(fighter) ? !fighter.statuses.includes("dead") : isObstacle(fighter);
}

function caughtAround({ situation }: RedPlay, centre: Point): RedFighter[] {
  const isInside = ({ place }: RedFighter): boolean =>
    place !== null && inSquare(place, centre, BLAST_SIDE) && !isWalled(situation, centre, place);
  return [...situation.fighters.values()].filter(canBeCaught).filter(isInside);
}

function spray(play: RedPlay, strike: Strike, marks: readonly AttackTarget[], total: number): void {
  const guards = guardsOf(play, strike, marks).filter((guard) => !dodges(play, strike, guard, total));
  const objects = objectsAmong(play, marks);
  if (marks.length > 0 && guards.length + objects.length === 0) return;
  const hit = rollDamage(play, strike);
  if (marks.length === 0)
    play.note(text("red.card.looseDamage", { damage: hit.damage }), { damage: hit.damage });
  for (const object of objects) hitObject(play, object, hit);
  // A human shield who is in the spray takes it once, for both.
  const shielded = ({ defender, defence }: Guard): boolean =>
    defence === "humanShield" &&
    guards.some((other) => other.defender.person === humanShieldOf(play.situation, defender.person));
  const struck = guards.filter((guard) => !shielded(guard));
  askAboutEmp(
    play,
    hit,
    struck.map((guard) => landOn(play, guard, hit)),
  );
}

function explode(
  play: RedPlay,
  strike: Strike,
  marks: readonly AttackTarget[],
  { total, centre, listedOnly }: Detonation,
): void {
  const { situation } = play;
  if (
    spreadSmoke(play, strike, centre ?? situation.fighters.get(marks[0]?.id ?? "")?.place ?? null, BLAST_SIDE)
  )
    return;
  const caught = guardsOf(play, strike, marks).filter((guard) => {
    if (!dodges(play, strike, guard, total)) return true;
    if (centre) leapClear(play, guard.defender.person, centre);
    return false;
  });
  const sheltered = caught.map((guard) => ({
    guard,
    shelters: sheltersOf(play, guard.defender.person, centre),
  }));
  const hit = rollDamage(play, strike);
  if (marks.length === 0)
    play.note(text("red.card.looseDamage", { damage: hit.damage }), { damage: hit.damage });

  const objects = objectsAmong(play, marks);
  if (centre && !listedOnly) objects.push(...ofType(caughtAround(play, centre), "cover"));
  for (const { shelters } of sheltered) objects.push(...shelters);
  for (const object of objects.filter((each, i) => objects.indexOf(each) === i)) hitObject(play, object, hit);
  askAboutEmp(
    play,
    hit,
    sheltered.map(({ guard, shelters }) => blast(play, guard, shelters, hit)),
  );
}

/** Cover or a shield that survives protects fully, and one that is destroyed not at all. Gas goes round both. */
function blast(
  play: RedPlay,
  { defender: { person }, defence }: Guard,
  shelters: readonly Obstacle[],
  hit: Hit,
): string | null {
  if (hit.payload.traits.includes("harmless")) return deliverPayload(play, person, hit);
  const standing = shelters.find((shelter) => !isDestroyed(shelter));
  if (standing) {
    play.note(text("red.card.sheltered", { cover: standing.name }), { about: person.id });
    return null;
  }
  const shield = defence === "shield" ? raisedShield(person) : null;
  if (shield) hitShield(play, person, shield, hit);
  return shield && shield.system.hp.value > 0 ? null : deliverPayload(play, person, hit);
}

function sheltersOf({ situation }: RedPlay, person: Person, centre: Point | null): Obstacle[] {
  const vehicle = vehicleOf(person, situation);
  const cabin = vehicle && !vehicle.system.open && !isDestroyed(vehicle) ? [vehicle] : [];
  return centre ? [...coverAgainstBlast(situation, centre, person), ...cabin] : cabin;
}

function dodges(play: RedPlay, strike: Strike, { defender, defence }: Guard, total: number): boolean {
  if (defence !== "dodge") return false;
  const dodge = rollCheck(play, defender, { skill: "evasion", opponents: [strike.attacker] });
  const caught = clears(total, dodgeDifficulty(dodge, strike.form, play.situation.rules));
  const detail = versus(total, dodge);
  play.verdict(caught ? "good" : "bad", text(caught ? "red.verdict.caught" : "red.verdict.dodged"), {
    detail,
    about: defender.person.id,
    defenderFirst: !caught,
  });
  return !caught;
}

/** To the nearest square outside the blast that no wall cuts off. */
function leapClear(play: RedPlay, person: Person, centre: Point): void {
  const { space } = play.situation;
  const { place } = person;
  if (!space || !place || person.system.seat.vehicle) return;
  for (
    let metres = space.square;
    inSquare(place, centre, BLAST_SIDE) && metres <= BLAST_SIDE;
    metres += space.square
  ) {
    const spots = [metres, -metres].flatMap((step) => [
      { x: place.x + step, y: place.y },
      { x: place.x, y: place.y + step },
    ]);
    const clear = spots.find((spot) => !inSquare(spot, centre, BLAST_SIDE) && !space.walled(place, spot));
    if (clear) return play.move(person, clear);
  }
}

function guardsOf({ situation }: RedPlay, strike: Strike, marks: readonly AttackTarget[]): Guard[] {
  return marks.map((attacked) => guardOf(situation, strike, attacked)).filter((guard) => guard !== null);
}

function objectsAmong({ situation }: RedPlay, marks: readonly AttackTarget[]): Obstacle[] {
  return fightersOf(
    situation,
    marks.map(({ id }) => id),
  ).filter(isObstacle);
}
