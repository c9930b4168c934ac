import { keyOf } from "../../names.ts";
import { withoutAsides } from "../stock.ts";
import { figureNamed, isSkill } from "../vocabulary.ts";
import { numberIn, signedName, totalIn } from "./attack-cell.ts";
import { rephrased } from "./phrasing.ts";
import { quoted } from "./scan.ts";
import { spelledOut } from "./shorthand.ts";
import { isFigureLabel, type ColumnName, type Header } from "./table-header.ts";
import { weaponNotes } from "./weapon-notes.ts";

/** A row as the lines of a stat block that say the same, and what they leave for the notes. */
export interface Restated {
  readonly facts: readonly string[];
  readonly notes: readonly string[];
  /** Those of the notes that may change a roll. */
  readonly unused?: readonly string[];
}

const BLANK = /^(?:[\s–—-]*|n\/?a|none)$/i;
const DAMAGE = /\b\d{1,3}d(?!10\b)\d{1,3}(?: ?[+−-] ?\d{1,3}(?![\dd]))?(?:[x×*]\d)?/i;
const DICE = /\d{0,3}d\d{1,3}/gi;
const ATTACKS: readonly ColumnName[] = ["total", "base", "attack", "skill", "value"];
const AUTOFIRE = /autofire\W{0,3}(?:(?:smg|ar|rifle|assault rifle|max) )?[x×]?(\d)(?!\d)/i;
const LOADED_AND_FULL = /^(\d{1,3}) ?\/ ?(\d{1,3})$/;
/** The STAT that a skill uses, or that it costs double. */
const SKILL_MARK = / \((?:[A-Z]{3,4}|[x×] ?2)\)/g;
const FIGURE =
  /^(?:under |below |[<≤] ?)?([+−-]?\d{1,5}(?: ?\/ ?\d{1,4}| ?\(\d{1,3}\))?)(?![\d.,–-]?\d|d\d)/i;

/** A row's cells by their columns. What is not asked for, or not used whole, is left for the notes. */
class Cells {
  readonly #used = new Set<number>();

  constructor(
    readonly header: Header,
    readonly all: readonly string[],
  ) {}

  /** The first filled cell in any of these columns. */
  text(...names: readonly ColumnName[]): string {
    const columns = names.flatMap((name) =>
      this.all.flatMap((cell, i) => (this.header.columns[i] === name && !BLANK.test(cell) ? i : [])),
    );
    const [first] = columns.filter((i) => !this.#used.has(i));
    if (first === undefined) return "";
    this.#used.add(first);
    return this.all[first] ?? "";
  }

  name(...names: readonly ColumnName[]): string {
    const name = this.text(...names);
    if (name || this.#used.has(0)) return name;
    this.#used.add(0);
    return this.all[0] ?? "";
  }

  /** Like `text`, but the cell is still left for the notes. */
  peek(name: ColumnName): string {
    return this.all[this.header.columns.indexOf(name)] ?? "";
  }

  number(...names: readonly ColumnName[]): string {
    return this.read(names, numberIn);
  }

  /** What the first cell that can be read, in any of these columns, gives. */
  read(names: readonly ColumnName[], reader: (cell: string) => string): string {
    const cells = names.flatMap((name) => this.all.filter((_, i) => this.header.columns[i] === name));
    const found = cells.map(reader).findIndex((number) => number !== "");
    if (found >= 0)
      this.#used.add(this.all.findIndex((cell, i) => cell === cells[found] && !this.#used.has(i)));
    return reader(cells[found] ?? "");
  }

  notes(name: string, ...more: readonly string[]): string[] {
    const rest = this.all.flatMap((cell, i) =>
      this.#used.has(i) || BLANK.test(cell) || this.header.columns[i] === "meleeSp"
        ? []
        : `${this.header.labels[i] ?? ""}: ${cell}`,
    );
    const all = [...more.filter(Boolean), ...rest];
    return all.length > 0 ? [`${name} — ${all.join("; ")}`] : [];
  }
}

function labelled(label: string, value: string): string {
  return value && `${label} ${value}`;
}

function joined(...parts: readonly string[]): string {
  return parts.filter(Boolean).join(" ");
}

/** A cell that may hold a weapon's attack, though no total can be read from it. */
function unclearAttack(cells: Cells): string {
  const unknown = cells.all.find((cell, i) => !cells.header.columns[i] && /^\+(?:[5-9]|\d\d)$/.test(cell));
  return cells.read(ATTACKS, (cell) => (/\d/.test(cell.replace(DICE, "")) ? cell : "")) || (unknown ?? "");
}

export function restate(header: Header, cells: readonly string[]): Restated {
  // A long list is often set in two or three columns, under the same headers again.
  const width = header.labels.indexOf(header.labels[0] ?? "", 1);
  if (header.lists === "figures" || width < 2) return ROWS[header.lists](new Cells(header, cells));
  const groups = header.labels.flatMap((_, i) =>
    i % width === 0 && cells[i] ? [cells.slice(i, i + width)] : [],
  );
  const rows = groups.map((group) => ROWS[header.lists](new Cells(header, group)));
  return {
    facts: rows.flatMap(({ facts }) => facts),
    notes: rows.flatMap(({ notes }) => notes),
    unused: rows.flatMap(({ unused = [] }) => unused),
  };
}

const ROWS: Readonly<Record<Header["lists"], (cells: Cells) => Restated>> = {
  figures({ header, all }) {
    const [facts, notes]: [string[], string[]] = [[], []];
    for (const [i, cell] of all.entries()) {
      const whole = rephrased(header.labels[i] ?? "");
      const label = /head|body/i.test(whole) ? whole : withoutAsides(whole);
      const figure = figureNamed(keyOf(label));
      if (BLANK.test(cell) || (i === 0 && !/\d/.test(cell) && !isFigureLabel(label))) continue;
      const value = figure === "initiative" ? spelledOut(`init ${cell}`).slice(5) : cell;
      const [read = "", number] = FIGURE.exec(value) ?? [];
      const isKnown = isFigureLabel(label) || isSkill(label);
      const isWorded = figure === "initiative" || figure === "serious";
      if (number && figure) facts.push(`${label} ${number}`);
      else if (keyOf(label) === "role" || (isKnown && !isWorded))
        facts.push(`${label}${figure || number ? "" : ":"} ${cell}`);
      if (figure ? read !== value && (number ?? isWorded) : !isKnown) notes.push(`${whole}: ${cell}`);
    }
    return { facts: facts.length > 0 ? [facts.join(", ")] : [], notes };
  },

  weapons(cells) {
    const { columns, labels } = cells.header;
    const named = columns[0] === "attack" ? cells.name("attack") : cells.name("weapon", "name", "item");
    const signed = signedName(named);
    const name = signed?.name ?? named;
    const stated = cells.text("damage");
    const damage =
      DAMAGE.exec(stated) ??
      /\b\d{1,3}d10\S{0,4}/.exec(stated) ??
      DAMAGE.exec(cells.all.slice(1).join(" | "));
    const noted = weaponNotes(cells.peek("notes"));
    const attack = cells.read(ATTACKS, totalIn) || (signed?.attack ?? noted.attack);
    const unclear = attack ? "" : unclearAttack(cells);
    const skill = cells.all
      .filter((_, i) => ["skill", "base", "total", "attack"].includes(columns[i] ?? ""))
      .map((cell) =>
        withoutAsides(cell)
          .replace(/1?d10|[^\p{L} ]/gu, "")
          .trim(),
      )
      .find((cell) => isSkill(cell) && keyOf(cell) !== "autofire");
    const magazine = cells.read(["magazine"], (cell) => LOADED_AND_FULL.exec(cell)?.[0] ?? numberIn(cell));
    const details = joined(
      damage?.[0].replaceAll(" ", "") ?? "",
      labelled("attack", attack),
      labelled("attack", quoted(unclear)),
      labelled("ROF", cells.number("rof") || noted.rof),
      labelled("mag", magazine || noted.magazine),
      labelled("autofire", cells.number("autofire") || (AUTOFIRE.exec(cells.all.join(" | "))?.[1] ?? "")),
      labelled("type", quoted(joined(cells.text("type") || noted.type, noted.load))),
      labelled("skill", quoted(skill ?? noted.skill)),
      /poor|excellent/i.exec(cells.text("quality"))?.[0].replace(/.+/, "($&)") ?? "",
    );
    const reach = /^(?:melee|ranged)/i.exec(labels[0] ?? "")?.[0];
    const [, bare = name, quantity = ""] = /^(.+) \(?([x×] ?\d{1,3})\)?$/.exec(name) ?? [];
    const facts = [`${reach ? `${reach} weapons` : "Weapons"}: ${quoted(bare)} ${quantity} ${details}`];
    const level = skill && !attack ? cells.number("level") : "";
    if (level) facts.push(`Skills: ${skill} level ${level}`);
    facts.push(...noted.spare.map((ammo) => `Gear: ${ammo}`));
    // A printed block sets the armor beside the weapons.
    const worn = cells.read(["armor", "sp"], (cell) => (/^(?:head|body)\b/i.test(cell) ? cell : ""));
    if (worn) facts.push(joined("Armor:", worn, labelled("SP", cells.number("sp"))));
    return {
      facts,
      notes: cells.notes(name, stated === damage?.[0] ? "" : stated),
      unused: noted.unclear.map((clause) => `${name}: ${clause}`),
    };
  },

  skills(cells) {
    const form = cells.text("form");
    const name = form ? `Martial Arts (${form})` : cells.name("skill", "name");
    const total = cells.number("total", "base", "attack", "value");
    const [level, stat] = [cells.number("level"), cells.number("stat")];
    const number = total || (level && stat ? String(Number(level) + Number(stat)) : labelled("level", level));
    cells.text("stat");
    // Such a row heads a group of skills, or adds up their cost.
    if (/^total$/i.test(name) || !cells.all.some((cell) => /\d/.test(cell)))
      return { facts: [], notes: cells.notes(name) };
    return {
      facts: [`Skills: ${quoted(name.replace(SKILL_MARK, ""))} ${number}`],
      notes: cells.notes(name),
    };
  },

  armor(cells) {
    const { columns, labels } = cells.header;
    const first =
      cells.text("location") || (/^(?:head|body|torso)$/i.test(cells.all[0] ?? "") ? cells.name() : "");
    const name = cells.text("armor", "name", "type", "item");
    const covered = [/\bhead\b/i, /\b(?:body|torso)\b/i].map((word) => word.test(first || name));
    const location = covered[0] === covered[1] ? "" : covered[0] ? "Head:" : "Body:";
    const order = /body.*head/i.test(labels[columns.indexOf("sp")] ?? "") ? "SP (Body/Head)" : "SP";
    const numbers =
      joined(labelled("Head SP", cells.number("head")), labelled("Body SP", cells.number("body"))) ||
      labelled(order, cells.text("sp").replace(/ ?SP ?/i, ""));
    const names = withoutAsides(name).split("/").map(quoted).join(" / ");
    const remarked = rephrased(cells.peek("notes"));
    const now = /\(now \d+\)/.exec(remarked)?.[0] ?? "";
    // Some sheets give the SP before what is ablated, and some after it.
    const lost = /[1-9]/.test(cells.peek("ablated")) ? `Ablated ${cells.peek("ablated")}` : "";
    const wear = lost || (!now && /\d/.test(remarked) && /ablat|\bSP\b/i.test(remarked) ? remarked : "");
    const facts = [
      (names || numbers) && joined("Armor:", location, names, rephrased(numbers), now),
      labelled("Penalty", cells.number("penalty")),
    ];
    return {
      facts: facts.filter(Boolean),
      notes: cells.notes(name || first),
      unused: wear ? [`${name || first}: ${wear}`] : [],
    };
  },

  gear(cells) {
    const name = cells.name("item", "name");
    const quantity = cells.number("quantity").replace(/.+/, "x$&");
    return { facts: [joined("Gear:", quantity ? quoted(name) : name, quantity)], notes: cells.notes(name) };
  },
};
