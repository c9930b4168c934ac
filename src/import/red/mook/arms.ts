import { same } from "../../../rules/core/data.ts";
import { parseFormula } from "../../../rules/core/dice.ts";
import type { Stats } from "../../../rules/red/derive/profile.ts";
import type { Weapon } from "../../../rules/red/model/types.ts";
import { keyOf, spellings } from "../../names.ts";
import { restated } from "../person.ts";
import { withoutAsides, type Stock } from "../stock.ts";
import type { Draft } from "./draft.ts";
import type { Remark } from "./remarks.ts";
import { weaponFor, withoutQuality, type StatedWeapon } from "./weapons.ts";

interface Arms {
  readonly weapons: Weapon[];
  /** The places among them of those whose kind is a guess. */
  readonly unknown: number[];
  /** The totals that were stated only as the attack of a blow. */
  readonly blows: ReadonlyMap<string, number | undefined>;
}

const BLOWS = spellings([
  ["Brawling", "brawl, brawling, unarmed, fist, fists, punch, brawl / ma"],
  ["Martial Arts", "martial arts, ma"],
]);

/** Bare hands need no item, so a blow is a weapon only when its damage is not the one that BODY gives. */
export function weaponsOf(
  { weapons: stated, figures, totals }: Draft,
  { stock, stats, remarks }: { stock: Stock; stats: Stats; remarks: Remark[] },
): Arms {
  const rows = stock.library.find("lookupTable", "unarmed-dice")?.system.rows ?? [];
  const fists = parseFormula(`${rows.find(({ upTo }) => stats.body <= upTo)?.value}d6`);
  const [blades, guns] = ["meleeWeapon", "handgun"].map((skill) => totals.get(skill)?.total);
  const [weapons, unknown]: [Weapon[], number[]] = [[], []];
  const blows = new Map<string, number | undefined>();
  if (stated.size === 0) blows.set("Brawling", figures.get("meleeAttack") ?? figures.get("attack"));
  let isArmed = false;
  const all = [...stated.values()];
  for (const each of all.filter((weapon) => !isMention(weapon, all, stock))) {
    const attack = each.attack ?? figures.get("attack");
    const blow = BLOWS.get(keyOf(each.name));
    if (blow) blows.set(blow, attack);
    if (blow && (!each.damage || same(parseFormula(each.damage), fists))) continue;
    const melee = blades !== undefined && (guns === undefined || (attack === blades && attack !== guns));
    const { weapon, isGuess } = weaponFor(
      { ...each, attack, ...(blow && { skill: blow, reach: "melee", type: "Medium Melee Weapon" }) },
      { stock, melee, remarks },
    );
    if (isGuess) unknown.push(weapons.length);
    const byReach = figures.get(weapon.system.melee ? "meleeAttack" : "rangedAttack");
    weapons.push(
      restated(weapon, {
        attack: each.attack ?? byReach,
        ...((blow ?? !isArmed) && { carried: "held" }),
        ...(blow && { hands: 0 }),
      }),
    );
    isArmed ||= !blow;
  }
  return { weapons, unknown, blows };
}

/** An implant is often named among the cyberware, and again with its numbers among the weapons. */
function isMention(weapon: StatedWeapon, all: readonly StatedWeapon[], stock: Stock): boolean {
  const detail = ({ damage, attack }: StatedWeapon): number =>
    Number(damage !== undefined) + Number(attack !== undefined);
  const nameOf = ({ name }: StatedWeapon): string => keyOf(withoutAsides(withoutQuality(name)));
  const implant = stock.weaponIn(weapon.name);
  const isSame = (other: StatedWeapon): boolean =>
    nameOf(other) === nameOf(weapon) ||
    (implant?.system.traits.includes("implanted") === true &&
      (stock.weaponIn(other.name) === implant ||
        [weapon, other].every((each) => /^popup(?!melee)/.test(nameOf(each)))));
  return all.some(
    (other) =>
      detail(other) > detail(weapon) && (weapon.damage ?? other.damage) === other.damage && isSame(other),
  );
}
