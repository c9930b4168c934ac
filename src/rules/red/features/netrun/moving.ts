import { defineAction } from "../../../core/action.ts";
import { defineChoices, textChoice } from "../../../core/choices.ts";
import { versus } from "../../../core/helpers/verdicts.ts";
import { refuse } from "../../../core/refusal.ts";
import type { Term } from "../../../core/sum.ts";
import { text, type Text, type Word } from "../../../core/text.ts";
import { plainAmount } from "../../derive/deck.ts";
import { depthOf, floorAt, floorsBelow, wayBetween } from "../../derive/floors.ts";
import type { Profile } from "../../derive/profile.ts";
import { addressOf, demonsOf, iceIn, isClosed, isRezzed, pursuersOf, type Run } from "../../derive/run.ts";
import { ROLL_CHOICES, rollD10 } from "../../mechanics/checks.ts";
import { updatePerson } from "../../mechanics/update.ts";
import type { Floor } from "../../model/net.ts";
import { NETRUNNER } from "../../model/netrunner.ts";
import type { Architecture, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { netTurnOf, requireRun, takeNetAction } from "./budget.ts";
import { learn, orderedTerms, rollInterface } from "./checks.ts";
import { isPinned, NO_PREY } from "./harm.ts";
import { follow, waitingIce } from "./ice.ts";
import { pickTarget, TARGET_CHOICES } from "./targets.ts";
import { answerLuck, carryOut } from "./tasks.ts";

const FLOOR_CHOICES = defineChoices({ floor: textChoice() });

export const GO_TO = defineAction({
  id: "goTo",
  choices: FLOOR_CHOICES,
  run: goTo,
  resume: { netLuck: answerLuck },
});

/** Free. The move ends early on a closed Password, and our ruling is that it does so where ICE is waiting too. */
function goTo(play: RedPlay, order: RedOrder, { person }: Profile): void {
  let run = requireRun(play, order, person);
  const { floors } = run.net.system;
  const goal =
    floorAt(floors, FLOOR_CHOICES.floor(order)) ??
    refuse(text("red.net.refuse.noWay", { name: person.name }));
  const [first, ...rest] = wayBetween(floors, run.floor, goal);
  if (!first) refuse(text("red.net.refuse.alreadyThere", { name: person.name }));
  requireStep(play.situation, run, first);

  run = enter(play, run, first);
  for (const floor of rest) {
    if (waitingIce(play.situation, run).length > 0 || whyNoStep(play.situation, run, floor)) break;
    run = enter(play, run, floor);
  }
  arrive(play, run);
}

export const SLIDE = defineAction({
  id: "slide",
  choices: { ...ROLL_CHOICES, ...FLOOR_CHOICES, ...TARGET_CHOICES },
  run: slide,
});

function slide(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const { situation } = play;
  const run = requireRun(play, order, person);
  const pursuers = pursuersOf(situation, run).filter(({ item }) => item.system.prey.item === "");
  const hasDemon = demonsOf(run.net).some(isRezzed);
  const none = text(hasDemon ? "red.net.refuse.slideDemon" : "red.net.refuse.noPursuer", {
    name: person.name,
  });
  const ice = pickTarget(order, pursuers, none);
  const wanted = FLOOR_CHOICES.floor(order);
  const exits = exitsOf(run);
  const floor = (wanted ? floorAt(exits, wanted) : exits[0]) ?? refuse(text("red.net.refuse.notAdjacent"));
  requireStep(situation, run, floor);
  if (netTurnOf(person, situation).slid) play.forbid(order, text("red.net.refuse.slideOnce"));
  takeNetAction(play, order, person);
  if (situation.fight) updatePerson(play, person, { netTurn: { slid: true } });

  const { name, system } = ice.item;
  const total = rollInterface(play, person, "slide", [
    ...orderedTerms(play, order, person, "slide"),
    ...marksOn(situation, run),
  ]);
  const against = play.sumWithDice(
    name,
    [{ label: text("red.field.per"), value: system.per }],
    rollD10(play),
    { secret: ice.holder.id },
  );
  const escapes = total > against;
  play.verdict(escapes ? "good" : "bad", text(escapes ? "verdict.success" : "verdict.failure"), {
    detail: versus(total, against),
  });
  if (!escapes) return;
  play.updateItem(ice.holder, ice.item, { prey: NO_PREY });
  play.note(text("red.net.card.leftBehind", { item: name }), { secret: person.id });
  arrive(play, enter(play, run, floor));
}

/** The floor above, and then those below. */
export function exitsOf({ net: { system }, floor }: Run): Floor[] {
  return [floorAt(system.floors, floor.parent) ?? [], floorsBelow(system.floors, floor)].flat();
}

function marksOn(situation: RedSituation, { net, runner }: Run): Term[] {
  return iceIn(situation, net)
    .filter((ice) => isRezzed(ice) && ice.item.system.marked.includes(runner.id))
    .flatMap(({ item }) =>
      item.system.netEffects
        .filter(({ kind }) => kind === "mark")
        .map((mark) => ({ label: item.name, value: -plainAmount(mark) })),
    );
}

function whyNoStep(situation: RedSituation, run: Run, to: Floor): Text | null {
  if (to.parent !== run.floor.id) return null;
  if (isClosed(run, run.floor)) return text("red.net.refuse.closed");
  return isPinned(run.runner, situation) ? text("red.net.refuse.pinned", { name: run.runner.name }) : null;
}

function requireStep(situation: RedSituation, run: Run, to: Floor): void {
  const why = whyNoStep(situation, run, to);
  if (why) refuse(why);
}

export function enter(play: RedPlay, from: Run, floor: Floor): Run {
  const { runner, net } = from;
  if (runner.system.run.virus.actions > 0) {
    play.note(text("red.net.card.virusLost"), { secret: runner.id, tone: "bad" });
    updatePerson(play, runner, { run: { virus: NETRUNNER.run.initial.virus } });
  }
  updatePerson(play, runner, { run: { floor: floor.id } });
  follow(play, net, { holder: runner, item: null }, floor.id);
  learn(play, from, "seen", [floor.id]);
  return { runner, net, floor };
}

/** Says what is on the floor where a move has ended, and lets what waits there strike. */
export function arrive(play: RedPlay, run: Run): void {
  const { runner, net, floor } = run;
  const pursuers = pursuersOf(play.situation, run).map(({ item }) => item.name);
  play.note(describeFloor(net, floor), { secret: runner.id });
  if (pursuers.length > 0)
    play.note(text("red.net.card.follows", { names: pursuers, count: pursuers.length }), {
      secret: runner.id,
    });
  carryOut(
    play,
    waitingIce(play.situation, run).map((ice) => ({ task: "meet", ice: addressOf(ice), runner: runner.id })),
  );
}

/** What a runner learns of a floor by seeing it: its kind, its label and the names of its ICE. */
export function describeFloor(net: Architecture, floor: Floor): Text {
  const ice = net.items.flatMap((item) =>
    item.type === "blackIce" && item.system.floor === floor.id ? item.name : [],
  );
  const kind: Word = floor.kind === "ice" && ice.length > 0 ? ice : text(`red.net.floor.${floor.kind}`);
  const depth = depthOf(net.system.floors, floor);
  return text(floor.label ? "red.net.card.labelledFloor" : "red.net.card.floor", {
    depth,
    kind,
    label: floor.label,
  });
}
