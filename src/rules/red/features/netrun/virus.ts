import { defineAction } from "../../../core/action.ts";
import { defineChoices, manyOf, numberChoice, textChoice } from "../../../core/choices.ts";
import { ofType } from "../../../core/fighter.ts";
import type { Answers, Question } from "../../../core/outcome.ts";
import { refuse } from "../../../core/refusal.ts";
import { text, type Text } from "../../../core/text.ts";
import { deepestFloors } from "../../derive/floors.ts";
import { lookUp, personAt } from "../../derive/lookup.ts";
import type { Profile } from "../../derive/profile.ts";
import { iceIn, mapOf, runOf, type Ice, type Run } from "../../derive/run.ts";
import { ROLL_CHOICES } from "../../mechanics/checks.ts";
import { updatePerson } from "../../mechanics/update.ts";
import type { ResumeDataOf } from "../../model/memo.ts";
import { VIRUS_KINDS } from "../../model/net.ts";
import { NETRUNNER, type VirusWork } from "../../model/netrunner.ts";
import type { Architecture, Person, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { netActionsLeft, requireNetAction, requireRun, spendNetActions, takeNetAction } from "./budget.ts";
import { beats, leaveTrace, orderedTerms, rollInterface } from "./checks.ts";
import { NO_PREY } from "./harm.ts";
import { pickTarget, TARGET_CHOICES } from "./targets.ts";

const MOST_CHANGES = 2;

/** The row of the packs' guide to a Virus's terms. */
const SEVERITY = { cosmetic: 1, disable: 2, spoil: 2, erase: 3 };

/** What the GM is offered, beside the guide's own figures. */
const USUAL_TERMS = { dv: [6, 8, 10, 12, 14, 16], actions: [1, 2, 3, 4, 6, 8, 10] };

/** Only the GM's order can give `dv` and `netActions`. */
const VIRUS_CHOICES = defineChoices({
  changes: manyOf(VIRUS_KINDS),
  note: textChoice(),
  dv: numberChoice(null),
  netActions: numberChoice(null, { min: 1, max: 99 }),
});

export const VIRUS = defineAction({
  id: "virus",
  choices: { ...ROLL_CHOICES, ...VIRUS_CHOICES, ...TARGET_CHOICES },
  run: writeVirus,
  resume: { virus: answerTerms },
});

function writeVirus(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const run = requireBottom(play, order, person);
  requireNetAction(play, order, person);
  // A copy, since the stored work is cleared in place before the roll.
  const begun = { ...person.system.run.virus };
  if (begun.actions > 0) return work(play, order, run, begun, 1);

  const draft = draftOf(play.situation, order, run);
  const [dv, actions] = order.byGm
    ? [VIRUS_CHOICES.dv(order), VIRUS_CHOICES.netActions(order)]
    : [null, null];
  if (dv !== null && actions !== null) return work(play, order, run, { ...draft, dv, actions }, 1);
  const aim = { name: person.name, changes: describe(draft) };
  const questions = [
    termQuestion(text("red.net.ask.virusDv", aim), USUAL_TERMS.dv, dv ?? draft.dv),
    termQuestion(text("red.net.ask.virusActions"), USUAL_TERMS.actions, actions ?? draft.actions),
  ];
  play.ask(questions, { step: "virus", order, draft });
}

/** What the runner wants it to do, on the guide's terms. */
function draftOf(situation: RedSituation, order: RedOrder, run: Run): VirusWork {
  const picked = VIRUS_CHOICES.changes(order);
  if (picked.length > MOST_CHANGES) refuse(text("red.net.refuse.twoChanges"));
  const changes = picked.length > 0 ? picked : (["cosmetic"] as const);
  const severity = Math.max(...changes.map((change) => SEVERITY[change]));
  const ice = picked.includes("disable")
    ? pickTarget(order, knownIce(situation, run), text("red.net.refuse.noKnownIce"))
    : null;
  return {
    dv: lookUp(situation, "virus-dv", severity),
    actions: lookUp(situation, "virus-actions", severity),
    paid: 0,
    changes,
    target: ice?.item.id ?? "",
    note: VIRUS_CHOICES.note(order),
  };
}

export function knownIce(situation: RedSituation, { runner, net }: Run): Ice[] {
  const { seen } = mapOf(runner, net);
  const { met } = runner.system.run;
  return iceIn(situation, net).filter(
    ({ holder, item }) =>
      holder === net && (seen.includes(item.system.floor) || met.some((each) => each.item === item.id)),
  );
}

function termQuestion(asked: Text, usual: readonly number[], guide: number): Question {
  const figures = [...new Set([...usual, guide])].sort((a, b) => a - b);
  const options = figures.map((figure) => ({
    id: String(figure),
    label: figure === guide ? text("red.net.ask.guide", { figure }) : figure,
  }));
  return { fighter: null, text: asked, options, fallback: [String(guide)] };
}

function answerTerms(play: RedPlay, { order, draft }: ResumeDataOf<"virus">, [dv, actions]: Answers): void {
  const run = runOf(play.situation, personAt(play.situation, order.actor));
  if (!run || !isAtBottom(run)) return play.note(text("red.net.card.virusLost"));
  work(play, order, run, { ...draft, dv: Number(dv?.[0]), actions: Number(actions?.[0]) }, 0);
}

/**
 * Spends all the NET Actions that are left and needed, and rolls once it is paid for.
 * @param fewest What to spend when none is left, which the GM has then allowed.
 */
function work(play: RedPlay, order: RedOrder, run: Run, virus: VirusWork, fewest: number): void {
  const { runner, net } = run;
  const spent = Math.min(
    virus.actions - virus.paid,
    Math.max(fewest, netActionsLeft(runner, play.situation)),
  );
  const paid = virus.paid + spent;
  spendNetActions(play, runner, spent);
  updatePerson(play, runner, {
    run: { virus: paid < virus.actions ? { ...virus, paid } : NETRUNNER.run.initial.virus },
  });
  if (paid < virus.actions)
    return play.note(text("red.net.virusProgress", { paid, all: virus.actions }), { secret: runner.id });

  const total = rollInterface(play, runner, "virus", orderedTerms(play, order, runner, "virus"));
  if (beats(play, net, total, virus.dv)) plant(play, run, virus, total);
  else play.note(text("red.net.card.virusLost"), { secret: runner.id, tone: "bad" });
}

/** Our ruling: disabling and erasing ICE are applied, and any other change is a note to the GM. */
function plant(play: RedPlay, run: Run, virus: VirusWork, dv: number): void {
  const { runner, net } = run;
  const { changes, note, target } = virus;
  const ice = ofType(net.items, "blackIce");
  const disabled = ice.filter(({ id }) => id === target);
  for (const item of disabled) play.updateItem(net, item, { prey: NO_PREY });
  if (changes.includes("erase")) for (const item of ice) play.removeItem(net, item);
  play.update(net, {
    viruses: [
      ...net.system.viruses,
      { runner: runner.id, dv, changes, note, disables: disabled.map(({ id }) => id) },
    ],
  });
  leaveTrace(play, run, {});
  play.note(text("red.net.card.planted", { changes: describe(virus), dv }), {
    secret: runner.id,
    tone: "good",
  });
}

export function describe({ changes, note }: Pick<VirusWork, "changes" | "note">): (Text | string)[] {
  return [...changes.map((change) => text(`red.net.virus.${change}`)), ...(note ? [note] : [])];
}

export const REMOVE_VIRUS = defineAction({ id: "removeVirus", choices: ROLL_CHOICES, run: removeVirus });

/** Our ruling: one Virus check on the deepest floor, against the oldest Virus that the runner has found. */
function removeVirus(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const run = requireBottom(play, order, person);
  const { net } = run;
  const [virus] = virusesFound(run);
  if (!virus) refuse(text("red.net.refuse.noVirus", { name: person.name }));
  takeNetAction(play, order, person);
  const total = rollInterface(play, person, "virus", orderedTerms(play, order, person, "virus"));
  if (!beats(play, net, total, virus.dv)) return;
  play.update(net, { viruses: net.system.viruses.filter((each) => each !== virus) });
  play.note(text("red.net.card.virusRemoved"), { secret: person.id, tone: "good" });
}

export function virusesFound({ runner, net }: Run): Architecture["system"]["viruses"] {
  const { traced } = mapOf(runner, net);
  return net.system.viruses.filter((virus) => traced.includes(virus.runner));
}

export function isAtBottom({ net, floor }: Run): boolean {
  return deepestFloors(net.system.floors).includes(floor);
}

function requireBottom(play: RedPlay, order: RedOrder, runner: Person): Run {
  const run = requireRun(play, order, runner);
  return isAtBottom(run) ? run : refuse(text("red.net.refuse.notBottom"));
}
