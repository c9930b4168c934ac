import { say } from "../../foundry/words.ts";
import { text } from "../../rules/core/text.ts";
import { cast, isDesperate } from "../../rules/redmenace/derive/cast.ts";
import type { Menace } from "../../rules/redmenace/model/game.ts";
import type { TrackerKit } from "../ruleset-ui.ts";
import type { ButtonView } from "../offers/buttons.ts";

interface SideView {
  readonly name: string;
  readonly desperate: boolean;
  readonly toggle: ButtonView | false | undefined;
}

/** The Desperate Situation switches: the GM sees one for each side, and players see those that are on. */
export function sidesView(kit: TrackerKit<Menace>): { readonly sides: readonly SideView[] } | null {
  const { situation, isGm } = kit;
  const members = new Map(
    cast(situation)
      .filter(({ hidden }) => isGm || !hidden)
      .toReversed()
      .map((each) => [each.side, each]),
  );
  const sides = [...members]
    .sort(([a], [b]) => a.localeCompare(b))
    .flatMap(([side, member]) => {
      const desperate = isDesperate(situation, member);
      if (!isGm && !desperate) return [];
      const label = text(desperate ? "redmenace.sheet.lift" : "redmenace.sheet.declare");
      const toggle =
        isGm &&
        kit.button(member, {
          action: "desperate",
          choices: { on: !desperate },
          targets: [],
          label,
          group: "item",
        });
      return { name: say(text(`redmenace.side.${side}`)), desperate, toggle };
    });
  return sides.length > 0 ? { sides } : null;
}
