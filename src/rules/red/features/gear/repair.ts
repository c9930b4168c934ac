import { defineAction } from "../../../core/action.ts";
import { defineChoices, flagChoice, textChoice } from "../../../core/choices.ts";
import { currentSp } from "../../../core/helpers/armor.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { spendMoney } from "../../mechanics/accounts.ts";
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

type Shield = RedItem<"shield">;

/** `by` finds its DV and its time in the `tables`. */
interface Job {
  readonly name: string;
  readonly price: number;
  readonly skill: string;
  readonly tables: string;
  readonly by: number;
  readonly fast?: boolean;
}

const REPAIRED = { used: false, until: null };

/** A vehicle counts as Very Expensive. */
export const VEHICLE_PRICE = 1000;

export const MECHANICS = {
  driveLandVehicle: "landVehicleTech",
  pilotSeaVehicle: "seaVehicleTech",
  pilotAirVehicle: "airVehicleTech",
};

export function wearOf({ system }: Armor): number {
  return system.ablation.head + system.ablation.body;
}

export function isBatteredShield({ system: { corpse, hp } }: Shield): boolean {
  return !corpse && hp.value < hp.max;
}

export function isBeyondRepair({ system }: Armor, rules: HouseRules): boolean {
  return rules.armorDestroyed && LOCATIONS.every((location) => currentSp(system, location) === 0);
}

const REPAIR_CHOICES = defineChoices({ armor: textChoice(), hired: flagChoice() });

export const REPAIR = defineAction({
  id: "repair",
  choices: { ...ROLL_CHOICES, ...REPAIR_CHOICES },
  run: repair,
});

/** The order's own armor or shield, or the target's armor named by the choice `armor`, or a targeted vehicle. */
function repair(play: RedPlay, order: RedOrder, actor: Profile): void {
  requireAwake(actor.person);
  requireCalm(play, order);
  const own = actor.person.items.find(({ id }) => id === order.item);
  if (own?.type === "shield") return repairShield(play, order, actor, own);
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
  if (!work(play, order, actor, jobOn(armor))) return;
  for (const location of LOCATIONS) {
    const sp = currentSp(system, location);
    if (sp === 0 && situation.rules.armorDestroyed) continue;
    play.updateItem(owner, armor, { ablation: { [location]: 0 }, juryRig: REPAIRED });
    play.showChange(owner, item, sp, system.sp[location]);
  }
}

function repairShield(play: RedPlay, order: RedOrder, actor: Profile, shield: Shield): void {
  const { value, max } = shield.system.hp;
  if (!isBatteredShield(shield)) refuse(text("red.refuse.undamaged", { item: shield.name }));
  if (!work(play, order, actor, jobOn(shield))) return;
  play.updateItem(actor.person, shield, { hp: { value: max }, juryRig: REPAIRED });
  play.showChange(actor.person, shield.name, value, max);
}

function jobOn({ name, system: { cost, upgrade, implanted } }: Armor | Shield): Job {
  const skill = implanted ? "cybertech" : "basicTech";
  return { name, price: cost, skill, tables: "armor-repair", by: cost, fast: upgrade === "fastRepair" };
}

/** Our ruling: damage is major below half its SDP. */
function repairVehicle(play: RedPlay, order: RedOrder, actor: Profile, vehicle: Vehicle): void {
  const { hp, ablation, control } = vehicle.system;
  if (hp.value >= hp.max && ablation === 0) refuse(text("red.refuse.undamaged", { item: vehicle.name }));
  const percent = Math.ceil((100 * hp.value) / Math.max(1, hp.max));
  const job = { name: vehicle.name, price: VEHICLE_PRICE, skill: MECHANICS[control] };
  if (!work(play, order, actor, { ...job, tables: "vehicle-repair", by: percent })) return;
  setObjectHp(play, vehicle, hp.max);
  play.update(vehicle, { ablation: 0, juryRig: REPAIRED });
  for (const person of occupantsOf(vehicle, play.situation))
    updatePerson(play, person, { seat: { glassDamage: 0 } });
}

/** Our ruling: a `hired` repair needs no check, and costs one price category less than the thing. */
function work(play: RedPlay, order: RedOrder, actor: Profile, job: Job): boolean {
  const { name, price, skill, tables, by, fast } = job;
  const dv = lookUp(play.situation, `${tables}-dv`, by);
  play.note(timeTaken(lookUp(play.situation, `${tables}-hours`, by) / (fast ? 2 : 1)));
  if (!REPAIR_CHOICES.hired(order)) return judge(play, rollCheck(play, actor, { skill, order }), dv);
  const fee = lookUp(play.situation, "fabrication-materials", price);
  spendMoney(play, order, actor.person, fee, { cause: "repair", reason: name });
  return true;
}
