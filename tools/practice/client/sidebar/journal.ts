import { textOf } from "../../shared/data.ts";
import { inputRow, prompt } from "../applications/prompt.ts";
import { CONST } from "../core/constants.ts";
import { button, h } from "../core/dom.ts";
import { JournalEntry } from "../documents/journal.ts";
import { currentUser, journal } from "../documents/world.ts";
import { entryRow, Panel } from "./panel.ts";

async function createEntry(): Promise<void> {
  const answer = await prompt(
    "Create Journal Entry",
    inputRow("Name", "name", ""),
    inputRow("Players can read it", "shared", false),
  );
  if (!answer) return;
  const name = textOf(answer.name).trim() || "Journal Entry";
  const { OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const entry = await JournalEntry.create({ name, ownership: { default: answer.shared ? OBSERVER : NONE } });
  await entry?.createEmbeddedDocuments("JournalEntryPage", [{ name }]);
  await entry?.sheet.render({ force: true });
}

export class JournalDirectory extends Panel {
  static override DEFAULT_OPTIONS = { id: "journal" };

  protected draw(): HTMLElement[] {
    const rows = journal
      .filter(({ visible }) => visible)
      .map((entry) =>
        entryRow({
          name: entry.name,
          img: "icons/svg/item-bag.svg",
          dragData: { type: entry.documentName, uuid: entry.uuid },
          open: () => entry.sheet.render({ force: true }),
        }),
      );
    const create = currentUser().isGM && button("Create Journal Entry", createEntry, "plus");
    return [
      h(
        "header",
        { class: "directory-header" },
        h("div", { class: "header-actions action-buttons" }, create),
      ),
      rows.length > 0
        ? h("ol", { class: "directory-list scrolls" }, ...rows)
        : h("p", { class: "empty" }, "Nothing here yet. The guides are under Packs."),
    ];
  }
}
