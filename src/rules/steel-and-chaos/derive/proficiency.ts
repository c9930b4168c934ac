import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { isMounted, isSingleShotRifle } from "./arsenal.ts";
import { gunProficiency, sharpshooterBonuses } from "./bonuses.ts";
import type { Combatant, Gun, HouseRules } from "../model/game.ts";
import type { Shot } from "../model/items.ts";
import type { ShotTable } from "../model/tables.ts";

export const SHARPSHOOTER_BONUSES = ["aimed", "called"] as const;

type SharpshooterBonus = (typeof SHARPSHOOTER_BONUSES)[number];
type Row = ShotTable["shots"][Shot];

/** The Sharpshooter's called bonus needs two actions. Ruling: as a least cost, not a surcharge. */
const SHARP_CALLED_ACTIONS = 2;

export interface ShotPlan {
  readonly shooter: Combatant;
  readonly gun: Gun;
  readonly shot: Shot;
  readonly offHand?: boolean;
  /** Which bonus to take where the table gives the choice. Left out, the higher. */
  readonly sharpshooter?: SharpshooterBonus | undefined;
}

/** A shot worked out in advance. */
export interface Quote {
  readonly terms: readonly Term[];
  readonly actions: number;
}

/** The bonuses and the cost of a shot, or null where the table says that it is not possible. */
export function quoteShot(plan: ShotPlan, table: ShotTable, rules: HouseRules): Quote | null {
  const { shooter, gun, shot } = plan;
  const row = table.shots[shot];
  const actions = rules.shotCosts === "tabled" ? row.actions : 1;
  const other = { label: text("steel-and-chaos.origin.other"), value: shooter.system.gunBonus };
  const own = { label: gun.name, value: gun.system.bonus };
  if (isMounted(shooter, gun)) return { terms: [...mountedTerms(shooter, table), own, other], actions };

  const { tier } = shooter.system.guns[gun.system.category];
  const cell = row.tiers[tier];
  if (cell === null) return null;
  const sharp = sharpshooterBonus(plan, row);
  const terms = [
    ...(shot === "dual" ? dualWieldTerms(plan, cell, table, rules) : tierTerms(plan, row)),
    ...(sharp ? [sharp.term] : []),
    // Ruling: a gun's own bonus is a special feature, which No Skill cannot use.
    ...(tier === "noSkill" && own.value > 0 ? [] : [own]),
    other,
  ];
  return { terms, actions: Math.max(actions, sharp?.kind === "called" ? SHARP_CALLED_ACTIONS : 1) };
}

/** Ruling: a slow reload takes two actions. */
export function reloadActions(owner: Combatant, gun: Gun): number {
  return !isMounted(owner, gun) && owner.system.guns[gun.system.category].tier === "noSkill" ? 2 : 1;
}

function mountedTerms({ system }: Combatant, table: ShotTable): Term[] {
  return [
    {
      label: text("steel-and-chaos.field.weaponSystems"),
      value: system.weaponSystems ? table.weaponSystems : 0,
    },
    { label: text("steel-and-chaos.field.gunnery"), value: system.gunnery },
  ];
}

/** Ruling: Sniper, like Sharpshooter, counts at the Skill tier only. */
function tierTerms({ shooter, gun }: ShotPlan, row: Row): Term[] {
  const { system } = shooter;
  const { tier } = system.guns[gun.system.category];
  const cell = { label: text(`steel-and-chaos.tier.${tier}`), value: row.tiers[tier] ?? 0 };
  if (tier !== "skill") return [cell];
  const proficiency = { none: 0, ...gunProficiency(shooter, gun.system.category) };
  return [
    cell,
    { label: text("steel-and-chaos.term.proficiency"), value: proficiency[row.proficiency] },
    {
      label: text("steel-and-chaos.field.sniper"),
      value: system.sniper && isSingleShotRifle(gun) ? row.sniper : 0,
    },
  ];
}

function sharpshooterBonus(
  { shooter, gun, sharpshooter }: ShotPlan,
  row: Row,
): { readonly kind: SharpshooterBonus; readonly term: Term } | null {
  const skill = shooter.system.guns[gun.system.category];
  if (skill.tier !== "skill" || !skill.sharpshooter) return null;
  const bonuses = sharpshooterBonuses(shooter);
  const open = SHARPSHOOTER_BONUSES.filter((kind) => (kind === "aimed" ? row.sharpAimed : row.sharpCalled));
  const kind = open.find((each) => each === sharpshooter) ?? open.sort((a, b) => bonuses[b] - bonuses[a])[0];
  if (!kind || bonuses[kind] === 0) return null;
  return { kind, term: { label: text(`steel-and-chaos.sharpshooter.${kind}`), value: bonuses[kind] } };
}

/** Ruling: each gun fires a single shot with the tier's bonus for one, and the penalty on top. */
function dualWieldTerms(plan: ShotPlan, unpaired: number, table: ShotTable, rules: HouseRules): Term[] {
  const penalty = pairedPenalty(plan, table, rules) ?? unpaired;
  return [
    ...tierTerms(plan, table.shots.single),
    { label: text("steel-and-chaos.mode.dual"), value: penalty },
  ];
}

/** The source's row can be read two ways, which put the two Paired entries one column apart. */
function pairedPenalty(
  { shooter, gun, offHand }: ShotPlan,
  table: ShotTable,
  rules: HouseRules,
): number | null {
  if (!shooter.system.paired) return null;
  const { tier, sharpshooter } = shooter.system.guns[gun.system.category];
  const { eitherHand, mainHand, offHand: otherHand } = table.pairedGuns;
  const byHand = offHand ? otherHand : mainHand;
  if (rules.dualWieldReading === "sixColumns") {
    if (tier !== "skill") return null;
    return sharpshooter ? byHand : eitherHand;
  }
  if (tier === "skill") return byHand;
  return tier === "majorAffinity" ? eitherHand : null;
}
