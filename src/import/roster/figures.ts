import { isData, isList, merge, patchAt, valueAt, type Data, type Json } from "../../rules/core/data.ts";
import { initialData } from "../../rules/core/shape.ts";
import { text, type Text } from "../../rules/core/text.ts";
import { quote } from "../source.ts";
import { ARMOR, isPool, labelOf, type Column, type Fields } from "./fields.ts";
import type { RosterContext } from "./roster.ts";
import { entriesOf, isBlank, numberIn, valueOf } from "./values.ts";

/** A label and its value. A flag needs no value. */
export type Pair = readonly [label: string, value: string];

const FIGURE = String.raw`[-+−]?\d+(?: ?/ ?\d+)?`;
const LABELLED = new RegExp(
  String.raw`(\p{L}[^\d:=[(+−]{0,40}?)[ :=[(]*(${FIGURE})[\])%]?(?![\p{L}\d]|\.\d)`,
  "gu",
);
const FIGURE_FIRST = new RegExp(String.raw`^(${FIGURE}) (?:to |on )?(\D+)$`);

/** "REF 6 BODY: 7 MA [5]" or "+2 to parry" as labels and numbers. Empty unless that is all it holds. */
export function pairsIn(entry: string): Pair[] {
  const [, figure, label] = FIGURE_FIRST.exec(entry) ?? [];
  if (figure && label) return [[label, figure]];
  if (/[\p{L}\d]/u.test(entry.replace(LABELLED, ""))) return [];
  return [...entry.matchAll(LABELLED)].map(([, name = "", value = ""]) => [name.trim(), value]);
}

/** The values that have been stated for one actor or item. What cannot be used is reported, and never guessed at. */
export class Figures {
  data: Data = {};
  /** The paths that were given a value, even one that could not be used. */
  readonly tried = new Set<string>();
  /** The paths whose values were stated for their whole group. */
  readonly #general = new Set<string>();

  constructor(
    readonly fields: Fields,
    private readonly context: RosterContext,
    private readonly report: (remark: Text) => void,
    /** The data of the pack item that they are stated for. */
    private readonly model: Data = {},
  ) {}

  /** @param columns All that the label may mean. Several groups are searched together. */
  state(columns: readonly Column[], [label, typed]: Pair): void {
    const [column] = columns;
    if (!column || (isBlank(typed) && column.field.kind !== "choice")) return;
    const isListing = columns.every(({ field }) => field.kind === "group") && !this.#isBare(column, typed);
    if (isListing) for (const entry of entriesOf(typed)) this.stateEntry(entry, columns);
    else if (columns.length === 1) this.#set(column, typed);
    else
      this.report(
        text("roster.remark.either", {
          text: quote(label),
          meanings: columns.map(({ labels }) => labels.join(" ")),
        }),
      );
  }

  /** Takes "Handgun 5", "Rifle: Skill" or "minion", and reports anything else. */
  stateEntry(entry: string, groups: readonly Column[] = []): void {
    if (this.tryEntry(entry, groups)) return;
    const pairs = pairsIn(entry);
    if (pairs.length === 0) this.report(text("import.remark.unread", { text: quote(entry) }));
    for (const pair of pairs) {
      const columns = this.#named(pair[0], groups);
      const others = this.fields.at(this.context.roster.others?.[groups[0]?.path ?? ""] ?? "");
      if (columns.length > 0) this.state(columns, pair);
      else if (others) this.#addRow(others, pair);
      else this.report(text("import.remark.unread", { text: quote(pair.join(" ")) }));
    }
  }

  /** States an entry that is one known label and its value, or a flag or an option by itself. */
  tryEntry(entry: string, groups: readonly Column[] = []): boolean {
    const words = entry.split(/[\s:=()[\]]+/).filter(Boolean);
    if (pairsIn(entry).length > 1) return false;
    for (let at = Math.min(words.length, 5); at > 0; at--) {
      const [label, value] = [words.slice(0, at).join(" "), words.slice(at).join(" ")];
      const columns = this.#named(label, groups);
      const first = columns[0] && this.#leavesOf(columns[0], value)[0];
      const typed = value === "" && first ? saidByName(first) : value;
      if (!first || typed === "" || "fault" in valueOf(first.field, typed, this.context)) continue;
      this.state(columns, [label, typed]);
      return true;
    }
    const chosen = this.fields.all.filter(
      ({ field, labels }) =>
        labels.length === 1 && field.kind === "choice" && "value" in valueOf(field, entry, this.context),
    );
    if (groups.length === 0) this.state(chosen, [entry, entry]);
    return groups.length === 0 && chosen.length > 0;
  }

  #named(label: string, groups: readonly Column[]): Column[] {
    return groups.length > 0
      ? groups.flatMap(({ path }) => this.fields.named(label, path))
      : this.fields.named(label);
  }

  /** Whether a group is given one value, as in "Parry: 2", rather than a list of its fields. */
  #isBare(column: Column, typed: string): boolean {
    const [first] = this.#leavesOf(column, typed);
    return (
      !/\p{L}/u.test(typed) ||
      isPool(column.field) ||
      (first !== undefined && "value" in valueOf(first.field, typed, this.context))
    );
  }

  /** One value for a group goes to its first field that can take it. Armor has it wherever it covers. */
  #leavesOf(column: Column, typed: string): Column[] {
    const { field, path } = column;
    if (field.kind !== "group") return [column];
    const children = Object.keys(field.fields).flatMap((key) => this.fields.at(`${path}.${key}`) ?? []);
    const isEverywhere = path.startsWith(`${ARMOR}.`) && !isPool(field);
    const covered = children.filter((child) => Number(valueAt(this.model, child.path)) > 0);
    if (covered.length > 0 && !isPool(field)) return covered;
    const [first] = children;
    // A melee proficiency is "trained", with a bonus to strike and to parry.
    if (first?.field.kind === "flag" && numberIn(typed) !== undefined) return children;
    return isEverywhere ? children : first ? this.#leavesOf(first, typed) : [];
  }

  #set(column: Column, typed: string): void {
    const { field, path, implies } = column;
    const [, value, max] = /^([-−]?\d+) ?\/ ?(\d+)$/.exec(typed) ?? [];
    if (field.kind === "list") {
      for (const entry of entriesOf(typed)) this.#addRow(column, pairsIn(entry)[0] ?? [entry, ""]);
    } else if (value && field.kind === "number") {
      this.report(text("import.remark.firstOfTwo", { text: `${labelOf(column)} ${typed}`, used: value }));
      this.#set(column, value);
    } else if (value && max && isPool(field)) {
      this.state(this.fields.named("value", path), ["", value]);
      this.state(this.fields.named("max", path), ["", max]);
    } else {
      const leaves = this.#leavesOf(column, typed);
      const stated = (leaf: Column): string =>
        leaves.length > 1 && leaf.field.kind === "flag" ? "yes" : typed;
      if (!leaves.every((leaf) => this.#setLeaf(leaf, stated(leaf), leaves.length > 1))) return;
    }
    this.data = merge(this.data, implies ?? {});
  }

  /** @param isGeneral Whether it is stated for a whole group, and so gives way to what is stated for this field. */
  #setLeaf(column: Column, typed: string, isGeneral: boolean): boolean {
    const { field, path } = column;
    const [read, earlier] = [valueOf(field, typed, this.context), valueAt(this.data, path)];
    const name = labelOf(column);
    this.tried.add(path);
    if ("fault" in read) {
      if (!isBlank(typed)) this.report(text("import.about", { name, remark: read.fault }));
      return false;
    }
    if (earlier === undefined || this.#general.delete(path)) {
      this.data = merge(this.data, patchAt(path, read.value));
      if (isGeneral) this.#general.add(path);
    } else if (earlier !== read.value && !isGeneral)
      this.report(text("import.remark.twice", { text: quote(`${name} ${typed}`) }));
    return true;
  }

  /** A row of a list, such as a named part: its name, and its number in every field that takes one. */
  #addRow({ field, path }: Column, [name, typed]: Pair): void {
    const shape = field.kind === "list" && field.of.kind === "group" ? field.of.fields : {};
    const row: Record<string, Json> = { ...initialData(shape), name };
    for (const [key, each] of Object.entries(shape)) {
      if (each.kind === "choice")
        this.report(
          text("roster.remark.ownRow", {
            text: quote(name),
            used: text(`${each.labels}.${each.options.find((id) => id === each.initial) ?? ""}`),
          }),
        );
      if (each.kind !== "number") continue;
      const read = valueOf(each, typed, this.context);
      if ("fault" in read) return this.report(text("import.about", { name, remark: read.fault }));
      row[key] = read.value;
    }
    const rows = valueAt(this.data, path);
    this.data = merge(this.data, patchAt(path, [...(isList(rows) ? rows.filter(isData) : []), row]));
  }

  /** What was stated, laid over some data. A pool with one figure is full. */
  over(base: Data): Data {
    let data = merge(base, this.data);
    for (const { path } of this.fields.all.filter(({ field }) => isPool(field))) {
      const [value, max] = [valueAt(this.data, `${path}.value`), valueAt(this.data, `${path}.max`)];
      const most = max ?? value;
      if (typeof most !== "number") continue;
      const now = typeof value === "number" ? value : most;
      if (now > most) this.report(text("import.remark.hp", { stated: now, used: most }));
      const field = this.fields.at(`${path}.max`)?.field;
      const least = field?.kind === "number" ? (field.min ?? 0) : 0;
      data = merge(data, patchAt(path, { value: Math.min(now, most), max: Math.max(most, least) }));
    }
    return data;
  }
}

/** What a label says with no value: a flag is set, and a proficiency is had in full. */
function saidByName({ field, labels }: Column): string {
  if (field.kind === "flag") return "yes";
  return field.kind === "choice" && labels.length > 2 ? (field.options.at(-1) ?? "") : "";
}
