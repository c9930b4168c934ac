import { say } from "../../../foundry/words.ts";
import type { Offer } from "../../../rules/core/offer.ts";
import { text, type Word } from "../../../rules/core/text.ts";
import { isAttacker, softwareOf, type Software } from "../../../rules/red/derive/deck.ts";
import { maxHpOf, profileOf } from "../../../rules/red/derive/profile.ts";
import {
  demonsOf,
  iceIn,
  isDemon,
  isHostile,
  isIce,
  isRezzed,
  mapOf,
  nameOf,
  runOf,
  targetsOf,
  type NetTarget,
  type Run,
} from "../../../rules/red/derive/run.ts";
import { netActionsLeft, netActionsOf } from "../../../rules/red/features/netrun/budget.ts";
import { isWorking } from "../../../rules/red/features/netrun/devices.ts";
import { isPinned } from "../../../rules/red/features/netrun/harm.ts";
import { preyOf } from "../../../rules/red/features/netrun/ice.ts";
import { JACK_IN } from "../../../rules/red/features/netrun/jacking.ts";
import { heldNodes, type Link } from "../../../rules/red/features/netrun/operating.ts";
import { lineOf, linesOf } from "../../../rules/red/features/netrun/tracker.ts";
import { hazardsOf } from "../../../rules/red/mechanics/conditions.ts";
import type { Person, RedFighter } from "../../../rules/red/model/types.ts";
import { offer, rolled } from "../../../rules/red/offers/inputs.ts";
import {
  abilityOffers,
  deviceOffers,
  floorOffers,
  moveOffer,
  switchOffer,
  targetOffers,
} from "../../../rules/red/offers/run.ts";
import { loneTurretOffer, takeOverOffers } from "../../../rules/red/offers/take-over.ts";
import type { ButtonView } from "../../offers/buttons.ts";
import { gauge, type GaugeView } from "../../sheets/gauge.ts";
import { effectFact } from "./facts.ts";
import { knownLook, mapView, numberSeen, type Look, type MapView, type Sight } from "./map-view.ts";

/** What the run panel draws from. */
export interface Watch extends Sight {
  /** Gives no buttons for a fighter whom the user does not own. */
  readonly buttons: (fighter: RedFighter, offers: readonly Offer[]) => ButtonView[];
}

export interface RunView {
  readonly name: string;
  readonly map: MapView;
  readonly runner: RunnerView | null;
  readonly run: InsideView | null;
  readonly jackIn: readonly ButtonView[];
  readonly gm: (CommandsView & { readonly manual: boolean }) | false;
}

interface RunnerView {
  readonly name: string;
  readonly img: string;
  readonly hp: GaugeView;
  readonly troubles: readonly string[];
  readonly turn: { readonly mine: boolean; readonly left: string; readonly pips: readonly boolean[] } | null;
}

interface InsideView {
  readonly floor: FloorView;
  readonly targets: readonly UnitView[];
  readonly devices: readonly UnitView[];
  readonly programs: readonly UnitView[];
  readonly abilities: readonly ButtonView[];
}

/** The floor that the runner stands on. */
interface FloorView extends Look {
  readonly depth: string;
  readonly contents: string | false;
  readonly notes: string | false;
  readonly buttons: readonly ButtonView[];
}

interface CommandsView {
  readonly acting: readonly UnitView[];
  readonly units: readonly UnitView[];
}

/** An enemy, a device or a program, with its buttons. */
interface UnitView {
  readonly name: string;
  readonly img?: string;
  readonly glyph?: string;
  readonly state: string;
  readonly mood: "threat" | "ally" | "idle";
  readonly gauge?: GaugeView | false;
  readonly buttons: readonly ButtonView[];
}

export function runView(watch: Watch): RunView {
  const { situation, net, runner, seesAll, buttons } = watch;
  const active = runOf(situation, runner);
  const run = active?.net.id === net.id ? active : null;
  return {
    name: net.name,
    map: mapView(watch, (floor) => (run ? buttons(run.runner, [moveOffer(floor)])[0] : undefined)),
    runner: runner && runnerView(watch, runner),
    run: run && insideView(watch, run),
    jackIn:
      runner && !active
        ? buttons(runner, [offer(JACK_IN, "attack", { glyph: "plug", targets: [net.id] })])
        : [],
    gm: seesAll && { manual: net.system.manual, ...commandsOf(watch) },
  };
}

function runnerView({ situation }: Watch, runner: Person): RunnerView {
  const { fight } = situation;
  const [left, all] = fight ? [netActionsLeft(runner, situation), netActionsOf(runner, situation)] : [0, 0];
  const troubles: Word[] = hazardsOf(runner, "fire", "drain").map(({ name }) => name);
  if (isPinned(runner, situation)) troubles.push(text("red.net.state.pinned"));
  return {
    name: runner.name,
    img: runner.img,
    hp: gauge(runner.system.hp.value, maxHpOf(runner)),
    troubles: troubles.map((each) => say(each)),
    turn: fight && {
      mine: fight.current === runner.id,
      left: say(text("red.net.outOf", { left, all })),
      pips: Array.from({ length: all }, (_, i) => i < left),
    },
  };
}

function insideView(watch: Watch, run: Run): InsideView {
  const { situation, seesAll, buttons } = watch;
  const { runner, net, floor } = run;
  const isRead = floor.kind === "file" && (seesAll || mapOf(runner, net).identified.includes(floor.id));
  return {
    floor: {
      ...knownLook(watch, floor),
      depth: say(text("red.net.floorNumber", { depth: numberSeen(watch, floor) })),
      contents: isRead && floor.contents,
      notes: seesAll && floor.notes,
      buttons: buttons(runner, floorOffers(situation, run)),
    },
    targets: targetsOf(situation, run).map((target) =>
      targetView(watch, target, buttons(runner, targetOffers(situation, run, target))),
    ),
    devices: heldNodes(situation, run).flatMap(({ links }) =>
      links.map((link) => deviceView(watch, run, link)),
    ),
    programs: softwareOf(runner)
      .filter((item) => !isAttacker(item))
      .map((item) => programView(watch, runner, item)),
    abilities: buttons(runner, abilityOffers(situation, run)),
  };
}

/** Only the GM sees an enemy's REZ. */
function targetView(
  { situation, runner, seesAll }: Watch,
  target: NetTarget,
  buttons: readonly ButtonView[],
): UnitView {
  const { holder, item } = target;
  const prey = isIce(target) ? preyOf(situation, target) : null;
  const isAlly = !!runner && !isHostile(holder, runner);
  let state: Word = text("red.net.state.runner");
  if (isDemon(target)) state = text("red.net.state.demon");
  else if (isIce(target))
    state = prey ? text("red.net.state.hunting", { name: nameOf(prey) }) : text("red.net.state.waiting");
  else if (item) state = text("red.net.state.programOf", { name: holder.name });
  return {
    name: nameOf(target),
    img: (item ?? holder).img,
    state: say(state),
    mood: isAlly ? "ally" : "threat",
    gauge: seesAll && !!item && gauge(item.system.rez.value, item.system.rez.max),
    buttons,
  };
}

function deviceView({ situation, net, buttons }: Watch, { runner }: Run, link: Link): UnitView {
  const fixture = net.fixtures?.find(({ id }) => id === link.id);
  const device = situation.fighters.get(link.id);
  const works = device?.type === "device" && isWorking(device);
  const condition = works
    ? text(`red.net.device.${device.system.device}`)
    : text(device ? "red.net.state.down" : "red.net.state.gone");
  const roll = rolled(profileOf(runner, situation.rules));
  return {
    name: link.name,
    img: device?.img,
    glyph: fixture?.kind === "light" ? "lightbulb" : fixture ? "door-closed" : "link-slash",
    state: say(fixture ? text(`red.net.fixture.${fixture.state}`) : condition),
    mood: fixture || works ? "ally" : "idle",
    buttons: fixture || works ? buttons(runner, deviceOffers(situation, net, link, roll)) : [],
  };
}

function programView({ situation, buttons }: Watch, runner: Person, item: Software): UnitView {
  const { on, rez, netEffects } = item.system;
  const hasServed = !on && item.type === "program" && item.system.used;
  const toggle = hasServed ? undefined : switchOffer(situation, item);
  const idle = hasServed ? text("red.net.state.served") : netEffects.map(effectFact);
  return {
    name: item.name,
    img: item.img,
    state: say(on && rez.value === 0 ? text("red.net.state.derezzed") : idle),
    mood: on && rez.value > 0 ? "ally" : "idle",
    gauge: on && gauge(rez.value, rez.max),
    buttons: buttons(runner, toggle ? [toggle] : []),
  };
}

/** What the GM can play by hand. Whatever has the Turn is `acting`, and is drawn above all else. */
function commandsOf(watch: Watch): CommandsView {
  const { fight } = watch.situation;
  const all = watch.net.system.manual || !fight ? commandViews(watch) : [];
  const acting = all.filter(({ line }) => line === fight?.current && line !== undefined);
  return { acting, units: all.filter((unit) => !acting.includes(unit)) };
}

function commandViews(watch: Watch): (UnitView & { readonly line: string | undefined })[] {
  const { situation, net, buttons } = watch;
  const entities = [...iceIn(situation, net), ...demonsOf(net)].filter(isRezzed).flatMap((entity) => {
    const offers = takeOverOffers(situation, net, entity);
    const line = lineOf(situation, entity.holder, entity.item);
    return offers.length > 0
      ? { ...targetView(watch, entity, buttons(line ?? net, offers)), line: line?.id }
      : [];
  });
  const turrets = linesOf(situation)
    .filter(({ system }) => system.architecture === net.id && system.item === "")
    .map((line) => ({
      line: line.id,
      name: line.name,
      img: line.img,
      state: "",
      mood: "threat" as const,
      buttons: buttons(line, [loneTurretOffer()]),
    }));
  return [...entities, ...turrets];
}
