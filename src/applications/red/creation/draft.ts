import * as v from "valibot";
import type { Data, Patch } from "../../../rules/core/data.ts";
import { schemaOf } from "../../../rules/core/helpers/shape-schema.ts";
import { ACTORS } from "../../../rules/red/model/actors.ts";
import type { Character } from "../../../rules/red/model/types.ts";
import { draftOf, saveEdit } from "../../forms/editable.ts";
import { editableOf } from "../../sheets/document-form.ts";

export type Draft = Pick<Character, "system">;

const SYSTEM = schemaOf(ACTORS.character);

/** A character as it is stored, with the edits that are still on their way, so that quick clicks add up. */
export function draftFor(actor: Actor.Implementation): Draft {
  return { system: v.parse(SYSTEM, draftOf(editableOf(actor))) };
}

export function saveDraft(actor: Actor.Implementation, patch: Patch<Draft["system"]>): Promise<void>;
export function saveDraft(actor: Actor.Implementation, patch: Data): Promise<void> {
  return saveEdit(editableOf(actor), patch);
}
