import { defineAction } from "../../../core/action.ts";
import { defineChoices, oneOf, textChoice } from "../../../core/choices.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { floorAt } from "../../derive/floors.ts";
import { rezzedOf } from "../../derive/deck.ts";
import {
  architectureAt,
  demonsOf,
  holdOf,
  iceIn,
  intrudersIn,
  isDemon,
  isIce,
  isRezzed,
  nodesOf,
  targetAt,
  type Demon,
  type NetTarget,
} from "../../derive/run.ts";
import type { Architecture, RedFighter, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { demonActionsLeft, demonZap, lostNodes, retake, spendDemonAction } from "./demons.ts";
import { iceTurn, preyOf } from "./ice.ts";
import { workOnce } from "./nodes.ts";
import { operate, OPERATE_CHOICES, pickLink } from "./operating.ts";
import { pickTarget, TARGET_CHOICES } from "./targets.ts";
import { carryOut } from "./tasks.ts";
import { takeTurn } from "./tracker.ts";

/** `ice` is the id of an ICE or a Demon, for an order to the architecture itself, as it is outside a combat. */
const TAKE_OVER_CHOICES = defineChoices({
  ice: textChoice(),
  deed: oneOf(["attack", "control", "operate"], "attack"),
  floor: textChoice(),
});

export const TAKE_OVER = defineAction({
  id: "takeOver",
  choices: { ...TAKE_OVER_CHOICES, ...TARGET_CHOICES, ...OPERATE_CHOICES },
  run: takeOver,
});

/** The GM plays an ICE, a Demon or a lone turret by hand. */
function takeOver(play: RedPlay, order: RedOrder, actor: RedFighter): void {
  const { situation } = play;
  play.requireGm(order);
  const line = actor.type === "netCombatant" ? actor : null;
  const net = architectureAt(situation, line?.system.architecture ?? actor.id) ?? refuse(text("refuse.gone"));
  if (line) play.requireTurn(order, line);
  if (line?.system.item === "") return takeTurn(play, line, net);

  const wanted = TAKE_OVER_CHOICES.ice(order);
  const entity = line
    ? targetAt(situation, line.system)
    : [...iceIn(situation, net), ...demonsOf(net)].find(({ item }) => item.id === wanted);
  if (!entity?.item || !isRezzed(entity)) refuse(text("red.net.refuse.notATarget"));
  play.title = entity.item.name;
  if (isDemon(entity)) return commandDemon(play, order, entity, net);
  if (!isIce(entity) || !preyOf(situation, entity))
    refuse(text("red.net.refuse.noPrey", { item: entity.item.name }));
  carryOut(play, iceTurn(play, entity));
}

function commandDemon(play: RedPlay, order: RedOrder, demon: Demon, net: Architecture): void {
  const { situation } = play;
  if (demonActionsLeft(situation, demon) < 1)
    play.forbid(order, text("red.net.refuse.noActions", { name: demon.item.name }));
  spendDemonAction(play, demon);
  const deed = TAKE_OVER_CHOICES.deed(order);
  if (deed === "attack") {
    const target = pickTarget(order, demonTargets(situation, net), text("red.net.refuse.nothingHere"));
    return carryOut(play, [demonZap(play, demon, target)]);
  }
  if (deed === "control") {
    const lost = lostNodes(situation, net);
    const node =
      floorAt(lost, TAKE_OVER_CHOICES.floor(order)) ??
      lost[0] ??
      refuse(text("red.net.refuse.yours", { name: demon.item.name }));
    workOnce(play, order, net, node, "control");
    return retake(play, demon, net, node);
  }
  const { node, link } = pickLink(
    order,
    nodesOf(net).filter((each) => isDemon(holdOf(situation, net, each).by)),
  );
  workOnce(play, order, net, node, "operate");
  operate(play, order, net, link, demon.item.system.combatNumber);
}

/** A Demon is on every floor, so it can Zap any intruder or anything that one has rezzed. */
export function demonTargets(situation: RedSituation, net: Architecture): NetTarget[] {
  return intrudersIn(situation, net).flatMap(({ runner: holder }) => [
    { holder, item: null },
    ...rezzedOf(holder).map((item) => ({ holder, item })),
  ]);
}
