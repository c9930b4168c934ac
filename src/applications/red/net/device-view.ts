import { ofType } from "../../../rules/core/fighter.ts";
import { text } from "../../../rules/core/text.ts";
import { hasMagazine } from "../../../rules/red/derive/magazine.ts";
import type { FigureView, RowView } from "../../sheets/views.ts";
import type { Kit } from "../person-kit.ts";

interface DeviceView {
  readonly subtitle: string;
  readonly figures: readonly FigureView[];
  readonly weapons: readonly RowView[];
}

export function deviceView(kit: Kit): DeviceView | null {
  const { fighter } = kit;
  if (fighter.type !== "device") return null;
  const { device, move, bypassDv, bypassed } = fighter.system;
  const figure = (key: string, value: number): FigureView => ({ label: kit.say(text(key)), value });
  return {
    subtitle: kit.say([text(`red.net.device.${device}`), ...(bypassed ? [text("red.field.bypassed")] : [])]),
    figures: [
      ...(device === "drone" ? [figure("red.stat.move", move)] : []),
      figure("red.field.bypassDv", bypassDv),
    ],
    weapons: ofType(fighter.items, "weapon").map((weapon) =>
      kit.row(weapon, { facts: [weapon.system.damage], fields: hasMagazine(weapon) ? ["loaded"] : [] }),
    ),
  };
}
