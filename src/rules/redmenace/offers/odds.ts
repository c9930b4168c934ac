import { clamp } from "../../core/data.ts";
import type { Odds } from "../../core/offer.ts";
import type { Order } from "../../core/order.ts";
import { totalOf } from "../../core/sum.ts";
import { moveTerms } from "../features/attack.ts";
import { beginsCharging, chargeOf } from "../features/cannon.ts";
import { present } from "../derive/cast.ts";
import type { Scene } from "../model/game.ts";
import { damageOf } from "../features/land.ts";
import { attackTerms, defenseTerms, onTarget } from "../mechanics/modifiers.ts";
import { ATTACK_TYPES } from "../model/move-shape.ts";
import { orderedMove } from "../features/use.ts";
import { bestType } from "../mechanics/attack-type.ts";

/** The chances of a single rolled attack, if nobody reacts to it. */
export function odds(order: Order, scene: Scene): Odds | null {
  const attacker = present(scene, order.actor);
  const target = present(scene, order.targets[0] ?? "");
  const move = attacker && ["use", "attack"].includes(order.action) && orderedMove(scene, attacker, order);
  if (!attacker || !target || !move || beginsCharging(attacker, move)) return null;
  const { attack, effects, handler } = move.system;
  if (attack.roll !== "roll" || attack.times > 1 || handler !== "none") return null;
  const type =
    ATTACK_TYPES.find((each) => each === attack.type) ??
    ATTACK_TYPES.find((each) => each === order.choices.type) ??
    bestType(scene, { attacker, target });
  if (!type) return null;

  const exchange = { attacker, target, type };
  const charge = chargeOf(attacker, move);
  const bonus = totalOf([
    ...attackTerms(scene, exchange),
    ...moveTerms(move, charge),
    ...(order.modifiers ?? []),
  ]);
  const needed = totalOf(defenseTerms(scene, exchange)) - bonus;
  const seen = onTarget(scene, exchange, "concealed").reduce(
    (chance, { threshold }) => chance * (1 - threshold / 20),
    1,
  );
  const hit = seen * clamp((21 - needed) / 20, 0, 1);

  const { hp, tempHp } = target.system;
  const dealt =
    damageOf(
      scene,
      effects.filter(({ on }) => on === "target"),
    ) + charge.extraDamage;
  const lost = clamp(dealt - (["any", type].includes(tempHp.against) ? tempHp.value : 0), 0, hp.value);
  return { open: null, hit, damage: hit * lost, drop: lost > 0 && lost === hp.value ? hit : 0 };
}
