import { type Data, dataOf, getProperty, listOf, setProperty, textOf } from "../../shared/data.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { generation } from "../core/connection.ts";
import { unimplemented } from "../core/strict.ts";
import { ArrayField, type Schema } from "../data/fields.ts";
import { ClientDocument } from "./document.ts";
import * as field from "./schema.ts";

/** V14's change types, in the order of V13's numeric modes. */
const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

function changed(current: unknown, type: string, value: unknown): unknown {
  if (type === "override") {
    if (typeof current === "boolean") return String(value) === "true";
    // Foundry casts by the field, and only a number field of Flatline's can hold null.
    return typeof current === "number" || current === null ? Number(value) : value;
  }
  if (type !== "add") return unimplemented(`the effect change "${type}"`);
  return typeof current === "string" ? current + String(value) : Number(current ?? 0) + Number(value);
}

export class ActiveEffect extends ClientDocument {
  static override documentName: DocumentName = "ActiveEffect";
  declare name: string;
  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...field.typed("base"),
      name: field.name(),
      img: field.image(null),
      description: field.text(),
      disabled: field.flag(),
      transfer: field.flag(true),
      statuses: field.texts(),
      duration: field.object(),
      ...(generation < 14 ? { changes: new ArrayField(field.object()) } : { showIcon: field.number(1) }),
    };
  }

  /** V14 migrates an effect written in V13's shape. */
  override load(source: Data): void {
    const changes = listOf(source.changes).map(({ mode = 2, ...change }) => ({
      ...change,
      type: CHANGE_TYPES[Number(mode)],
    }));
    super.load(generation < 14 ? source : { ...source, system: { changes, ...dataOf(source.system) } });
  }

  protected override initialValues(source: Data): Data {
    return { ...source, statuses: new Set([source.statuses].flat()) };
  }

  get active(): boolean {
    return !this.disabled;
  }

  /** V14 draws an effect with no duration on its token only when told to. */
  get showsOnToken(): boolean {
    return this.active && (generation < 14 ? this.statuses.size > 0 : this._source.showIcon === 2);
  }

  applyTo(actor: ClientDocument, overrides: Data): void {
    for (const change of listOf(getProperty(this._source, generation < 14 ? "changes" : "system.changes"))) {
      const key = textOf(change.key);
      const type = generation < 14 ? CHANGE_TYPES[Number(change.mode ?? 2)] : change.type;
      const value = changed(getProperty(actor, key), textOf(type), change.value);
      setProperty(actor, key, value);
      setProperty(overrides, key, value);
    }
  }
}
