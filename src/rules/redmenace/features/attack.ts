import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { versus } from "../../core/helpers/verdicts.ts";
import { openToAssist } from "../mechanics/assist.ts";
import { isAwake, present, zonesOf } from "../derive/cast.ts";
import type { Combatant, MenacePlay, Move } from "../model/game.ts";
import { defenseTerms, disarmedBy, onTarget, rollAttack } from "../mechanics/modifiers.ts";
import { reopen } from "../derive/moves.ts";
import { afterMiss } from "./parry.ts";
import { inMelee } from "../derive/reach.ts";
import type { StepOf, Steps, Strike, Use } from "../model/steps.ts";
import type { Aimed } from "../mechanics/attack-type.ts";

export function moveTerms(move: Move, { terms = [] }: Pick<Use, "terms">): Term[] {
  return [{ label: move.name, value: move.system.attack.bonus }, ...terms];
}

/** Ruling: the order is Defend, Smoke Screen, the roll, Assist, and then the target's own reactions. */
export function strike(play: MenacePlay, { use, target: id }: Strike): Steps {
  const scene = play.situation;
  const opened = reopen(scene, use);
  const aimedAt = present(scene, id);
  if (!opened || !aimedAt) return [];
  const { user: attacker, move } = opened;
  const type = use.type ?? "ranged";
  if (!isAwake(attacker) || disarmedBy(scene, attacker, type)) {
    play.note(text("redmenace.card.cutShort", { name: attacker.name, move: move.name }));
    return [];
  }

  const target = interpose(play, { attacker, target: aimedAt, type });
  const exchange = { attacker, target, type };
  const blow = { use, target: target.id };
  if (move.system.attack.roll === "automatic") {
    play.verdict("good", text("verdict.hit"), { about: target.id, detail: text("redmenace.card.automatic") });
    return [{ kind: "defence", ...blow, total: null }];
  }
  if (isLostInSmoke(play, exchange)) return afterMiss(scene, blow);

  const terms = defenseTerms(scene, exchange);
  const total = rollAttack(play, exchange, moveTerms(move, use));
  const against = play.sum(text("redmenace.field.defense"), terms, { about: target.id, secret: target.id });
  return [openToAssist(scene, attacker, { kind: "attackRolled", ...blow, total, against })];
}

/** Ruling: equalling Defense hits, and a natural 1 or 20 means nothing special. */
export function attackRolled(
  play: MenacePlay,
  { use, target: id, total, against }: StepOf<"attackRolled">,
): Steps {
  const target = present(play.situation, id);
  if (!target) return [];
  const hit = total >= against;
  const detail = target.player ? versus(total, against) : total;
  play.verdict(hit ? "good" : "bad", text(hit ? "verdict.hit" : "verdict.miss"), { about: id, detail });
  return hit ? [{ kind: "defence", use, target: id, total }] : afterMiss(play.situation, { use, target: id });
}

/** Defend: an ally may swap places with the target and take the attack. Returns who is attacked. */
function interpose(play: MenacePlay, exchange: Aimed): Combatant {
  const scene = play.situation;
  const { attacker, target } = exchange;
  for (const { source, threshold, name } of onTarget(scene, exchange, "defended")) {
    const guard = present(scene, source);
    if (!guard || guard.id === attacker.id || !isAwake(guard)) continue;
    if (inMelee(scene, guard.place, target.place) === false) continue;
    const face = play.diceFor("roll", guard.id).roll(20);
    const data = { move: name, guard: guard.name, name: target.name, face };
    play.note(text(face >= threshold ? "redmenace.card.swaps" : "redmenace.card.tooSlow", data));
    if (face < threshold) continue;
    swapPlaces(play, guard, target);
    return guard;
  }
  return target;
}

/** Ruling: the swap is not movement, so it springs no trap and draws no attack. */
function swapPlaces(play: MenacePlay, a: Combatant, b: Combatant): void {
  const [from, to] = [a.place, b.place];
  if (from && to) {
    play.move(a, to);
    play.move(b, from);
  }
  for (const zone of zonesOf(play.situation)) {
    const { inside } = zone.system;
    if (inside.includes(a.id) === inside.includes(b.id)) continue;
    play.update(zone, { inside: inside.map((id) => (id === a.id ? b.id : id === b.id ? a.id : id)) });
  }
}

function isLostInSmoke(play: MenacePlay, exchange: Aimed): boolean {
  const about = exchange.target.id;
  return onTarget(play.situation, exchange, "concealed").some(({ name, threshold }) => {
    const face = play.diceFor("save", about).roll(20);
    const detail = text("redmenace.card.smoke", { move: name, face });
    if (face <= threshold) play.verdict("bad", text("verdict.miss"), { about, detail });
    else play.note(text("redmenace.card.throughSmoke", { move: name, face }), { about });
    return face <= threshold;
  });
}
