import type { Dice } from "../../core/dice.ts";
import { rollInitiative } from "../../core/helpers/initiative.ts";
import type { FightEvent } from "../../core/order.ts";
import type { Point } from "../../core/space.ts";
import { stampOf } from "../../core/helpers/stamp.ts";
import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { rollDie } from "../../core/helpers/verdicts.ts";
import { findPerson, isPerson, people, type Person, type XyberPlay } from "../model/game.ts";
import { endStances, endZone, leaveCover, letGo, loseAim } from "../mechanics/letting-go.ts";
import { deathSave, stunSave } from "../mechanics/saves.ts";
import { skillTerms, statOf } from "../derive/stats.ts";
import { is } from "../model/statuses.ts";
import { enterZones } from "./suppression.ts";
import type { Turn } from "../../core/outcome.ts";
import { isDying } from "../derive/wounds.ts";
import { takeStock } from "../../core/helpers/aftermath.ts";
import { AFTERMATH } from "./aftermath.ts";

const FAST_DRAW_BONUS = 3;

export function onEvent(play: XyberPlay, event: FightEvent): void {
  const { fight } = play.situation;
  if (!fight) return;
  const round = Math.max(1, fight.round);
  switch (event.kind) {
    case "initiative":
      return rollFor(
        play,
        round,
        event.fighters.flatMap((id) => findPerson(play.situation, id) ?? []),
      );
    case "fightStart":
      return startRound(
        play,
        round,
        living(play).filter(({ initiative }) => initiative === null),
      );
    case "next": {
      if (event.to) return giveAgain(play, round, event.to);
      const waiting = fight.order.slice(fight.order.indexOf(fight.current ?? "") + 1);
      const next = living(play).find(({ id }) => waiting.includes(id));
      return next ? startTurn(play, round, next) : startRound(play, round + 1, living(play));
    }
    case "moved":
      return moved(play, findPerson(play.situation, event.fighter), event.from);
    case "fightEnd":
      return endFight(play);
  }
}

/** Those in the tracker who still get turns, in its order. */
function living({ situation }: XyberPlay): Person[] {
  const inTracker = situation.fight?.order.flatMap((id) => findPerson(situation, id) ?? []) ?? [];
  return inTracker.filter((person) => !is(person, "dead"));
}

/** The turn goes to whoever had it, even if someone ahead of them would now have lived to take one. */
function giveAgain(play: XyberPlay, round: number, to: Turn): void {
  if (to.round > round) rollRound(play, to.round, living(play));
  const person = findPerson(play.situation, to.current ?? "");
  if (person && !is(person, "dead")) startTurn(play, to.round, person);
  else play.giveTurn(to);
}

function rollRound(play: XyberPlay, round: number, rolling: readonly Person[]): void {
  // Someone marked dead by hand has no next turn on which to let go.
  for (const person of people(play.situation)) if (is(person, "dead")) letGo(play, person);
  if (rolling.length > 0) {
    play.title = text("card.round", { round });
    rollFor(play, round, rolling);
  }
}

function startRound(play: XyberPlay, round: number, rolling: readonly Person[]): void {
  rollRound(play, round, rolling);
  const [first] = living(play);
  if (first) startTurn(play, round, first);
  else play.giveTurn({ round, current: null });
}

/** Ruling: the die does not explode, and a tie goes to the higher REF. */
function rollFor(play: XyberPlay, round: number, rolling: readonly Person[]): void {
  const { fight } = play.situation;
  if (!fight) return;
  const stamp = stampOf({ id: fight.id, round });
  for (const person of rolling) {
    if (person.system.fastDraw.declared) play.update(person, { fastDraw: { declared: false, stamp } });
  }
  const roll = (person: Person, dice: Dice): Term[] => [
    ...skillTerms(person, "combatSense"),
    {
      label: text("xyberpunk.action.fastDraw"),
      value: person.system.fastDraw.stamp === stamp ? FAST_DRAW_BONUS : 0,
    },
    rollDie(dice, 10),
  ];
  rollInitiative(play, { rolling, others: living(play) }, { roll, edge: (person) => statOf(person, "ref") });
}

/** Ruling: the saves leave nothing to choose, so they are rolled unasked, the death save first. */
function startTurn(play: XyberPlay, round: number, person: Person): void {
  play.giveTurn({ round, current: person.id });
  const unchanged = play.writes;
  endStances(play, person);
  endZone(play, person);
  if (play.writes > unchanged || isDying(person) || is(person, "stunned")) {
    play.title ??= text("card.turnOf", { name: person.name });
  }
  if (isDying(person)) deathSave(play, person);
  if (is(person, "stunned")) stunSave(play, person);
}

function moved(play: XyberPlay, person: Person | undefined, from: Point): void {
  if (!person) return;
  loseAim(play, person);
  leaveCover(play, person);
  enterZones(play, person, from);
  if (play.writes > 0) play.title ??= text("card.moves", { name: person.name });
}

function endFight(play: XyberPlay): void {
  for (const person of people(play.situation)) {
    letGo(play, person);
    leaveCover(play, person);
    play.update(person, { footing: 0, fastDraw: { declared: false } });
  }
  for (const fighter of [...play.situation.fighters.values()]) if (!isPerson(fighter)) play.dismiss(fighter);
  takeStock(play, AFTERMATH);
}
