import { type Data, getProperty, listOf, textOf } from "../../shared/data.ts";
import { generation } from "../core/connection.ts";
import { h } from "../core/dom.ts";
import type { Options } from "./options.ts";
import { inputRow, selectRow } from "./prompt.ts";
import { DocumentSheetV2 } from "./sheets.ts";

const MODES = { add: "Add", override: "Override" };
const V13_MODES = { add: 2, override: 5 };

/** Foundry's window for an Active Effect, cut down to its name and its first change. */
export class ActiveEffectConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Partial<Options> = {
    position: { width: 400 },
    form: {
      handler(this: ActiveEffectConfig, _event, form): Promise<void> {
        return this.#save(new FormData(form));
      },
    },
  };

  override get title(): string {
    return `Active Effect: ${textOf(this.document._source.name)}`;
  }

  get #path(): string {
    return generation < 14 ? "changes" : "system.changes";
  }

  get #changes(): Data[] {
    return listOf(getProperty(this.document._source, this.#path));
  }

  protected override _renderHTML(): Promise<HTMLElement> {
    const [{ key, value, mode, type } = {}] = this.#changes;
    const overrides = mode === V13_MODES.override || type === "override";
    return Promise.resolve(
      h(
        "div",
        {},
        inputRow("Name", "name", textOf(this.document._source.name)),
        inputRow("Attribute key", "key", textOf(key)),
        selectRow("Change mode", "mode", MODES, overrides ? "override" : "add"),
        inputRow("Effect value", "value", typeof value === "number" ? value : textOf(value)),
        h("button", { type: "submit" }, "Save"),
      ),
    );
  }

  protected override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(result);
  }

  async #save(form: FormData): Promise<void> {
    const [name, key, value] = ["name", "key", "value"].map((field) => textOf(form.get(field)));
    const type = form.get("mode") === "override" ? "override" : "add";
    const first = key ? [{ key, value, ...(generation < 14 ? { mode: V13_MODES[type] } : { type }) }] : [];
    await this.document.update({
      ...(name && { name }),
      [this.#path]: [...first, ...this.#changes.slice(1)],
    });
    await this.close();
  }
}
