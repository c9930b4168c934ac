import { say } from "../../foundry/words.ts";
import { same } from "../../rules/core/data.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import { initialData, type Shape } from "../../rules/core/shape.ts";
import { text, type Word } from "../../rules/core/text.ts";
import { FlatlineActorSheet } from "../sheets/actor-sheet.ts";
import { FlatlineItemSheet } from "../sheets/item-sheet.ts";
import { importSample, samplesOf } from "../welcome/samples.ts";
import type { Scratch } from "../welcome/scratch.ts";
import { fail } from "./finding.ts";
import { SCRATCH_FLAGS } from "./leftovers.ts";

type Subject = Actor.Implementation | Item.Implementation;
type Sheet = foundry.applications.api.ApplicationV2.Any;

/** Creates every type from its name alone, as the Create dialog does, and one fighter with gear. Opens them all. */
export async function checkSheets(ruleset: Ruleset, scratch: Scratch): Promise<Word> {
  const made = { name: say(text("selfCheck.scratch")), flags: SCRATCH_FLAGS };
  const subjects: Subject[] = [];
  for (const [type, shape] of Object.entries(ruleset.actors)) {
    subjects.push(
      requireBlank(await scratch.keep(type, Actor.implementation.create({ ...made, type })), shape),
    );
  }
  for (const [type, shape] of Object.entries(ruleset.items)) {
    subjects.push(
      requireBlank(await scratch.keep(type, Item.implementation.create({ ...made, type })), shape),
    );
  }
  const [sample] = await samplesOf(ruleset, "friendly");
  subjects.push(await importSample(scratch, sample, made));

  let pages = 0;
  for (const subject of subjects) pages += await leafThrough(subject);
  return text("selfCheck.saw.sheets", { sheets: subjects.length, pages });
}

function requireBlank(subject: Subject, shape: Shape): Subject {
  if (!same(subject.stored, initialData(shape))) fail(text("selfCheck.fault.data", { type: subject.type }));
  return subject;
}

/** Draws every page of a sheet, in play mode and in edit mode, and counts them. */
async function leafThrough({ sheet, type }: Subject): Promise<number> {
  if (!(sheet instanceof FlatlineActorSheet || sheet instanceof FlatlineItemSheet)) {
    return fail(text("selfCheck.fault.otherSheet", { type }));
  }
  try {
    await draw(sheet, type);
    const modes = sheet.element.querySelector("[data-action=toggleEditing]") ? 2 : 1;
    const tabs = [...sheet.element.querySelectorAll<HTMLElement>("[data-action=showTab]")];
    for (let mode = 0; mode < modes; mode++) {
      if (mode > 0) await draw(sheet, type, "[data-action=toggleEditing]");
      for (const { dataset } of tabs) await draw(sheet, type, `[data-show="${dataset.show}"]`);
    }
    return modes * Math.max(1, tabs.length);
  } finally {
    await sheet.close({ animate: false });
  }
}

async function draw(sheet: Sheet, type: string, click?: string): Promise<void> {
  if (click) sheet.element.querySelector<HTMLElement>(click)?.click();
  // A click cannot be awaited. Renders take turns, so this one settles after the click's own.
  await sheet.render({ force: true });
  requireDrawn(sheet.element.querySelector(".fl-root"), type);
}

/** Foundry shows a language key that it lacks as the key itself. */
export function requireDrawn(root: Element | null, what: Word): void {
  const shown = root?.textContent?.trim();
  if (!shown) fail(text("selfCheck.fault.blank", { what }));
  const [key] = /\b(FLATLINE|TYPES)\.[\w.-]+/.exec(shown) ?? [];
  if (key) fail(text("selfCheck.fault.key", { what, key }));
}
