import { defineAction } from "../../../core/action.ts";
import { defineChoices, flagChoice } from "../../../core/choices.ts";
import { ofType } from "../../../core/fighter.ts";
import type { Answers } from "../../../core/outcome.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { deckOf, hardwareOf, isAmong, reachOf, slotsOf, type Deck } from "../../derive/deck.ts";
import { has } from "../../derive/effects.ts";
import { entranceOf } from "../../derive/floors.ts";
import type { Profile } from "../../derive/profile.ts";
import { accessPointsOf, demonsOf, isRezzed, isStaff } from "../../derive/run.ts";
import { isDestroyed } from "../../derive/vitals.ts";
import { requireAwake, takeAction } from "../../mechanics/budget.ts";
import { ROLL_CHOICES } from "../../mechanics/checks.ts";
import { wholeMetres } from "../../mechanics/range.ts";
import { updatePerson } from "../../mechanics/update.ts";
import type { ResumeDataOf } from "../../model/memo.ts";
import { NETRUNNER } from "../../model/netrunner.ts";
import type { Architecture, Person, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { requireRun, takeNetAction } from "./budget.ts";
import { orderedTerms, rollInterface } from "./checks.ts";
import { reachesOf, whyCannotRun, type Reach } from "./connection.ts";
import { isPinned } from "./harm.ts";
import { endRun, leaveUnsafely, switchAllOff } from "./leaving.ts";
import { arrive, enter } from "./moving.ts";

export const JACK_IN = defineAction({ id: "jackIn", run: jackIn });

/** Into the targeted architecture, or else the one with the nearest access point. */
function jackIn(play: RedPlay, order: RedOrder, { person, effects }: Profile): void {
  const { situation } = play;
  const { name } = person;
  if (person.system.run.architecture) refuse(text("red.net.refuse.alreadyIn", { name }));
  const deck = requireDeck(situation, person);
  requireAwake(person);
  const lock = hardwareOf(person, "lock");
  if (lock && lock.system.keyedTo.length > 0 && !isAmong(lock.system.keyedTo, person))
    refuse(text("red.net.refuse.locked", { item: lock.name, name }));
  if (!slotsOf(person, deck).fits) play.forbid(order, text("red.net.refuse.overfull", { item: deck.name }));

  const net = architectureFor(situation, order, person, deck);
  const isTethered = requireReach(play, order, person, deck, net);
  const floor = entranceOf(net.system.floors);
  if (!floor || isDestroyed(net)) refuse(text("red.net.refuse.noFloors", { name: net.name }));
  play.requireTurn(order, person);
  takeNetAction(play, order, person);

  const blind = !has(effects, "virtuality");
  const scene = isTethered ? (situation.space?.id ?? "") : "";
  switchAllOff(play, person);
  updatePerson(play, person, {
    run: { ...NETRUNNER.run.initial, architecture: net.id, deck: deck.id, scene, blind },
  });
  play.update(net, { present: [...net.system.present, person.id] });
  play.note(text("red.net.card.jacksIn", { name: net.name }), { secret: person.id });
  if (blind) {
    play.setStatus(person, "unconscious", true);
    play.note(text("red.net.card.blind"), { about: person.id, tone: "bad" });
  }
  for (const { item } of isStaff(net, person) ? [] : demonsOf(net).filter(isRezzed)) {
    play.note(text("red.net.card.demon", { item: item.name }), { secret: person.id, tone: "grave" });
    if (!situation.fight)
      play.note(text("red.net.card.startCombat", { item: item.name }), { secret: person.id, quiet: true });
  }
  arrive(play, enter(play, { runner: person, net, floor }, floor));
}

export function requireDeck(situation: RedSituation, runner: Person): Deck {
  const why = whyCannotRun(runner, situation);
  return (
    (why ? undefined : deckOf(runner)) ?? refuse(why ?? text("red.net.refuse.noDeck", { name: runner.name }))
  );
}

/** A player's runner can use only the access points that have been found. The GM's know them all. */
function knownReaches(situation: RedSituation, runner: Person, deck: Deck, net: Architecture): Reach[] {
  return reachesOf(situation, runner, deck, net).filter(({ hidden }) => !hidden || !runner.player);
}

function architectureFor(
  situation: RedSituation,
  { targets }: RedOrder,
  runner: Person,
  deck: Deck,
): Architecture {
  const nets = ofType([...situation.fighters.values()], "architecture");
  const awkwardness = (net: Architecture): number => {
    const reaches = knownReaches(situation, runner, deck, net);
    return Math.min(...reaches.map(({ metres, walled }) => metres + (walled ? reachOf(runner, deck) : 0)));
  };
  const known = nets.filter((net) => !runner.place || !net.place || awkwardness(net) < Infinity);
  return (
    nets.find(({ id }) => targets.includes(id)) ??
    known.toSorted((a, b) => awkwardness(a) - awkwardness(b) || 0)[0] ??
    refuse(text("red.net.refuse.noAccessPoint", { name: runner.name }))
  );
}

/** @returns Whether the map shows them in reach, and so can show when they leave it. */
function requireReach(
  play: RedPlay,
  order: RedOrder,
  runner: Person,
  deck: Deck,
  net: Architecture,
): boolean {
  const reaches = knownReaches(play.situation, runner, deck, net);
  if (reaches.some(({ inRange, walled }) => inRange && !walled)) return true;
  const [nearest] = reaches;
  const metres = order.range === undefined ? nearest?.metres : wholeMetres(order.range);
  const reach = reachOf(runner, deck);
  if (metres !== undefined && metres > reach)
    play.forbid(order, text("red.net.refuse.outOfReach", { metres, reach }));
  else if (nearest?.walled) play.forbid(order, text("red.net.refuse.wall"));
  else if (!nearest && runner.place && (net.fixtures || net.place))
    play.forbid(order, text("red.net.refuse.noAccessPoint", { name: runner.name }));
  return false;
}

const EXIT_CHOICES = defineChoices({ unsafe: flagChoice() });

export const JACK_OUT = defineAction({ id: "jackOut", choices: EXIT_CHOICES, run: jackOut });

/** Our ruling: a safe exit can be made from any floor, and pulling the plug is free. */
function jackOut(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const run = requireRun(play, order, person);
  if (EXIT_CHOICES.unsafe(order)) {
    play.title = text("red.net.title.unsafe", { name: person.name });
    return leaveUnsafely(play, run, text("red.net.out.chosen"));
  }
  if (isPinned(person, play.situation)) refuse(text("red.net.refuse.pinned", { name: person.name }));
  takeNetAction(play, order, person);
  play.note(text("red.net.out.safe"), { tone: "good" });
  endRun(play, person);
}

export const SCANNER = defineAction({
  id: "scanner",
  choices: ROLL_CHOICES,
  run: scan,
  resume: { scanner: answerScanner },
});

/** It costs the Action. The GM judges which of the hidden access points the total finds. */
function scan(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const { space, fighters } = play.situation;
  requireDeck(play.situation, person);
  takeAction(play, order, actor);
  play.verdict("plain", rollInterface(play, person, "scanner", orderedTerms(play, order, person, "scanner")));

  const options = ofType([...fighters.values()], "architecture").flatMap((net) =>
    accessPointsOf(net)
      .filter(({ state }) => state === "hidden")
      .map(({ id, place }) => {
        const metres =
          space && place && person.place ? wholeMetres(space.distance(person.place, place)) : "?";
        return { id, label: text("red.net.ask.accessPoint", { name: net.name, metres }) };
      }),
  );
  if (options.length === 0) return play.note(text("red.net.card.found", { count: 0 }));
  const question = {
    fighter: null,
    text: text("red.net.ask.scanner"),
    options,
    many: true,
    fallback: options.map(({ id }) => id),
  };
  play.ask([question], { step: "scanner" });
}

function answerScanner(play: RedPlay, _memo: ResumeDataOf<"scanner">, [picks = []]: Answers): void {
  for (const net of ofType([...play.situation.fighters.values()], "architecture"))
    for (const { id } of accessPointsOf(net)) if (picks.includes(id)) play.setFixture(net, id, "shown");
  play.note(text("red.net.card.found", { count: picks.length }));
}
