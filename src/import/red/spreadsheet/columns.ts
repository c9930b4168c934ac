import type { HitLocation } from "../../../rules/red/model/items.ts";
import { keyOf, spellings } from "../../names.ts";
import { withoutAsides } from "../stock.ts";
import {
  figureNamed,
  isSkill,
  isVital,
  saysLevels,
  sectionNamed,
  type Figure,
  type Section,
} from "../vocabulary.ts";

export type WeaponPart = "weapon" | "damage" | "attack" | "rof" | "magazine" | "quality";

export type Meaning =
  | { readonly kind: "name" | "role" | "index" | "unknown" }
  | { readonly kind: "skill"; readonly skill: string; readonly isLevel: boolean }
  | { readonly kind: "figure"; readonly figure: Figure }
  | { readonly kind: "armor"; readonly location: HitLocation }
  | { readonly kind: "list"; readonly section: Section }
  /** Columns with the same `weapon` number describe the same weapon. */
  | { readonly kind: "weapon"; readonly part: WeaponPart; readonly weapon: number }
  /** "Skill" after a weapon holds its attack where the cell is a bare number, and otherwise a list of skills. */
  | { readonly kind: "weaponSkill"; readonly weapon: number };

export type Column = Meaning & { readonly header: string };

const NAME = /^(?:(?:npc|mook|character|enemy|actor|token)(?:name|s)?|names?|who|handle|enemies)$/;
const COUNT = /^(?:number|num|amount|numberappearing)$/;
const INDEX = /^(?:id|index|row|unnamed\d*)$/;
const AFTER_SKILL = /[ _(]{1,2}(?:skill )?(?:level|lvl|rank|total|base|skill)\)?$/i;
const ARMOR = /^(?:(?:sp|armou?r){0,2}(head|body|h|b)(?:sp|armou?r){0,2}|helmet)$/;
const BOTH = /^(?:armou?r)?(?:sp|stoppingpower|type|name)?(?:headbody|bodyhead|hb|bh)?(?:sp|armou?r)?$/;

const WEAPON_PARTS = spellings<WeaponPart>([
  ["weapon", "weapon, weapons, weapon name, weapon type, gun, primary, secondary, sidearm, ranged weapon"],
  ["weapon", "primary weapon, secondary weapon, main weapon, backup weapon, wpn"],
  ["damage", "damage, dmg, weapon damage, weapon dmg, damage dice"],
  [
    "attack",
    "attack, atk, to hit, attack bonus, attack total, attack base, skill base, weapon attack, weapon skill",
  ],
  ["attack", "hit, base, attack roll, atk bonus, atk mod, attack mod, attack modifier"],
  ["rof", "rof, rate of fire, weapon rof"],
  ["magazine", "mag, magazine, shots, clip, capacity"],
  ["quality", "quality, weapon quality"],
]);

/** There is no standard layout, so headers are matched loosely. */
export function columnsOf(headers: readonly string[]): Column[] {
  const keys = headers.map(keyOf);
  const seen = new Map<WeaponPart, number>();
  const columns = headers.map((header, i): Column => {
    // Before the names, a # numbers the rows.
    if (keys[i] === "#" && i > 0) return { kind: "figure", figure: "count", header };
    const armed = seen.get("weapon");
    if (armed && /^skill\d?$/.test(keys[i] ?? ""))
      return { kind: "weaponSkill", weapon: Number(/\d/.exec(header)?.[0] ?? armed), header };
    const meaning =
      partByReach(keys, i) ?? meaningOf(header, isBodySp(keys, i)) ?? meaningOf(withoutAsides(header), false);
    if (meaning?.kind !== "weapon") return { ...(meaning ?? { kind: "unknown" }), header };
    if (meaning.weapon < 0) return { ...meaning, header };
    // With no number of its own, a column belongs to the weapon named last, or else to the next.
    const count = (seen.get(meaning.part) ?? 0) + 1;
    const weapon = meaning.weapon || Math.max(count, seen.get("weapon") ?? 0);
    seen.set(meaning.part, weapon);
    return { ...meaning, weapon, header };
  });
  // Beside a skill's total, its level adds nothing.
  const totalled = columns.flatMap((column) =>
    column.kind === "skill" && !column.isLevel ? column.skill : [],
  );
  for (const [i, column] of columns.entries())
    if (column.kind === "skill" && column.isLevel && totalled.includes(column.skill))
      columns[i] = { kind: "index", header: column.header };
  const [first] = columns;
  const isNameless = first?.kind === "unknown" && !columns.some(({ kind }) => kind === "name");
  return isNameless ? columns.with(0, { kind: "name", header: first.header }) : columns;
}

/** A header names the NPC and says something of it, with no numbers of its own. */
export function isHeader(cells: readonly string[]): boolean {
  if (cells.some((cell) => /^[\d\s/+-]+$/.test(cell) || /\dd\d|: ?\d/i.test(cell))) return false;
  // A sentence may list skills too.
  if (/^[-*•] |: \S|^(?:\S+ ){4}/.test(cells[0] ?? "") && !NAME.test(keyOf(withoutAsides(cells[0] ?? ""))))
    return false;
  const columns = columnsOf(cells);
  const facts = columns.filter((column) =>
    column.kind === "figure" ? isVital(column.figure) : column.kind === "armor" || column.kind === "skill",
  );
  if (cells.some((cell) => NAME.test(keyOf(cell)))) return facts.length > 0 || columns.some(isWeaponName);
  // With no names, only a weapon or a count tells a sheet from the row of STATs in a stat block.
  const isCount = (column: Column): boolean => column.kind === "figure" && column.figure === "count";
  const hasHpAndSp =
    columns.some((column) => column.kind === "figure" && column.figure === "hp") &&
    columns.some((column) => column.kind === "list" && column.section === "armor");
  return (
    (facts.length >= 2 || (hasHpAndSp && columns.some(isWeaponName))) &&
    (columns[0]?.kind === "name" || columns.some(isWeaponName) || columns.some(isCount))
  );
}

function isWeaponName(column: Column): boolean {
  return column.kind === "weapon" && column.part === "weapon";
}

/** "Melee Weapon" beside "Melee Damage" or "Melee Attack" is one weapon. Its number is below 0, where no other's is. */
function partByReach(keys: readonly string[], i: number): Meaning | undefined {
  const [, reach] = /^(melee|ranged)/.exec(keys[i] ?? "") ?? [];
  if (!reach) return undefined;
  const parts = keys.map((key) =>
    key.startsWith(reach) ? WEAPON_PARTS.get(key.slice(reach.length)) : undefined,
  );
  const part = parts[i];
  const isGroup = parts.includes("weapon") && (parts.includes("damage") || parts.includes("attack"));
  return part && isGroup ? { kind: "weapon", part, weapon: reach === "melee" ? -1 : -2 } : undefined;
}

/** A bare "Body" is an SP when it stands beside a bare "Head", and otherwise the STAT. */
function isBodySp(keys: readonly string[], i: number): boolean {
  return keys[i - 1] === "head" || (keys[i + 1] === "head" && keys[i + 2] !== "body");
}

function meaningOf(header: string, bodyIsSp: boolean): Meaning | undefined {
  const key = keyOf(header);
  if (key === "") return undefined;
  if (NAME.test(key)) return { kind: "name" };
  if (INDEX.test(key)) return { kind: "index" };
  if (key === "role") return { kind: "role" };
  const part = WEAPON_PARTS.get(key.replace(/[\d#]/g, ""));
  if (part) return { kind: "weapon", part, weapon: Number(/\d/.exec(key)?.[0] ?? 0) };
  const figure = COUNT.test(key) ? "count" : figureNamed(key);
  if (figure && !(figure === "body" && bodyIsSp)) return { kind: "figure", figure };
  if (BOTH.test(key) && key !== "type") return { kind: "list", section: "armor" };
  if (ARMOR.test(key) && key.length > 1) return { kind: "armor", location: /b/.test(key) ? "body" : "head" };
  const skill = header.replace(AFTER_SKILL, "");
  if (isSkill(skill)) return { kind: "skill", skill, isLevel: saysLevels(header.replace("_", " ")) };
  const section = sectionNamed(key);
  return section && { kind: "list", section };
}
