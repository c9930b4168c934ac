import { defineAction } from "../../../core/action.ts";
import { defineChoices, textChoice } from "../../../core/choices.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { depthOf, floorAt, floorsBelow } from "../../derive/floors.ts";
import type { Profile } from "../../derive/profile.ts";
import { aboutOf, holdOf, isClosed, mapOf, nameOf, runOf, type Run } from "../../derive/run.ts";
import { requireAwake } from "../../mechanics/budget.ts";
import { ROLL_CHOICES } from "../../mechanics/checks.ts";
import { updatePerson } from "../../mechanics/update.ts";
import type { Floor } from "../../model/net.ts";
import type { Architecture, Person, RedOrder, RedPlay } from "../../model/types.ts";
import { requireRun, takeNetAction } from "./budget.ts";
import { beats, learn, leaveTrace, orderedTerms, rollInterface, tryCheck } from "./checks.ts";
import { requireDeck } from "./jacking.ts";
import { describeFloor } from "./moving.ts";
import { takeNode, workOnce } from "./nodes.ts";

export const BACKDOOR = defineAction({ id: "backdoor", choices: ROLL_CHOICES, run: backdoor });

function backdoor(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const run = requireFloor(play, order, person, "password");
  const { net, floor } = run;
  if (!isClosed(run, floor)) refuse(text("red.net.refuse.open"));
  takeNetAction(play, order, person);
  const judge = (total: number): boolean => beats(play, net, total, floor.dv);
  if (tryCheck(play, order, person, { check: "backdoor", subject: floor.id, judge }) === null) return;
  play.update(net, { opened: [...net.system.opened, floor.id] });
  leaveTrace(play, run, { deeds: [{ deed: "backdoor", floor: floor.id }] });
  play.note(text("red.net.card.opens"), { secret: person.id, tone: "good" });
}

export const CONTROL = defineAction({ id: "control", choices: ROLL_CHOICES, run: control });

/** Our ruling: a node that someone holds can be tried once a Turn, with any bonus. */
function control(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const run = requireFloor(play, order, person, "node");
  const { net, floor } = run;
  const hold = holdOf(play.situation, net, floor);
  if (hold.by?.holder === person) refuse(text("red.net.refuse.yours", { name: person.name }));
  if (hold.by) workOnce(play, order, net, floor, "control");
  takeNetAction(play, order, person);
  const judge = (total: number): boolean => beats(play, net, total, hold.total);
  const contest = (): number | null => {
    const total = rollInterface(play, person, "control", orderedTerms(play, order, person, "control"));
    return judge(total) ? total : null;
  };
  const total = hold.by
    ? contest()
    : tryCheck(play, order, person, { check: "control", subject: floor.id, judge });
  if (total === null) return;
  takeNode(play, net, floor, { holder: person, item: null }, total);
  leaveTrace(play, run, { deeds: [{ deed: "control", floor: floor.id }] });
  const taken = hold.by
    ? text("red.net.card.takesFrom", { name: nameOf(hold.by) })
    : text("red.net.card.holds");
  const loser = hold.by && aboutOf(hold.by);
  play.note(taken, { tone: "good", ...(loser ? { about: loser } : { secret: person.id }) });
}

export const COPY_FILE = defineAction({ id: "copyFile", run: copyFile });

/** Free. The copy is the runner's own, and outlasts the architecture. */
function copyFile(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const run = requireFloor(play, order, person, "file");
  const { net, floor } = run;
  const id = fileId(net, floor);
  const { netFiles } = person.system;
  if (netFiles.some((file) => file.id === id)) refuse(text("red.net.refuse.copied", { name: person.name }));
  const identified = mapOf(person, net).identified.includes(floor.id);
  const copy = { id, label: floor.label || net.name, dv: floor.dv, contents: floor.contents, identified };
  updatePerson(play, person, { netFiles: [...netFiles, copy] });
  leaveTrace(play, run, { deeds: [{ deed: "copyFile", floor: floor.id }] });
  play.note(text("red.net.card.copies"), { secret: person.id });
}

export function fileId(net: Architecture, floor: Floor): string {
  return `${net.id}/${floor.id}`;
}

const FILE_CHOICES = defineChoices({ file: textChoice() });

export const EYE_DEE = defineAction({
  id: "eyeDee",
  choices: { ...ROLL_CHOICES, ...FILE_CHOICES },
  run: eyeDee,
});

/** The File underfoot, or else a copy. */
function eyeDee(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const run = runOf(play.situation, person);
  const { netFiles } = person.system;
  const wanted = FILE_CHOICES.file(order);
  const underfoot = run?.floor.kind === "file" && !wanted ? run : null;
  const file = underfoot
    ? {
        ...underfoot.floor,
        id: fileId(underfoot.net, underfoot.floor),
        identified: mapOf(person, underfoot.net).identified.includes(underfoot.floor.id),
      }
    : netFiles.find(({ id, identified }) => (wanted ? id === wanted : !identified));
  if (run || !file) requireRun(play, order, person);
  else requireReader(play, order, person);
  if (!file) refuse(text("red.net.refuse.not.file"));
  if (file.identified) refuse(text("red.net.refuse.identified"));
  takeNetAction(play, order, person);

  const judge = (total: number): boolean => beats(play, run?.net ?? null, total, file.dv);
  if (file.dv > 0 && tryCheck(play, order, person, { check: "eyeDee", subject: file.id, judge }) === null)
    return;
  const original = run?.net.system.floors.find((floor) => fileId(run.net, floor) === file.id);
  if (run && original) learn(play, run, "identified", [original.id]);
  updatePerson(play, person, {
    netFiles: netFiles.map((each) => (each.id === file.id ? { ...each, identified: true } : each)),
  });
  const said = file.contents
    ? text("red.net.card.reads", { contents: file.contents })
    : text("red.net.card.identified");
  play.note(said, { secret: person.id, tone: "good" });
}

function requireReader(play: RedPlay, order: RedOrder, person: Person): void {
  requireDeck(play.situation, person);
  requireAwake(person);
  play.requireTurn(order, person);
}

export const PATHFINDER = defineAction({ id: "pathfinder", choices: ROLL_CHOICES, run: pathfinder });

function pathfinder(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const run = requireRun(play, order, person);
  takeNetAction(play, order, person);
  const total = rollInterface(play, person, "pathfinder", orderedTerms(play, order, person, "pathfinder"));
  const found = floorsFound(run, run.floor, total, total);
  play.verdict(
    found.length > 0 ? "good" : "plain",
    text("red.net.card.floorsFound", { count: found.length }),
    { detail: total, secret: person.id },
  );
  for (const floor of found) play.note(describeFloor(run.net, floor), { secret: person.id });
  learn(
    play,
    run,
    "seen",
    found.map(({ id }) => id),
  );
  findTraces(play, run, total);
}

/** Our ruling: it counts down each branch by itself, and shows the Password that stops it. */
function floorsFound(run: Run, from: Floor, total: number, left: number): Floor[] {
  if (left < 1 || (isClosed(run, from) && from.dv > total)) return [];
  return floorsBelow(run.net.system.floors, from).flatMap((floor) => [
    floor,
    ...floorsFound(run, floor, total, left - 1),
  ]);
}

function findTraces(play: RedPlay, run: Run, total: number): void {
  const { floors, traces, viruses } = run.net.system;
  const secret = run.runner.id;
  for (const { runner, name, cloak, deeds } of traces) {
    if (runner === run.runner.id || (cloak !== null && total <= cloak)) continue;
    const done = deeds.flatMap(({ deed, floor: id }) => {
      const floor = floorAt(floors, id);
      if (!floor) return [];
      const isSeen = mapOf(run.runner, run.net).seen.includes(id);
      const action = text(`red.action.${deed}`);
      return isSeen ? text("red.net.card.deed", { action, depth: depthOf(floors, floor) }) : action;
    });
    const planted = viruses.filter((virus) => virus.runner === runner).map(() => text("red.action.virus"));
    if (done.length + planted.length === 0) continue;
    play.note(text("red.net.card.trace", { name, deeds: [...done, ...planted] }), { secret });
    learn(play, run, "traced", [runner]);
  }
}

export const CLOAK = defineAction({ id: "cloak", choices: ROLL_CHOICES, run: cloak });

/** Our ruling: the latest total counts. */
function cloak(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const run = requireRun(play, order, person);
  takeNetAction(play, order, person);
  const total = rollInterface(play, person, "cloak", orderedTerms(play, order, person, "cloak"));
  play.verdict("plain", text("red.net.card.cloaked"), { detail: total, secret: person.id });
  leaveTrace(play, run, { cloak: total });
}

function requireFloor(
  play: RedPlay,
  order: RedOrder,
  runner: Person,
  kind: "password" | "file" | "node",
): Run {
  const run = requireRun(play, order, runner);
  return run.floor.kind === kind ? run : refuse(text(`red.net.refuse.not.${kind}`));
}
