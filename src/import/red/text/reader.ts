import type { Draft } from "../mook/draft.ts";
import type { Source } from "../../source.ts";
import { isAmmunition, type Stock } from "../stock.ts";
import {
  figureNamed,
  isSkill,
  isVital,
  LEAST_TOTAL,
  roleNamed,
  saysLevels,
  sectionNamed,
  skillNamed,
  type Reach,
  type Section,
} from "../vocabulary.ts";
import { armorEnd, startsArmor, stateArmor, type ArmorState } from "./armor.ts";
import { entryAt, interrupts, isKnown, nameEnd, stateEntry, type Place } from "./entries.ts";
import { figuresAt, stateFigures, valueAt } from "./figures.ts";
import { soundsLikeProse } from "./prose.ts";
import { QUOTED } from "./scan.ts";
import { BREAKS, SEPARATORS, Tokens } from "./tokens.ts";

const MOST_ARMOR_WORDS = 3;
const REACHES: readonly Reach[] = ["melee", "ranged"];
const DISTANCE = /^(?:m|meters|metres|yds|yards)$/;
const LONGEST_LIST = 4000;

/** Reads a spreadsheet's cell as if it stood under that heading in a stat block. */
export function readList({ text, line }: Source, { draft, section, stock }: Place): void {
  if (text.length > LONGEST_LIST) return draft.keep({ text, line }, "tooLong");
  const lines = text.split("\n").filter((each) => each.trim() !== "");
  new BlockReader(draft, stock, section).read(new Tokens(lines.map((each) => ({ text: each, line }))));
}

/**
 * Reads one NPC, and at each place tries in turn armor, labelled figures, a heading and an entry.
 * Line breaks count for little, since a PDF may give none, or one in the middle of a skill.
 */
export class BlockReader implements Place {
  readonly #armor: ArmorState = { afterHead: false, bodyFirst: false };
  #isAfterHeading = false;
  statements = 0;
  reach: Reach | undefined;
  areLevels = false;

  constructor(
    readonly draft: Draft,
    readonly stock: Stock,
    public section: Section = "none",
  ) {}

  read(tokens: Tokens): void {
    for (let at = this.next(tokens, 0); !tokens.is(at, "end");)
      at = this.next(tokens, this.statement(tokens, at));
  }

  /** Passes over punctuation. A blank line ends a list, unless it only parts the list from its heading. */
  next(tokens: Tokens, from: number): number {
    let at = from;
    for (; tokens.is(at, ...SEPARATORS, "dash", "colon", "slash") || tokens.at(at).text === "."; at++)
      if (tokens.is(at, "gap") && !this.#isAfterHeading) [this.section, this.reach] = ["none", undefined];
    return at;
  }

  /** Reads the one thing that starts here, and gives the index after it. */
  statement(tokens: Tokens, at: number): number {
    this.statements++;
    const bodyIsSp = this.#armor.afterHead || (this.section === "armor" && this.draft.figures.has("body"));
    [this.#armor.afterHead, this.#isAfterHeading] = [false, false];
    if (startsArmor(tokens, at, bodyIsSp)) return this.#wear(tokens, at);
    return (
      this.#role(tokens, at) ??
      this.#figures(tokens, at) ??
      this.#heading(tokens, at) ??
      this.#entry(tokens, at)
    );
  }

  #wear(tokens: Tokens, at: number): number {
    const end = armorEnd(tokens, at);
    stateArmor(this.draft, tokens, [at, end], this.#armor);
    return end;
  }

  /** `Role: Solo`, or `Role: Solo 4`. */
  #role(tokens: Tokens, at: number): number | undefined {
    const role =
      tokens.at(at).key === "role" && tokens.phrase(tokens.skip(at + 1, ["colon", "bar"]), roleNamed);
    if (!role && tokens.at(at).key === "role" && tokens.is(at + 1, "colon")) {
      // A job in the gang, such as "Role: Lookout".
      const end = tokens.skip(at + 2, ["word"]);
      this.draft.notes.push(tokens.source(at, end).text);
      return end;
    }
    if (!role) return undefined;
    this.draft.role = role.value;
    if (!tokens.is(role.end, "number")) return role.end;
    this.draft.state("rank", tokens.number(role.end), tokens.source(at, role.end + 1));
    const others = tokens.is(role.end + 1, "aside") && tokens.inside(role.end + 1).phrase(0, roleNamed);
    if (!others || others.value === role.value) return role.end + 1;
    this.draft.keep(tokens.source(role.end + 1, role.end + 2), "secondRole");
    return role.end + 2;
  }

  #figures(tokens: Tokens, at: number): number | undefined {
    const found = figuresAt(tokens, at);
    if (!found) return undefined;
    // Beside the STAT, "Move: 12 m" is how far that goes.
    const isDistance = found.value.labels.join() === "move" && DISTANCE.test(tokens.at(found.end).key);
    if (isDistance && this.draft.figures.has("move")) {
      this.draft.notes.push(tokens.source(at, found.end + 1).text);
      return found.end + 1;
    }
    stateFigures(this.draft, found.value, tokens.source(at, found.end));
    if (found.value.labels.some(isVital)) this.section = "none";
    return found.end;
  }

  /** Many a heading is something else too: "Tactics 8", "Ammo x20", "Armor Piercing Grenade". */
  #heading(tokens: Tokens, at: number): number | undefined {
    const heading = tokens.phrase(at, sectionNamed);
    if (!heading) return undefined;
    const { value: section } = heading;
    const isQualified =
      section === "skills" && tokens.is(heading.end, "aside") && saysLevels(tokens.at(heading.end).text);
    const end = heading.end + Number(isQualified);
    const next = tokens.skip(end, ["colon"]);
    const skill = tokens.phrase(at, skillNamed);
    const after = skill && tokens.skip(skill.end, ["colon"]);
    if (after && (tokens.is(after, "number") || (valueAt(tokens, after)?.value.number ?? 0) >= LEAST_TOTAL))
      return undefined;
    if (tokens.is(next, "dice", "times") || (tokens.is(end, "number") && section !== "armor"))
      return undefined;
    const standsOut = next > end || tokens.is(next, ...SEPARATORS, "end");
    if (!standsOut && (section === "notes" || tokens.at(next).key === "piercing")) return undefined;
    const reach = REACHES.find((each) => each === tokens.at(at).key);
    // The rows of a table each say "Weapons", under a heading that may say more.
    this.reach =
      reach ?? (tokens.at(next).key === QUOTED && this.section !== "weapons" ? this.reach : undefined);
    this.areLevels = saysLevels(tokens.source(at, end).text);
    [this.section, this.#isAfterHeading] = [section, true];
    return next;
  }

  #entry(tokens: Tokens, at: number): number {
    if (this.section === "notes") return this.#note(tokens, at);
    if (tokens.is(at, "aside") && this.section !== "armor") {
      this.read(tokens.inside(at));
      return at + 1;
    }
    const { value: entry, end } = entryAt(tokens, at, this);
    if (entry.damage === undefined && this.#isArmor(entry.name, tokens, at)) return this.#wear(tokens, at);
    // A number in the middle of a sentence is no skill.
    const goesOn = tokens.is(end, "word") && /^\p{Ll}/u.test(tokens.at(end).text) && !interrupts(tokens, end);
    const isProse =
      goesOn && this.section === "none" && entry.damage === undefined && !isKnown(entry.name, this.stock);
    return !isProse && stateEntry(entry, tokens.source(at, end), this) ? end : this.#unread(tokens, at, end);
  }

  /** Prose is listed whole, as far as a comma or colon that leads to a number or a known name. */
  #unread(tokens: Tokens, from: number, end: number): number {
    const resumes = (mark: number): boolean => {
      const after = nameEnd(tokens, mark + 1);
      const isListed = this.section !== "none" && tokens.is(mark, "comma");
      return (
        isListed ||
        !tokens.is(after, ...SEPARATORS, "end") ||
        isKnown(tokens.source(mark + 1, after).text, this.stock)
      );
    };
    let to = end;
    while (
      !tokens.is(to, ...BREAKS, "bar", "end") &&
      !(tokens.is(to, "comma", "colon") ? resumes(to) : interrupts(tokens, to))
    )
      to++;
    const source = tokens.source(from, to);
    const figure = tokens.phrase(from, figureNamed)?.value;
    const isProse = !/\d/.test(source.text) && this.section === "none" && soundsLikeProse(source.text);
    if (isProse) this.draft.addProse(source);
    else this.draft.doubt(figure, source, "unread");
    return to;
  }

  #isArmor(name: string, tokens: Tokens, at: number): boolean {
    const { stock, section, draft } = this;
    const next = tokens.skip(nameEnd(tokens, at), ["colon", "dash"]);
    const hasSp = tokens.is(next, "number")
      ? startsArmor(tokens, next, false)
      : /^sp$|^[([].*\bsp(?![a-z])/i.test(tokens.at(next).text);
    const [item] = stock.named(name);
    if (item)
      return (
        item.type === "armor" &&
        (hasSp || !item.system.implanted || section === "armor" || tokens.is(next, "number"))
      );
    if (isSkill(name) || isAmmunition(name)) return false;
    if (hasSp || (name.split(" ").length <= MOST_ARMOR_WORDS && stock.armorIn(name, "body"))) return true;
    if (section !== "armor") return false;
    // Under an Armor heading, unknown words are its name only while it has none.
    const { head, body } = draft.armor;
    return (
      !draft.hasArmor ||
      ["", head.name, body.name].includes(name) ||
      startsArmor(tokens, next, false) ||
      /helmet|vest/i.test(name)
    );
  }

  #note(tokens: Tokens, at: number): number {
    let end = at;
    while (!tokens.is(end, ...BREAKS, "end")) end++;
    this.draft.notes.push(tokens.source(at, end).text);
    return end;
  }
}
