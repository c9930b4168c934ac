import { text } from "../../rules/core/text.ts";
import { inScene } from "../../rules/redmenace/derive/cast.ts";
import { untilText } from "../../rules/redmenace/mechanics/conditions.ts";
import type { Menace } from "../../rules/redmenace/model/game.ts";
import { summaryOf } from "../../rules/redmenace/offers/move-offers.ts";
import { moveById } from "../../rules/redmenace/derive/moves.ts";
import { isInside } from "../../rules/redmenace/derive/reach.ts";
import type { SheetKit } from "../sheets/sheet-kit.ts";
import type { ButtonView } from "../offers/buttons.ts";

interface ZoneView {
  readonly subtitle: string | undefined;
  readonly summary: string | undefined;
  readonly until: string;
  readonly inside: readonly string[];
  readonly buttons: readonly ButtonView[];
}

export function zoneView(kit: SheetKit<Menace>): ZoneView | null {
  const { fighter: marker, situation } = kit;
  if (marker.type !== "menaceZone") return null;
  const { zone } = marker.system;
  const fighters = inScene(situation);
  const user = fighters.find(({ id }) => id === zone.source);
  const move = user && moveById(situation, user, zone.move);
  return {
    subtitle: user && kit.say(text("redmenace.sheet.markedBy", { name: user.name })),
    summary: move && summaryOf(move),
    until: kit.say(untilText(situation, zone)),
    inside: fighters
      .filter((each) => isInside(each, marker) && (kit.isGm || !each.hidden))
      .map(({ name }) => name),
    buttons: kit.buttons(() => true),
  };
}
