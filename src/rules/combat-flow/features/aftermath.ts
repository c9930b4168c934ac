import { ofType } from "../../core/fighter.ts";
import { leftOf, loadedIn, type Aftermath } from "../../core/helpers/aftermath.ts";
import { text } from "../../core/text.ts";
import { isBroken, isDurable, usesRounds } from "../derive/gear.ts";
import { isDown } from "../derive/health.ts";
import type { FlowFighter } from "../model/game.ts";

export const AFTERMATH: Aftermath<FlowFighter> = {
  character: "flowCharacter",
  isOut: isDown,
  costs: ({ system, items }) => [
    leftOf(text("field.hp"), system.hp),
    ...items
      .filter(isDurable)
      .map((item) =>
        isBroken(item)
          ? text("aftermath.broken", { item: item.name })
          : leftOf(text("combat-flow.card.durability", { item: item.name }), item.system.durability),
      ),
    ...ofType(items, "flowWeapon")
      .filter(usesRounds)
      .map(({ name, system: { loaded, magazine } }) => loadedIn(name, loaded, magazine)),
  ],
};
