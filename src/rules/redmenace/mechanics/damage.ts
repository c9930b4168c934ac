import { totalOf } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { present } from "../derive/cast.ts";
import type { Combatant, MenacePlay } from "../model/game.ts";
import type { Effect } from "../model/move-shape.ts";
import { helpersOf, react, reactionsOf } from "./reactions.ts";
import { leaveScene } from "./scene.ts";
import type { StepOf, Steps, Table } from "../model/steps.ts";
import { setHp } from "./hit-points.ts";

export function heal(play: MenacePlay, fighter: Combatant, amount: number): void {
  const { value, max } = fighter.system.hp;
  const about = fighter.id;
  if (value >= max) return play.note(text("redmenace.card.unhurt"), { about, secret: about });
  play.note(text("redmenace.card.heals", { amount }), { about });
  setHp(play, fighter, value + Math.max(0, amount));
}

/** Ruling: temporary HP does not stack. The newer replaces the older. */
export function shield(play: MenacePlay, fighter: Combatant, { amount, only }: Effect): void {
  const against = only === "chosen" ? "any" : only;
  const value = Math.max(0, amount);
  play.update(fighter, { tempHp: { value, against } });
  play.note(text(`redmenace.shield.${against}`, { amount: value }), { about: fighter.id });
}

/** Ruling: the order is Unbroken, temporary HP, then HP. Damage beyond 0 HP is discarded. */
export function hurt(play: MenacePlay, { target: id, amount, type }: StepOf<"hurt">, table: Table): Steps {
  const scene = play.situation;
  const target = present(scene, id);
  if (!target) return [];
  const softened = react(play, table, {
    reactor: target,
    question: text("redmenace.ask.damage", { name: target.name, amount }),
    options: reactionsOf(scene, target, "soften").filter(({ effect }) => effect.amount < amount),
  });
  const value = softened ? Math.max(0, softened.effect.amount) : amount;
  const taken = totalOf(play.amendable([{ label: text("field.damage"), value }], id));
  play.note(text("redmenace.card.damage", { amount: taken }), { about: id, damage: taken });

  const { value: temp, against } = target.system.tempHp;
  const absorbed = against === "any" || against === type ? Math.min(temp, taken) : 0;
  play.showChange(target, text("redmenace.card.tempHp"), temp, temp - absorbed);
  play.update(target, { tempHp: { value: temp - absorbed } });
  setHp(play, target, target.system.hp.value - (taken - absorbed));
  return target.system.hp.value === 0 ? drop(play, target) : [];
}

/** Ruling: 0 HP calls for Massive Damage, except that minions and summons simply leave. */
export function drop(play: MenacePlay, fighter: Combatant): Steps {
  if (fighter.type === "menaceSummon" || (fighter.type === "menaceNpc" && fighter.system.minion)) {
    leaveScene(play, fighter);
    return [];
  }
  return [{ kind: "fall", target: fighter.id, carers: helpersOf(play.situation, fighter, "secondRoll") }];
}
