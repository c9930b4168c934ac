import { defineChoices, flagChoice } from "../../core/choices.ts";
import { isWalled } from "../../core/helpers/sight.ts";
import { adjacent, crosses, inSquare, type Point } from "../../core/space.ts";
import { text } from "../../core/text.ts";
import {
  isPerson,
  type Cover,
  type RedFighter,
  type RedOrder,
  type RedPlay,
  type RedSituation,
  type Vehicle,
} from "../model/types.ts";
import { isDestroyed } from "../derive/vitals.ts";
import type { Mode, Strike } from "../model/strike.ts";

export type Obstacle = Cover | Vehicle;

export function isObstacle(fighter: RedFighter): fighter is Obstacle {
  return (
    (fighter.type === "cover" || fighter.type === "vehicle") && !isSmoke(fighter) && !isDestroyed(fighter)
  );
}

export function isSmoke(fighter: RedFighter): boolean {
  return fighter.type === "cover" && fighter.system.material === "smoke";
}

/** The nearest obstacle between a shooter and a target. They can lean round one that is beside them. */
export function coverAgainstShot(
  situation: RedSituation,
  shooter: RedFighter,
  target: RedFighter,
): Obstacle | null {
  const { space } = situation;
  const from = shooter.place;
  if (!space || !from) return null;
  const blocks = (cover: Obstacle): boolean =>
    !isAboard(shooter, cover) && !(cover.place && adjacent(from, cover.place, space));
  return obstaclesBetween(situation, from, target).find(blocks) ?? null;
}

/** What stands between a blast and a target. What it lands on protects nobody. */
export function coverAgainstBlast(situation: RedSituation, centre: Point, target: RedFighter): Obstacle[] {
  return obstaclesBetween(situation, centre, target).filter(
    ({ place }) => place && !inSquare(centre, place, Math.min(place.width, place.height)),
  );
}

export function isExposed(situation: RedSituation, shooter: RedFighter, target: RedFighter): boolean {
  return !isWalled(situation, shooter.place, target.place) && !coverAgainstShot(situation, shooter, target);
}

export function isSmokeBetween({ fighters }: RedSituation, from: Point | null, to: Point | null): boolean {
  if (!from || !to) return false;
  for (const fighter of fighters.values())
    if (isSmoke(fighter) && fighter.place && crosses([from, to], fighter.place)) return true;
  return false;
}

type Shot = Pick<Strike, "form" | "aim"> & { readonly mode: Mode };

export function canShootThrough(
  { rules }: RedSituation,
  { mode, form, aim }: Shot,
  cover: Obstacle,
): cover is Cover {
  return (
    rules.shootThroughCover &&
    cover.type === "cover" &&
    cover.system.thin &&
    form === "shot" &&
    mode === "single" &&
    !aim
  );
}

export const COVER_CHOICES = defineChoices({ throughCover: flagChoice() });

export function wantsToShootThrough(order: RedOrder): boolean {
  return COVER_CHOICES.throughCover(order);
}

/** Cover that blocks a shot offers itself as the target. Nothing has been spent yet. */
export function offerCover(play: RedPlay, order: RedOrder, method: Shot, cover: Obstacle): void {
  const through = canShootThrough(play.situation, method, cover) ? ["through"] : [];
  const ids = ["cover", ...through, order.byGm ? "allow" : "askGm", "holdFire"];
  const name = cover.hidden ? text("red.something") : cover.name;
  const options = ids.map((id) => ({ id, label: text(`red.answer.${id}`, { cover: name }) }));
  const asked = text("red.ask.cover", { name: play.target(order).name, cover: name });
  play.ask([{ fighter: order.actor, text: asked, options, fallback: ["cover"] }], {
    step: "cover",
    order,
    cover: cover.id,
  });
}

/** The nearest first. */
export function obstaclesBetween({ fighters }: RedSituation, from: Point, target: RedFighter): Obstacle[] {
  const between = [];
  for (const fighter of fighters.values()) {
    if (fighter === target || !isObstacle(fighter) || !fighter.place || !target.place) continue;
    if (!isAboard(target, fighter) && crosses([from, target.place], fighter.place)) between.push(fighter);
  }
  const away = ({ place }: Obstacle): number => (place ? Math.hypot(place.x - from.x, place.y - from.y) : 0);
  return between.sort((a, b) => away(a) - away(b));
}

function isAboard(fighter: RedFighter, obstacle: Obstacle): boolean {
  return isPerson(fighter) && fighter.system.seat.vehicle === obstacle.id;
}
