import { versus } from "../../../core/helpers/verdicts.ts";
import type { Term } from "../../../core/sum.ts";
import { text } from "../../../core/text.ts";
import {
  holdOf,
  intrudersIn,
  isDemon,
  isRezzed,
  isStaff,
  nameOf,
  nodesOf,
  type Demon,
  type NetTarget,
} from "../../derive/run.ts";
import { rollD10 } from "../../mechanics/checks.ts";
import { roundStamp } from "../../mechanics/clock.ts";
import type { NetTask } from "../../model/net-tasks.ts";
import type { Floor } from "../../model/net.ts";
import type { Architecture, RedPlay, RedSituation } from "../../model/types.ts";
import { addressOf } from "../../derive/run.ts";
import { zapAttack } from "./combat.ts";
import { noteWork, takeNode, wasWorked } from "./nodes.ts";
import { carryOutPlan, planForNode } from "./sentries.ts";

export function demonActionsLeft(situation: RedSituation, { item: { system } }: Demon): number {
  const spent = situation.fight && system.spent.stamp === roundStamp(situation) ? system.spent.actions : 0;
  return system.netActions - spent;
}

export function spendDemonAction(play: RedPlay, demon: Demon): void {
  const { situation } = play;
  if (!situation.fight) return;
  const actions = demon.item.system.netActions - demonActionsLeft(situation, demon) + 1;
  play.updateItem(demon.holder, demon.item, { spent: { stamp: roundStamp(situation), actions } });
}

/** The nodes that an intruder has taken. */
export function lostNodes(situation: RedSituation, net: Architecture): Floor[] {
  return nodesOf(net).filter((node) => {
    const { by } = holdOf(situation, net, node);
    return by?.item === null && !isStaff(net, by.holder);
  });
}

/** One NET Action of a Demon's Turn: it retakes a node, or else works one, or else Zaps. The rest follow as tasks. */
export function demonAction(play: RedPlay, demon: Demon): NetTask[] {
  const { situation } = play;
  const net = demon.holder;
  if (net.type !== "architecture" || !isRezzed(demon) || demonActionsLeft(situation, demon) < 1) return [];
  const again: NetTask = { task: "demonTurn", demon: addressOf(demon) };

  const lost = lostNodes(situation, net).find((node) => !wasWorked(situation, net, node, "control"));
  if (lost) {
    spendDemonAction(play, demon);
    noteWork(play, net, lost, "control");
    retake(play, demon, net, lost);
    return [again];
  }
  for (const node of nodesOf(net)) {
    const isFree = isDemon(holdOf(situation, net, node).by) && !wasWorked(situation, net, node, "operate");
    const plan = isFree && planForNode(situation, net, node);
    if (!plan) continue;
    spendDemonAction(play, demon);
    noteWork(play, net, node, "operate");
    const { title } = play;
    play.note(text("red.net.card.works", { item: demon.item.name, name: plan.device.name }), {
      about: plan.victims[0]?.id,
    });
    carryOutPlan(play, plan, demon.item.system.combatNumber);
    play.title = title;
    return [again];
  }
  const runners = intrudersIn(situation, net).map(({ runner }) => runner);
  const runner = runners.find(({ system }) => system.hp.value > 0) ?? runners[0];
  if (!runner) return [];
  spendDemonAction(play, demon);
  return [demonZap(play, demon, { holder: runner, item: null }), again];
}

export function demonZap(play: RedPlay, demon: Demon, target: NetTarget): NetTask {
  play.note(text("red.net.card.zaps", { item: demon.item.name, name: nameOf(target) }), {
    about: target.holder.id,
  });
  return { task: "attack", attack: zapAttack(demon, target, interfaceOf(demon)) };
}

export function retake(play: RedPlay, demon: Demon, net: Architecture, node: Floor): void {
  const hold = holdOf(play.situation, net, node);
  const about = hold.by?.holder.id;
  const total = play.sumWithDice(text("red.net.on.control"), interfaceOf(demon), rollD10(play), {
    about,
    secret: net.id,
  });
  const wins = total > hold.total;
  const verdict = text(wins ? "red.net.card.retakes" : "red.net.card.cannotRetake", {
    item: demon.item.name,
  });
  play.verdict(wins ? "good" : "bad", verdict, { detail: versus(total, hold.total), about });
  if (wins) takeNode(play, net, node, demon, total);
}

function interfaceOf({ item }: Demon): Term[] {
  return [{ label: text("red.field.interface"), value: item.system.interface }];
}
