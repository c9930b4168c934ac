import { keyOf, spellings } from "../../names.ts";
import { withoutAsides } from "../stock.ts";
import { figureNamed, isSkill, type Section } from "../vocabulary.ts";

const COLUMNS = spellings([
  [
    "weapon",
    "weapon, weapons, weapon name, gun, attacks, melee weapon, melee weapons, ranged weapon, ranged weapons",
  ],
  ["armor", "armor, armour, armor type, armor name, armor worn, piece"],
  ["item", "item, items, gear, equipment, cyberware, implant, chrome"],
  ["name", "name"],
  ["type", "type, class, category, weapon type, kind"],
  ["skill", "skill, skills, skill name, skill used, weapon skill"],
  [
    "total",
    "total, skill total, attack total, total base, total bonus, base total, stat skill, stat level, stat lvl",
  ],
  ["base", "base, skill base, attack base, c#, com#, cn, combat number, combat #, roll, check"],
  ["attack", "attack, atk, to hit, hit, attack bonus, attack roll, attack check, atk bonus"],
  ["attack", "atk mod, attack mod, attack modifier, hit bonus, hit mod, to hit bonus"],
  ["total", "skill stat, ref skill"],
  ["value", "value, score, rating, bonus, modifier, mod"],
  ["level", "level, lvl, lv, rank, ranks, skill level"],
  ["stat", "stat, attribute, linked stat, stat value"],
  ["damage", "damage, dmg, dam, damage dice, single shot damage"],
  ["rof", "rof, rate of fire"],
  ["magazine", "mag, magazine, shots, clip, capacity, ammo, rounds, mag size"],
  ["autofire", "autofire"],
  ["quality", "quality"],
  ["location", "location, loc, slot, area, part, body part, covers, coverage"],
  ["sp", "sp, basic sp, stopping power, current sp, armor sp"],
  ["meleeSp", "melee sp"],
  ["head", "head, head sp, sp head"],
  ["body", "body, body sp, sp body"],
  ["penalty", "penalty, armor penalty, armour penalty"],
  ["quantity", "qty, quantity, count, amount"],
  ["form", "form, martial art, martial arts"],
  ["ablated", "ablated, ablation"],
  ["notes", "notes, note, special, description, desc, comments, remarks, details, features"],
] as const);

export type ColumnName = typeof COLUMNS extends Map<string, infer Name> ? Name : never;

/** What a table in a stat block lists, and what each of its columns holds. */
export interface Header {
  readonly lists: "figures" | Exclude<Section, "none" | "notes">;
  readonly labels: readonly string[];
  readonly columns: readonly (ColumnName | undefined)[];
}

const MOST_COLUMNS = 30;
const TOTALS: readonly ColumnName[] = ["total", "base", "attack", "value", "level"];

export function isFigureLabel(cell: string): boolean {
  const key = keyOf(withoutAsides(cell));
  return (
    figureNamed(key) !== undefined ||
    /^(?:(?:head|body|armou?r)?(?:sp|armou?r)|head|sp(?:head|body))$/.test(key)
  );
}

/** A sheet heads each group of skills with its own name, such as "Social Skills". */
function columnNamed(label: string): ColumnName | undefined {
  const bare = withoutAsides(label).replace(/\+ ?1?d10/i, "");
  return (
    COLUMNS.get(keyOf(label)) ?? COLUMNS.get(keyOf(bare)) ?? (/ skills$/i.test(bare) ? "skill" : undefined)
  );
}

/** @param section What the table stands under, which says what a column of names holds. */
export function headerOf(labels: readonly string[], section: Section): Header | undefined {
  if (labels.length < 2 || labels.length > MOST_COLUMNS) return undefined;
  if (labels.some((label) => /\d/.test(withoutAsides(label).replace(/\+ ?1?d10/i, "")))) return undefined;
  const columns = labels.map(columnNamed);
  const has = (...names: readonly ColumnName[]): boolean => names.some((name) => columns.includes(name));
  const figures = labels.filter((label) => isFigureLabel(label) || isSkill(label));
  const isNamed = has("name", "type", "item") || labels[0] === "";

  const lists = (): Header["lists"] | undefined => {
    if (has("damage") && (has("weapon", "attack", "rof") || isNamed)) return "weapons";
    if (
      figures.some((label) => !COLUMNS.has(keyOf(withoutAsides(label)))) &&
      figures.length >= Math.max(2, labels.length / 2)
    )
      return "figures";
    if ((has("weapon") || (isNamed && section === "weapons")) && has("rof", "skill", "magazine", ...TOTALS))
      return "weapons";
    if (isNamed && section === "weapons" && has("notes") && labels.length === 2) return "weapons";
    if (has("sp", "head", "body") && (has("armor", "location") || isNamed)) return "armor";
    if ((has("skill", "form") || (isNamed && section === "skills")) && has(...TOTALS)) return "skills";
    if (columns[0] === "item" || (has("name", "item") && section === "gear")) return "gear";
    return figures.length === labels.length ? "figures" : undefined;
  };
  const kind = lists();
  return kind && { lists: kind, labels, columns };
}
