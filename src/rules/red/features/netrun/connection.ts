import type { Movement } from "../../../core/order.ts";
import { text, type Text } from "../../../core/text.ts";
import { deckOf, reachOf, type Deck } from "../../derive/deck.ts";
import { activeEffects, has } from "../../derive/effects.ts";
import { entranceOf, floorAt } from "../../derive/floors.ts";
import { personAt } from "../../derive/lookup.ts";
import { rankIn } from "../../derive/roles.ts";
import { accessPointsOf, architectureAt, runOf, type Run } from "../../derive/run.ts";
import { isDestroyed } from "../../derive/vitals.ts";
import { wholeMetres } from "../../mechanics/range.ts";
import { updatePerson } from "../../mechanics/update.ts";
import {
  isPerson,
  type Architecture,
  type Person,
  type RedPlay,
  type RedSituation,
} from "../../model/types.ts";
import { isKnockedOut } from "./budget.ts";
import { endRun, forget, leaveUnsafely } from "./leaving.ts";

/** What a person lacks of the role, the chrome and the deck that netrunning needs. */
export function whyCannotRun(runner: Person, { gameTime }: RedSituation): Text | null {
  const { name } = runner;
  const effects = activeEffects(runner);
  const deck = deckOf(runner);
  if (!deck) return text("red.net.refuse.noDeck", { name });
  if (rankIn(runner, "netrunner") < 1) return text("red.net.refuse.noInterface", { name });
  if (!has(effects, "neuralLink")) return text("red.net.refuse.noLink", { name });
  if (!has(effects, "handsFree")) return text("red.net.refuse.noPlugs", { name });
  return (deck.system.disabledUntil ?? -Infinity) > gameTime
    ? text("red.net.refuse.deckDown", { item: deck.name })
    : null;
}

export interface Reach {
  readonly metres: number;
  readonly inRange: boolean;
  readonly walled: boolean;
  readonly hidden: boolean;
}

/** How each access point on the map lies from a runner, the nearest first. */
export function reachesOf({ space }: RedSituation, runner: Person, deck: Deck, net: Architecture): Reach[] {
  const from = runner.place;
  if (!space || !from) return [];
  return accessPointsOf(net)
    .flatMap(({ place, state }) => {
      if (!place) return [];
      const metres = wholeMetres(space.distance(from, place));
      return {
        metres,
        inRange: metres <= reachOf(runner, deck),
        walled: space.walled(from, place),
        hidden: state === "hidden",
      };
    })
    .sort((a, b) => a.metres - b.metres);
}

/** A run counts only while the runner and the architecture both exist and agree. No ending here does any harm. */
export function cutLooseRuns(play: RedPlay): void {
  const { situation } = play;
  for (const fighter of situation.fighters.values()) {
    if (isPerson(fighter) && fighter.system.run.architecture) checkRunner(play, fighter);
    if (fighter.type !== "architecture") continue;
    for (const id of fighter.system.present)
      if (personAt(situation, id)?.system.run.architecture !== fighter.id) forget(play, fighter, id);
  }
}

/** What a play itself can do to a run's two ends. It deletes neither, so a replay may find one missing and go on. */
export function endDeadRuns(play: RedPlay): void {
  for (const fighter of play.situation.fighters.values())
    if (isPerson(fighter) && runOf(play.situation, fighter)) checkRunner(play, fighter);
}

function checkRunner(play: RedPlay, runner: Person): void {
  const { space } = play.situation;
  const { run } = runner.system;
  const net = architectureAt(play.situation, run.architecture);
  const entrance = net && entranceOf(net.system.floors);
  const end = (why: string): void => {
    play.note(text(why), { about: runner.id, secret: runner.id });
    endRun(play, runner);
  };
  if (!net || !entrance || isDestroyed(net)) return end("red.net.out.gone");
  // A copied token never made the run that its data tells of.
  if (!net.system.present.includes(runner.id)) return endRun(play, runner);
  if (runner.statuses.includes("dead")) return end("red.net.out.dead");
  if (space?.id === run.scene && (!runner.place || accessPointsOf(net).length === 0))
    return end("red.net.out.offMap");
  if (!floorAt(net.system.floors, run.floor)) updatePerson(play, runner, { run: { floor: entrance.id } });
}

/** Throws out each runner who has been knocked out, has lost their deck, or has ended up out of reach. */
export function dropBrokenRuns(play: RedPlay, movement: Movement | null): void {
  for (const fighter of play.situation.fighters.values()) {
    const run = isPerson(fighter) ? runOf(play.situation, fighter) : null;
    const why = run && whyBroken(play.situation, run, movement?.fighter === fighter.id);
    if (!why) continue;
    play.title ??= text("red.net.title.unsafe", { name: fighter.name });
    leaveUnsafely(play, run, why);
  }
}

/** Our ruling: a wall counts only as the runner's own move ends, so a door that shuts does not cut them off. */
function whyBroken(situation: RedSituation, { runner, net }: Run, hasMoved: boolean): Text | null {
  const { run } = runner.system;
  const deck = deckOf(runner);
  if (isKnockedOut(runner)) return text("red.net.out.knockedOut");
  if (deck?.id !== run.deck || whyCannotRun(runner, situation)) return text("red.net.out.noDeck");
  if (situation.space?.id !== run.scene) return null;
  const isNear = reachesOf(situation, runner, deck, net).some(
    ({ inRange, walled }) => inRange && !(walled && hasMoved),
  );
  return isNear ? null : text("red.net.out.reach");
}
