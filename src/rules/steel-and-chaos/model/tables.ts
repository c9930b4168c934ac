import { refuseMissing, requirePacked } from "../../core/helpers/lookup.ts";
import type { DataOf } from "../../core/shape.ts";
import type { SteelSituation } from "./game.ts";
import type { ITEMS } from "./items.ts";

export type StrikeTable = DataOf<typeof ITEMS.steelStrikeTable>;
export type ShotTable = DataOf<typeof ITEMS.steelShotTable>;

const STRIKE_TABLE = "minimum-strike-rolls";
const SHOT_TABLE = "gun-proficiency";

export function strikeTable(situation: SteelSituation): StrikeTable {
  return requirePacked(situation, "steelStrikeTable", STRIKE_TABLE).system;
}

export function findShotTable({ library }: Pick<SteelSituation, "library">): ShotTable | undefined {
  return library.find("steelShotTable", SHOT_TABLE)?.system;
}

export function shotTable(situation: SteelSituation): ShotTable {
  return findShotTable(situation) ?? refuseMissing(SHOT_TABLE);
}
