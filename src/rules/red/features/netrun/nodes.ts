import { text } from "../../../core/text.ts";
import { keyOf, type NetTarget } from "../../derive/run.ts";
import { turnStamp } from "../../mechanics/clock.ts";
import type { Floor } from "../../model/net.ts";
import type { Architecture, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";

/** A node is operated once a Turn, and one that is held can be fought over once a Turn. */
type Work = "operate" | "control";

export function wasWorked({ fight }: RedSituation, net: Architecture, node: Floor, work: Work): boolean {
  return fight !== null && net.system.worked.includes(`${turnStamp(fight)} ${work} ${node.id}`);
}

export function noteWork(play: RedPlay, net: Architecture, node: Floor, work: Work): void {
  const { fight } = play.situation;
  if (!fight) return;
  const thisTurn = net.system.worked.filter((each) => each.startsWith(`${turnStamp(fight)} `));
  play.update(net, { worked: [...thisTurn, `${turnStamp(fight)} ${work} ${node.id}`] });
}

export function workOnce(play: RedPlay, order: RedOrder, net: Architecture, node: Floor, work: Work): void {
  if (wasWorked(play.situation, net, node, work)) play.forbid(order, text(`red.net.refuse.${work}Once`));
  noteWork(play, net, node, work);
}

export function takeNode(play: RedPlay, net: Architecture, node: Floor, by: NetTarget, total: number): void {
  const others = net.system.held.filter(({ floor }) => floor !== node.id);
  play.update(net, { held: [...others, { floor: node.id, holder: keyOf(by), total }] });
}
