import { isData, isList } from "../../../rules/core/data.ts";
import { refuse } from "../../../rules/core/refusal.ts";
import { text, type Text } from "../../../rules/core/text.ts";
import { checkDocuments } from "../../limits.ts";
import { quote } from "../../source.ts";
import type { Context, Reading } from "../imported.ts";
import { tidyName } from "../../names.ts";
import { personFrom } from "./actor.ts";
import { Fields } from "./fields.ts";

const MOST_ITEMS = 2000;

/** Far more than any actor has, and far less than would overflow the stack. */
const MOST_DEPTH = 60;

/** Actors exported from the "Cyberpunk RED - Core" system: one, a list of them, or one to a line. */
export function readCoreActors(source: string, context: Context): Reading {
  const entries = actorsIn(parsed(source));
  checkDocuments(entries.length);
  const actors = entries.map((entry) => new Fields(isData(entry) ? entry : {}));
  const faults = actors.map(faultIn);
  const remarks = faults.filter((fault) => fault !== null);
  if (remarks.length === actors.length) refuse(remarks[0] ?? text("import.refuse.noActors"));
  const fighters = actors.flatMap((actor, i) => {
    context.progress?.(i / actors.length);
    return faults[i] ? [] : personFrom(actor, context);
  });
  return { fighters, remarks };
}

function parsed(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch (error) {
    try {
      return source
        .trim()
        .split(/[\r\n]+/)
        .map((line): unknown => JSON.parse(line));
    } catch {
      return refuse(
        text("import.refuse.json", { cause: error instanceof Error ? tidyName(error.message) : "" }),
      );
    }
  }
}

function actorsIn(data: unknown): readonly unknown[] {
  if (isDeeperThan(MOST_DEPTH, data)) refuse(text("import.refuse.deep"));
  if (isList(data)) return data;
  // Modules that export a whole pack wrap the list in an object.
  const wrapped = isData(data) && !data.system && !data.data && (data.actors ?? data.entries ?? data.items);
  return isList(wrapped) ? wrapped : [data];
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((each) => isDeeperThan(depth - 1, each));
}

/** By shape alone, since forks invent their own version numbers. */
function faultIn(actor: Fields, index: number): Text | null {
  const name = quote(actor.text("name")) || text("import.name.entry", { number: index + 1 });
  const type = actor.text("type");
  if (actor.has("data.derivedStats")) return text("import.refuse.old", { name });
  if (["blackIce", "demon", "container"].includes(type)) return text("import.refuse.type", { name, type });
  if (!actor.has("system.stats") || !actor.has("system.derivedStats.hp"))
    return text("import.refuse.notCore", { name });
  return actor.each("items").length > MOST_ITEMS
    ? text("import.refuse.items", { name, most: MOST_ITEMS })
    : null;
}
