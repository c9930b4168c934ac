import { text } from "../../core/text.ts";
import { clamp } from "../../core/data.ts";
import type { Combatant, MenacePlay } from "../model/game.ts";

export function setHp(play: MenacePlay, fighter: Combatant, hp: number): void {
  const { value: before, max } = fighter.system.hp;
  const value = clamp(hp, 0, Math.max(max, before));
  play.showChange(fighter, text("field.hp"), before, value);
  play.update(fighter, { hp: { value } });
}
