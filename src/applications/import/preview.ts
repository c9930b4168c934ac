import { say } from "../../foundry/words.ts";
import { isRedPerson } from "../../import/red/imported.ts";
import { text, type Text } from "../../rules/core/text.ts";
import { rulesetOfType } from "../../rules/on-demand.ts";
import type { OptionView } from "../forms/field-view.ts";
import { fieldsOf } from "./card.ts";
import { redCard, type RedFiguresView } from "./red-card.ts";
import { rosterCard, rosterContext } from "./roster-card.ts";
import { CHOICES } from "./arrival.ts";
import type { Batch } from "./batch.ts";
import type { Entry } from "./entry.ts";
import { reportOn, type Section } from "./report.ts";
import { twinsOf } from "./save.ts";

export interface PreviewView {
  readonly faults: readonly string[];
  readonly report: readonly Section[] | false;
  readonly remarks: readonly string[];
  readonly twins: string | false;
  readonly updatesAll: boolean;
  readonly skipsAll: boolean;
  readonly more: string | false;
  readonly cards: readonly (EntryView & {
    readonly saved: string | undefined;
    readonly choices: readonly OptionView[] | false;
  })[];
}

/** What `import/card` draws. */
interface EntryView extends Partial<RedFiguresView> {
  readonly id: string;
  readonly key: number;
  readonly name: string;
  readonly count: number;
  readonly img: string;
  readonly source: string;
  readonly canAdd: boolean;
  readonly fault: string | undefined;
  readonly remarks: readonly string[];
}

const MOST_REMARKS = 12;

/**
 * What the preview shows. It is all plain text, and an actor's notes are never part of it.
 * @param most How many actors to show. Each has dozens of controls.
 */
export function previewOf(batch: Batch, most: number): PreviewView {
  const { entries, arrivals } = batch;
  const twins = twinsOf(arrivals);
  const hasOthers = arrivals.length > entries.length;
  const hasReport =
    hasOthers || entries.filter(({ read }) => read.origin).length > 1 || batch.folders.length > 0;
  const chosen = new Set([...twins.keys()].map(({ choice }) => choice));
  return {
    faults: batch.faults.map(say),
    report: hasReport && reportOn(batch),
    remarks: hasReport ? [] : listed(batch.remarks),
    twins: twins.size > (hasOthers ? 0 : 1) && say(text("import.twins", { actors: twins.size })),
    updatesAll: chosen.size === 1 && chosen.has("update"),
    skipsAll: chosen.size === 1 && chosen.has("skip"),
    more: entries.length > most && say(text("import.showMore", { actors: entries.length - most })),
    cards: entries.slice(0, most).map((entry, key) => ({
      ...cardOf(entry, key),
      saved: entry.actor && entry.saved && say(text(`import.saved.${entry.saved.by}`)),
      choices:
        twins.has(entry) &&
        CHOICES.map((id) => ({ id, label: say(text(`import.choice.${id}`)), selected: id === entry.choice })),
    })),
  };
}

function cardOf(entry: Entry, key: number): EntryView {
  const { fighter, read, name, count, fault } = entry;
  const [field, context] = [fieldsOf(entry, key), rosterContext(rulesetOfType(fighter.type))];
  return {
    id: `flatline-import-${key}`,
    key,
    name,
    count,
    img: fighter.img,
    source: read.source,
    canAdd: isRedPerson(fighter) && !entry.actor,
    ...(isRedPerson(fighter) ? redCard(fighter, field) : context && rosterCard(fighter, field, context)),
    fault: fault && say(fault),
    remarks: listed(read.remarks),
  };
}

function listed(remarks: readonly Text[]): string[] {
  const count = remarks.length - MOST_REMARKS;
  return [...remarks.slice(0, MOST_REMARKS), ...(count > 0 ? [text("import.andMore", { count })] : [])].map(
    say,
  );
}
