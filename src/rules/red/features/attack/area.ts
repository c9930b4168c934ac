import type { Answers, Question } from "../../../core/outcome.ts";
import { refuse } from "../../../core/refusal.ts";
import { isListedFor, isWalled } from "../../../core/helpers/sight.ts";
import { distanceBetween } from "../../../core/situation.ts";
import { inSquare, type Point } from "../../../core/space.ts";
import { text, type Text } from "../../../core/text.ts";
import type { ResumeDataOf } from "../../model/memo.ts";
import { isAwake, type Profile } from "../../derive/profile.ts";
import {
  isPerson,
  type RedFighter,
  type RedOrder,
  type RedPlay,
  type RedSituation,
} from "../../model/types.ts";
import { BLAST_SIDE, canBeCaught, whoIsCaught } from "./area-damage.ts";
import { defend } from "./defence.ts";
import { isExposed } from "../../mechanics/line-of-fire.ts";
import type { AttackMethod } from "./method.ts";
import { rangeTable, requireDv, wholeMetres } from "../../mechanics/range.ts";
import type { Strike, Trajectory } from "../../model/strike.ts";
import { suppress } from "./suppress.ts";

const SUPPRESSION_METRES = 25;
const SHELL_METRES = 6;

/** The middle of a shell's block of three by three squares is two squares ahead. */
const SHELL_CENTRE_METRES = 4;

/** On a map, a blast or a shell is aimed at a point, unless the order lists its targets. */
export function aimArea(
  play: RedPlay,
  order: RedOrder,
  { person }: Profile,
  method: AttackMethod,
): Trajectory {
  const { situation } = play;
  const { space } = situation;
  const [first] = order.targets.map((id) => play.fighter(id));
  if (method.form === "suppressive") {
    const metres = wholeMetres(order.range ?? 0);
    if (metres > SUPPRESSION_METRES)
      play.forbid(order, text("red.refuse.outOfRange", { metres, most: SUPPRESSION_METRES }));
    return { metres: null, dv: null, to: null };
  }
  const table = rangeTable(play, method.table);
  if (space && person.place && !order.point && !first)
    refuse(text(method.form === "shell" ? "red.refuse.point.shell" : "red.refuse.point.blast"), "point");
  if (method.form === "shell")
    return { metres: null, dv: requireDv(play, order, table, order.range ?? 0), to: order.point ?? null };

  const to = order.point ?? first?.place ?? null;
  if (isWalled(situation, person.place, to)) play.forbid(order, text("red.refuse.wall"));
  const measured =
    order.range === undefined && space && person.place && to ? space.distance(person.place, to) : null;
  const metres = measured ?? play.range(order, person, null);
  return { metres, dv: requireDv(play, order, table, metres), to };
}

/** Targets that the order lists are taken as they are. Otherwise the map is searched, and the list can be edited. */
export function catchInArea(play: RedPlay, order: RedOrder, strike: Strike): void {
  const { situation } = play;
  const shooter = play.fighter(strike.attacker);
  const centre = strike.form === "blast" ? (order.point ?? null) : null;
  if (!shooter.place || !situation.space || (order.targets.length > 0 && !order.point)) {
    const listed = [...new Set(order.targets)].map((id) => play.fighter(id));
    const spared = listed.filter((target) => !canReach(situation, strike, shooter, target));
    for (const { id } of spared) play.note(text("red.card.notExposed"), { about: id });
    return carryOn(
      play,
      strike,
      listed.filter((target) => !spared.includes(target)).map(({ id }) => id),
      null,
    );
  }

  const everyone = [...situation.fighters.values()].filter((each) => each.place && canBeCaught(each));
  const near = everyone.filter((target) => isNear(situation, strike, shooter, target, order.point));
  const caught = near.filter(
    (target) =>
      canReach(situation, strike, shooter, target) &&
      isInside(situation, strike, shooter, target, order.point),
  );
  const seen = near.filter((each) => isListedFor(situation, shooter, each));
  const unseen = caught.filter((each) => !seen.includes(each)).map(({ id }) => id);
  if (seen.length === 0) return carryOn(play, strike, unseen, centre);
  const question: Question = whoIsCaught(
    shooter.id,
    askedFor(strike),
    seen,
    caught.map(({ id }) => id),
  );
  play.ask([question], { step: "caught", strike, unseen, centre });
}

export function answerCaught(
  play: RedPlay,
  { strike, unseen, centre }: ResumeDataOf<"caught">,
  answers: Answers,
): void {
  carryOn(play, strike, [...(answers[0] ?? []), ...unseen], centre);
}

function carryOn(play: RedPlay, strike: Strike, targets: readonly string[], centre: Point | null): void {
  if (strike.form === "suppressive") suppress(play, strike, targets);
  else defend(play, strike, targets, centre);
}

function askedFor({ form }: Strike): Text {
  return text(form === "suppressive" ? "red.ask.suppressed" : "red.ask.caught");
}

/** Whether someone belongs on the list at all, ticked or not. Cover in a blast is hit without being listed. */
function isNear(
  situation: RedSituation,
  { form }: Strike,
  shooter: RedFighter,
  target: RedFighter,
  point?: Point,
): boolean {
  if (target.type === "container" || target.type === "architecture") return false;
  if (form === "blast")
    return (
      target.type !== "cover" &&
      Boolean(point && target.place && inSquare(target.place, point, 2 * BLAST_SIDE))
    );
  if (form === "suppressive" && !isPerson(target)) return false;
  const metres = wholeMetres(distanceBetween(situation, shooter, target) ?? Infinity);
  const inSight = !isWalled(situation, shooter.place, target.place);
  return (
    target !== shooter && inSight && metres <= (form === "shell" ? 2 * SHELL_METRES : SUPPRESSION_METRES)
  );
}

export function canReach(
  situation: RedSituation,
  { form }: Strike,
  shooter: RedFighter,
  target: RedFighter,
): boolean {
  if (form === "blast") return true;
  if (target === shooter || !isExposed(situation, shooter, target)) return false;
  const metres = wholeMetres(distanceBetween(situation, shooter, target) ?? 0);
  if (form === "shell") return metres <= SHELL_METRES;
  return metres <= SUPPRESSION_METRES && isPerson(target) && isAwake(target) && !target.system.seat.vehicle;
}

function isInside(
  situation: RedSituation,
  { form }: Strike,
  shooter: RedFighter,
  target: RedFighter,
  point?: Point,
): boolean {
  if (form === "suppressive") return !situation.rules.suppressOnlyEnemies || target.side !== shooter.side;
  if (!point || !target.place || !shooter.place) return false;
  if (form === "blast")
    return inSquare(target.place, point, BLAST_SIDE) && !isWalled(situation, point, target.place);
  return inSquare(target.place, blockAhead(shooter.place, point), SHELL_METRES);
}

/** Facing the nearest of the eight directions to a point. */
function blockAhead(from: Point, towards: Point): Point {
  const eighth = Math.PI / 4;
  const angle = Math.round(Math.atan2(towards.y - from.y, towards.x - from.x) / eighth) * eighth;
  return {
    x: from.x + Math.round(Math.cos(angle)) * SHELL_CENTRE_METRES,
    y: from.y + Math.round(Math.sin(angle)) * SHELL_CENTRE_METRES,
  };
}
