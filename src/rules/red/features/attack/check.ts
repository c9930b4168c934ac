import { requireOther, requirePacked } from "../../../core/helpers/lookup.ts";
import { refuse } from "../../../core/refusal.ts";
import { isWalled } from "../../../core/helpers/sight.ts";
import { text } from "../../../core/text.ts";
import { requireRounds } from "../../mechanics/ammunition.ts";
import { heldItems, makeReady } from "../../mechanics/hands.ts";
import { has } from "../../derive/effects.ts";
import type { Profile } from "../../derive/profile.ts";
import { requireAction } from "../../mechanics/budget.ts";
import { isPerson, type RedFighter, type RedOrder, type RedPlay, type Weapon } from "../../model/types.ts";
import { aimArea } from "./area.ts";
import {
  canShootThrough,
  coverAgainstShot,
  isSmoke,
  offerCover,
  wantsToShootThrough,
} from "../../mechanics/line-of-fire.ts";
import type { AttackMethod } from "./method.ts";
import { effectsWith } from "./modifiers.ts";
import { rangeTable, requireDv, requireReach } from "../../mechanics/range.ts";
import { isArea, type Trajectory } from "../../model/strike.ts";
import { isSpare } from "../../derive/implants.ts";

const BLIND_FIRE_DV = 17;
const HEAVY_WEAPON_BODY = 11;

/** Refuses an attack that the attacker cannot make at all, and has them draw its weapon. */
export function requireReady(play: RedPlay, order: RedOrder, actor: Profile, method: AttackMethod): void {
  requireAction(play, order, actor, method.whole ? "whole" : "half");
  requireWorking(play, actor, method);
  if (method.item?.type === "weapon" && method.item.system.traits.length > 0)
    requireFitToUse(play, order, actor, method.item);
  makeReady(play, order, actor, method);
}

/** Our ruling: a heavy weapon is mounted when its user is in a vehicle. */
function requireFitToUse(play: RedPlay, order: RedOrder, { person, stats }: Profile, weapon: Weapon): void {
  const item = weapon.name;
  if (!weapon.system.installed && isSpare(weapon)) refuse(text("red.refuse.notInstalled", { item }));
  if (weapon.system.traits.includes("heavy") && stats.body < HEAVY_WEAPON_BODY && !person.system.seat.vehicle)
    play.forbid(order, text("red.refuse.tooHeavy", { item, body: HEAVY_WEAPON_BODY }));
}

/** The one target of a shot, a burst or a blow. Null for an area, or for an attack on nobody. */
export function targetOf(play: RedPlay, order: RedOrder, method: AttackMethod): RedFighter | null {
  return isArea(method) || order.targets.length === 0 ? null : requireTarget(play, order, method);
}

/** Checks reach, range, walls and cover. Null when the shooter has been asked about cover that is in the way. */
export function aimAttack(
  play: RedPlay,
  order: RedOrder,
  actor: Profile,
  method: AttackMethod,
  target: RedFighter | null,
): Trajectory | null {
  if (isArea(method)) return aimArea(play, order, actor, method);
  if (method.form !== "melee") return aimShot(play, order, actor, method, target);
  if (target) requireReach(play, order, actor.person, target, method.reach);
  return { metres: null, dv: null, to: target?.place ?? null };
}

function requireWorking(play: RedPlay, actor: Profile, method: AttackMethod): void {
  const { person } = actor;
  const { item, payload } = method;
  if (item?.type === "weapon" && item.system.jammed && method.mode !== "thrown")
    refuse(text("red.refuse.jammed", { item: item.name }));
  if (item) requireRounds(person, item, method.rounds);
  if (method.form !== "melee" && person.system.grapple.ironGrip)
    refuse(text("red.refuse.ironGrip", { name: person.name }));
  if (payload.traits.includes("smart") && !has(effectsWith(actor, method), "smartAmmo"))
    refuse(text("red.refuse.smart"));
  if (payload.hazard) requirePacked(play.situation, "hazard", payload.hazard);
}

function requireTarget(play: RedPlay, order: RedOrder, { aim }: AttackMethod): RedFighter {
  const target = requireOther(play, order);
  const { name } = target;
  if (isSmoke(target)) refuse(text("red.refuse.smoke"), "target");
  if (!aim) return target;
  const fits = isPerson(target)
    ? aim !== "weakPoint"
    : target.type === "vehicle" && (aim === "weakPoint" || aim === "head");
  if (!fits) refuse(text("red.refuse.noSuchPart", { name }));
  if (aim === "heldItem" && play.situation.fight && heldItems(target).length === 0)
    play.forbid(order, text("red.refuse.emptyHanded", { name }));
  return target;
}

/** Null when cover is in the way, and the shooter has been asked about it. */
export function aimShot(
  play: RedPlay,
  order: RedOrder,
  { person }: Profile,
  method: AttackMethod,
  target: RedFighter | null,
): Trajectory | null {
  const { situation } = play;
  const table = rangeTable(play, method.table);
  if (!target && order.range === undefined) return { metres: null, dv: null, to: null };
  const to = target?.place ?? null;
  if (isWalled(situation, person.place, to)) play.forbid(order, text("red.refuse.wall"));

  const cover = target && !order.pastCover ? coverAgainstShot(situation, person, target) : null;
  const through = cover && wantsToShootThrough(order);
  if (cover && !through && !order.waived) {
    offerCover(play, order, method, cover);
    return null;
  }
  const metres = play.range(order, person, target);
  const dv = requireDv(play, order, table, metres);
  if (!cover) return { metres, dv, to };
  if (through && canShootThrough(situation, method, cover))
    return { metres, dv: BLIND_FIRE_DV, to, coverSp: cover.system.sp };
  play.forbid(order, text(through ? "red.refuse.cannotShootThrough" : "red.card.pastCover"));
  return { metres, dv, to };
}
