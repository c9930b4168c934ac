import { read } from "../../src/import/read.ts";
import { reportOn } from "../../src/import/red/report.ts";
import { Stock } from "../../src/import/red/stock.ts";
import { Refused } from "../../src/rules/core/refusal.ts";
import { RED } from "../../src/rules/red/index.ts";
import { readCatalogue } from "../../tools/build/sources.ts";
import { say } from "../../tools/cli/wording.ts";

export const catalogue = readCatalogue(RED);
export const context = { stock: new Stock(catalogue.library), say };

/** Each fighter's report with its data and remarks, and the remarks that belong to none. */
export function imported(source) {
  const {
    fighters,
    others = [],
    remarks,
  } = read(typeof source === "string" ? source : JSON.stringify(source), context);
  return {
    others,
    unread: remarks.map(say),
    fighters: fighters.map((each) => ({
      ...reportOn(each, context.stock),
      type: each.fighter.type,
      system: each.fighter.system,
      items: each.fighter.items,
      remarks: each.remarks.map(say),
    })),
  };
}

export function one(source) {
  const { fighters } = imported(source);
  if (fighters.length !== 1) throw new Error(`Read ${fighters.length} fighters, not one.`);
  return fighters[0];
}

export function item({ items }, name) {
  return items.find((each) => each.name === name);
}

export function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Refused) return say(error.refusal.reason);
    throw error;
  }
  return null;
}
