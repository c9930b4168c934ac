import type { Dice } from "../../core/dice.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import type { ItemOf, XyberSituation } from "./game.ts";

export type Tables = ItemOf<"xyberTables">["system"];

const TABLES_KEY = "combat-tables";

export function findTables({ library }: XyberSituation): Tables | undefined {
  return library.find("xyberTables", TABLES_KEY)?.system;
}

/** Call this before the first roll, so that missing or emptied tables are refused in time. */
export function tablesOf(situation: XyberSituation): Tables {
  const tables = findTables(situation);
  if (tables && tables.locations.length > 0 && tables.fumbles.length > 0) return tables;
  return refuse(text("xyberpunk.refuse.noTables", { key: TABLES_KEY }));
}

/** Rolls a die with one face for each row. */
export function rollOn<Row>(dice: Dice, rows: readonly Row[]): Row {
  const row = rows[dice.roll(rows.length) - 1];
  if (row === undefined) throw new Error("The die shows a face that it does not have.");
  return row;
}
