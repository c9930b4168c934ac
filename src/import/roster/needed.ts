import { merge, patchAt, same, valueAt, type Data } from "../../rules/core/data.ts";
import type { Fighter } from "../../rules/core/fighter.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { ARMOR, isPool, npcFields, type Column, type Fields } from "./fields.ts";
import type { Roster, RosterContext } from "./roster.ts";
import { valueOf } from "./values.ts";

/** The fields that hold one value each. A pool is shown by its maximum. */
function leavesOf(fields: Fields): Column[] {
  return fields.all.filter(({ field, path }) => {
    const parent = fields.at(path.replace(/\.value$/, ""));
    return (
      !["group", "list"].includes(field.kind) &&
      !path.startsWith(`${ARMOR}.`) &&
      !(parent && isPool(parent.field))
    );
  });
}

export function neededBy(fields: Fields, { needs }: Roster): Column[] {
  return needs.flatMap((need) => leavesOf(fields).filter(({ path }) => `${path}.`.startsWith(`${need}.`)));
}

/** The fields that a preview shows: those that every NPC needs, and any other that this one has a value in. */
export function shownOf(
  { system }: Fighter,
  fields: Fields,
  roster: Roster,
): { needed: Column[]; others: Column[] } {
  const needed = neededBy(fields, roster);
  const isSet = ({ path, field }: Column): boolean => !same(valueAt(system, path), field.initial);
  const drained = fields.all
    .filter(
      ({ field, path }) =>
        isPool(field) && valueAt(system, `${path}.value`) !== valueAt(system, `${path}.max`),
    )
    .flatMap(({ path }) => fields.at(`${path}.value`) ?? []);
  return {
    needed,
    others: [...drained, ...leavesOf(fields).filter((column) => !needed.includes(column) && isSet(column))],
  };
}

/** An NPC with one field typed over. A pool that was full stays full. Throws `Refused`. */
export function correctedNpc(npc: Fighter, path: string, typed: string, context: RosterContext): Fighter {
  const column = npcFields(context).at(path);
  if (!column) return npc;
  const read = valueOf(column.field, typed.trim(), context);
  if ("fault" in read) refuse(read.fault);
  const valuePath = path.replace(/\.max$/, ".value");
  const [now, most] = [Number(valueAt(npc.system, valuePath)), Number(valueAt(npc.system, path))];
  const left = path !== valuePath && now < most ? Math.min(now, Number(read.value)) : read.value;
  const patch = merge<Data>(patchAt(valuePath, left), patchAt(path, read.value));
  return { ...npc, system: merge(npc.system, patch) };
}
