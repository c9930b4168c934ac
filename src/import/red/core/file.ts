import { isData, isList } from "../../../rules/core/data.ts";
import { refuse } from "../../../rules/core/refusal.ts";
import { text, type Text } from "../../../rules/core/text.ts";
import { checkDocuments } from "../../limits.ts";
import { quote } from "../../source.ts";
import type { Context, Reading } from "../imported.ts";
import { tidyName } from "../../names.ts";
import { Campaign } from "./campaign.ts";
import { Fields } from "./fields.ts";

const MOST_ITEMS = 2000;

/** Far more than any actor has, and far less than would overflow the stack. */
const MOST_DEPTH = 60;

/** Each of that system's item types, with a field that another system's item of that type would not have. */
const ITEM_MARKS = new Map(
  Object.entries({
    ammo: "variety",
    armor: "isBodyLocation",
    clothing: "price.market",
    criticalInjury: "location",
    cyberdeck: "installedItems",
    cyberware: "humanityLoss",
    drug: "price.market",
    gear: "price.market",
    itemUpgrade: "modifiers",
    netarch: "floors",
    program: "class",
    role: "mainRoleAbility",
    skill: "stat",
    vehicle: "sdp",
    weapon: "weaponSkill",
  }),
);

/** Documents from the "Cyberpunk RED - Core" system: a whole campaign, one document, a list, or one to a line. */
export function readCore(source: string, context: Context): Reading {
  const { file, entries } = contentsOf(parsed(source));
  checkDocuments(Math.max(entries.length, file.each("folders").length));
  if (isDeeperThan(MOST_DEPTH, [entries, file.data.scenes])) refuse(text("import.refuse.deep"));

  const campaign = new Campaign(file, context);
  const listed = new Set(isList(file.data.items) && file.has("actors") ? file.data.items : []);
  const faults: Text[] = [];
  const items: Fields[] = [];
  for (const [i, entry] of entries.entries()) {
    context.progress?.(i / entries.length);
    const document = new Fields(isData(entry) ? entry : {});
    if (isItem(document) || (isData(entry) && listed.has(entry) && document.has("system")))
      items.push(document);
    else {
      const fault = faultIn(document, i);
      if (fault) faults.push(fault);
      else campaign.addActor(document);
    }
  }
  campaign.addItems(items);

  const { fighters, others = [], folders, remarks } = campaign.reading;
  if (fighters.length + others.length === 0)
    refuse(faults[0] ?? remarks[0] ?? text("import.refuse.noActors"));
  return { fighters, others, folders, remarks: [...faults, ...remarks] };
}

function parsed(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch (error) {
    const lines = source.trim().split(/[\r\n]+/);
    if (lines.every((line) => line.startsWith("{"))) checkDocuments(lines.length);
    try {
      return lines.map((line): unknown => JSON.parse(line));
    } catch {
      return refuse(
        text("import.refuse.json", { cause: error instanceof Error ? tidyName(error.message) : "" }),
      );
    }
  }
}

/** Our macro wraps its lists in an object, and so do modules that export a whole pack. */
function contentsOf(data: unknown): { file: Fields; entries: readonly unknown[] } {
  const isWrapper = isData(data) && !data.system && !data.data;
  const lists = isWrapper ? [data.actors, data.entries, data.items].filter((each) => isList(each)) : [];
  if (isWrapper && lists.length > 0)
    return { file: new Fields(data), entries: lists.flatMap((list): readonly unknown[] => list) };
  return { file: new Fields({}), entries: isList(data) ? data : [data] };
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((each) => isDeeperThan(depth - 1, each));
}

function isItem(document: Fields): boolean {
  const mark = ITEM_MARKS.get(document.text("type"));
  return mark !== undefined && (document.has(`system.${mark}`) || document.has("system.price.market"));
}

/** By shape alone, since forks invent their own version numbers. */
function faultIn(actor: Fields, index: number): Text | null {
  const name = quote(actor.text("name")) || text("import.name.entry", { number: index + 1 });
  if (actor.has("data.derivedStats") || actor.has("data.price.market"))
    return text("import.refuse.old", { name });
  if (!isActor(actor)) return text("import.refuse.notCore", { name });
  return actor.each("items").length > MOST_ITEMS
    ? text("import.refuse.items", { name, most: MOST_ITEMS })
    : null;
}

function isActor(actor: Fields): boolean {
  const type = actor.text("type");
  if (type === "container") return actor.has("items") && !actor.has("system.shop");
  if (type === "blackIce" || type === "demon") return actor.has("system.stats");
  return actor.has("system.stats") && actor.has("system.derivedStats.hp");
}
