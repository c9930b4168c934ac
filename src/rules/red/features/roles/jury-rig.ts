import { defineAction } from "../../../core/action.ts";
import { defineChoices, textChoice } from "../../../core/choices.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { findGoods } from "../../derive/goods.ts";
import { lookUp, patientOf } from "../../derive/lookup.ts";
import type { Profile } from "../../derive/profile.ts";
import { makerPoints } from "../../derive/roles.ts";
import { takeAction } from "../../mechanics/budget.ts";
import { judge, ROLL_CHOICES, rollCheck } from "../../mechanics/checks.ts";
import { MINUTE } from "../../mechanics/clock.ts";
import { requireReach } from "../../mechanics/range.ts";
import type { Person, RedItem, RedOrder, RedPlay, Vehicle } from "../../model/types.ts";
import { isBatteredShield, MECHANICS, VEHICLE_PRICE, wearOf } from "../gear/repair.ts";
import { needsPoint } from "./ability.ts";

type Patchable = RedItem<"armor" | "shield">;

const MINUTES_PER_POINT = 10;

const RIG_CHOICES = defineChoices({ armor: textChoice() });

export const JURY_RIG = defineAction({
  id: "juryRig",
  choices: { ...ROLL_CHOICES, ...RIG_CHOICES },
  run: juryRig,
});

export function damagedGear({ items }: Person): Patchable[] {
  return items.filter(
    (item): item is Patchable =>
      (item.type === "armor" && wearOf(item) > 0) || (item.type === "shield" && isBatteredShield(item)),
  );
}

/** The order's own item, the target's `armor`, or a targeted vehicle is whole again for a while. */
function juryRig(play: RedPlay, order: RedOrder, actor: Profile): void {
  const target = order.item === undefined && order.targets.length > 0 ? play.target(order) : actor.person;
  if (makerPoints(actor.person, "field") === 0) refuse(needsPoint(actor.person, "field"));
  requireReach(play, order, actor.person, target);
  if (target.type === "vehicle") return rigVehicle(play, order, actor, target);

  const owner = order.item === undefined ? patientOf(play, order) : actor.person;
  const wanted = order.item ?? RIG_CHOICES.armor(order);
  const damaged = damagedGear(owner);
  const item =
    (wanted ? findGoods(damaged, wanted) : damaged[0]) ??
    refuse(text("red.refuse.nothingToRig", { name: owner.name }));
  const until = patch(play, order, actor, item, { skill: "basicTech", price: item.system.cost });
  if (until === null) return;
  if (item.type === "armor")
    play.updateItem(owner, item, {
      juryRig: { used: true, until, ...item.system.ablation },
      ablation: { head: 0, body: 0 },
    });
  else
    play.updateItem(owner, item, {
      juryRig: { used: true, until, hp: item.system.hp.value },
      hp: { value: item.system.hp.max },
    });
}

function rigVehicle(play: RedPlay, order: RedOrder, actor: Profile, vehicle: Vehicle): void {
  const { hp, ablation, control } = vehicle.system;
  if (hp.value >= hp.max && ablation === 0) refuse(text("red.refuse.undamaged", { item: vehicle.name }));
  const until = patch(play, order, actor, vehicle, { skill: MECHANICS[control], price: VEHICLE_PRICE });
  if (until === null) return;
  play.update(vehicle, {
    juryRig: { used: true, until, hp: hp.value, body: ablation },
    hp: { value: hp.max },
    ablation: 0,
  });
}

/** @returns When the patch gives out, or null if the check failed. */
function patch(
  play: RedPlay,
  order: RedOrder,
  actor: Profile,
  { name: item, system }: Patchable | Vehicle,
  { skill, price }: { readonly skill: string; readonly price: number },
): number | null {
  const dv = lookUp(play.situation, "project-dv", price);
  const minutes = MINUTES_PER_POINT * makerPoints(actor.person, "field");
  if (system.juryRig.used) play.forbid(order, text("red.refuse.riggedAlready", { item }));
  takeAction(play, order, actor);
  if (!judge(play, rollCheck(play, actor, { skill, order }), dv)) return null;
  play.note(text("red.card.rigged", { item, minutes }), { tone: "good" });
  return Math.round(play.situation.gameTime) + minutes * MINUTE;
}
