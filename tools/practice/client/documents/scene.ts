import { type Data, isList } from "../../shared/data.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { SquareGrid } from "../canvas/grid.ts";
import type { Collection } from "../core/collection.ts";
import { generation } from "../core/connection.ts";
import { CONST } from "../core/constants.ts";
import { strict } from "../core/strict.ts";
import { ArrayField, type Schema, SchemaField } from "../data/fields.ts";
import { updateDocuments } from "./database.ts";
import { ClientDocument } from "./document.ts";
import * as field from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import { scenes } from "./world.ts";

type Dimensions = Record<"width" | "height" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight", number>;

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
      ...(generation >= 14 && { levels: field.texts() }),
    };
  }

  protected override initialValues(source: Data): Data {
    return isList(source.levels) ? { ...source, levels: new Set(source.levels) } : source;
  }
}

export class AmbientLightDocument extends ClientDocument {
  static override documentName: DocumentName = "AmbientLight";
  declare x: number;
  declare y: number;
  declare hidden: boolean;
  declare config: { bright: number; dim: number };

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      x: field.number(),
      y: field.number(),
      hidden: field.flag(),
      config: new SchemaField({ bright: field.number(), dim: field.number() }),
    };
  }
}

export class Scene extends ClientDocument {
  static override documentName: DocumentName = "Scene";
  static override embedded: DocumentName[] = ["Token", "Wall", "AmbientLight"];
  declare name: string;
  declare active: boolean;
  declare tokenVision: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: SquareGrid;
  declare readonly tokens: Collection<TokenDocument>;
  declare readonly walls: Collection<WallDocument>;
  declare readonly lights: Collection<AmbientLightDocument>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: field.name(),
      active: field.flag(),
      tokenVision: field.flag(true),
      width: field.number(2000),
      height: field.number(2000),
      padding: field.number(0.25),
      grid: new SchemaField({
        type: field.number(1),
        size: field.number(100),
        distance: field.number(1),
        units: field.text(),
      }),
    };
  }

  /** Coordinates start at the corner of the padding, which is a whole number of squares wide. */
  get dimensions(): Dimensions {
    const { width: sceneWidth, height: sceneHeight, padding, grid } = this;
    const margin = (length: number): number => Math.ceil((length * padding) / grid.size) * grid.size;
    const [sceneX, sceneY] = [margin(sceneWidth), margin(sceneHeight)];
    const [width, height] = [sceneWidth + 2 * sceneX, sceneHeight + 2 * sceneY];
    return strict("Scene#dimensions", { width, height, sceneX, sceneY, sceneWidth, sceneHeight });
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
