import { versus } from "../../../core/helpers/verdicts.ts";
import type { Question } from "../../../core/outcome.ts";
import type { Term } from "../../../core/sum.ts";
import { text } from "../../../core/text.ts";
import { hardwareOf, standingEffects } from "../../derive/deck.ts";
import { personAt } from "../../derive/lookup.ts";
import { luckOf } from "../../derive/profile.ts";
import {
  aboutOf,
  addressOf,
  isRezzed,
  nameOf,
  runOf,
  targetAt,
  type Ice,
  type NetTarget,
} from "../../derive/run.ts";
import { rollD10, spendLuck, withTerm } from "../../mechanics/checks.ts";
import type { NetAttack } from "../../model/net-tasks.ts";
import type { NetEffect } from "../../model/net.ts";
import { isPerson, type Person, type RedPlay, type RedSituation } from "../../model/types.ts";
import { interfaceTerms } from "./checks.ts";
import { derezz, suffer } from "./harm.ts";
import { leaveUnsafely } from "./leaving.ts";

const ZAP_DAMAGE = "1d6";

export function zapAttack(by: NetTarget, target: NetTarget, terms: readonly Term[]): NetAttack {
  const effects: NetEffect[] = [{ kind: target.item ? "rez" : "brain", amount: ZAP_DAMAGE, on: [] }];
  return {
    kind: "zap",
    name: text("red.action.zap"),
    by: addressOf(by),
    target: addressOf(target),
    terms,
    effects,
  };
}

export function iceAttack(ice: Ice, target: NetTarget, kind: "ice" | "speed"): NetAttack {
  const { name, system } = ice.item;
  const term =
    kind === "speed"
      ? { label: text("red.field.spd"), value: system.spd }
      : { label: text("red.field.atk"), value: system.atk };
  return {
    kind,
    name,
    by: addressOf(ice),
    target: addressOf(target),
    terms: [term],
    effects: system.netEffects,
  };
}

/** The runner who rolls against an attack. A program defends itself, but its runner makes the Speed check. */
function defenderOf(situation: RedSituation, { kind, target }: NetAttack): Person | null {
  return kind === "speed" || target.item === "" ? personAt(situation, target.holder) : null;
}

/** Only for a runner who has asked to be asked. */
export function luckQuestion(situation: RedSituation, attack: NetAttack): Question | null {
  const runner = defenderOf(situation, attack);
  const left = runner?.system.netLuck && runOf(situation, runner) ? luckOf(runner).value : 0;
  if (!runner || left === 0) return null;
  return {
    fighter: runner.id,
    text: text("red.net.ask.luck", { name: runner.name, item: attack.name }),
    options: Array.from({ length: left + 1 }, (_, points) => ({
      id: String(points),
      label: text("red.net.ask.points", { points }),
    })),
    fallback: ["0"],
  };
}

/** The attacker rolls first, and must beat the defender. Either may have gone while a question was open. */
export function resolveAttack(play: RedPlay, attack: NetAttack, luck = 0): void {
  const [by, target] = [targetAt(play.situation, attack.by), targetAt(play.situation, attack.target)];
  if (!by || !target || !isInPlay(play.situation, target)) return play.note(text("refuse.gone"));
  const isSpeed = attack.kind === "speed";
  const about = aboutOf(target);
  const total = play.sumWithDice(attack.name, attack.terms, rollD10(play), { about, secret: by.holder.id });
  const defence = play.sumWithDice(
    isSpeed ? text("red.net.on.speed") : text("red.net.card.defence", { name: nameOf(target) }),
    defenceTerms(play, attack, target, luck),
    rollD10(play),
    { about, secret: target.holder.id },
  );
  const hits = total > defence;
  const detail = versus(total, defence);
  if (isSpeed)
    play.verdict(
      hits ? "bad" : "good",
      text(hits ? "red.net.card.strikesFirst" : "red.net.card.tooSlow", { item: attack.name }),
      { detail, about },
    );
  else play.verdict(hits ? "good" : "bad", text(hits ? "verdict.hit" : "verdict.miss"), { detail, about });
  if (hits && !isShielded(play, attack, target)) land(play, attack, by, target);
}

function isInPlay(situation: RedSituation, target: NetTarget): boolean {
  return target.item ? isRezzed(target) : runOf(situation, target.holder) !== null;
}

function defenceTerms(play: RedPlay, attack: NetAttack, { item }: NetTarget, luck: number): readonly Term[] {
  const runner = defenderOf(play.situation, attack);
  if (runner) {
    const points = Math.min(luck, luckOf(runner).value);
    const spent = spendLuck(
      play,
      { actor: runner.id, action: "", targets: [], choices: { luck: points } },
      runner,
    );
    return withTerm(
      interfaceTerms(play.situation, runner, attack.kind === "speed" ? "speed" : undefined),
      "red.term.luck",
      spent,
    );
  }
  if (item?.type === "demon") return [{ label: text("red.field.interface"), value: item.system.interface }];
  return [{ label: text("red.field.def"), value: item?.system.def ?? 0 }];
}

/** Our ruling: a Shield stops the whole hit, before its dice. */
function isShielded(play: RedPlay, { kind, effects }: NetAttack, { holder, item }: NetTarget): boolean {
  if (kind !== "attacker" || item || !effects.some((effect) => effect.kind === "brain")) return false;
  const [shield] = standingEffects(holder, "shield");
  if (!shield) return false;
  play.note(text("red.net.card.cancelled", { item: shield.program.name }), { about: holder.id });
  derezz(play, { holder, item: shield.program });
  return true;
}

function land(play: RedPlay, { name, effects }: NetAttack, by: NetTarget, target: NetTarget): void {
  for (const effect of effects) {
    suffer(play, target, effect, { name, by });
    const run =
      effect.kind === "eject" && isPerson(target.holder) ? runOf(play.situation, target.holder) : null;
    if (!run) continue;
    const barrier = hardwareOf(run.runner, "barrier");
    if (!barrier) return leaveUnsafely(play, run, text("red.net.out.ejected"), by);
    play.note(text("red.net.card.cancelled", { item: barrier.name }), { about: run.runner.id });
  }
}
