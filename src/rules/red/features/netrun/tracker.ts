import { ofType } from "../../../core/fighter.ts";
import { newcomer } from "../../../core/helpers/markers.ts";
import type { FightEvent } from "../../../core/order.ts";
import { initialData } from "../../../core/shape.ts";
import { text, type Text } from "../../../core/text.ts";
import {
  addressOf,
  architectureAt,
  demonsOf,
  holdOf,
  iceIn,
  intrudersIn,
  isDemon,
  isIce,
  isRezzed,
  nodesOf,
  runsIn,
  targetAt,
} from "../../derive/run.ts";
import { ACTORS } from "../../model/actors.ts";
import {
  isPerson,
  type Architecture,
  type Device,
  type NetCombatant,
  type Person,
  type RedFighter,
  type RedGear,
  type RedPlay,
  type RedSituation,
} from "../../model/types.ts";
import { devicesOn, isWorking } from "./devices.ts";
import { iceTurn, preyOf } from "./ice.ts";
import { carryOutPlan, enemiesSeenBy, planFor } from "./sentries.ts";
import { carryOut } from "./tasks.ts";

/** Something that should have a line in the tracker. */
interface Entrant {
  readonly net: Architecture;
  readonly holder: Person | Architecture | Device;
  readonly item: RedGear | null;
  /** Players have not met it. */
  readonly secret: boolean;
}

export function linesOf({ fighters }: RedSituation): NetCombatant[] {
  return ofType([...fighters.values()], "netCombatant");
}

export function lineOf(
  situation: RedSituation,
  holder: RedFighter,
  item: RedGear | null,
): NetCombatant | undefined {
  return linesOf(situation).find(
    ({ system }) => system.holder === holder.id && system.item === (item?.id ?? ""),
  );
}

/** Gives a line to whatever has joined the fight, and takes it from whatever has stopped. */
export function updateTracker(play: RedPlay, event: FightEvent | null): void {
  const { situation } = play;
  const { fight, fighters } = situation;
  if (!fight) return;
  const nets = event?.kind === "fightEnd" ? [] : ofType([...fighters.values()], "architecture");
  const entrants = nets.flatMap((net) => entrantsOf(situation, net, fight.order));
  const kept = entrants.map(({ holder, item }) => lineOf(situation, holder, item));
  for (const line of linesOf(situation)) {
    // A line that went in its own Turn would hand the Turn on before anyone had read its card.
    const isActing = fight.current === line.id && event?.kind !== "turnEnd" && event?.kind !== "fightEnd";
    if (kept.includes(line) || isActing || isFromALostRun(situation, line)) continue;
    play.dismiss(line);
    if (event?.kind === "turnEnd") announce(play, line, text("red.net.card.leaves", { item: line.name }));
  }
  // As a Round starts, the top of the order is about to act, and a newcomer must not.
  if (fight.round === 0 || event?.kind === "roundStart") return;
  for (const entrant of entrants.filter((_, i) => !kept[i])) enter(play, entrant);
}

/** Only a replay meets a run whose architecture has been deleted since. The run's lines stood at the time. */
function isFromALostRun({ fighters }: RedSituation, { system: { architecture } }: NetCombatant): boolean {
  if (fighters.has(architecture)) return false;
  return [...fighters.values()].some(
    (each) => isPerson(each) && each.system.run.architecture === architecture,
  );
}

function entrantsOf(situation: RedSituation, net: Architecture, order: readonly string[]): Entrant[] {
  const fighting = ({ id }: RedFighter): boolean => order.includes(id);
  const sees = (device: Device): boolean => enemiesSeenBy(situation, net, device).some(fighting);
  const runners = runsIn(situation, net).map(({ runner }) => runner);
  const secret = !runners.some(({ player }) => player);
  const ice = runners.some(fighting) ? iceIn(situation, net).filter((each) => preyOf(situation, each)) : [];

  const devices = nodesOf(net).flatMap((node) => devicesOn(situation, node));
  const isAlerted =
    intrudersIn(situation, net).some(({ runner }) => fighting(runner)) ||
    devices.some((device) => device.system.device === "camera" && sees(device));
  const demons = isAlerted ? demonsOf(net).filter(isRezzed) : [];

  const alone = nodesOf(net)
    .filter((node) => !holdOf(situation, net, node).by)
    .flatMap((node) => devicesOn(situation, node))
    .filter((device) => device.system.device === "turret" && isWorking(device))
    .filter((turret) => lineOf(situation, turret, null) !== undefined || sees(turret));
  return [
    ...[...ice, ...demons].map(({ holder, item }) => ({ net, holder, item, secret })),
    ...[...new Set(alone)].map((holder) => ({ net, holder, item: null, secret: holder.hidden })),
  ];
}

function enter(play: RedPlay, { net, holder, item, secret }: Entrant): void {
  const { fight, fighters } = play.situation;
  const rolled = fight?.order.flatMap((id) => fighters.get(id)?.initiative ?? []) ?? [];
  if (rolled.length === 0) return;
  const initiative = Math.round(Math.max(...rolled)) + 1;
  const system = {
    ...initialData(ACTORS.netCombatant),
    architecture: net.id,
    holder: holder.id,
    item: item?.id ?? "",
  };
  const line = play.summon(holder, {
    ...newcomer(holder, item ?? holder),
    type: "netCombatant",
    system,
    place: null,
    hidden: secret,
    initiative,
  });
  announce(play, line, text("red.net.card.enters", { item: line.name, initiative }));
}

function announce(play: RedPlay, { id, name, hidden }: NetCombatant, news: Text): void {
  play.title ??= name;
  play.note(news, { quiet: true, ...(hidden && { secret: id }) });
}

/** Unless the GM has taken over, ICE, Demons and lone turrets act as their Turns start. */
export function startTurn(play: RedPlay, line: NetCombatant): void {
  const net = architectureAt(play.situation, line.system.architecture);
  if (net && !(net.system.manual && !line.player)) takeTurn(play, line, net);
}

export function takeTurn(play: RedPlay, line: NetCombatant, net: Architecture): void {
  const { situation } = play;
  const entity = targetAt(situation, line.system);
  const device = situation.fighters.get(line.system.holder);
  play.title = line.name;
  if (isIce(entity)) carryOut(play, iceTurn(play, entity));
  else if (isDemon(entity)) carryOut(play, [{ task: "demonTurn", demon: addressOf(entity) }]);
  else if (device?.type === "device") {
    const plan = planFor(situation, net, device);
    if (plan) carryOutPlan(play, plan, device.system.combatNumber);
  }
}
