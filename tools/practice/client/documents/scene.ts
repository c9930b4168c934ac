import type { Data } from "../../shared/data.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { SquareGrid } from "../canvas/grid.ts";
import type { Collection } from "../core/collection.ts";
import { CONST } from "../core/constants.ts";
import { strict } from "../core/strict.ts";
import { ArrayField, type Schema, SchemaField } from "../data/fields.ts";
import { updateDocuments } from "./database.ts";
import { ClientDocument } from "./document.ts";
import * as field from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import { scenes } from "./world.ts";

export class WallDocument extends ClientDocument {
  static override documentName: DocumentName = "Wall";
  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare door: number;
  declare ds: number;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      c: new ArrayField(field.number()),
      move: field.number(CONST.WALL_MOVEMENT_TYPES.NORMAL),
      sight: field.number(CONST.WALL_SENSE_TYPES.NORMAL),
      dir: field.number(),
      door: field.number(),
      ds: field.number(),
    };
  }
}

export class Scene extends ClientDocument {
  static override documentName: DocumentName = "Scene";
  static override embedded: DocumentName[] = ["Token", "Wall"];
  declare name: string;
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare grid: SquareGrid;
  declare readonly tokens: Collection<TokenDocument>;
  declare readonly walls: Collection<WallDocument>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: field.name(),
      active: field.flag(),
      width: field.number(2000),
      height: field.number(2000),
      grid: new SchemaField({
        type: field.number(1),
        size: field.number(100),
        distance: field.number(1),
        units: field.text(),
      }),
    };
  }

  /** The table's scenes have no padding. */
  get dimensions(): Data {
    const { width, height } = this;
    return strict("Scene#dimensions", { sceneX: 0, sceneY: 0, sceneWidth: width, sceneHeight: height });
  }

  async activate(): Promise<this> {
    const updates = scenes.map((scene) => ({ _id: scene.id, active: scene === this }));
    await updateDocuments("Scene", updates, {});
    return this;
  }

  protected override initialValues(source: Data): Data {
    return { ...source, grid: Object.assign(new SquareGrid(), source.grid) };
  }
}
