import { copy, isData, merge, valueAt, type Data } from "../../rules/core/data.ts";
import type { Fighter, Gear } from "../../rules/core/fighter.ts";
import { count, initialData } from "../../rules/core/shape.ts";
import { icon, text, type Text } from "../../rules/core/text.ts";
import { OFF_STAGE } from "../../simulation/catalogue.ts";
import { paragraphs } from "../html.ts";
import { MOST_ENTRIES, MOST_TOKENS } from "../limits.ts";
import { tidyName } from "../names.ts";
import { atLine, excerpt, quote } from "../source.ts";
import { ARMOR, type Column } from "./fields.ts";
import { Figures, pairsIn, type Pair } from "./figures.ts";
import type { Labels } from "./labels.ts";
import { neededBy } from "./needed.ts";
import type { Carried } from "./outfitter.ts";
import { counted, DICE, entriesOf, isBlank, numberIn, valueOf } from "./values.ts";
import type { Imported } from "../imported.ts";

/** The round token that the build draws for a ready NPC. */
const PORTRAIT = "hostile/bandit";

/** One NPC while it is read, a label and a value at a time. Whatever raises a remark is kept in its notes. */
export class Draft {
  readonly source: string[] = [];
  readonly notes: string[] = [];
  name = "";
  #count = 1;
  readonly #remarks: Text[] = [];
  readonly #figures: Figures;
  readonly #carried: Carried[] = [];
  readonly #derived: { names: string; pair: Pair }[] = [];
  /** The item that the last label named, which a label such as Damage is then about. */
  #latest: Carried | undefined;

  /** @param line Where it is being read, for its remarks. */
  constructor(
    private readonly labels: Labels,
    public line: number,
  ) {
    this.#figures = new Figures(labels.fields, labels.context, this.report);
  }

  readonly report = (remark: Text): void => void this.#remarks.push(atLine(this.line, remark));

  get isEmpty(): boolean {
    return this.#carried.length === 0 && Object.keys(this.#figures.data).length === 0;
  }

  get hasRemarks(): boolean {
    return this.#remarks.length > 0;
  }

  /** Whether a label names a field that has been given a value already. */
  has(label: string): boolean {
    const isSet = ({ path }: Column): boolean => this.#figures.tried.has(path);
    return this.labels.fields.named(label).some((column) => column.field.kind !== "group" && isSet(column));
  }

  /** False if the label is not known. Its value is then kept in the notes. */
  take(pair: Pair): boolean {
    const [label, value] = pair;
    const before = this.#remarks.length;
    const isKnown = this.#takeForItem(pair) || this.#takeForNpc(pair);
    if (isKnown ? this.#remarks.length > before : value !== "") this.notes.push(`${label}: ${value}`);
    return isKnown;
  }

  /** An entry with no label before it, such as "REF 6 BODY 7", "minion" or "9mm Pistol". */
  takeEntry(entry: string): void {
    const pairs = pairsIn(entry);
    const before = this.#remarks.length;
    if (this.labels.outfitter.knows(entry)) this.#carry(entry);
    else if (pairs.length > 0) {
      for (const pair of pairs)
        if (!this.take(pair)) this.report(text("import.remark.unread", { text: quote(pair.join(" ")) }));
      return;
    } else if (!this.#figures.tryEntry(entry)) this.#carry(entry);
    if (this.#remarks.length > before) this.notes.push(entry);
  }

  rename(typed: string): void {
    const { name, count } = counted(tidyName(typed));
    this.name = name;
    if (count !== undefined) this.#setCount(String(count));
  }

  finish(): Imported {
    const { roster, library, say } = this.labels.context;
    const { [ARMOR]: armor, ...stated } = this.#figures.over({});
    const named = [...this.#carried.flatMap(itemsOf), ...(isData(armor) ? this.#ownArmor(armor) : [])];
    const granted = roster.granted?.(named, library) ?? { system: {}, items: [] };
    const given = merge(granted.system, stated);
    const name = this.name || say(text("import.name.mook"));
    const npc: Fighter = {
      ...OFF_STAGE,
      id: name,
      name,
      type: roster.npc,
      img: icon(PORTRAIT),
      side: "hostile",
      system: merge<Data>(initialData(roster.ruleset.actors[roster.npc] ?? {}), {
        ...given,
        notes: paragraphs(this.notes),
      }),
      items: [...named, ...granted.items],
    };
    const items = (roster.readied?.(npc, library) ?? npc.items).map((item, i) => ({
      ...item,
      id: `imported${String(i).padStart(8, "0")}`,
    }));
    this.#checkDerived(npc);
    return {
      fighter: copy({ ...npc, items }),
      count: this.#count,
      guessed: neededBy(this.labels.fields, roster)
        .map(({ path }) => path)
        .filter((path) => valueAt(given, path) === undefined),
      remarks: this.#remarks,
      source: excerpt(this.source),
    };
  }

  /** Damage is the weapon's when it is dice, though the actor may have a bonus of that name. */
  #takeForItem([label, value]: Pair): boolean {
    const figures = this.#latest?.figures;
    const columns = figures?.fields.named(label) ?? [];
    if (!figures || columns.length === 0 || (this.labels.knows(label) && !DICE.test(value))) return false;
    figures.state(columns, [label, value]);
    return true;
  }

  #takeForNpc(pair: Pair): boolean {
    const [label, value] = pair;
    const meaning = this.labels.meaningOf(label);
    this.#latest = undefined;
    if (meaning.kind === "field") this.#figures.state(meaning.columns, pair);
    else if (meaning.kind === "name") this.rename(value);
    else if (meaning.kind === "unknown") return false;
    else if (isBlank(value)) return true;
    else if (meaning.kind === "derived") this.#derived.push({ names: meaning.names, pair });
    else if (meaning.kind === "count") this.#setCount(value);
    else if (meaning.kind === "notes") this.notes.push(value);
    else if (meaning.kind === "armor") {
      const spelled = this.labels.context.roster.armor?.spelledOut?.(value) ?? value;
      for (const entry of entriesOf(spelled)) this.#takeGear(entry, meaning.columns);
    } else for (const entry of entriesOf(value)) this.#takeGear(entry, []);
    return true;
  }

  /** @param armor The group of an NPC's own armor, under a label that may give its figures instead of its name. */
  #takeGear(entry: string, armor: readonly Column[]): void {
    const pairs = pairsIn(entry);
    const isFigures =
      pairs.length > 0 && pairs.every(([label]) => this.labels.fields.named(label, ARMOR).length > 0);
    if (armor.length > 0 && (isFigures || numberIn(entry) !== undefined))
      this.#figures.state(armor, [ARMOR, entry]);
    else this.#carry(entry);
  }

  #carry(entry: string): void {
    this.#latest = this.labels.outfitter.item(entry, this.report);
    if (!this.#latest) return;
    const items = [...this.#carried, this.#latest].reduce(
      (all, each) => all + (isStack(each) ? 1 : each.count),
      0,
    );
    if (items > MOST_ENTRIES)
      this.report(text("import.remark.tooMany", { text: quote(entry), most: MOST_ENTRIES }));
    else this.#carried.push(this.#latest);
  }

  #setCount(typed: string): void {
    const read = valueOf(count(1, { max: MOST_TOKENS }), typed.replace(/^[x×] ?/i, ""), this.labels.context);
    if ("fault" in read) this.report(read.fault);
    else this.#count = Number(read.value);
  }

  #ownArmor(figures: Data): Gear[] {
    const { roster, say } = this.labels.context;
    if (!roster.armor) return [];
    const blank = this.labels.outfitter.own(roster.armor.type, say(text("import.name.armor")));
    const worn = this.#carried.find(({ model }) => model.type === blank.type);
    // "Kevlar Vest" beside "SP 10" is one piece of armor, said twice.
    if (worn) this.report(text("roster.remark.armorTwice", { item: worn.model.name }));
    const isNone = !/[1-9]/.test(JSON.stringify(figures));
    return worn || isNone ? [] : [{ ...blank, system: merge(blank.system, figures) }];
  }

  #checkDerived(npc: Fighter): void {
    for (const { names, pair } of this.#derived) {
      const used = this.labels.context.roster.derived?.[names]?.of(npc) ?? 0;
      if (Math.abs(numberIn(pair[1]) ?? NaN) !== used)
        this.report(text("roster.remark.derived", { text: quote(pair.join(" ")), used }));
    }
  }
}

/** A weapon has a quantity only when it is thrown. Two of any other are two items. */
function isStack({ model }: Carried): boolean {
  return "quantity" in model.system && (model.system.kind ?? "thrown") === "thrown";
}

function itemsOf(carried: Carried): Gear[] {
  const { model, figures, count } = carried;
  const item = { ...model, system: figures.over(model.system) };
  if (count === 1) return [item];
  return isStack(carried)
    ? [{ ...item, system: { ...item.system, quantity: count } }]
    : Array.from({ length: count }, () => item);
}
