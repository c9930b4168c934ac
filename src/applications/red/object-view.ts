import { text } from "../../rules/core/text.ts";
import type { Red } from "../../rules/red/model/types.ts";
import { occupantsOf } from "../../rules/red/mechanics/seats.ts";
import type { SheetKit } from "../sheets/sheet-kit.ts";
import type { FigureView } from "../sheets/views.ts";
import { currentViewer } from "../../foundry/secrets.ts";
import { isHiddenFrom } from "../../rules/core/secrets.ts";

interface ObjectView {
  readonly subtitle: string;
  readonly help: string;
  readonly hpLabel?: string;
  readonly figures?: readonly FigureView[];
  readonly occupants?: readonly { readonly name: string; readonly img: string; readonly driving: boolean }[];
}

/** The sheet of cover or of a vehicle. */
export function objectView(kit: SheetKit<Red>): ObjectView | null {
  const { fighter: thing, situation } = kit;
  if (thing.type === "cover") {
    const { material, thin } = thing.system;
    const subtitle = text(thin ? "red.sheet.thinCover" : "red.sheet.thickCover", {
      material: text(`red.material.${material}`),
    });
    return { subtitle: kit.say(subtitle), help: kit.say(text("red.sheet.coverHelp")) };
  }
  if (thing.type !== "vehicle") return null;

  const aboard = occupantsOf(thing, situation).filter((each) => !isHiddenFrom(currentViewer(), each));
  const figure = (key: string, value: number | string): FigureView => ({ label: kit.say(text(key)), value });
  return {
    subtitle: kit.say(text(thing.system.running ? "red.sheet.running" : "red.sheet.parked")),
    hpLabel: kit.say(text("red.sheet.sdp")),
    figures: [
      figure("red.field.sp", kit.published(thing).currentSp),
      figure("red.stat.move", thing.system.move),
      figure("red.field.seats", `${aboard.length}/${thing.system.seats}`),
    ],
    occupants: aboard.map(({ name, img, system }) => ({ name, img, driving: system.seat.driving })),
    help: kit.say(text("red.sheet.vehicleHelp")),
  };
}
