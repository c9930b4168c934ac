import { say } from "../../../foundry/words.ts";
import { plainText } from "../../../rules/core/shape.ts";
import { text } from "../../../rules/core/text.ts";
import { LIFEPATH } from "../../../rules/red/model/campaign.ts";
import { draftOf, type Editable } from "../../forms/editable.ts";
import type { FieldView } from "../../forms/field-view.ts";
import { FormWindow } from "../../forms/form-window.ts";
import { templatePath } from "../../templates.ts";
import { tableFor } from "../lifepath.ts";

interface TablesView {
  readonly fields: readonly Pick<FieldView, "kind" | "id" | "path" | "label" | "options">[];
  readonly noTables: boolean;
}

const ID = "flatline-lifepath-tables";

const TABLES: Editable = {
  id: "flatline.lifepathTables",
  shape: Object.fromEntries(LIFEPATH.map((field) => [field, plainText()])),
  get stored() {
    return Object.fromEntries(LIFEPATH.map((field) => [field, tableFor(field)]));
  },
  save: (patch) => game.settings.set("flatline", "lifepathTables", { ...TABLES.stored, ...patch }),
};

/** Where a GM attaches the world's roll tables to lifepath fields. */
class LifepathTablesWindow extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    window: { title: "FLATLINE.red.story.tables" },
    position: { width: 460, height: 620 },
  };

  static override PARTS = { tables: { template: templatePath("red/creation/tables") } };

  protected override view(): TablesView {
    const attached = draftOf(TABLES);
    const tables = game.tables.contents
      .map(({ uuid, name }) => ({ id: uuid, label: name }))
      .sort((a, b) => a.label.localeCompare(b.label));
    const fields = LIFEPATH.map((path) => ({
      kind: "choice" as const,
      id: `${ID}-${path}`,
      path,
      label: say(text(`red.lifepath.${path}`)),
      options: [{ id: "", label: "—" }, ...tables].map((option) => ({
        ...option,
        selected: option.id === attached[path],
      })),
    }));
    return { fields, noTables: tables.length === 0 };
  }

  protected override editableAt(): Editable {
    return TABLES;
  }
}

export async function openLifepathTables(): Promise<void> {
  if (!game.user.isGM) return;
  await (foundry.applications.instances.get(ID) ?? new LifepathTablesWindow()).render({ force: true });
}
