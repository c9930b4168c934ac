import { text } from "../../core/text.ts";
import type { Person, RedItem, RedPlay, Vehicle } from "../model/types.ts";

/** A patch gives out, and leaves the damage that it hid, unless worse has been done since. */
export function endJuryRig(play: RedPlay, owner: Person, item: RedItem<"armor" | "shield">): void {
  const { head, body, hp } = item.system.juryRig;
  const juryRig = { until: null };
  if (item.type === "shield") {
    play.updateItem(owner, item, { juryRig, hp: { value: Math.min(hp, item.system.hp.value) } });
  } else {
    const { ablation } = item.system;
    play.updateItem(owner, item, {
      juryRig,
      ablation: { head: Math.max(head, ablation.head), body: Math.max(body, ablation.body) },
    });
  }
  play.note(text("red.card.rigGivesOut", { item: item.name }), { about: owner.id });
}

export function endVehicleRig(play: RedPlay, vehicle: Vehicle, time: number): void {
  const { juryRig, ablation, hp } = vehicle.system;
  if (juryRig.until === null || juryRig.until > time) return;
  play.update(vehicle, {
    juryRig: { until: null },
    ablation: Math.max(juryRig.body, ablation),
    hp: { value: Math.min(juryRig.hp, hp.value) },
  });
  play.note(text("red.card.rigGivesOut", { item: vehicle.name }), { about: vehicle.id });
}
