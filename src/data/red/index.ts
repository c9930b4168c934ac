import { ArmorModel, WeaponModel } from "./gear.ts";
import { CoverModel, VehicleModel } from "./objects.ts";
import { CharacterModel, MookModel } from "./person.ts";

/** RED's subtypes that derive something. The rest only store what their shapes say. */
export const RED_MODELS = {
  character: CharacterModel,
  mook: MookModel,
  cover: CoverModel,
  vehicle: VehicleModel,
  armor: ArmorModel,
  weapon: WeaponModel,
};
