import { text } from "../../../core/text.ts";
import { personAt } from "../../derive/lookup.ts";
import {
  addressOf,
  floorIdOf,
  iceIn,
  isHostile,
  isRezzed,
  nameOf,
  runOf,
  targetAt,
  type Ice,
  type NetTarget,
  type Run,
} from "../../derive/run.ts";
import { updatePerson } from "../../mechanics/update.ts";
import type { NetTask } from "../../model/net-tasks.ts";
import type { Architecture, Person, RedPlay, RedSituation } from "../../model/types.ts";
import { iceAttack } from "./combat.ts";
import { victimOf } from "./leaving.ts";

/** What an ICE is after, while that is still there to be attacked. */
export function preyOf(situation: RedSituation, ice: Ice): NetTarget | null {
  const { fighter, item } = ice.item.system.prey;
  const prey = isRezzed(ice) ? targetAt(situation, { holder: fighter, item }) : null;
  if (!prey) return null;
  return (prey.item ? isRezzed(prey) : runOf(situation, prey.holder)) ? prey : null;
}

/** The ICE that lies in wait on a runner's floor. Our ruling: ICE keeps to the first intruder that it meets. */
export function waitingIce(situation: RedSituation, { net, runner, floor }: Run): Ice[] {
  return iceIn(situation, net).filter(
    (ice) =>
      floorIdOf(ice) === floor.id &&
      isRezzed(ice) &&
      !preyOf(situation, ice) &&
      isHostile(ice.holder, runner),
  );
}

/** The Speed check. Whoever wins it, the ICE is after the runner from then on. */
export function meet(play: RedPlay, ice: Ice, runner: Person): NetTask[] {
  if (!runOf(play.situation, runner) || !isRezzed(ice)) return [];
  play.note(text("red.net.card.wakes", { item: ice.item.name }), {
    about: runner.id,
    secret: runner.id,
    tone: "grave",
  });
  setOn(play, ice, { holder: runner, item: null });
  const victim = victimOf(play, ice, runner);
  return victim ? [{ task: "attack", attack: iceAttack(ice, victim, "speed") }] : [];
}

export function setOn(play: RedPlay, ice: Ice, prey: NetTarget): void {
  const address = addressOf(ice);
  play.updateItem(ice.holder, ice.item, {
    at: floorIdOf(ice),
    prey: { fighter: prey.holder.id, item: prey.item?.id ?? "" },
  });
  if (!play.situation.fight)
    play.note(text("red.net.card.startCombat", { item: ice.item.name }), {
      secret: prey.holder.id,
      quiet: true,
    });
  if (prey.item) return;
  const { met } = prey.holder.system.run;
  if (!met.some(({ holder, item }) => holder === address.holder && item === address.item))
    updatePerson(play, prey.holder, { run: { met: [...met, address] } });
}

/** Our ruling: ICE follows at once, and so does whatever is after that ICE. */
export function follow(play: RedPlay, net: Architecture, moved: NetTarget, floor: string): void {
  for (const ice of iceIn(play.situation, net)) {
    const prey = preyOf(play.situation, ice);
    if (prey?.holder !== moved.holder || prey.item !== moved.item || floorIdOf(ice) === floor) continue;
    play.updateItem(ice.holder, ice.item, { at: floor });
    follow(play, net, ice, floor);
  }
}

/** An ICE's Turn is one attack. */
export function iceTurn(play: RedPlay, ice: Ice): NetTask[] {
  const prey = preyOf(play.situation, ice);
  const runner = prey && !prey.item ? personAt(play.situation, prey.holder.id) : null;
  const victim = runner ? victimOf(play, ice, runner) : prey;
  if (prey && !victim)
    play.note(text("red.net.card.noProgram", { item: ice.item.name }), { about: prey.holder.id });
  if (!victim) return [];
  play.title = text("red.net.title.attacks", { item: ice.item.name, name: nameOf(victim) });
  return [{ task: "attack", attack: iceAttack(ice, victim, "ice") }];
}
