import { text } from "../../core/text.ts";
import { versus } from "../../core/helpers/verdicts.ts";
import { canAfford, spend } from "../mechanics/action-points.ts";
import { openToAssist } from "../mechanics/assist.ts";
import { moveTerms } from "./attack.ts";
import { chooserOf, present } from "../derive/cast.ts";
import type { MenacePlay } from "../model/game.ts";
import { damageOf } from "./land.ts";
import { influences, rollAttack } from "../mechanics/modifiers.ts";
import { reopen } from "../derive/moves.ts";
import { priced } from "../mechanics/reactions.ts";
import type { Step, StepOf, Steps, Strike, Table } from "../model/steps.ts";

/** Ruling: both roll the same type of attack, and nobody can Parry. */
export function clash(play: MenacePlay, { use, target: id }: Strike): Steps {
  const scene = play.situation;
  const opened = reopen(scene, use);
  const rival = present(scene, id);
  if (!opened || !rival) return [];
  const { user, move } = opened;
  const type = use.type ?? "melee";
  const total = rollAttack(play, { attacker: user, target: rival, type }, moveTerms(move, use));
  const against = rollAttack(play, { attacker: rival, target: user, type }, []);
  return [
    { ...openToAssist(scene, user, { kind: "clashRolled", use, target: id, total, against }), rival: id },
  ];
}

/** Ruling: only the user rerolls, before any damage, and as often as it can pay. */
export function clashRolled(
  play: MenacePlay,
  { use, target, total, against }: StepOf<"clashRolled">,
  table: Table,
): Steps {
  const scene = play.situation;
  const opened = reopen(scene, use);
  if (!opened || !present(scene, target)) return [];
  const { user, move } = opened;
  const { ap, effects } = move.system;
  const detail = versus(total, against);

  const [answer] =
    total > against || !canAfford(scene, user, ap)
      ? []
      : table.ask({
          fighter: chooserOf(scene, user),
          text: text("redmenace.ask.reroll", { name: user.name, detail }),
          options: [
            { id: "reroll", label: priced(scene, text("redmenace.ask.rollAgain"), ap) },
            { id: "none", label: text("redmenace.ask.stand") },
          ],
          fallback: ["none"],
        });
  if (answer === "reroll") {
    play.note(text("redmenace.card.rerolls", { name: user.name, detail }));
    spend(play, user, ap);
    return [{ kind: "clash", use, target }];
  }

  const damage = damageOf(scene, effects);
  const hurts = (id: string, amount: number): Step => ({ kind: "hurt", target: id, amount, type: use.type });
  if (total === against) {
    play.verdict("plain", text("redmenace.card.clashTied"), { detail });
    return [target, user.id].map((id) => hurts(id, Math.ceil(damage / 2)));
  }
  const won = total > against;
  const [winner, loser] = won ? [user.id, target] : [target, user.id];
  play.verdict(won ? "good" : "bad", text(won ? "redmenace.card.clashWon" : "redmenace.card.clashLost"), {
    detail,
  });
  return [hurts(loser, damage), { kind: "clashWon", winner, loser }];
}

/** The winner may move, or move the loser. */
export function clashWon(play: MenacePlay, step: StepOf<"clashWon">, table: Table): Steps {
  const scene = play.situation;
  const winner = present(scene, step.winner);
  const loser = present(scene, step.loser);
  if (!winner) return [];
  const options = [
    ...(influences(scene, winner, "pinned").length > 0
      ? []
      : [{ id: "move", label: text("redmenace.ask.moveSelf") }]),
    ...(loser ? [{ id: "push", label: text("redmenace.ask.moveLoser", { name: loser.name }) }] : []),
  ];
  if (options.length === 0) return [];
  const [answer] = table.ask({
    fighter: chooserOf(scene, winner),
    text: text("redmenace.ask.clashWon", { name: winner.name }),
    options: [...options, { id: "none", label: text("redmenace.ask.stay") }],
    fallback: ["none"],
  });
  if (answer !== "move" && answer !== "push") return [];
  const forced = answer === "push";
  return [{ kind: "travel", target: forced ? step.loser : winner.id, by: winner.id, forced }];
}
