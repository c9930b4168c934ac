import { type Data, dataOf, deepClone, isData, isList } from "../../shared/data.ts";
import { onlyOptions } from "../core/strict.ts";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  label?: string;
  hint?: string;
  choices?: unknown;
  validate?: (value: unknown) => unknown;
  min?: number;
  max?: number;
  integer?: boolean;
  positive?: boolean;
  blank?: boolean;
  trim?: boolean;
}

const OPTIONS = "required nullable initial label hint choices validate min max integer positive blank trim";

function run(value: unknown): unknown {
  return typeof value === "function" ? Reflect.apply(value, undefined, [{}]) : value;
}

export abstract class DataField {
  readonly options: FieldOptions;
  parent: DataField | undefined;
  name = "";

  constructor(options: FieldOptions, defaults: FieldOptions) {
    onlyOptions(new.target.name, options, OPTIONS.split(" "));
    this.options = { required: false, nullable: false, ...defaults, ...options };
    const { validate: _validate, ...visible } = this.options;
    Object.assign(this, visible);
  }

  getInitialValue(): unknown {
    const { initial, required, nullable } = this.options;
    if (initial !== undefined) return deepClone(run(initial));
    return required && nullable ? null : undefined;
  }

  /** Coerces a value towards this field's type. A partial value is an update, and gains no defaults. */
  clean(value: unknown, partial = false): unknown {
    const given =
      value === undefined || (value === null && !this.options.nullable) ? this.getInitialValue() : value;
    return given === undefined || given === null ? given : this.cast(given, partial);
  }

  faults(value: unknown, path: string): string[] {
    const { required, nullable } = this.options;
    if (value === undefined) return required ? [`${path}: may not be undefined`] : [];
    if (value === null) return nullable ? [] : [`${path}: may not be null`];
    const fault =
      this.fault(value) ?? (this.options.validate?.(value) === false ? "is not valid" : undefined);
    return fault === undefined ? this.innerFaults(value, path) : [`${path}: ${fault}`];
  }

  /** Copies the parts of a prepared value that the schema knows. */
  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  protected abstract cast(value: unknown, partial: boolean): unknown;

  protected fault(value: unknown): string | undefined {
    const choices = run(this.options.choices);
    if (choices === undefined) return undefined;
    const allowed = isList(choices) ? choices : Object.keys(dataOf(choices));
    return allowed.map(String).includes(String(value)) ? undefined : `${String(value)} is not a valid choice`;
  }

  protected innerFaults(_value: unknown, _path: string): string[] {
    return [];
  }

  protected adopt(field: DataField, name: string): void {
    if (field.parent) throw new Error(`The "${name}" field already belongs to some other parent.`);
    field.parent = this;
    field.name = name;
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { required: true, initial: false });
  }

  protected cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { nullable: options.choices === undefined });
  }

  protected cast(value: unknown): number | null {
    const { min = -Infinity, max = Infinity, integer, nullable } = this.options;
    if (value === "" && nullable) return null;
    return Math.min(max, Math.max(min, integer ? Math.round(Number(value)) : Number(value)));
  }

  protected override fault(value: unknown): string | undefined {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.options.positive && Number(value) <= 0 ? "must be a positive number" : super.fault(value);
  }
}

export class StringField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { blank: options.choices === undefined, trim: true });
  }

  override getInitialValue(): unknown {
    const { initial, required, blank } = this.options;
    return initial === undefined && required && blank ? "" : super.getInitialValue();
  }

  protected cast(value: unknown): string {
    return this.options.trim ? String(value).trim() : String(value);
  }

  protected override fault(value: unknown): string | undefined {
    if (value === "") return this.options.blank ? undefined : "may not be a blank string";
    return super.fault(value);
  }
}

export class HTMLField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { required: true, initial: options.nullable ? null : {} });
  }

  protected cast(value: unknown): unknown {
    return deepClone(dataOf(value));
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options, { required: true, initial: [] });
    this.element = element;
    this.adopt(element, "element");
  }

  /** An update of `list.0.x` arrives as an object, and replaces the whole list all the same. */
  protected cast(value: unknown): unknown[] {
    const list: unknown[] = isData(value) ? Object.assign([], value) : [value].flat();
    return Array.from(list, (entry) => this.element.clean(entry));
  }

  protected override innerFaults(value: unknown, path: string): string[] {
    return [value].flat().flatMap((entry, index) => this.element.faults(entry, `${path}.${index}`));
  }

  override toObject(value: unknown): unknown {
    return isList(value) ? value.map((entry) => this.element.toObject(entry)) : value;
  }
}

export type Schema = Record<string, DataField>;

export class SchemaField extends DataField {
  readonly fields: Schema;
  readonly #list: DataField[];

  constructor(fields: Schema, options: FieldOptions = {}) {
    super(options, { required: true, initial: {} });
    this.fields = fields;
    this.#list = Object.values(fields);
    for (const [name, field] of Object.entries(fields)) this.adopt(field, name);
  }

  /** Keys that the schema lacks are dropped without a word. */
  cast(value: unknown, partial: boolean): Data {
    const given = dataOf(value);
    const cleaned: Data = {};
    for (const field of this.#list)
      if (!partial || given[field.name] !== undefined)
        cleaned[field.name] = field.clean(given[field.name], partial);
    return cleaned;
  }

  protected override innerFaults(value: unknown, path: string): string[] {
    const given = dataOf(value);
    const faults: string[] = [];
    for (const field of this.#list) faults.push(...field.faults(given[field.name], `${path}.${field.name}`));
    return faults;
  }

  override toObject(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    const plain: Data = {};
    for (const field of this.#list) plain[field.name] = field.toObject(Reflect.get(value, field.name));
    return plain;
  }
}
