import { merge, patchAt, valueAt, type Data } from "../../rules/core/data.ts";
import { initialData } from "../../rules/core/shape.ts";
import type { Imported } from "../imported.ts";
import { npcFields } from "./fields.ts";
import { shownOf } from "./needed.ts";
import type { RosterContext } from "./roster.ts";

/** An NPC for the command line: the figures that the window's preview shows, by their paths in a scenario file. */
export function reporterFor(context: RosterContext): (imported: Imported) => Data {
  const { roster } = context;
  const { ruleset } = roster;
  const fields = npcFields(context);
  return ({ fighter, count, guessed }) => {
    const { needed, others } = shownOf(fighter, fields, roster);
    const lists = fields.all.filter(({ field }) => field.kind === "list");
    const figures = [...needed, ...others, ...lists].reduce<Data>(
      (all, { path }) => merge(all, patchAt(path, valueAt(fighter.system, path) ?? null)),
      {},
    );
    return {
      name: fighter.name,
      ...figures,
      woundState: ruleset.vitals(fighter, initialData(ruleset.houseRules)).woundState,
      gear: fighter.items.map(({ name }) => name),
      guessed,
      count,
    };
  };
}
