import { defineAction } from "../../core/action.ts";
import { defineChoices, numberChoice } from "../../core/choices.ts";
import { setLoaded } from "../../core/helpers/ammunition.ts";
import { newcomer } from "../../core/helpers/markers.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { isWalled } from "../../core/helpers/sight.ts";
import { crosses, inSquare, type Place, type Point } from "../../core/space.ts";
import { icon, text } from "../../core/text.ts";
import { bulletAt } from "../mechanics/ballistics.ts";
import { marginOf, reaches, rollCheck } from "../mechanics/check.ts";
import { dealHits } from "../mechanics/damage.ts";
import { roundsToFire } from "./firearms.ts";
import {
  otherPerson,
  people,
  type Firearm,
  type Person,
  type XyberPlay,
  type XyberSituation,
} from "../model/game.ts";
import { endZone } from "../mechanics/letting-go.ts";
import { requireBand } from "../mechanics/range.ts";
import { skillTerms } from "../derive/stats.ts";
import { is } from "../model/statuses.ts";
import { takeAction } from "../mechanics/turn.ts";

export const ZONE_WIDTH = { min: 2, max: 100 };

export const ZONE_CHOICES = defineChoices({ width: numberChoice(null, ZONE_WIDTH) });

/** Fills a square with bullets until the shooter's next turn. With no map, the targets are those in it. */
export function suppress(play: XyberPlay, order: Order, shooter: Person, weapon: Firearm): void {
  const { situation } = play;
  const rounds = roundsToFire(order, weapon, "suppression");
  const targets = order.targets.map((id) => otherPerson(play.fighter(id), order));
  takeAction(play, shooter, order);
  const area = areaOf(situation, order, shooter, targets);
  const width = area?.width ?? ZONE_CHOICES.width(order) ?? ZONE_WIDTH.min;
  if (isWalled(situation, shooter.place, area)) play.forbid(order, text("xyberpunk.refuse.zoneWall"));
  const measured =
    order.range === undefined && area && shooter.place
      ? situation.space?.distance(shooter.place, area)
      : null;
  const band = requireBand(play, order, weapon, measured ?? play.range(order, shooter, null));
  // A load that cannot be fired must be refused even when nobody stands in the zone yet.
  bulletAt(situation, weapon.system, band);

  endZone(play, shooter);
  const difficulty = zoneDifficulty(rounds, width);
  const { calibre, damageBonus, ammo, loaded } = weapon.system;
  const marker =
    area && situation.fight ? placeMarker(play, shooter, { name: weapon.name, area, rounds }) : "";
  play.update(shooter, {
    aim: { bonus: 0 },
    zone: { calibre, damageBonus, ammo, band, rounds, difficulty, marker },
  });
  const detail = text("xyberpunk.card.zone", { rounds, width });
  play.verdict("plain", text("xyberpunk.card.difficulty", { difficulty }), { detail });
  setLoaded(play, shooter, weapon, loaded - rounds);

  const inside = area
    ? people(situation).filter(({ place }) => place && inSquare(place, area, width))
    : targets;
  const exposed = inside.filter(({ place }) => order.waived || !isWalled(situation, shooter.place, place));
  for (const person of exposed) runTheGauntlet(play, person, shooter);
  if (!situation.fight) play.update(shooter, { zone: { rounds: 0, tested: [] } });
}

/** What those in a zone must reach with Athletics. */
export function zoneDifficulty(rounds: number, width: number): number {
  return Math.floor(rounds / width);
}

/** Around the point that was picked, or else just wide enough for every target. */
function areaOf(
  { space }: XyberSituation,
  order: Order,
  shooter: Person,
  targets: readonly Person[],
): Place | null {
  if (!space || !shooter.place) return null;
  const points = order.point ? [order.point] : targets.flatMap(({ place }) => place ?? []);
  if (points.length === 0) refuse(text("xyberpunk.refuse.noZone"), "point");
  const [x, y] = [extent(points, "x"), extent(points, "y")];
  const fitted = Math.round(Math.max(x.length, y.length)) + ZONE_WIDTH.min;
  const width = ZONE_CHOICES.width(order) ?? fitted;
  return { x: x.middle, y: y.middle, width, height: width, elevation: shooter.place.elevation };
}

function extent(points: readonly Point[], axis: "x" | "y"): { middle: number; length: number } {
  const values = points.map((point) => point[axis]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return { middle: (low + high) / 2, length: high - low };
}

function placeMarker(
  play: XyberPlay,
  shooter: Person,
  { name, area, rounds }: { readonly name: string; readonly area: Place; readonly rounds: number },
): string {
  return play.summon(shooter, {
    ...newcomer(shooter, { name, img: icon("bullet-impacts") }),
    type: "xyberZone",
    system: { notes: "", hp: { value: rounds, max: rounds }, shooter: shooter.id },
    place: area,
  }).id;
}

/** A token that was moved into or through a zone faces its fire. */
export function enterZones(play: XyberPlay, person: Person, from: Point): void {
  const { place } = person;
  if (!place) return;
  for (const shooter of people(play.situation)) {
    const area = play.situation.fighters.get(shooter.system.zone.marker)?.place;
    if (!area || !(inSquare(place, area, area.width) || crosses([from, place], area))) continue;
    runTheGauntlet(play, person, shooter);
  }
}

/** The shooters whose zones are on no map, so that a fighter must say when they cross one. */
export function unmarkedZones(situation: XyberSituation, person: Person): Person[] {
  return people(situation).filter(
    (shooter) => shooter.system.zone.marker === "" && threatens(shooter, person),
  );
}

export const CROSS_ZONE = defineAction({ id: "crossZone", run: crossZone });

function crossZone(play: XyberPlay, actor: Person, order: Order): void {
  const { id, name } = play.target(order);
  const shooter = unmarkedZones(play.situation, actor).find((each) => each.id === id);
  runTheGauntlet(play, actor, shooter ?? refuse(text("xyberpunk.refuse.noFire", { name })));
}

/** Ruling: a zone tests each fighter once, and cannot score more hits than rounds were fired. */
function threatens(shooter: Person, person: Person): boolean {
  const { rounds, tested } = shooter.system.zone;
  return rounds > 0 && person !== shooter && !is(person, "dead") && !tested.includes(person.id);
}

function runTheGauntlet(play: XyberPlay, person: Person, shooter: Person): void {
  if (!threatens(shooter, person)) return;
  const { zone } = shooter.system;
  const hit = bulletAt(play.situation, zone, zone.band);
  const about = person.id;
  play.title ??= text("xyberpunk.mode.suppression");
  play.update(shooter, { zone: { tested: [...zone.tested, about] } });

  const terms = skillTerms(person, "athletics");
  const check = rollCheck(play, person, { label: text("xyberpunk.skill.athletics"), terms, about });
  const detail = marginOf(check, zone.difficulty);
  if (reaches(check, zone.difficulty))
    return play.verdict("bad", text("xyberpunk.card.safe"), { about, detail });

  const hits = Math.min(play.roll(6), zone.rounds);
  play.update(shooter, { zone: { rounds: zone.rounds - hits } });
  const marker = play.situation.fighters.get(zone.marker);
  if (marker?.type === "xyberZone") play.update(marker, { hp: { value: zone.rounds } });
  play.verdict("good", hits > 1 ? text("xyberpunk.card.hits", { hits }) : text("verdict.hit"), {
    about,
    detail,
  });
  dealHits(play, person, hit, hits);
}
