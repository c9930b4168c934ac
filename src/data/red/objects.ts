import { stoppingPower } from "../../rules/red/derive/armor.ts";
import { ACTORS } from "../../rules/red/model/actors.ts";
import type { Vehicle } from "../../rules/red/model/types.ts";
import { ActorModel } from "../actor-model.ts";

/** Its `woundState` is `intact`, `damaged` or `destroyed`. */
export class CoverModel extends ActorModel {
  static override shape = ACTORS.cover;
}

/** A vehicle has the wound states of cover, and stores one `sp` with its `ablation`. */
export class VehicleModel extends ActorModel {
  static override shape = ACTORS.vehicle;

  /** SP after ablation. */
  declare currentSp: number;

  protected override derive(vehicle: Vehicle): void {
    this.currentSp = stoppingPower(vehicle, "body");
  }
}
