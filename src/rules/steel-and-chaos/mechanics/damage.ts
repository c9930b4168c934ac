import { text } from "../../core/text.ts";
import type { CombatantData } from "../model/actors.ts";
import type { Armor, Combatant, HouseRules, SteelPlay } from "../model/game.ts";
import type { Damage, Impact } from "../model/hit.ts";
import { passThrough, soak, wornArmor, type Loss, type Soaked } from "./layers.ts";
import { conditionOf, isMortal, isOut, lifeLabel, unitOf } from "../derive/vitals.ts";

type Parts = Armor["system"]["parts"];

export function takeDamage(play: SteelPlay, target: Combatant, impact: Impact): void {
  const before = conditionOf(target);
  for (const damage of impact.damage) apply(play, target, soak(target, damage, impact, play.situation.rules));
  const after = conditionOf(target);
  if (after !== before && isOut(target))
    play.note(text(`steel-and-chaos.condition.${after}`), { about: target.id, tone: "grave", event: "kill" });
}

export function wouldHarm(target: Combatant, impact: Impact, rules: HouseRules): boolean {
  return impact.damage.some((damage) => soak(target, damage, impact, rules).losses.length > 0);
}

/** Ruling: a shield takes the shot that it parries, and none of it reaches the bearer. */
export function batterShield(
  play: SteelPlay,
  bearer: Combatant,
  armor: Armor,
  damage: readonly Damage[],
): void {
  for (const each of damage) {
    const { body, mega } = armor.system;
    const shield = { kind: "armor" as const, armor, part: null, left: body.value, mega };
    apply(play, bearer, passThrough([shield], each, play.situation.rules));
  }
}

/** The names that a called shot can go for, intact ones first. */
export function spotsOn(target: Combatant | null): string[] {
  if (!target) return [];
  const parts = [...wornArmor(target).flatMap(({ system }) => system.parts), ...target.system.parts];
  const names = parts.sort((a, b) => Math.sign(b.value) - Math.sign(a.value)).map(({ name }) => name.trim());
  return [...new Set(names.filter(Boolean))];
}

function apply(play: SteelPlay, target: Combatant, { losses, stoppedBy }: Soaked): void {
  for (const loss of losses) if (loss.points > 0) lose(play, target, loss);
  if (stoppedBy) play.note(text(`steel-and-chaos.stopped.${stoppedBy}`), { about: target.id });
}

function lose(play: SteelPlay, target: Combatant, { layer, points }: Loss): void {
  const value = layer.left - points;
  const lowered = (parts: Parts, index: number): Parts =>
    parts.map((part, i) => (i === index ? { ...part, value } : part));
  const showPool = (name: string): void => {
    play.showChange(
      target,
      text("steel-and-chaos.card.pool", { name, unit: unitOf(layer) }),
      layer.left,
      value,
    );
    if (value === 0) play.note(text("steel-and-chaos.card.destroyed", { name }), { about: target.id });
  };

  if (layer.kind === "armor") {
    const { armor, part } = layer;
    const { parts } = armor.system;
    play.updateItem(target, armor, part === null ? { body: { value } } : { parts: lowered(parts, part) });
    showPool(part === null ? armor.name : (parts[part]?.name ?? armor.name));
  } else if (layer.kind === "part") {
    const { parts } = target.system;
    play.update<CombatantData>(target, { parts: lowered(parts, layer.part) });
    showPool(parts[layer.part]?.name ?? "");
  } else if (layer.kind === "sdc" && isMortal(target)) {
    play.update(target, { sdc: { value } });
    play.showChange(target, unitOf(layer), layer.left, value);
  } else {
    play.update<CombatantData>(target, { hp: { value } });
    play.showChange(target, lifeLabel(target), layer.left, value);
  }
}
