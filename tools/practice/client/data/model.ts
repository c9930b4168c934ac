import { cloneData, type Data, dataOf, isData, isList } from "../../shared/data.ts";
import { type Schema, SchemaField } from "./fields.ts";

const MODEL_MEMBERS = [
  "parent",
  "schema",
  "invalid",
  "validate",
  "clone",
  "reset",
  "updateSource",
  "toObject",
];

const schemas = new WeakMap<object, SchemaField>();

/** Builds a class's schema once, since a field may belong to only one parent. */
export function schemaOf(model: { defineSchema(): Schema }): SchemaField {
  const schema = schemas.get(model) ?? new SchemaField(model.defineSchema());
  schemas.set(model, schema);
  return schema;
}

/** Foundry updates stored data in place, so an object or a list that was read earlier changes too. */
function refill(earlier: Data, next: Data): Data {
  for (const [key, value] of Object.entries(next)) {
    const kept = earlier[key];
    if (isList(kept) && isList(value)) kept.splice(0, kept.length, ...value);
    else earlier[key] = isData(kept) && isData(value) ? refill(kept, value) : value;
  }
  return earlier;
}

interface ModelContext {
  parent?: unknown;
  /** The stored data of the model that this one replaces. */
  earlier?: Data;
}

export class TypeDataModel {
  declare ["constructor"]: typeof TypeDataModel;
  declare readonly _source: Data;
  declare readonly parent: unknown;

  constructor(data: Data = {}, { parent = null, earlier }: ModelContext = {}) {
    const source = this.schema.cast(data, false);
    Object.defineProperties(this, {
      _source: { value: earlier ? refill(earlier, source) : source },
      parent: { value: parent },
    });
    const taken = MODEL_MEMBERS.find((name) => name in this.schema.fields);
    if (taken) throw new Error(`A data model cannot have a field called "${taken}".`);
    Object.assign(this, cloneData(this._source));
  }

  static defineSchema(): Schema {
    throw new Error(`The ${this.name} subclass of DataModel must define its Document schema`);
  }

  static get schema(): SchemaField {
    return schemaOf(this);
  }

  static migrateData(source: Data): Data {
    return source;
  }

  get schema(): SchemaField {
    return this.constructor.schema;
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  toObject(source = true): Data {
    return source ? cloneData(this._source) : dataOf(this.schema.toObject(this));
  }

  toJSON(): Data {
    return this.toObject();
  }
}
