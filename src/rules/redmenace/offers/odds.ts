import { clamp } from "../../core/data.ts";
import { expected, poolSpread } from "../../core/helpers/chances.ts";
import type { Odds } from "../../core/offer.ts";
import type { Order } from "../../core/order.ts";
import { totalOf, type Term } from "../../core/sum.ts";
import { present } from "../derive/cast.ts";
import { inMelee } from "../derive/reach.ts";
import { moveTerms } from "../features/attack.ts";
import { beginsCharging, chargeOf } from "../features/cannon.ts";
import { damageOf } from "../features/land.ts";
import { orderedMove } from "../features/use.ts";
import { bestType, type Aimed } from "../mechanics/attack-type.ts";
import { attackTerms, defenseTerms, onTarget } from "../mechanics/modifiers.ts";
import type { Combatant, Move, Scene } from "../model/game.ts";
import { ATTACK_TYPES, type AttackType } from "../model/move-shape.ts";

/** How an attack can come out: the chance of each amount of damage that it deals by landing. */
type Landings = readonly { readonly chance: number; readonly dealt: number }[];

/** The chances of an attack on its first target, if nobody reacts to it. With several rolls, a hit is at least one. */
export function odds(order: Order, scene: Scene): Odds | null {
  const attacker = present(scene, order.actor);
  const target = present(scene, order.targets[0] ?? "");
  const move = attacker && ["use", "attack"].includes(order.action) && orderedMove(scene, attacker, order);
  if (!attacker || !target || !move || beginsCharging(attacker, move)) return null;
  const { attack, effects, handler } = move.system;
  const type = attack.roll !== "none" && typeOf(scene, order, move, { attacker, target });
  if (!type || handler === "theWell") return null;

  const exchange = { attacker, target, type };
  const charge = chargeOf(attacker, move);
  const extra = [...moveTerms(move, charge), ...(order.modifiers ?? [])];
  const dealt =
    charge.extraDamage +
    damageOf(
      scene,
      effects.filter(({ on }) => on === "target"),
    );
  const landings =
    handler === "fatalClash"
      ? clashLandings(scene, exchange, extra, dealt)
      : hitChances(scene, exchange, extra, move)
          .map((chance, hits) => ({ chance, dealt: hits * dealt }))
          .slice(1);

  const { hp, tempHp } = target.system;
  const shield = ["any", type].includes(tempHp.against) ? tempHp.value : 0;
  const sum = { hit: 0, damage: 0, drop: 0 };
  for (const landing of landings) {
    const lost = clamp(landing.dealt - shield, 0, hp.value);
    sum.hit += landing.chance;
    sum.damage += landing.chance * lost;
    if (lost > 0 && lost === hp.value) sum.drop += landing.chance;
  }
  return { open: null, ...sum, ...(dealt === 0 && { harmless: true }) };
}

function typeOf(
  scene: Scene,
  { choices }: Order,
  move: Move,
  pair: Omit<Aimed, "type">,
): AttackType | undefined {
  const { type } = move.system.attack;
  const near = type === "distance" ? inMelee(scene, pair.attacker.place, pair.target.place) : null;
  if (near !== null) return near ? "melee" : "ranged";
  return (
    ATTACK_TYPES.find((each) => each === type) ??
    ATTACK_TYPES.find((each) => each === choices.type) ??
    bestType(scene, pair)
  );
}

/** The chance of each number of hits, from none. */
function hitChances(
  scene: Scene,
  exchange: Aimed,
  extra: readonly Term[],
  { system: { attack } }: Move,
): number[] {
  const chances = new Array<number>(attack.times + 1).fill(0);
  if (attack.roll === "automatic") return chances.with(attack.times, 1);
  const seen = onTarget(scene, exchange, "concealed").reduce(
    (all, { threshold }) => all * (1 - threshold / 20),
    1,
  );
  const toHit = (aimed: Aimed): number => {
    const needed = totalOf(defenseTerms(scene, aimed)) - totalOf([...attackTerms(scene, aimed), ...extra]);
    return clamp((21 - needed) / 20, 0, 1);
  };
  const later = toHit({
    ...exchange,
    attacker: afterOneRoll(exchange.attacker),
    target: afterOneRoll(exchange.target),
  });

  // A strike that is lost in smoke makes no roll, and so leaves an Aim for the next.
  const strike = (left: number, hits: number, chance: number, odds: number): void => {
    if (chance === 0) return;
    if (left === 0) return void (chances[hits] = (chances[hits] ?? 0) + chance);
    strike(left - 1, hits, chance * (1 - seen), odds);
    strike(left - 1, hits, chance * seen * (1 - odds), later);
    strike(left - 1, hits + 1, chance * seen * odds, later);
  };
  strike(attack.times, 0, 1, toHit(exchange));
  return chances;
}

/** Without what is good for one roll only, such as Aim. */
function afterOneRoll<C extends Combatant>(fighter: C): C {
  const conditions = fighter.system.conditions.filter(({ lasts }) => lasts !== "used");
  return { ...fighter, system: { ...fighter.system, conditions } };
}

/** A win deals the damage and a tie half of it. Nobody rerolls, and what the user stands to lose is not counted. */
function clashLandings(scene: Scene, exchange: Aimed, extra: readonly Term[], dealt: number): Landings {
  const { attacker, target, type } = exchange;
  const theirs = totalOf(attackTerms(scene, { attacker: target, target: attacker, type }));
  const lead = totalOf([...attackTerms(scene, exchange), ...extra]) - theirs;
  const d20 = poolSpread(1, 20);
  const chanceOf = (sign: number): number =>
    expected(d20, (own) => expected(d20, (other) => Number(Math.sign(own + lead - other) === sign)));
  return [
    { chance: chanceOf(1), dealt },
    { chance: chanceOf(0), dealt: Math.ceil(dealt / 2) },
  ];
}
