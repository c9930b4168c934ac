import { keyOf, spellings } from "../names.ts";
import { ARMOR, npcFields, type Column, type Fields } from "./fields.ts";
import { Outfitter } from "./outfitter.ts";
import type { RosterContext } from "./roster.ts";

const COMMON = spellings([
  ["name", "name, npc, npc name, character, character name, enemy, mook, handle, who"],
  ["count", "count, qty, quantity, number, amount, tokens, how many"],
  ["notes", "notes, note, description, comment, comments, tactics"],
  ["armor", "armor, armour"],
  [
    "gear",
    "gear, equipment, items, item, weapon, weapons, sidearm, melee weapon, ranged weapon, primary weapon, secondary weapon, shield, kit, moves, move, archetype, techniques",
  ],
]);

/** What a column's header, or a label in a stat block, stands for. */
export type Meaning =
  | { readonly kind: "name" | "count" | "notes" | "gear" | "unknown" }
  | { readonly kind: "field" | "armor"; readonly columns: readonly Column[] }
  | { readonly kind: "derived"; readonly names: string };

/** All the labels of one ruleset's rosters. */
export class Labels {
  readonly fields: Fields;
  readonly outfitter: Outfitter;

  constructor(readonly context: RosterContext) {
    this.fields = npcFields(context);
    this.outfitter = new Outfitter(context);
  }

  meaningOf(label: string): Meaning {
    const key = keyOf(label);
    // "Weapon 2" is a second column of weapons.
    const common = COMMON.get(key) ?? (COMMON.get(key.replace(/\d$/, "")) === "gear" ? "gear" : undefined);
    if (common === "armor") return { kind: "armor", columns: this.fields.named(ARMOR) };
    const columns = this.fields.named(label.replace(/armour/i, "armor"));
    if (columns.length > 0) return { kind: "field", columns };
    const names = Object.keys(this.context.roster.derived ?? {}).find((each) =>
      each.split(",").map(keyOf).includes(key),
    );
    return names ? { kind: "derived", names } : { kind: common ?? "unknown" };
  }

  knows(label: string): boolean {
    return this.meaningOf(label).kind !== "unknown";
  }
}
