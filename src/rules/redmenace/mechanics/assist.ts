import { text } from "../../core/text.ts";
import { present } from "../derive/cast.ts";
import type { Combatant, MenacePlay, Scene } from "../model/game.ts";
import { helpersOf, react, reactionsFor } from "./reactions.ts";
import type { Rolled, StepOf, Steps, Table } from "../model/steps.ts";

type Assist = StepOf<"assist">;

/** Gives the roller's allies their chance, one by one, before the roll is judged. */
export function openToAssist(scene: Scene, roller: Combatant, roll: Rolled): Assist {
  return {
    kind: "assist",
    roller: roller.id,
    helpers: helpersOf(scene, roller, "assist"),
    raises: "total",
    roll,
  };
}

export function assist(play: MenacePlay, step: Assist, table: Table): Steps {
  const scene = play.situation;
  const { roll, raises } = step;
  const roller = present(scene, step.roller);
  const [next, ...helpers] = step.helpers;
  if (!roller || next === undefined || !couldMatter(scene, roller, step)) return finish(scene, step);

  const reactor = present(scene, next);
  const total = roll[raises] ?? 0;
  const question = text("redmenace.ask.assist", { name: roller.name, total });
  const options = reactor ? reactionsFor(scene, roller, reactor, "assist") : [];
  const help = reactor && react(play, table, { reactor, question, options, beside: roller });
  if (!help) return [{ ...step, helpers }];

  const raised = play.sum(text("redmenace.card.assisted", { name: roller.name }), [
    { label: text("redmenace.card.roll"), value: total },
    { label: help.move.name, value: help.effect.amount },
  ]);
  return [{ ...step, helpers, roll: { ...roll, [raises]: raised } }];
}

function finish(scene: Scene, { roll, rival }: Assist): Steps {
  const other = rival === undefined ? undefined : present(scene, rival);
  return [other ? { ...openToAssist(scene, other, roll), raises: "against" } : roll];
}

/** Nobody is asked to pay for help that the roll does not need, or that could not save it. */
function couldMatter(scene: Scene, roller: Combatant, { roll, raises, helpers }: Assist): boolean {
  if (roll.against === null) return true;
  const lead = raises === "total" ? roll.total - roll.against : roll.against - roll.total;
  const most = helpers.reduce((sum, id) => {
    const helper = present(scene, id);
    const offered = helper ? reactionsFor(scene, roller, helper, "assist") : [];
    return sum + Math.max(0, ...offered.map(({ effect }) => effect.amount));
  }, 0);
  if (roll.kind === "clashRolled") return lead <= 0 && lead + most >= 0;
  const needed = roll.kind === "parryRolled" ? 1 : 0;
  return lead < needed && lead + most >= needed;
}
