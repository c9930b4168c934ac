import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { rollDie } from "../../core/helpers/verdicts.ts";
import { covers, isAlly, zonesOf } from "../derive/cast.ts";
import { setConditions } from "./conditions.ts";
import type { Combatant, Condition, MenacePlay, Scene } from "../model/game.ts";
import type { AttackType, Effect, EffectKind } from "../model/move-shape.ts";
import { isInside } from "../derive/reach.ts";

/** An effect that bears on a fighter, from a condition or from the zone that it stands in. */
export interface Influence extends Effect {
  readonly name: string;
  readonly source: string;
  readonly condition?: Condition;
}

/** Who attacks whom, and how. With no target, an attack simply rolls. */
export interface Exchange {
  readonly attacker: Combatant;
  readonly target: Combatant | null;
  readonly type: AttackType;
}

export function influences(scene: Scene, fighter: Combatant, kind: EffectKind): Influence[] {
  const carried = fighter.system.conditions.flatMap((condition) =>
    condition.effects.map((effect) => ({
      ...effect,
      name: condition.name,
      source: condition.source,
      condition,
    })),
  );
  // Two zones made by the same move do not stack.
  const byMove = new Map<string, Influence[]>();
  for (const zone of zonesOf(scene).filter((each) => isInside(fighter, each))) {
    const { move, source, effects } = zone.system.zone;
    const user = scene.fighters.get(source) ?? zone;
    const felt = effects.filter((effect) => covers(effect, user, fighter));
    if (felt.length > 0)
      byMove.set(
        move,
        felt.map((effect) => ({ ...effect, name: zone.name, source })),
      );
  }
  return [...carried, ...[...byMove.values()].flat()].filter((effect) => effect.kind === kind);
}

export function appliesTo({ only }: Effect, type: AttackType): boolean {
  return only === "any" || only === type;
}

export function disarmedBy(scene: Scene, fighter: Combatant, type: AttackType): Influence | undefined {
  return influences(scene, fighter, "disarmed").find((effect) => appliesTo(effect, type));
}

/** Whether an influence counts against the other party to an attack. */
function holdsAgainst({ fighters }: Scene, { versus, source }: Influence, other: Combatant | null): boolean {
  const user = fighters.get(source);
  if (!other || !user) return versus === "anyone";
  return {
    anyone: true,
    user: other.id === user.id,
    others: other.id !== user.id,
    allies: isAlly(user, other),
    side: other.side === user.side,
  }[versus];
}

/** The influences of one kind on the target of an attack. */
export function onTarget(scene: Scene, { attacker, target, type }: Exchange, kind: EffectKind): Influence[] {
  const all = target ? influences(scene, target, kind) : [];
  return all.filter((each) => appliesTo(each, type) && holdsAgainst(scene, each, attacker));
}

function onAttacker(scene: Scene, { attacker, target, type }: Exchange): Influence[] {
  const all = influences(scene, attacker, "attack");
  return all.filter((each) => appliesTo(each, type) && holdsAgainst(scene, each, target));
}

export function termOf({ name, amount }: Influence): Term {
  return { label: name, value: amount };
}

/** The attacker's own bonus and modifiers. */
export function ownTerms(scene: Scene, exchange: Exchange): Term[] {
  const { melee, range } = exchange.attacker.system;
  const bonus =
    exchange.type === "melee"
      ? { label: text("redmenace.field.melee"), value: melee }
      : { label: text("redmenace.field.range"), value: range };
  return [bonus, ...onAttacker(scene, exchange).map(termOf)];
}

export function attackTerms(scene: Scene, exchange: Exchange): Term[] {
  return [...ownTerms(scene, exchange), ...onTarget(scene, exchange, "attacked").map(termOf)];
}

export function defenseTerms(scene: Scene, exchange: Exchange & { readonly target: Combatant }): Term[] {
  const base = { label: text("redmenace.field.defense"), value: exchange.target.system.defense };
  return [base, ...onTarget(scene, exchange, "defense").map(termOf)];
}

/** Makes an attack roll, and uses up what was good for one roll only, such as Aim. */
export function rollAttack(play: MenacePlay, exchange: Exchange, extra: readonly Term[]): number {
  const { situation } = play;
  const { attacker, target } = exchange;
  const terms = [
    rollDie(play.diceFor("roll", attacker.id), 20),
    ...attackTerms(situation, exchange),
    ...extra,
  ];
  const counted = [
    ...onAttacker(situation, exchange),
    ...onTarget(situation, exchange, "attacked"),
    ...onTarget(situation, exchange, "defense"),
  ].map(({ condition }) => condition);
  for (const bearer of target ? [attacker, target] : [attacker]) {
    const kept = bearer.system.conditions.filter((each) => each.lasts !== "used" || !counted.includes(each));
    setConditions(play, bearer, kept);
  }
  const label = text("redmenace.card.attackRoll", { name: attacker.name });
  return play.sum(label, terms, { about: target?.id, secret: attacker.id });
}
