import { ofType } from "../../core/fighter.ts";
import { leftOf, loadedIn, type Aftermath } from "../../core/helpers/aftermath.ts";
import { text } from "../../core/text.ts";
import { conditionOf, isMortal, isOut, lifeLabel } from "../derive/vitals.ts";
import type { Combatant } from "../model/game.ts";

export const AFTERMATH: Aftermath<Combatant> = {
  character: "steelCharacter",
  isOut,
  costs: (fighter) => [
    isOut(fighter) && text(`steel-and-chaos.condition.${conditionOf(fighter)}`),
    leftOf(lifeLabel(fighter), fighter.system.hp),
    isMortal(fighter) && leftOf(text("steel-and-chaos.unit.sdc"), fighter.system.sdc),
    ...fighter.system.parts.map((part) => leftOf(part.name, part)),
    ...ofType(fighter.items, "steelArmor").flatMap(({ name, system: { body, parts } }) => [
      leftOf(name, body),
      ...parts.map((part) => leftOf([name, part.name], part)),
    ]),
    ...ofType(fighter.items, "steelGun").map(({ name, system }) =>
      loadedIn(name, system.loaded, system.payload),
    ),
  ],
};
