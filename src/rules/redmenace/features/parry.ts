import { text } from "../../core/text.ts";
import { rollDie, versus } from "../../core/helpers/verdicts.ts";
import { canAfford } from "../mechanics/action-points.ts";
import { openToAssist } from "../mechanics/assist.ts";
import { present } from "../derive/cast.ts";
import type { Combatant, MenacePlay, Scene } from "../model/game.ts";
import { damageOf } from "./land.ts";
import { disarmedBy, ownTerms } from "../mechanics/modifiers.ts";
import type { AttackType } from "../model/move-shape.ts";
import { effectOf, moveById, readyMoves } from "../derive/moves.ts";
import { inMelee } from "../derive/reach.ts";
import { react, reactionsOf } from "../mechanics/reactions.ts";
import type { Step, StepOf, Steps, Strike, Table } from "../model/steps.ts";
import { basicAttack } from "../model/tables.ts";
import { bestType } from "../mechanics/attack-type.ts";

/** AP ends a duel of counters long before this. It is here for moves that a GM has made free. */
const MOST_COUNTERS = 12;

/** Outside a combat reactions cost nothing, so a counterattack cannot be answered in its turn. */
function mayAnswer({ fight }: Scene, { use }: Strike): boolean {
  return (use.depth ?? 0) < (fight ? MOST_COUNTERS : 1);
}

/** The target of a hit may Parry it, if it was rolled, or cancel it with a Perfect Parry. */
export function defence(
  play: MenacePlay,
  { use, target: id, total }: StepOf<"defence">,
  table: Table,
): Steps {
  const scene = play.situation;
  const blow = { use, target: id };
  const lands: Steps = [{ kind: "land", as: "target", ...blow }];
  const target = present(scene, id);
  const attacker = present(scene, use.user);
  const move = attacker && moveById(scene, attacker, use.move);
  if (!target || !attacker || !move || !mayAnswer(scene, blow)) return lands;

  // A Parry stops only damage, so a standing choice does not waste one on an attack that deals none.
  const pointless = target.system.reactions === "always" && damageOf(scene, move.system.effects) === 0;
  const canParry = total !== null && !pointless && !disarmedBy(scene, target, "melee");
  const matching = Math.ceil(use.ap / move.system.attack.times);
  const reaction = react(play, table, {
    reactor: target,
    question: text("redmenace.ask.hit", { name: target.name, attacker: attacker.name, move: move.name }),
    options: [
      ...reactionsOf(scene, target, "negate", matching),
      ...(canParry ? reactionsOf(scene, target, "parry", matching) : []),
    ],
  });
  if (!reaction) return lands;

  if (reaction.effect.kind === "negate" || total === null) {
    play.verdict("bad", text("redmenace.card.negated"), { about: id });
    return [{ kind: "counter", ...blow, move: reaction.move.id, ap: 0, bonus: reaction.effect.amount }];
  }
  // Ruling: a Parry takes the roller's own modifiers, and neither gains from Aim or Spotter nor spends them.
  const terms = [
    rollDie(play.diceFor("roll", id), 20),
    ...ownTerms(scene, { attacker: target, target: attacker, type: "melee" }),
  ];
  const parry = play.sum(reaction.move.name, terms, { about: id, secret: id });
  return [openToAssist(scene, target, { kind: "parryRolled", ...blow, total: parry, against: total })];
}

/** Ruling: a Parry must beat the attack. It cancels the damage, and the hit's other effects still land. */
export function parryRolled(play: MenacePlay, { use, target, total, against }: StepOf<"parryRolled">): Steps {
  const parried = total > against;
  const verdict = text(parried ? "redmenace.card.parried" : "redmenace.card.notParried");
  play.verdict(parried ? "bad" : "good", verdict, {
    about: target,
    detail: versus(total, against),
  });
  const lands: Step = { kind: "land", as: "target", use, target, parried };
  return parried ? [lands, ...paidCounter(play.situation, { use, target }, { bonus: true })] : [lands];
}

export function afterMiss(scene: Scene, blow: Strike): Steps {
  return mayAnswer(scene, blow) ? paidCounter(scene, blow, { bonus: false }) : [];
}

function paidCounter(scene: Scene, blow: Strike, { bonus }: { bonus: boolean }): Steps {
  const target = present(scene, blow.target);
  const [parry] = target ? reactionsOf(scene, target, "parry") : [];
  if (!parry) return [];
  return [
    { kind: "counter", ...blow, move: parry.move.id, ap: parry.ap, bonus: bonus ? parry.effect.amount : 0 },
  ];
}

/** The target strikes back with a plain Attack, which does not count as using that move. */
export function counter(play: MenacePlay, step: StepOf<"counter">, table: Table): Steps {
  const scene = play.situation;
  const { use, ap, bonus } = step;
  const reactor = present(scene, step.target);
  const foe = present(scene, use.user);
  if (!reactor || !foe || !canAfford(scene, reactor, ap)) return [];
  const [move] = readyMoves(scene, reactor, ({ id }) => id === step.move);
  const effect = move && (effectOf(move, "parry") ?? effectOf(move, "negate"));
  const type = counterType(scene, reactor, foe, use.type);
  if (!move || !effect || !type) return [];

  const names = { name: reactor.name, attacker: foe.name };
  const question = text(bonus > 0 ? "redmenace.ask.counterBonus" : "redmenace.ask.counter", {
    ...names,
    bonus,
  });
  const label = text("redmenace.ask.strikeBack");
  if (ap > 0 && !react(play, table, { reactor, question, options: [{ move, effect, ap, label }] })) return [];

  play.note(text("redmenace.card.counters", names), { about: foe.id });
  const attack = basicAttack(scene);
  const terms = [{ label: move.name, value: bonus }];
  const depth = (use.depth ?? 0) + 1;
  return [
    {
      kind: "perform",
      use: { user: reactor.id, move: attack.id, targets: [foe.id], type, ap: 0, terms, depth },
    },
  ];
}

/** With no map, someone who was shot at is taken to be out of melee range. */
function counterType(
  scene: Scene,
  attacker: Combatant,
  target: Combatant,
  incoming: AttackType | null,
): AttackType | undefined {
  const near = inMelee(scene, attacker.place, target.place) ?? incoming === "melee";
  return bestType(scene, { attacker, target }, near ? undefined : ["ranged"]);
}
