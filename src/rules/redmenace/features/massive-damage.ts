import { optionOf } from "../../core/helpers/lookup.ts";
import { rollPool } from "../../core/dice.ts";
import { text } from "../../core/text.ts";
import { loseCharge } from "./cannon.ts";
import { chooserOf, present } from "../derive/cast.ts";
import type { Combatant, MenacePlay, Move, Scene } from "../model/game.ts";
import { movesOf } from "../derive/moves.ts";
import { react, reactionsFor } from "../mechanics/reactions.ts";
import { leaveScene, setDesperate } from "../mechanics/scene.ts";
import type { StepOf, Steps, Table } from "../model/steps.ts";
import { massiveDamageResults } from "../model/tables.ts";
import { setHp } from "../mechanics/hit-points.ts";

/** Ruling: Urgent Care is declared before the roll, and one carer is enough. */
export function fall(play: MenacePlay, step: StepOf<"fall">, table: Table): Steps {
  const scene = play.situation;
  const target = present(scene, step.target);
  if (!target || target.system.hp.value > 0) return [];
  const [next, ...carers] = step.carers;
  if (next === undefined) return rollMassiveDamage(play, target, 1);

  const reactor = present(scene, next);
  const question = text("redmenace.ask.care", { name: target.name });
  const options = reactor ? reactionsFor(scene, target, reactor, "secondRoll") : [];
  const care = reactor && react(play, table, { reactor, question, options, beside: target });
  return care ? rollMassiveDamage(play, target, 1 + Math.max(0, care.effect.amount)) : [{ ...step, carers }];
}

function rollMassiveDamage(play: MenacePlay, target: Combatant, dice: number): Steps {
  const scene = play.situation;
  const results = massiveDamageResults(scene);
  const { faces } = rollPool(play.diceFor("injury", target.id), dice, results.length);
  const best = Math.max(...faces);
  const { restores, loses } = results[best - 1] ?? { restores: "out", loses: "none" };
  const detail = dice > 1 ? text("redmenace.card.bestOf", { best, faces }) : best;
  play.verdict("grave", text("redmenace.card.massiveDamage"), { about: target.id, detail });
  loseCharge(play, target);
  if (scene.rules.autoDesperate) setDesperate(play, target, true);
  if (restores === "out") {
    leaveScene(play, target);
    return [];
  }
  const { max } = target.system.hp;
  // Ruling: half rounds up.
  setHp(play, target, { one: 1, half: Math.ceil(max / 2), full: max }[restores]);
  if (loses === "all") lose(play, target, losableMoves(scene, target));
  return loses === "one" ? [{ kind: "loseMove", target: target.id }] : [];
}

export function loseMove(play: MenacePlay, step: StepOf<"loseMove">, table: Table): Steps {
  const scene = play.situation;
  const target = present(scene, step.target);
  if (!target) return [];
  const moves = losableMoves(scene, target);
  const last = moves.slice(-1);
  const picks =
    moves.length < 2
      ? []
      : table.ask({
          fighter: chooserOf(scene, target),
          text: text("redmenace.ask.loseMove", { name: target.name }),
          options: moves.map(optionOf),
          fallback: last.map(({ id }) => id),
        });
  const picked = moves.find(({ id }) => id === picks[0]);
  lose(play, target, picked ? [picked] : last);
  return [];
}

/** Ruling: basic moves are never lost, so that losing all moves differs from leaving the scene. */
function losableMoves(scene: Scene, fighter: Combatant): Move[] {
  return movesOf(scene, fighter).filter(
    ({ id, system }) =>
      (scene.rules.loseBasicMoves || system.tier !== "basic") && !fighter.system.lost.includes(id),
  );
}

function lose(play: MenacePlay, fighter: Combatant, moves: readonly Move[]): void {
  if (moves.length === 0) return;
  play.update(fighter, { lost: [...fighter.system.lost, ...moves.map(({ id }) => id)] });
  const line = text("redmenace.card.loses", { moves: moves.map(({ name }) => name) });
  play.note(line, { about: fighter.id, secret: fighter.id, tone: "grave" });
}
