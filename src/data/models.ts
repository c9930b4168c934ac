import { mapValues } from "../rules/core/data.ts";
import type { Shapes } from "../rules/core/fighter.ts";
import { RULESETS } from "../rules/on-demand.ts";
import { ActorModel } from "./actor-model.ts";
import { CardModel } from "./card.ts";
import { RED_MODELS } from "./red/index.ts";
import { ShapedModel } from "./shaped-model.ts";

type Models = Readonly<Record<string, typeof ShapedModel>>;

/** The data model of each subtype that has one of its own. */
export type NamedModels = { [Type in keyof typeof RED_MODELS]: InstanceType<(typeof RED_MODELS)[Type]> };

const NAMED_MODELS: Models = { ...RED_MODELS };

/** Every subtype is always registered, so no setting can invalidate saved data. */
export function registerModels(): void {
  for (const { actors, items } of RULESETS) {
    Object.assign(CONFIG.Actor.dataModels, modelsFor(actors, ActorModel));
    Object.assign(CONFIG.Item.dataModels, modelsFor(items, ShapedModel));
  }
  CONFIG.ChatMessage.dataModels.card = CardModel;
}

function modelsFor(shapes: Shapes, Base: typeof ShapedModel): Models {
  return mapValues(
    shapes,
    (shape, type) =>
      NAMED_MODELS[type] ??
      class SubtypeModel extends Base {
        static override shape = shape;
      },
  );
}
