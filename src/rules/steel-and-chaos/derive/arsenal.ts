import { ofType } from "../../core/fighter.ts";
import type { Library } from "../../core/situation.ts";
import { text, type Text } from "../../core/text.ts";
import type { Combatant, Gun, MeleeWeapon, SteelGear } from "../model/game.ts";
import { SHOTS, type Shot } from "../model/items.ts";

export const MELEE_MODES = ["strike", "twin"] as const;

/** One way to use one weapon. A plan for the whole round names it by its id. */
export type Attack = { readonly id: string } & (
  | { readonly weapon: Gun; readonly mode: Shot }
  | { readonly weapon: MeleeWeapon; readonly mode: (typeof MELEE_MODES)[number] }
);

/** The key of the blow that an attack with no weapon makes. */
export const PUNCH = "punch";

const MOUNTED_SHOTS: readonly Shot[] = ["single", "called", "burst", "calledBurst"];

export function isBurst(shot: Shot): boolean {
  return shot === "burst" || shot === "calledBurst";
}

export function isCalled(shot: Shot): boolean {
  return shot === "called" || shot === "aimedCalled" || shot === "calledBurst";
}

export function isPistol({ system: { category } }: Gun): boolean {
  return category === "handgun" || category === "energyPistol";
}

export function isSingleShotRifle({ system: { category, fire } }: Gun): boolean {
  return fire === "single" && (category === "rifle" || category === "energyRifle");
}

/** People and humanoid robots have hands. A standard vehicle does not. */
export function hasHands(fighter: Combatant): boolean {
  return fighter.type !== "steelVehicle" || fighter.system.humanoid;
}

/** Mounted weapons skip the proficiency table. */
export function isMounted(owner: Combatant, gun: Gun): boolean {
  return gun.system.mount !== "carried" || !hasHands(owner);
}

/** The shots that the gun itself can make, whoever holds it. */
export function shotsOf(owner: Combatant, gun: Gun): Shot[] {
  const { fire } = gun.system;
  return SHOTS.filter((shot) => fire !== (isBurst(shot) ? "single" : "burst")).filter(
    (shot) => !isMounted(owner, gun) || MOUNTED_SHOTS.includes(shot),
  );
}

/** The shot of a plain click. */
export function usualShot(gun: Gun): Shot {
  return gun.system.fire === "burst" ? "burst" : "single";
}

/** Ruling: a burst with no figure of its own takes a fifth of a full magazine, rounded up. */
export function roundsFor({ system: { burstRounds, payload } }: Gun, shot: Shot): number {
  return isBurst(shot) ? (burstRounds ?? Math.ceil(payload / 5)) : 1;
}

/** The guns that could go in the other hand, those of the same size first. */
export function offHandGuns(owner: Combatant, gun: Gun): Gun[] {
  const others = ofType(owner.items, "steelGun").filter(
    (other) => other.id !== gun.id && shotsOf(owner, other).includes("dual"),
  );
  const differs = (other: Gun): number => Number(isPistol(other) !== isPistol(gun));
  return others.sort((a, b) => differs(a) - differs(b));
}

export function meleeSkill(
  { system }: Combatant,
  { system: { category } }: MeleeWeapon,
): Combatant["system"]["melee"]["other"] {
  const skill = category === "unarmed" ? null : system.melee[category];
  return skill?.trained ? skill : { trained: false, strike: 0, parry: 0 };
}

/** The weapons that it can use as one of a pair, which takes Paired Weapons and training in each. */
export function pairableWeapons(fighter: Combatant): MeleeWeapon[] {
  if (!fighter.system.paired) return [];
  return ofType(fighter.items, "steelMelee").filter((weapon) => meleeSkill(fighter, weapon).trained);
}

export function fightsPaired(fighter: Combatant): boolean {
  return pairableWeapons(fighter).length > 1;
}

/** Everyone with hands has the packs' unarmed blows. Their keys stand in for item ids. */
export function unarmedBlows(fighter: Combatant, library: Library<SteelGear>): MeleeWeapon[] {
  if (!hasHands(fighter)) return [];
  const blows = library.all("steelMelee").filter(({ system }) => system.category === "unarmed");
  const rank = ({ id, system }: MeleeWeapon): number => (id === PUNCH ? 0 : system.actions);
  return blows.map((blow) => ({ ...blow, id: blow.system.key })).sort((a, b) => rank(a) - rank(b));
}

export function idsOf(things: readonly { readonly id: string }[]): string[] {
  return things.map(({ id }) => id);
}

export function attackId(weapon: Gun | MeleeWeapon, mode: Attack["mode"]): string {
  return `${weapon.id}:${mode}`;
}

export function attacksOf(fighter: Combatant, library: Library<SteelGear>): Attack[] {
  const shots = ofType(fighter.items, "steelGun").flatMap((weapon) => {
    const hasTwin = offHandGuns(fighter, weapon).some((other) => isPistol(other) === isPistol(weapon));
    const modes = shotsOf(fighter, weapon).filter((shot) => shot !== "dual" || hasTwin);
    return modes.map((mode) => ({ id: attackId(weapon, mode), weapon, mode }));
  });
  const pair = fightsPaired(fighter) ? pairableWeapons(fighter) : [];
  const blows = [...ofType(fighter.items, "steelMelee"), ...unarmedBlows(fighter, library)].flatMap(
    (weapon) => {
      const modes = MELEE_MODES.filter((mode) => mode === "strike" || pair.includes(weapon));
      return modes.map((mode) => ({ id: attackId(weapon, mode), weapon, mode }));
    },
  );
  return [...shots, ...blows];
}

export function attackTitle({ weapon, mode }: Pick<Attack, "weapon" | "mode">): Text {
  return text("steel-and-chaos.card.attack", {
    weapon: weapon.name,
    mode: text(`steel-and-chaos.mode.${mode}`),
  });
}
