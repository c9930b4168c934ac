import { defineAction } from "../../../core/action.ts";
import { defineChoices, textChoice } from "../../../core/choices.ts";
import { currentSp } from "../../../core/helpers/armor.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { judge, rollCheck, ROLL_CHOICES } from "../../mechanics/checks.ts";
import { setObjectHp } from "../../mechanics/objects.ts";
import { timeTaken } from "../../mechanics/work-time.ts";
import type { HouseRules } from "../../model/house-rules.ts";
import { isCalled, itemOf, lookUp, patientOf } from "../../derive/lookup.ts";
import type { Profile } from "../../derive/profile.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { LOCATIONS } from "../../model/items.ts";
import { requireAwake, requireCalm } from "../../mechanics/budget.ts";
import type { RedItem, Person, RedOrder, RedPlay, Vehicle } from "../../model/types.ts";
import { occupantsOf } from "../../mechanics/seats.ts";

type Armor = RedItem<"armor">;

const REPAIRED = { used: false, until: null };

export const MECHANICS = {
  driveLandVehicle: "landVehicleTech",
  pilotSeaVehicle: "seaVehicleTech",
  pilotAirVehicle: "airVehicleTech",
};

export function wearOf({ system }: Armor): number {
  return system.ablation.head + system.ablation.body;
}

export function isBeyondRepair({ system }: Armor, rules: HouseRules): boolean {
  return rules.armorDestroyed && LOCATIONS.every((location) => currentSp(system, location) === 0);
}

const REPAIR_CHOICES = defineChoices({ armor: textChoice() });

export const REPAIR = defineAction({
  id: "repair",
  choices: { ...ROLL_CHOICES, ...REPAIR_CHOICES },
  run: repair,
});

/** The order's own item, or the target's armor named by the choice `armor`, or a targeted vehicle. */
function repair(play: RedPlay, order: RedOrder, actor: Profile): void {
  requireAwake(actor.person);
  requireCalm(play, order);
  if (order.item !== undefined)
    return repairArmor(play, order, actor, actor.person, itemOf(actor.person, order, "armor"));
  const target = play.target(order);
  if (target.type === "vehicle") return repairVehicle(play, order, actor, target);
  const owner = patientOf(play, order);
  const item = owner.items.find((each) => isCalled(each, REPAIR_CHOICES.armor(order)))?.id;
  repairArmor(play, order, actor, owner, itemOf(owner, { ...order, item }, "armor"));
}

function repairArmor(play: RedPlay, order: RedOrder, actor: Profile, owner: Person, armor: Armor): void {
  const { situation } = play;
  const { name: item, system } = armor;
  if (wearOf(armor) === 0) refuse(text("red.refuse.undamaged", { item }));
  if (system.implanted) refuse(text("red.refuse.healsItself", { item }));
  if (isBeyondRepair(armor, situation.rules)) refuse(text("red.refuse.beyondRepair", { item }));
  if (
    !work(play, order, actor, {
      skill: "basicTech",
      tables: "armor-repair",
      by: system.cost,
      fast: system.upgrade === "fastRepair",
    })
  )
    return;
  for (const location of LOCATIONS) {
    const sp = currentSp(system, location);
    if (sp === 0 && situation.rules.armorDestroyed) continue;
    play.updateItem(owner, armor, { ablation: { [location]: 0 }, juryRig: REPAIRED });
    play.showChange(owner, item, sp, system.sp[location]);
  }
}

/** Our ruling: damage is major below half its SDP. */
function repairVehicle(play: RedPlay, order: RedOrder, actor: Profile, vehicle: Vehicle): void {
  const { hp, ablation, control } = vehicle.system;
  if (hp.value >= hp.max && ablation === 0) refuse(text("red.refuse.undamaged", { item: vehicle.name }));
  const percent = Math.ceil((100 * hp.value) / Math.max(1, hp.max));
  if (!work(play, order, actor, { skill: MECHANICS[control], tables: "vehicle-repair", by: percent })) return;
  setObjectHp(play, vehicle, hp.max);
  play.update(vehicle, { ablation: 0, juryRig: REPAIRED });
  for (const person of occupantsOf(vehicle, play.situation))
    updatePerson(play, person, { seat: { glassDamage: 0 } });
}

function work(
  play: RedPlay,
  order: RedOrder,
  actor: Profile,
  {
    skill,
    tables,
    by,
    fast,
  }: { readonly skill: string; readonly tables: string; readonly by: number; readonly fast?: boolean },
): boolean {
  const dv = lookUp(play.situation, `${tables}-dv`, by);
  play.note(timeTaken(lookUp(play.situation, `${tables}-hours`, by) / (fast ? 2 : 1)));
  return judge(play, rollCheck(play, actor, { skill, order }), dv);
}
