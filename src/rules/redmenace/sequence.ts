import type { Question } from "../core/outcome.ts";
import { askForTarget } from "./features/ask-target.ts";
import { assist } from "./mechanics/assist.ts";
import { attackRolled, strike } from "./features/attack.ts";
import { automatic } from "./features/automatic.ts";
import { checkRolled } from "./features/check.ts";
import { expire } from "./mechanics/conditions.ts";
import { consent } from "./mechanics/consent.ts";
import { hurt } from "./mechanics/damage.ts";
import { clash, clashRolled, clashWon } from "./features/fatal-clash.ts";
import type { MenacePlay } from "./model/game.ts";
import { land } from "./features/land.ts";
import { fall, loseMove } from "./features/massive-damage.ts";
import { travel } from "./features/movement.ts";
import { counter, defence, parryRolled } from "./features/parry.ts";
import { perform } from "./features/perform.ts";
import type { ResumeData, Step, Steps, Table } from "./model/steps.ts";
import { direct } from "./features/summons.ts";
import { well } from "./features/the-well.ts";
import { useMove } from "./features/use.ts";
import { hazard, markZone } from "./features/zones.ts";

/** Not an Error: a question is an ordinary result, and a stack trace would cost more than the step did. */
class Pause {
  constructor(readonly question: Question) {}
}

/**
 * Works through a list of steps. Each returns the steps that it causes, which go ahead of the rest: that is how
 * a counterattack nests inside a Double Strike. When a step asks a question, the list is saved on the card, and
 * the answer runs that step again from its start, so it is judged against the scene as it is by then.
 */
export function runSteps(
  play: MenacePlay,
  { steps, declared }: ResumeData,
  answer?: readonly string[],
): void {
  const waiting = [...steps];
  for (let step = waiting.shift(), picks = answer; step; step = waiting.shift(), picks = undefined) {
    const ask = (question: Question): readonly string[] => {
      if (!picks) throw new Pause(question);
      return picks.filter((pick) => question.options.some(({ id }) => id === pick));
    };
    try {
      waiting.unshift(...runStep(play, step, { ask, declared }));
    } catch (error) {
      if (!(error instanceof Pause)) throw error;
      return play.ask([error.question], { steps: [step, ...waiting], declared });
    }
  }
}

// prettier-ignore
function runStep(play: MenacePlay, step: Step, table: Table): Steps {
  switch (step.kind) {
    case "target": return askForTarget(play, step.order, table);
    case "order": return useMove(play, step.order);
    case "consent": return consent(play, step, table);
    case "perform": return perform(play, step.use);
    case "automatic": return automatic(play, step, table);
    case "strike": return strike(play, step);
    case "assist": return assist(play, step, table);
    case "attackRolled": return attackRolled(play, step);
    case "checkRolled": return checkRolled(play, step);
    case "defence": return defence(play, step, table);
    case "parryRolled": return parryRolled(play, step);
    case "counter": return counter(play, step, table);
    case "land": return land(play, step, table);
    case "hurt": return hurt(play, step, table);
    case "fall": return fall(play, step, table);
    case "loseMove": return loseMove(play, step, table);
    case "travel": return travel(play, step, table);
    case "zone": return markZone(play, step.use, table);
    case "hazard": return hazard(play, step);
    case "direct": return direct(play, step, table);
    case "expire": return expire(play, step.target, "end");
    case "clash": return clash(play, step);
    case "clashRolled": return clashRolled(play, step, table);
    case "clashWon": return clashWon(play, step, table);
    case "well": return well(play, step, table);
  }
}
