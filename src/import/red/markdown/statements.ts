import type { Block } from "../../markdown/block.ts";
import { keyOf } from "../../names.ts";
import type { Row, Source } from "../../source.ts";
import { partNamed, type Part } from "../parts.ts";
import type { Stock } from "../stock.ts";
import { isOneWeapon, plainLines } from "../text/layouts.ts";
import { isForeign, soundsLikeProse, startsWithFact, vitalsIn } from "../text/prose.ts";
import { isFigureLabel } from "../text/table-header.ts";
import type { Restated } from "../text/table-rows.ts";
import { TableReader } from "../text/table.ts";
import { isSkill, type Figure } from "../vocabulary.ts";
import { factsIn, losesNumbers, WEAPON_DETAIL, type Fact } from "./clauses.ts";

/** All that some blocks say, sorted by how far it is trusted. */
export interface Statements {
  name?: string;
  readonly tabled: (Fact & Source)[];
  readonly written: (Fact & Source)[];
  readonly prose: Source[];
  /** The first line of each block that is no NPC's, such as Black ICE's. */
  readonly foreign: Source[];
  /** The lines of the prose that seem meant as figures or weapons. */
  readonly unused: Source[];
}

export const UNSORTED: Part = { section: "none" };

const LONGEST_LIST = 2000;
/** What a heading may have in brackets and still state nothing, as in "Weapons (2)". */
const QUALIFIER = /\((?![^()]{0,80}(?:\dd6|SP\W?\d|\d ?SP))[^()]{0,80}\)/gi;
const NAME = /^(?:name|handle|npc): (.+)/i;
const GENERIC_HEADER = /^(?:stats?|attributes?|field|property|key|value|score|rating|details?|base|info|)$/;

export function vitalsOf({ tabled, written }: Statements): Set<Figure> {
  return new Set([...tabled, ...written].flatMap(({ text }) => vitalsIn(text)));
}

export function statementsOf(blocks: readonly Block[], under: Part, stock: Stock): Statements {
  const sorter = new Sorter(under, stock);
  for (const block of unwrapped(blocks)) sorter.add(block);
  return sorter.said;
}

/** Joins a list that is wrapped in the middle of an entry, or after a comma. */
function unwrapped(blocks: readonly Block[]): Block[] {
  const joined: Block[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    const mayRunOn =
      block.kind === "line" && block.runsOn && last?.kind === "line" && !/^[^,]*:/.test(block.text);
    if (
      mayRunOn &&
      last.text.length < LONGEST_LIST &&
      /\d\)?,(?: [\p{L} ]{1,30}-?)?$/u.test(last.text) &&
      !startsList(block.text)
    )
      joined[joined.length - 1] = {
        ...last,
        text: `${last.text} ${block.text}`.replace(/(?<=\p{L})- (?=\p{Ll})/u, ""),
      };
    else joined.push(block);
  }
  return joined;
}

function startsList(text: string): boolean {
  return (
    partNamed(text.split(/ (?=\S*\d)/)[0] ?? "") !== undefined || isFigureLabel(text.split(/\d/)[0] ?? "")
  );
}

/** Follows the lists of one chapter, where a label on a line of its own does as a heading. */
class Sorter {
  readonly said: Statements = { tabled: [], written: [], prose: [], foreign: [], unused: [] };
  #part: Part;
  /** The fact that the line before ended with. */
  #last: Fact | undefined;
  #isForeign = false;

  constructor(
    private readonly under: Part,
    private readonly stock: Stock,
  ) {
    this.#part = under;
  }

  add(block: Block): void {
    if (block.kind === "rule") [this.#part, this.#last] = [this.under, undefined];
    else if (block.kind === "table") this.#table(block.rows);
    else if (block.kind === "code") this.#code(block);
    else this.#line(block, block.kind === "line" && block.runsOn === true);
  }

  #line({ text, line }: Source, runsOn = false): void {
    const { said, stock } = this;
    const last = this.#last;
    const heading = /:\s*\S|\d/.test(text.replace(QUALIFIER, "")) ? undefined : partNamed(text);
    const name = NAME.exec(text)?.[1];
    this.#last = undefined;
    if (this.under.section === "notes") return void said.prose.push({ text, line });
    const startsForeign = isForeign(text, stock);
    this.#isForeign = startsForeign || (this.#isForeign && runsOn && vitalsIn(text).length === 0);
    if (startsForeign) said.foreign.push({ text, line });
    if (this.#isForeign) return void said.prose.push({ text, line });
    if (name !== undefined && this.#part.section === "none" && !said.name) {
      const [first = "", ...rest] = name.split(/ [·|] /);
      said.name = first;
      return rest.length > 0 ? this.#line({ text: rest.join(" · "), line }) : undefined;
    }
    if (heading) {
      this.#part = heading;
      if (heading.section === "notes") said.prose.push({ text, line });
      const order = /\((?:head\/body|body\/head)\)/i.exec(text)?.[0];
      if (order) said.tabled.push({ ...heading, text: `SP ${order}`, line });
      return;
    }
    // Text from a PDF wraps anywhere, and is read together with the line before.
    const isWrapped =
      runsOn &&
      last &&
      !/^[^,]*:/.test(text) &&
      !soundsLikeProse(text) &&
      /^[\d(▶]|^\p{Ll}.*\d|, /u.test(text);
    if (isWrapped && !WEAPON_DETAIL.test(text)) return this.#extend(`\n${text}`);

    // A labelled figure ends the notes that a mere label began.
    if (this.#part.section === "notes" && /^[^:]{1,30}:/.test(text) && startsWithFact(text, stock))
      this.#part = this.under;
    // "Damage: 3d6" under "Weapon: SMG" is that weapon's, but not after a list of several.
    const isMore = last?.section === "weapons" && WEAPON_DETAIL.test(text) && !/\dd6.*\dd6/.test(last.text);
    const { facts, hasProse } = factsIn(text, isMore ? last : this.#part, stock);
    if (hasProse) said.prose.push({ text, line });
    const isNote = [this.#part, partNamed(text)].some((part) => part?.section === "notes");
    if (hasProse && !isNote && losesNumbers(text, facts)) said.unused.push({ text, line });
    for (const fact of facts) {
      const isDetail =
        fact.section === "weapons" &&
        said.written.at(-1)?.section === "weapons" &&
        WEAPON_DETAIL.test(fact.text);
      if (isDetail) this.#extend(`, ${fact.text.replace(/^quality: (\w+)/i, "($1)")}`);
      else said.written.push({ ...fact, line });
      this.#last = fact;
    }
  }

  #extend(words: string): void {
    const last = this.said.written.pop();
    if (last) this.said.written.push({ ...last, text: last.text + words });
    this.#last = last;
  }

  #table(rows: readonly Row[]): void {
    const { said } = this;
    if (
      this.#part.section === "notes" &&
      this.under.section !== "notes" &&
      rows[0]?.cells.some(isFigureLabel)
    )
      this.#part = this.under;
    const table = new TableReader(this.#part.section);
    const before = this.#part;
    for (const [i, { line, cells }] of rows.entries()) {
      const row: Restated | undefined =
        before.section === "notes"
          ? { facts: [], notes: [cells.join(" · ")] }
          : table.read(cells, rows[i + 1]?.cells ?? []);
      for (const text of row?.facts ?? [])
        said.tabled.push({ ...UNSORTED, reach: this.#part.reach, text, line });
      for (const text of row?.notes ?? []) said.prose.push({ text, line });
      for (const text of row?.unused ?? []) said.unused.push({ text, line });
      if (row || cells.every((cell) => GENERIC_HEADER.test(keyOf(cell)))) continue;
      for (const text of paired(cells)) this.#line({ text, line });
    }
    this.#part = before;
  }

  /** A fenced block holds a stat block as plain text. */
  #code(code: Source): void {
    if (this.#part.section === "notes") return void this.said.prose.push(code);
    const lines: Block[] = [];
    for (const each of plainLines(code, this.stock)) {
      if (each.kind) this.said.prose.push(each);
      else if (each.text.includes("⟦")) this.said.tabled.push({ ...UNSORTED, ...each });
      else if (each.text.trim() !== "")
        lines.push({ kind: "line", line: each.line, text: each.text.trim(), runsOn: true });
    }
    for (const block of unwrapped(lines)) this.add(block);
  }
}

/** A row with no header, as a line for each label and the value beside it. */
function paired(row: readonly string[]): string[] {
  const cells = row.filter((cell) => !/^(?:n\/a|)$/i.test(cell));
  if (cells.length > 2 && isOneWeapon(cells)) return [cells.join(" ")];
  const lines = [];
  for (let i = 0; i < cells.length; i++) {
    const [cell = "", next] = [cells[i], cells[i + 1]];
    const isLabel =
      isFigureLabel(cell) || isSkill(cell) || /^(?:role|name)\W*$/i.test(cell) || partNamed(cell);
    const hasValue =
      next !== undefined &&
      !/\d/.test(cell) &&
      (cells.length === 2 || /^\W?\d/.test(next) || (isLabel && !isFigureLabel(next)));
    lines.push(hasValue ? `${cell.replace(/:$/, "")}: ${cells[++i]}` : cell);
  }
  return lines;
}
