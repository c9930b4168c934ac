import { textOf } from "../../shared/data.ts";
import { inputRow, prompt } from "../applications/prompt.ts";
import { button, h, iconButton } from "../core/dom.ts";
import { escapeHTML } from "../core/html.ts";
import { RollTable } from "../documents/roll-table.ts";
import { currentUser, tables } from "../documents/world.ts";

/** Foundry keeps a text result in its description. */
async function createTable(): Promise<void> {
  const results = h("textarea", { name: "results", rows: "8" });
  const answer = await prompt(
    "New roll table",
    inputRow("Name", "name", ""),
    h("label", { class: "form-group" }, "Results, one on each line", results),
  );
  if (!answer) return;
  const lines = textOf(answer.results)
    .split("\n")
    .filter((line) => line.trim() !== "");
  await RollTable.create({
    name: textOf(answer.name).trim() || "Roll Table",
    results: lines.map((line) => ({ name: "", description: `<p>${escapeHTML(line.trim())}</p>` })),
  });
}

/** The GM's roll tables, which have a tab of their own in Foundry and stand under the items here. */
export function rollTableList(): HTMLElement {
  if (!currentUser().isGM) return h("footer");
  const rows = tables.map((table) =>
    h(
      "li",
      { class: "directory-item" },
      h("span", { class: "entry-name" }, `${table.name} (d${table.results.length})`),
      iconButton(`Delete ${table.name}`, "trash", () => table.delete()),
    ),
  );
  return h(
    "footer",
    { class: "directory-header" },
    h("ol", { class: "directory-list" }, ...rows),
    h("div", { class: "action-buttons" }, button("New roll table", createTable, "table-list")),
  );
}
