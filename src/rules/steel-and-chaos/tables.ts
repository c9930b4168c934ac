import { refuse } from "../core/refusal.ts";
import type { DataOf } from "../core/shape.ts";
import { text } from "../core/text.ts";
import type { SteelSituation } from "./game.ts";
import type { ITEMS } from "./items.ts";

export type StrikeTable = DataOf<typeof ITEMS.steelStrikeTable>;
export type ShotTable = DataOf<typeof ITEMS.steelShotTable>;

const STRIKE_TABLE = "minimum-strike-rolls";
const SHOT_TABLE = "gun-proficiency";

export function strikeTable({ library }: SteelSituation): StrikeTable {
  return library.find("steelStrikeTable", STRIKE_TABLE)?.system ?? refuseMissing(STRIKE_TABLE);
}

export function findShotTable({ library }: Pick<SteelSituation, "library">): ShotTable | undefined {
  return library.find("steelShotTable", SHOT_TABLE)?.system;
}

export function shotTable(situation: SteelSituation): ShotTable {
  return findShotTable(situation) ?? refuseMissing(SHOT_TABLE);
}

function refuseMissing(key: string): never {
  return refuse(text("steel-and-chaos.refuse.noTable", { key }));
}
