import { refuse } from "../../rules/core/refusal.ts";
import { text, type Text } from "../../rules/core/text.ts";
import type { Reading } from "../imported.ts";
import { checkSize } from "../limits.ts";
import { FENCES, JSON_TEXT, plainText } from "../plain-text.ts";
import { draftsOfBlocks } from "./blocks.ts";
import { Labels } from "./labels.ts";
import { labelOf } from "./fields.ts";
import { neededBy } from "./needed.ts";
import type { RosterContext } from "./roster.ts";
import { draftsOfRows } from "./rows.ts";

/** Reads a spreadsheet or plain stat blocks as one ruleset's NPCs. Throws `Refused`. */
export function readRoster(source: string, context: RosterContext): Reading {
  checkSize(source.length);
  const lines = plainText(source).replace(FENCES, "");
  if (lines.trim() === "") refuse(text("import.refuse.empty"));
  if (JSON_TEXT.test(lines.trimStart())) refuse(text("roster.refuse.json"));
  const labels = new Labels(context);
  const remarks: Text[] = [];
  const drafts = draftsOfRows(lines, labels, remarks) ?? draftsOfBlocks(lines, labels, remarks);
  if (drafts.length === 0) {
    const examples = neededBy(labels.fields, context.roster).map(labelOf).slice(0, 4);
    refuse(text("roster.refuse.nothing", { ruleset: text(`${context.roster.ruleset.id}.name`), examples }));
  }
  return { fighters: drafts.map((draft) => draft.finish()), remarks };
}
