import { totalOf } from "../../core/sum.ts";
import { isWalled } from "../../core/helpers/sight.ts";
import { isAwake } from "../derive/cast.ts";
import type { Scene, Combatant } from "../model/game.ts";
import { attackTerms, disarmedBy, type Exchange } from "./modifiers.ts";
import { ATTACK_TYPES, type AttackType } from "../model/move-shape.ts";
import { inMelee } from "../derive/reach.ts";

export type Aimed = Exchange & { readonly target: Combatant };

/** Whether an attack could be made just now. What cannot be measured is taken to be in range. */
export function canAttack(scene: Scene, { attacker, target, type }: Aimed): boolean {
  if (!isAwake(attacker) || disarmedBy(scene, attacker, type)) return false;
  if (type === "melee") return inMelee(scene, attacker.place, target.place) !== false;
  return !isWalled(scene, attacker.place, target.place);
}

/** Of the types that can be used, the one with the better bonus, and melee if they are level. */
export function bestType(
  scene: Scene,
  { attacker, target }: Omit<Exchange, "type">,
  types: readonly AttackType[] = ATTACK_TYPES,
): AttackType | undefined {
  const bonus = (type: AttackType): number => totalOf(attackTerms(scene, { attacker, target, type }));
  return types
    .filter((type) =>
      target ? canAttack(scene, { attacker, target, type }) : !disarmedBy(scene, attacker, type),
    )
    .toSorted((a, b) => bonus(b) - bonus(a))[0];
}
