import { text, type Text } from "../../core/text.ts";
import { isOwnTurn } from "../derive/cast.ts";
import { hasKind, setConditions } from "./conditions.ts";
import type { Combatant, MenacePlay, Move, Scene } from "../model/game.ts";
import { apAfter } from "../model/tables.ts";

export function canAfford({ fight }: Scene, fighter: Combatant, ap: number): boolean {
  return !fight || fighter.system.ap >= ap;
}

export function setAp(play: MenacePlay, fighter: Combatant, ap: number): void {
  if (!play.situation.fight) return;
  const after = Math.max(0, ap);
  play.showChange(fighter, text("redmenace.field.ap"), fighter.system.ap, after);
  play.update(fighter, { ap: after });
}

export function spend(play: MenacePlay, fighter: Combatant, ap: number): void {
  setAp(play, fighter, fighter.system.ap - ap);
}

/** The AP that an ally has just handed over, which may be spent out of turn. */
export function grantedAp({ system }: Combatant): number {
  const effects = system.conditions.flatMap((condition) => condition.effects);
  return effects.reduce((ap, { kind, amount }) => (kind === "ap" ? ap + amount : ap), 0);
}

/** Ruling: each move can be used once in a turn, since Double Time exists to repeat one. */
export function isUsed(scene: Scene, fighter: Combatant, move: Move): boolean {
  return isOwnTurn(scene, fighter) && fighter.system.used.includes(move.id);
}

export interface Bill {
  /** The move, after the Double Time that repeats it if there is one. */
  readonly moves: readonly [Move] | readonly [Move, Move];
  readonly ap: number;
}

/** Why the turn has no room for a move. Ruling: out of turn, a volley is paid from Banked AP, as a reaction is. */
export function shortfall(
  scene: Scene,
  fighter: Combatant,
  { moves: [first], ap }: Bill,
  inVolley = false,
): Text | null {
  if (!scene.fight) return null;
  const { name, system } = fighter;
  const granted = grantedAp(fighter);
  const mayAct = inVolley || isOwnTurn(scene, fighter);
  if (!mayAct && granted === 0) return text("refuse.notYourTurn", { name });
  if (isUsed(scene, fighter, first)) return text("redmenace.refuse.used", { name, move: first.name });
  const left = mayAct ? system.ap : Math.min(granted, system.ap);
  return left < ap ? text("redmenace.refuse.ap", { name, ap, left }) : null;
}

export function payFor(play: MenacePlay, fighter: Combatant, { moves, ap }: Bill): void {
  const { situation } = play;
  const ids = moves.map(({ id }) => id);
  spend(play, fighter, ap);
  play.update(fighter, { lastMove: ids.at(-1) });
  if (isOwnTurn(situation, fighter)) {
    play.update(fighter, { used: [...new Set([...fighter.system.used, ...ids])] });
  } else {
    setConditions(
      play,
      fighter,
      fighter.system.conditions.filter((condition) => !hasKind(condition, "ap")),
    );
  }
}

/** The AP that a fighter's next turn would start with. */
export function nextTurnAp(
  scene: Scene,
  system: Pick<Combatant["system"], "ap" | "banked" | "turns">,
): number {
  const { reactionsDrainBank, startingAp } = scene.rules;
  const ap = apAfter(scene, reactionsDrainBank ? system.ap : Math.max(system.ap, system.banked));
  return system.turns === 0 ? startingAp + ap - apAfter(scene, 0) : ap;
}

/** As a turn ends, what is left is Banked, or Charged while a cannon is charging. */
export function bank(play: MenacePlay, fighter: Combatant): void {
  const { ap, charging, charged } = fighter.system;
  if (charging && ap > 0) {
    setAp(play, fighter, 0);
    play.showChange(fighter, text("redmenace.card.charged"), charged, charged + ap);
    play.update(fighter, { charged: charged + ap });
  }
  if (play.situation.rules.reactionsDrainBank) return;
  play.showChange(fighter, text("redmenace.card.banked"), fighter.system.banked, fighter.system.ap);
  play.update(fighter, { banked: fighter.system.ap });
}
