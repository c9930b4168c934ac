import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import type { MAKER_SPECIALTIES, MEDICINE_SPECIALTIES, Role } from "../model/campaign.ts";
import { fold, type SkillId } from "../model/skills.ts";
import type { Person } from "../model/types.ts";

type Someone = Pick<Person, "system">;

export type MakerSpecialty = (typeof MAKER_SPECIALTIES)[number];
export type MedicineSpecialty = (typeof MEDICINE_SPECIALTIES)[number];

export interface HeldRole {
  readonly role: Role;
  readonly rank: number;
}

export const MOST_MEDICINE_POINTS = 5;

const VEHICLE_TECHS = ["landVehicleTech", "seaVehicleTech", "airVehicleTech"] as const;

export const REPAIR_SKILLS = [
  "basicTech",
  "cybertech",
  "electronicsSecurityTech",
  "weaponstech",
  ...VEHICLE_TECHS,
] as const satisfies readonly SkillId[];

const FIELD_SKILLS = new Set(REPAIR_SKILLS.map((id) => fold(id)));
const MOTO_SKILLS = new Set(
  ["driveLandVehicle", "pilotAirVehicle", "pilotSeaVehicle", ...VEHICLE_TECHS].map((id) => fold(id)),
);

/** In the order that they were taken. A role that is listed twice counts once. */
export function rolesOf({ system: { role, rank, otherRoles } }: Someone): HeldRole[] {
  return [{ role, rank }, ...otherRoles].filter(
    (held, i, all) => held.role !== "none" && all.findIndex((each) => each.role === held.role) === i,
  );
}

export function rankIn({ system }: Someone, role: Role): number {
  if (system.role === role) return system.rank;
  for (const other of system.otherRoles) if (other.role === role) return other.rank;
  return 0;
}

/** Points that are typed in beyond the rank do not count. */
export function makerPoints(person: Someone, specialty: MakerSpecialty): number {
  return Math.min(person.system.maker[specialty], rankIn(person, "tech"));
}

export function medicinePoints(person: Someone, specialty: MedicineSpecialty): number {
  return Math.min(person.system.medicine[specialty], rankIn(person, "medtech"), MOST_MEDICINE_POINTS);
}

/** The level that Medicine gives in a skill, by its folded name. */
export function medicineLevel(person: Someone, skill: string): number {
  if (skill === "surgery") return 2 * medicinePoints(person, "surgery");
  if (skill !== "medicaltech") return 0;
  return medicinePoints(person, "pharmaceuticals") + medicinePoints(person, "cryosystem");
}

export function motoBonus(person: Someone, skill: string): number {
  return MOTO_SKILLS.has(fold(skill)) ? rankIn(person, "nomad") : 0;
}

/** What roles add to a skill, by its folded name. Field Expertise does not count in a Maker's project. */
export function roleTerms(person: Someone, skill: string, inProject = false): Term[] {
  const field = !inProject && FIELD_SKILLS.has(skill) ? makerPoints(person, "field") : 0;
  return [
    { label: text("red.roleAbility.nomad"), value: motoBonus(person, skill) },
    { label: text("red.specialty.field"), value: field },
  ].filter(({ value }) => value > 0);
}

/** A quick test, since every attack asks. */
export function mayHaveRoleBonus({ system: { role, otherRoles } }: Someone): boolean {
  return role === "nomad" || role === "tech" || otherRoles.length > 0;
}
