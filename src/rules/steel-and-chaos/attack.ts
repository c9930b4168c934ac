import { chosen, chosenFlag, type Order } from "../core/order.ts";
import { refuse } from "../core/refusal.ts";
import { text } from "../core/text.ts";
import { unarmedBlows } from "./arsenal.ts";
import { declaredBy, settle } from "./exchange.ts";
import type { Combatant, Gun, MeleeWeapon, SteelPlay } from "./game.ts";
import { swing } from "./melee.ts";
import { shoot } from "./shooting.ts";
import { requireFormulas, rollStrike } from "./strike.ts";

/** Every strike is rolled first. Then each hit in turn is defended, rolled for damage and taken. */
export function attack(play: SteelPlay, order: Order, attacker: Combatant): void {
  const weapon = weaponOf(play, order, attacker);
  const strikes =
    weapon.type === "steelGun"
      ? shoot(play, order, attacker, weapon)
      : [swing(play, order, attacker, weapon)];
  if (order.targets.includes(attacker.id)) refuse(text("steel-and-chaos.refuse.self"), "target");
  requireFormulas(strikes.flatMap(({ blows }) => blows));
  const unseen = chosenFlag(order, "unseen");
  const modifiers = play.declared(order);

  const hits = strikes.map((strike) => {
    const { target, terms } = strike;
    const allows = unseen || target?.statuses.includes("unaware") ? "naturalTwenty" : "anyDefence";
    const declared = target ? declaredBy(order, target) : [];
    return rollStrike(play, { ...strike, terms: [...terms, ...modifiers] }, { allows, declared });
  });
  settle(
    play,
    hits.filter((hit) => hit !== null),
  );
}

function weaponOf(play: SteelPlay, order: Order, attacker: Combatant): Gun | MeleeWeapon {
  const { name } = attacker;
  if (order.item === undefined) {
    const blows = unarmedBlows(attacker, play.situation.library);
    const wanted = chosen(
      order,
      "blow",
      blows.map(({ id }) => id),
      "punch",
    );
    return blows.find(({ id }) => id === wanted) ?? refuse(text("steel-and-chaos.refuse.noWeapon", { name }));
  }
  const item = attacker.items.find(({ id }) => id === order.item) ?? refuse(text("refuse.noItem", { name }));
  if (item.type === "steelGun" || item.type === "steelMelee") return item;
  return refuse(text("steel-and-chaos.refuse.notWeapon", { item: item.name }));
}
