import { defineAction } from "../../../core/action.ts";
import { requireFormula } from "../../../core/dice.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { isAttacker, rezzedOf, softwareOf, standingEffects, type Software } from "../../derive/deck.ts";
import { itemOf } from "../../derive/lookup.ts";
import type { Profile } from "../../derive/profile.ts";
import {
  aboutOf,
  addressOf,
  nameOf,
  targetsOf,
  type Ice,
  type NetTarget,
  type Run,
} from "../../derive/run.ts";
import { ROLL_CHOICES } from "../../mechanics/checks.ts";
import { roundStamp } from "../../mechanics/clock.ts";
import type { NetAttack } from "../../model/net-tasks.ts";
import type { Person, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { requireRun, takeNetAction } from "./budget.ts";
import { orderedTerms } from "./checks.ts";
import { zapAttack } from "./combat.ts";
import { setRez } from "./harm.ts";
import { setOn } from "./ice.ts";
import { switchOff } from "./leaving.ts";
import { pickTarget, TARGET_CHOICES } from "./targets.ts";
import { carryOut } from "./tasks.ts";

const ATTACK_CHOICES = { ...ROLL_CHOICES, ...TARGET_CHOICES };

export const ZAP = defineAction({ id: "zap", choices: ATTACK_CHOICES, run: zap });

function zap(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const run = requireRun(play, order, person);
  const target = pickTarget(order, targetsOf(play.situation, run), text("red.net.refuse.nothingHere"));
  takeNetAction(play, order, person);
  const attack = zapAttack({ holder: person, item: null }, target, orderedTerms(play, order, person, "zap"));
  strike(play, attack, target);
}

/** An `attack` whose item is a program. Its one NET Action switches it on, attacks and switches it off. */
export const RUN_ATTACKER = defineAction({ id: "attack", choices: ATTACK_CHOICES, run: runAttacker });

function runAttacker(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const run = requireRun(play, order, person);
  const program = installed(person, order);
  const { name, system } = program;
  if (!isAttacker(program)) refuse(text("red.net.refuse.notAttacker", { item: name }));
  const target = pickTarget(
    order,
    targetsFor(play.situation, run, program),
    text("red.net.refuse.noTargetFor", { item: name }),
  );
  for (const { amount } of system.netEffects) if (amount) requireFormula(amount, name);
  switchOn(play, order, person, program);

  const [flak] = target.item ? [] : standingEffects(target.holder, "flak");
  const atk = { label: text("red.field.atk"), value: system.atk };
  const cancelled = flak ? [{ label: flak.program.name, value: -system.atk }] : [];
  const terms = [...orderedTerms(play, order, person), atk, ...cancelled];
  const by = addressOf({ holder: person, item: null });
  strike(
    play,
    { kind: "attacker", name, by, target: addressOf(target), terms, effects: system.netEffects },
    target,
  );
}

/** Anti-personnel software hurts runners, and anti-program software all else. Such ICE can hunt a runner's programs too. */
export function targetsFor(situation: RedSituation, run: Run, { type, system }: Software): NetTarget[] {
  return targetsOf(situation, run).filter(({ item }) => {
    if (system.programClass === "antiPersonnel") return !item;
    return type === "program" ? !!item : item?.type !== "program";
  });
}

function strike(play: RedPlay, attack: NetAttack, target: NetTarget): void {
  play.title = text("red.net.title.against", { item: attack.name, name: nameOf(target) });
  carryOut(play, [{ task: "attack", attack }]);
}

export const REZ = defineAction({ id: "rez", choices: TARGET_CHOICES, run: rez });

function rez(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const run = requireRun(play, order, person);
  const item = installed(person, order);
  const { name, system } = item;
  if (isAttacker(item)) refuse(text("red.net.refuse.attacker", { item: name }));
  if (system.on)
    refuse(text(system.rez.value > 0 ? "red.net.refuse.rezzed" : "red.net.refuse.derezzed", { item: name }));
  const isTwin = (other: Software): boolean =>
    system.key ? other.system.key === system.key : other.name === name;
  if (system.programClass === "defender" && rezzedOf(person).some(isTwin))
    refuse(text("red.net.refuse.oneDefender", { item: name }));
  switchOn(play, order, person, item);
  play.title = text("red.net.title.rez", { item: name });
  play.updateItem<Pick<Software["system"], "on">>(person, item, { on: true });
  setRez(play, { holder: person, item }, system.rez.max);
  if (item.type === "blackIce") loose(play, order, run, { holder: person, item });
  else play.note(text("red.net.card.rezzed", { item: name }), { tone: "good" });
}

/** A runner's own ICE is set on a target with no Speed check, or outside a combat is left lying in wait. */
function loose(play: RedPlay, order: RedOrder, run: Run, ice: Ice): void {
  const { situation } = play;
  const item = ice.item.name;
  play.updateItem(ice.holder, ice.item, { at: run.floor.id });
  if (!situation.fight && !TARGET_CHOICES.target(order) && order.targets.length === 0)
    return play.note(text("red.net.card.waits", { item }), { secret: run.runner.id });
  const prey = pickTarget(
    order,
    targetsFor(situation, run, ice.item),
    text("red.net.refuse.noTargetFor", { item }),
  );
  play.note(text("red.net.card.setOn", { item, name: nameOf(prey) }), { about: aboutOf(prey) });
  setOn(play, ice, prey);
}

export const SWITCH_OFF = defineAction({ id: "switchOff", run: stop });

function stop(play: RedPlay, order: RedOrder, { person }: Profile): void {
  requireRun(play, order, person);
  const item = installed(person, order);
  if (!item.system.on) refuse(text("red.net.refuse.off", { item: item.name }));
  takeNetAction(play, order, person);
  switchOff(play, person, item);
  play.note(text("red.net.card.off", { item: item.name }));
}

function installed(runner: Person, order: RedOrder): Software {
  const item = itemOf(runner, order, "program", "blackIce");
  return softwareOf(runner).includes(item)
    ? item
    : refuse(text("red.net.refuse.notInstalled", { item: item.name }));
}

/** Each copy can be switched on once a Round, and some only once a run. */
function switchOn(play: RedPlay, order: RedOrder, runner: Person, item: Software): void {
  const { situation } = play;
  const stamp = roundStamp(situation);
  if (item.type === "program" && item.system.used)
    refuse(text("red.net.refuse.onceARun", { item: item.name }));
  if (situation.fight && item.system.switchedOn === stamp)
    play.forbid(order, text("red.net.refuse.onceARound", { item: item.name }));
  takeNetAction(play, order, runner);
  if (situation.fight)
    play.updateItem<Pick<Software["system"], "switchedOn">>(runner, item, { switchedOn: stamp });
  if (item.type === "program" && (item.system.oncePerRun || item.system.programClass === "defender"))
    play.updateItem(runner, item, { used: true });
}
