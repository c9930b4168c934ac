import { requireFormula, rollFormula, rollPool, type Dice } from "../../../core/dice.ts";
import { requirePacked } from "../../../core/helpers/lookup.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { BLANK_FLOOR, type Floor, type NetDifficulty } from "../../model/net.ts";
import type { RedItem, RedSituation } from "../../model/types.ts";

type Table = RedItem<"floorTable">;
type Row = Table["system"]["rows"][number];

export interface Wanted {
  readonly difficulty: NetDifficulty;
  /** Rolled if left out. */
  readonly floors?: number;
  readonly branches?: number;
}

export interface Generated {
  readonly floors: readonly Floor[];
  /** Each knows its floor. */
  readonly ice: readonly RedItem<"blackIce">[];
}

const LOBBY_FLOORS = 2;
const BRANCH_ON = 7;

/** A GM's own table may have nothing but rows that are rerolled. */
const MOST_REROLLS = 100;

export function generate(situation: Pick<RedSituation, "library">, dice: Dice, wanted: Wanted): Generated {
  const tableFor = (key: string): Table =>
    situation.library.find("floorTable", key) ?? refuse(text("red.net.refuse.noTable", { key }));
  const [lobby, body] = [tableFor("lobby-floors"), tableFor(`${wanted.difficulty}-floors`)];
  const size = wanted.floors ?? rollPool(dice, 3, 6).total;
  const drawn = new Set<Row>();
  const rolled = parentsOf(size, wanted.branches ?? rollBranches(dice)).map((parent, i) => {
    const table = i < LOBBY_FLOORS ? lobby : body;
    const row = rollRow(dice, table, drawn);
    const id = String(i + 1);
    const dv = row.holds === "ice" ? 0 : (row.dv ?? table.system.dv);
    const ice = (row.holds === "ice" ? row.ice : []).map((key) => requirePacked(situation, "blackIce", key));
    return {
      floor: { ...BLANK_FLOOR, id, parent, kind: row.holds, dv },
      ice: ice.map((item) => ({ ...item, system: { ...item.system, floor: id } })),
    };
  });
  return { floors: rolled.map(({ floor }) => floor), ice: rolled.flatMap(({ ice }) => ice) };
}

function rollBranches(dice: Dice): number {
  let branches = 0;
  while (dice.roll(10) >= BRANCH_ON) branches++;
  return branches;
}

/** Our ruling: every branch hangs from floor 2, and is shorter than the main path, which is filled first. */
function parentsOf(size: number, wanted: number): string[] {
  const spare = size - LOBBY_FLOORS - 1;
  const branches = Math.max(0, Math.min(wanted, spare - 1));
  const length = branches > 0 ? Math.floor(spare / (branches + 1)) : 0;
  const main = size - branches * length;
  return Array.from({ length: size }, (_, i) => {
    if (i === 0) return "";
    return String(i >= main && (i - main) % length === 0 ? LOBBY_FLOORS : i);
  });
}

/** ICE and Passwords are rerolled when their row has been drawn before. */
function rollRow(dice: Dice, { name, system }: Table, drawn: Set<Row>): Row {
  const formula = requireFormula(system.dice, name);
  for (let tries = 0; tries < MOST_REROLLS; tries++) {
    const { total } = rollFormula(dice, formula);
    const row = system.rows.find(({ roll }) => roll === total);
    if (!row || drawn.has(row)) continue;
    if (row.holds === "ice" || row.holds === "password") drawn.add(row);
    return row;
  }
  return refuse(text("red.net.refuse.table", { name }));
}
