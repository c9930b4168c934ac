import { libraryOf } from "../../foundry/library.ts";
import { say } from "../../foundry/words.ts";
import { ARMOR, labelOf, npcFields, type Column } from "../../import/roster/fields.ts";
import { neededBy, shownOf } from "../../import/roster/needed.ts";
import type { RosterContext } from "../../import/roster/roster.ts";
import { rosterOf } from "../../import/roster/rosters.ts";
import { valueAt } from "../../rules/core/data.ts";
import type { Fighter, Gear } from "../../rules/core/fighter.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import { text, type Word } from "../../rules/core/text.ts";
import { counted, type Field, type FiguresView, type ValueView } from "./card.ts";

/** Undefined for RED, which has readers of its own. */
export function rosterContext(ruleset: Ruleset | undefined): RosterContext | undefined {
  const roster = ruleset && rosterOf(ruleset.id);
  // Foundry gives back the whole key of a sentence that it lacks.
  return (
    roster && { roster, library: libraryOf(ruleset), say: (what) => say(what).replace(/^FLATLINE\./, "") }
  );
}

/** What the empty text box says. */
export function rosterExample(context: RosterContext): string {
  return say(text("roster.example", { columns: neededBy(npcFields(context), context.roster).map(labelOf) }));
}

/** The figures of an NPC from a roster, as the preview shows them. */
export function rosterCard(fighter: Fighter, field: Field, context: RosterContext): FiguresView {
  const fields = npcFields(context);
  const { needed, others } = shownOf(fighter, fields, context.roster);
  const fieldFor = (column: Column): ValueView => {
    const value = valueAt(fighter.system, column.path);
    const label = column.path.endsWith(".value") ? column.labels.join(" ") : labelOf(column);
    return field(column.path, label, typeof value === "number" ? value : "");
  };
  const isMaximum = ({ path }: Column): boolean => path.endsWith(".max");
  const isNumber = (column: Column): boolean => column.field.kind === "number";
  const tagFor = (column: Column): string => {
    const [name, value] = [labelOf(column), valueAt(fighter.system, column.path)];
    if (typeof value !== "string") return value ? name : say(text("roster.without", { name }));
    const shown = column.field.kind === "choice" ? text(`${column.field.labels}.${value}`) : value;
    return say(text("import.about", { name, remark: shown }));
  };
  // The name alone says nothing of armor that was given by its figures.
  const described = (item: Gear): Word => {
    if (item.type !== context.roster.armor?.type) return counted(item);
    const figures = fields.all.flatMap((column) => {
      const isFigure = column.path.startsWith(`${ARMOR}.`) && !column.path.endsWith(".max");
      const value = isFigure && valueAt({ [ARMOR]: item.system }, column.path);
      const name = column.path.endsWith(".value") ? labelOf(column) : (column.labels.at(-1) ?? "");
      return typeof value === "number" && value > 0 ? text("import.pair", { name, value }) : [];
    });
    return figures.length > 0 ? text("roster.armor", { name: item.name, figures }) : counted(item);
  };
  return {
    isNpc: true,
    vitals: needed.filter(isMaximum).map(fieldFor),
    stats: needed.filter((column) => !isMaximum(column)).map(fieldFor),
    skills: others.filter(isNumber).map(fieldFor),
    tags: others.filter((column) => !isNumber(column)).map(tagFor),
    gear: say(fighter.items.map(described)),
  };
}
