import { parseFormula } from "../../../rules/core/dice.ts";
import { text, type Text } from "../../../rules/core/text.ts";
import type { Context } from "../imported.ts";
import type { Draft } from "../mook/draft.ts";
import type { Row, Source } from "../../source.ts";
import { qualityIn } from "../mook/weapons.ts";
import { keyOf } from "../../names.ts";
import { signedName, totalIn } from "../text/attack-cell.ts";
import { stateValue, valueAt, type Value } from "../text/figures.ts";
import { readList } from "../text/reader.ts";
import { counted } from "../text/titles.ts";
import { Tokens } from "../text/tokens.ts";
import { figureNamed, isSkill, NOT_A_SKILL, type Figure } from "../vocabulary.ts";
import type { Column, WeaponPart } from "./columns.ts";

interface Sheet extends Context {
  readonly columns: readonly Column[];
  /** One remark for each column that means nothing to us, by its header. */
  readonly unknown: Map<string, Text>;
}

type Cell = Source & { readonly value: string };
type WeaponCells = Partial<Record<WeaponPart, Cell>>;

const BLANK = /^(?:[–—-]*|n\/?a|none|null|nan)$/i;
const DATE = /^\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}\b|^\d{1,2}[ .-]{1,2}\p{L}{3}$|^\p{L}{3}-\d{1,2}$/u;
/** A date as a spreadsheet stores it, in days from 1900. */
const SERIAL_DATE = /^[34]\d{4}$/;
const MOST_TOTAL = 40;
const MOST_IN_A_CELL = 10;

/** A sheet may show a whole number as 25.0, 25,00 or 2.5E+01. */
const SPELLED_NUMBER = /^[+-]?\d{1,4}(?:[.,]0{1,2}|(?:[.,]\d{1,6})?e\+\d\d)$/i;

export function isNumber(cell: string): boolean {
  return /^[+-]?\d+$/.test(cell);
}

function isDate(cell: string): boolean {
  return DATE.test(cell) || SERIAL_DATE.test(cell);
}

export function readCells(draft: Draft, { line, cells }: Row, sheet: Sheet): void {
  const weapons = new Map<number, WeaponCells>();
  for (const [i, headed] of sheet.columns.entries()) {
    const value = (cells[i] ?? "").replace(SPELLED_NUMBER, (all) => String(Number(all.replace(",", "."))));
    if (BLANK.test(value)) continue;
    const column = headed.kind === "weaponSkill" ? skillColumn(headed, value, sheet) : headed;
    const cell = { line, value, text: column.header ? `${column.header}: ${value}` : value };
    if (column.kind !== "weapon") readCell(draft, cell, column, sheet);
    else if (weapons.get(column.weapon)?.[column.part]) draft.keep(cell, "twice");
    else weapons.set(column.weapon, { ...weapons.get(column.weapon), [column.part]: cell });
  }
  for (const parts of [...weapons.values()].map(named).flatMap(oneByOne).map(signed))
    readWeapon(draft, parts, sheet);
}

/** Beside a column of attacks, a weapon's skill is no attack. */
function skillColumn(
  { weapon, header }: Extract<Column, { kind: "weaponSkill" }>,
  value: string,
  { columns }: Sheet,
): Column {
  const hasAttack = columns.some(
    (column) => column.kind === "weapon" && column.part === "attack" && column.weapon === weapon,
  );
  if (isNumber(value) && !hasAttack) return { kind: "weapon", part: "attack", weapon, header };
  return { kind: "list", section: /\p{L}.*\d/u.test(value) ? "skills" : "notes", header };
}

/** With no column of weapons, the one headed Attack may name them: "Pistol +8". */
function named({ attack, ...parts }: WeaponCells): WeaponCells {
  const name = /^\p{L}{2}[\p{L} ]*/u.exec(attack?.value ?? "")?.[0].trim();
  const isWeapon = !parts.weapon && name !== undefined && !isSkill(name) && !figureNamed(keyOf(name));
  return isWeapon ? { ...parts, weapon: attack } : { ...parts, attack };
}

/** "Pistol +8" is a name and an attack. */
function signed(parts: WeaponCells): WeaponCells {
  const { weapon } = parts;
  const found = weapon && !parts.attack && signedName(weapon.value);
  if (!found) return parts;
  return { ...parts, weapon: { ...weapon, value: found.name }, attack: { ...weapon, value: found.attack } };
}

/** "SMG / Knife" beside "2d6 / 1d6" is two weapons. */
function oneByOne(parts: WeaponCells): WeaponCells[] {
  const split = (cell?: Cell): Cell[] =>
    cell?.value.split(/[/,;\n]/, MOST_IN_A_CELL).map((value) => ({ ...cell, value: value.trim() })) ?? [];
  const [names, damages, attacks] = [split(parts.weapon), split(parts.damage), split(parts.attack)];
  if (
    names.length < 2 ||
    names.length !== (parts.damage ? damages : attacks).length ||
    names.length === MOST_IN_A_CELL
  )
    return [parts];
  return names.map((weapon, i) => ({
    ...(i === 0 && parts),
    weapon,
    damage: damages[i],
    attack: attacks.length === names.length ? attacks[i] : parts.attack,
  }));
}

function readCell(draft: Draft, cell: Cell, column: Column, { stock, unknown }: Sheet): void {
  const { line, value } = cell;
  const isArmor = column.kind === "armor" || (column.kind === "list" && column.section === "armor");
  if (isArmor && isDate(value)) return draft.doubt("sp", cell, "date");
  switch (column.kind) {
    case "name": {
      const { name, count } = counted(value);
      if (draft.name !== "") draft.notes.push(cell.text);
      else draft.name = /[x×]/i.test(value.replace(name, "")) ? name : value;
      if (count !== undefined && draft.name === name) draft.state("count", count, cell);
      return;
    }
    case "figure":
      return stateValue(draft, column.figure, numberIn(draft, cell, column.figure), cell);
    case "skill": {
      // "Melee Weapon" heads a column of totals in one sheet, and of blades in another.
      if (keyOf(column.header).startsWith("melee") && /^\p{L}/u.test(value))
        return readList({ line, text: value }, { draft, section: "weapons", stock });
      // Of a level and its total, or a total in armor and out of it, the greater counts.
      const { number, bracketed, outOf } = numberIn(draft, cell);
      const other = bracketed ?? outOf;
      if (number !== undefined)
        draft.addTotal(
          column.skill,
          Math.max(number, other ?? number),
          cell,
          column.isLevel && other === undefined,
        );
      return;
    }
    case "armor":
      return readList({ line, text: `${column.location} SP: ${value}` }, { draft, section: "armor", stock });
    case "role":
      return readList({ line, text: `Role: ${value}` }, { draft, section: "none", stock });
    case "list":
      if (column.section === "notes") draft.addProse({ line, text: value });
      else if (isArmor && /b(?:ody)?\W*h/i.test(column.header))
        readList({ line, text: `SP (Body/Head): ${value}` }, { draft, section: "armor", stock });
      else readList({ line, text: value }, { draft, section: column.section, stock });
      return;
    case "unknown": {
      const { header } = column;
      const isTotal =
        isNumber(value) &&
        Number(value) >= 0 &&
        Number(value) <= MOST_TOTAL &&
        !NOT_A_SKILL.test(keyOf(header));
      if (isTotal) draft.addTotal(header, Number(value), cell);
      else draft.notes.push(cell.text);
      const key = `import.remark.${isTotal ? "skillColumn" : "column"}`;
      unknown.set(`${key} ${header}`, text(key, { header }));
    }
  }
}

/** A cell's number. Anything else is listed and kept, never read in part. */
function numberIn(draft: Draft, cell: Cell, figure?: Figure): Value {
  const tokens = new Tokens([{ line: cell.line, text: cell.value.replace(/^1?d10 ?\+/i, "") }]);
  const found = valueAt(tokens, 0);
  if (found && tokens.is(found.end, "end")) return found.value;
  draft.doubt(figure, cell, isDate(cell.value) ? "date" : "notNumber");
  return {};
}

function attackIn(draft: Draft, cell: Cell): number | undefined {
  const total = isDate(cell.value) || /\dd6/i.test(cell.value) ? "" : totalIn(cell.value);
  return total === "" ? numberIn(draft, cell).number : Number(total);
}

function readWeapon(draft: Draft, parts: WeaponCells, { stock, say }: Sheet): void {
  const { weapon, damage, quality } = parts;
  const [rof, magazine] = [parts.rof, parts.magazine].map((cell) => cell && numberIn(draft, cell).number);
  const attack = parts.attack && attackIn(draft, parts.attack);
  if (weapon && stock.ammoNamed(weapon.value)) return draft.addGear(weapon.value, undefined, weapon);
  const formula = damage?.value.toLowerCase().replace(/\s/g, "");
  const isFormula = formula !== undefined && (parseFormula(formula)?.pools.length ?? 0) > 0;
  if (damage && !isFormula) draft.keep(damage, "notDice");
  const source = weapon ?? (isFormula ? damage : undefined);
  // With no weapon beside it, or a whole list of them, an attack total is for them all.
  const isList = weapon !== undefined && !isFormula && /[,;\n]|\dd\d/i.test(weapon.value);
  if (isList) readList({ line: weapon.line, text: weapon.value }, { draft, section: "weapons", stock });
  if (isList || !source) {
    if (parts.attack && attack !== undefined) draft.state("attack", attack, parts.attack);
    return;
  }
  const stated = {
    name: weapon?.value ?? say(text("import.name.weapon")),
    damage: isFormula ? formula : undefined,
    quality: qualityIn(quality?.value ?? ""),
  };
  draft.addWeapon({ ...stated, attack, rof, magazine }, source);
}
