import {
  ArrayField,
  BooleanField,
  NumberField,
  ObjectField,
  type Schema,
  StringField,
} from "../data/fields.ts";

export const DEFAULT_ART = "icons/svg/mystery-man.svg";

/** The floor that V14 puts a token on when it is given none. */
export const DEFAULT_LEVEL = "defaultLevel0000";

export const text = (initial = ""): StringField => new StringField({ required: true, initial });
export const name = (): StringField => new StringField({ required: true, blank: false });
export const number = (initial = 0): NumberField =>
  new NumberField({ required: true, nullable: false, initial });
export const optionalNumber = (): NumberField => new NumberField({ required: true, initial: null });
export const flag = (initial = false): BooleanField => new BooleanField({ initial });
export const object = (initial = {}): ObjectField => new ObjectField({ initial });
export const texts = (): ArrayField => new ArrayField(new StringField());

export const id = (): StringField =>
  new StringField({
    required: true,
    nullable: true,
    initial: null,
    validate: (value) => /^[a-zA-Z0-9]{16}$/.test(String(value)),
  });

/** Foundry refuses an image path with no image extension. */
export const image = (initial: string | null): StringField =>
  new StringField({
    required: true,
    nullable: true,
    initial,
    validate: (value) =>
      /^data:image\/|\.(a?png|avif|bmp|gif|jpe?g|svg|tiff|webp)(\?.*)?$/i.test(String(value)),
  });

export function typed(initial?: string): Schema {
  return { type: new StringField({ required: true, blank: false, initial }), system: object() };
}
