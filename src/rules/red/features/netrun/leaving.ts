import { ofType } from "../../../core/fighter.ts";
import { text, type Text } from "../../../core/text.ts";
import { isSoftware, rezzedOf, type Software } from "../../derive/deck.ts";
import {
  architectureAt,
  demonsOf,
  iceIn,
  intrudersIn,
  isIce,
  isRezzed,
  targetAt,
  type Ice,
  type NetTarget,
  type Run,
} from "../../derive/run.ts";
import { updatePerson } from "../../mechanics/update.ts";
import type { NetEffect } from "../../model/net.ts";
import { NETRUNNER } from "../../model/netrunner.ts";
import type { Architecture, Person, RedPlay } from "../../model/types.ts";
import { isKnockedOut } from "./budget.ts";
import { NO_PREY, pickAtRandom, setRez, suffer } from "./harm.ts";

const ENDS_WITH_THE_RUN: readonly NetEffect["kind"][] = ["pin", "mark"];

/** What an ICE goes for: the runner, or if it is anti-program one of their rezzed programs at random. */
export function victimOf(play: RedPlay, ice: Ice, runner: Person): NetTarget | null {
  if (ice.item.system.programClass !== "antiProgram") return { holder: runner, item: null };
  const item = pickAtRandom(play, rezzedOf(runner));
  return item ? { holder: runner, item } : null;
}

/**
 * Every ICE met that is still rezzed has its effect. Our ruling: with no checks, in the order met, and with the
 * runner's programs still on.
 * @param except What threw them out.
 */
export function leaveUnsafely(play: RedPlay, { runner }: Run, why: Text, except?: NetTarget | null): void {
  play.note(why, { about: runner.id, tone: "grave" });
  for (const address of runner.system.run.met) {
    const ice = targetAt(play.situation, address);
    if (!isIce(ice) || !isRezzed(ice) || ice.item === except?.item) continue;
    const victim = victimOf(play, ice, runner);
    if (!victim) continue;
    play.note(text("red.net.card.partingShot", { item: ice.item.name }), { about: runner.id });
    for (const effect of ice.item.system.netEffects.filter(({ kind }) => !ENDS_WITH_THE_RUN.includes(kind)))
      suffer(play, victim, effect, { name: ice.item.name, by: ice });
  }
  endRun(play, runner);
}

/** Ends a run with no harm done, whatever has become of its architecture. */
export function endRun(play: RedPlay, runner: Person): void {
  const net = architectureAt(play.situation, runner.system.run.architecture);
  if (runner.system.run.blind && !isKnockedOut(runner)) play.setStatus(runner, "unconscious", false);
  switchAllOff(play, runner);
  updatePerson(play, runner, { run: NETRUNNER.run.initial });
  if (net?.system.present.includes(runner.id)) forget(play, net, runner.id);
}

export function switchOff(play: RedPlay, runner: Person, item: Software): void {
  setRez(play, { holder: runner, item }, item.system.rez.max);
  if (item.type === "program") play.updateItem(runner, item, { on: false });
  else
    play.updateItem(runner, item, {
      on: false,
      at: "",
      prey: NO_PREY,
      ...(item.system.marked.length > 0 && { marked: [] }),
    });
}

export function switchAllOff(play: RedPlay, runner: Person): void {
  for (const item of runner.items.filter(isSoftware)) switchOff(play, runner, item);
  for (const item of ofType(runner.items, "program")) play.updateItem(runner, item, { used: false });
}

/** Takes a runner out of an architecture, which resets once no intruder is left. */
export function forget(play: RedPlay, net: Architecture, runner: string): void {
  const { present, held } = net.system;
  play.update(net, {
    present: present.filter((id) => id !== runner),
    held: held.filter(({ holder }) => holder !== runner),
  });
  for (const { holder, item } of iceIn(play.situation, net)) {
    const { prey, marked } = item.system;
    if (prey.fighter === runner) play.updateItem(holder, item, { prey: NO_PREY });
    if (marked.includes(runner))
      play.updateItem(holder, item, { marked: marked.filter((id) => id !== runner) });
  }
  if (intrudersIn(play.situation, net).length === 0) reset(play, net);
}

/** Viruses and Cloaks stay. Our ruling: Passwords close, and whatever was not destroyed is back at full REZ. */
function reset(play: RedPlay, net: Architecture): void {
  const { present, held } = net.system;
  play.update(net, { opened: [], held: held.filter(({ holder }) => present.includes(holder)) });
  for (const item of ofType(net.items, "blackIce"))
    play.updateItem(net, item, { at: "", prey: NO_PREY, rez: { value: item.system.rez.max } });
  for (const demon of demonsOf(net)) setRez(play, demon, demon.item.system.rez.max);
}
