import { defineAction } from "../../../core/action.ts";
import { defineChoices, flagChoice, oneOfGiven, textChoice } from "../../../core/choices.ts";
import { ofType } from "../../../core/fighter.ts";
import { refuse } from "../../../core/refusal.ts";
import type { Fixture } from "../../../core/space.ts";
import { text } from "../../../core/text.ts";
import { isCalled, personAt } from "../../derive/lookup.ts";
import type { Profile } from "../../derive/profile.ts";
import { holdOf, nodesOf, type Run } from "../../derive/run.ts";
import { ROLL_CHOICES } from "../../mechanics/checks.ts";
import type { Floor } from "../../model/net.ts";
import { fold } from "../../model/skills.ts";
import type { Architecture, Device, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { METHOD_CHOICES } from "../attack/method.ts";
import { requireRun, takeNetAction } from "./budget.ts";
import { fire, fly, isWorking, seenBy, spring, standingOn, type Operator } from "./devices.ts";
import { workOnce } from "./nodes.ts";

export type Link = Floor["links"][number];

/** `device` is a link's id or name. `state` is for a door or a light, and `move` sends a drone to the order's point. */
const DEVICE_CHOICES = defineChoices({
  device: textChoice(),
  state: oneOfGiven(),
  weapon: textChoice(),
  move: flagChoice(),
});

export const OPERATE_CHOICES = {
  ...ROLL_CHOICES,
  ...DEVICE_CHOICES,
  mode: METHOD_CHOICES.mode,
  aim: METHOD_CHOICES.aim,
};

export const OPERATE_DEVICE = defineAction({
  id: "operateDevice",
  choices: OPERATE_CHOICES,
  run: operateDevice,
});

function operateDevice(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const run = requireRun(play, order, person);
  const { node, link } = pickLink(order, heldNodes(play.situation, run));
  workOnce(play, order, run.net, node, "operate");
  takeNetAction(play, order, person);
  operate(play, order, run.net, link, person);
}

export function heldNodes(situation: RedSituation, { net, runner }: Run): Floor[] {
  return nodesOf(net).filter((node) => holdOf(situation, net, node).by?.holder === runner);
}

export function pickLink(order: RedOrder, nodes: readonly Floor[]): { node: Floor; link: Link } {
  const wanted = DEVICE_CHOICES.device(order);
  const links = nodes.flatMap((node) => node.links.map((link) => ({ node, link })));
  return (
    links.find(({ link }) => !wanted || link.id === wanted || fold(link.name) === fold(wanted)) ??
    refuse(text("red.net.refuse.noDevice"))
  );
}

/** What a door or a light can be switched to from how it is now, the usual one first. */
export function statesFor({ kind, state }: Fixture): ("open" | "closed" | "locked" | "on" | "off")[] {
  const states = kind === "door" ? (["open", "closed", "locked"] as const) : (["on", "off"] as const);
  return states.filter((each) => each !== state);
}

export function operate(
  play: RedPlay,
  order: RedOrder,
  net: Architecture,
  link: Link,
  operator: Operator,
): void {
  const fixture = net.fixtures?.find(({ id }) => id === link.id);
  play.title = link.name;
  if (!fixture) return useDevice(play, order, requireDevice(play.situation, link), operator);
  const states = statesFor(fixture);
  if (order.choices.state === fixture.state) refuse(text(`red.net.refuse.already`, { name: link.name }));
  const state = DEVICE_CHOICES.state(order, states) ?? states[0] ?? "on";
  play.setFixture(net, link.id, state);
  play.note(text(`red.net.switched.${state}`, { name: link.name }));
}

function requireDevice({ fighters }: RedSituation, { id, name }: Link): Device {
  const device = fighters.get(id);
  if (device?.type !== "device") refuse(text("red.net.refuse.deviceGone", { name }));
  return isWorking(device) ? device : refuse(text("red.net.refuse.deviceDown", { name }));
}

/** A drone gets a Move Action and an Attack, and a fixed weapon an Attack. */
function useDevice(play: RedPlay, order: RedOrder, device: Device, operator: Operator): void {
  const { situation } = play;
  if (device.system.device === "trap") {
    const targeted = order.targets.flatMap((id) => personAt(situation, id) ?? []);
    return spring(play, device, device.place ? standingOn(situation, device) : targeted);
  }
  const moves = DEVICE_CHOICES.move(order);
  if (moves)
    fly(
      play,
      order,
      device,
      order.point ?? refuse(text("red.net.refuse.whereTo", { name: device.name }), "point"),
    );
  const weapons = ofType(device.items, "weapon");
  if (moves && (order.targets.length === 0 || weapons.length === 0)) return;
  const wanted = DEVICE_CHOICES.weapon(order);
  const weapon = weapons.find((each) => !wanted || isCalled(each, wanted));
  fire(
    play,
    order,
    device,
    weapon ?? refuse(text("red.net.refuse.unarmed", { name: device.name })),
    operator,
  );
}

export const WATCH = defineAction({ id: "watch", choices: { device: DEVICE_CHOICES.device }, run: watch });

/** Our ruling: looking through a held camera or drone is free, and can be done in anyone's Turn. */
function watch(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const run = requireRun(play, { ...order, volley: true }, person);
  const { link } = pickLink(order, heldNodes(play.situation, run));
  const seen = seenBy(play.situation, requireDevice(play.situation, link)).filter(({ hidden }) => !hidden);
  play.title = link.name;
  const names = seen.map(({ name }) => name);
  play.note(text(seen.length > 0 ? "red.net.card.sees" : "red.net.card.seesNobody", { names }), {
    secret: person.id,
  });
}
