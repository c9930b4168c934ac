import type { Text } from "../../../rules/core/text.ts";
import type { HitLocation } from "../../../rules/red/model/items.ts";
import type { Source } from "../../source.ts";
import { MOST_ENTRIES, MOST_TOKENS } from "../../limits.ts";
import { keyOf, tidyName } from "../../names.ts";
import { isVital, roleNamed, skillNamed, skillsIn, type Figure, type Role } from "../vocabulary.ts";
import type { Remark } from "./remarks.ts";
import type { StatedWeapon } from "./weapons.ts";

export interface StatedArmor {
  readonly name?: string;
  readonly sp?: number;
  /** Its SP before wear. */
  readonly most?: number;
  /** Whether it was given for no location, and so is taken for both. */
  readonly isOverall?: boolean;
}

export interface StatedSkill {
  readonly name: string;
  readonly total: number;
  /** Whether its STAT is still to be added. */
  readonly isLevel: boolean;
}

const MOST_RANK = 10;
const QUANTITY = { least: 0, most: 99_999 };

const RANGES: Partial<Record<Figure, readonly [number, number]>> = {
  hp: [0, 9999],
  maxHp: [1, 9999],
  currentHp: [0, 9999],
  serious: [0, 9999],
  initiative: [-99, 99],
  penalty: [-99, 99],
  reputation: [0, MOST_RANK],
  rank: [0, MOST_RANK],
  count: [0, MOST_TOKENS],
};

/** All that a stat block or a row states about one NPC. The first statement stands, and a repeat is harmless. */
export class Draft {
  name = "";
  /** The text that it was read from. */
  source = "";
  role: Role = "none";
  readonly figures = new Map<Figure, number>();
  readonly totals = new Map<string, StatedSkill>();
  readonly weapons = new Map<string, StatedWeapon>();
  readonly gear = new Map<string, { readonly name: string; readonly quantity?: number }>();
  readonly armor: Record<HitLocation, StatedArmor> = { head: {}, body: {} };
  readonly notes: string[] = [];
  /** The notes that are sentences, whose numbers were not read. */
  readonly prose: Source[] = [];
  readonly remarks: Remark[] = [];

  /** @param line Where it starts. */
  constructor(readonly line = 1) {}

  get hasVitals(): boolean {
    return [...this.figures.keys()].some(isVital);
  }

  get hasArmor(): boolean {
    return Object.values(this.armor).some(({ name, sp }) => (name ?? sp) !== undefined);
  }

  get isEmpty(): boolean {
    const hasSp = (this.armor.head.sp ?? this.armor.body.sp) !== undefined;
    return !this.hasVitals && !hasSp && this.weapons.size === 0;
  }

  hasOwnSp(location: HitLocation): boolean {
    return this.armor[location].sp !== undefined && !this.armor[location].isOverall;
  }

  state(figure: Figure, value: number, source: Source): void {
    const [least, most] = RANGES[figure] ?? [0, 99];
    if (value < least || value > most) this.doubt(figure, source, "range", { least, most });
    // Of two pieces of armor, the worse penalty counts.
    else if (figure === "penalty")
      this.figures.set(figure, Math.max(Math.abs(value), this.figures.get(figure) ?? 0));
    else if ((this.figures.get(figure) ?? value) !== value) this.doubt(figure, source, "twice");
    else this.figures.set(figure, value);
  }

  /** A role's ability may hide among the skills. */
  addTotal(name: string, total: number, source: Source, isLevel = false): void {
    const several = skillsIn(name);
    if (several.length > 1) return several.forEach((each) => this.addTotal(each, total, source, isLevel));
    const key = skillNamed(keyOf(name)) ?? keyOf(name);
    const role = roleNamed(key);
    if (role && total <= MOST_RANK && (this.role === "none" || this.role === role)) {
      this.role = role;
      this.state("rank", total, source);
    } else if ((this.totals.get(key)?.total ?? total) !== total) this.keep(source, "twice");
    else
      this.#add(
        this.totals,
        key,
        { name: tidyName(name), total, isLevel: isLevel && total <= MOST_RANK },
        source,
      );
  }

  addWeapon(weapon: StatedWeapon, source: Source): void {
    this.#add(
      this.weapons,
      JSON.stringify({ ...weapon, name: keyOf(weapon.name), stray: null, unclear: null, reach: null }),
      weapon,
      source,
    );
  }

  addGear(name: string, quantity: number | undefined, source: Source): void {
    if (quantity !== undefined && (quantity < QUANTITY.least || quantity > QUANTITY.most))
      return this.keep(source, "range", QUANTITY);
    this.#add(this.gear, `${keyOf(name)} ${quantity}`, { name: tidyName(name), quantity }, source);
  }

  addArmor(location: HitLocation, stated: StatedArmor, source: Source): void {
    const known = this.armor[location];
    // Beside "Armorjack SP 11", a "Helmet SP 7" is the head's, whichever comes first.
    const [overall, own] = stated.isOverall ? [stated, known] : [known, stated];
    if (overall.isOverall && !own.isOverall && own.name && own.sp !== undefined && location === "head") {
      this.armor.head = own;
      return;
    }
    if ((known.sp ?? stated.sp) !== (stated.sp ?? known.sp)) return this.doubt("sp", source, "twice");
    this.armor[location] = {
      name: known.name ?? stated.name,
      sp: known.sp ?? stated.sp,
      most: known.most ?? stated.most,
      isOverall: known.isOverall !== false && stated.isOverall,
    };
  }

  remark(source: Source, key: string, data?: Text["data"]): void {
    this.remarks.push({ key, data, source });
  }

  addProse(source: Source): void {
    this.notes.push(source.text);
    this.prose.push(source);
  }

  /** Lists a failure to state a figure, so that the remark can say what was used instead. */
  doubt(about: Remark["about"], source: Source, key: string, data?: Text["data"]): void {
    this.remarks.push({ key, data, source, about });
    this.notes.push(source.text);
  }

  /** Lists something that could not be used, and keeps it in the notes. */
  keep(source: Source, key = "unread", data?: Text["data"]): void {
    this.doubt(undefined, source, key, data);
  }

  #add<T>(entries: Map<string, T>, key: string, entry: T, source: Source): void {
    if (entries.has(key)) return;
    if (entries.size < MOST_ENTRIES) entries.set(key, entry);
    else this.keep(source, "tooMany", { most: MOST_ENTRIES });
  }
}
