import { defineAction } from "../../core/action.ts";
import { defineChoices, textChoice } from "../../core/choices.ts";
import { ofType } from "../../core/fighter.ts";
import { requireItem } from "../../core/helpers/lookup.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { initialData, type DataOf } from "../../core/shape.ts";
import { text, type Text } from "../../core/text.ts";
import { TREATMENT } from "../model/actors.ts";
import type { FlowFighter, FlowPlay, FlowSituation, Handler } from "../model/game.ts";
import { isDurable, setDurability } from "../derive/gear.ts";
import { isDown, isHurt, regainHp } from "../derive/health.ts";
import { gap, MELEE_RANGE, rangeTo, requireWithin, tenths } from "../derive/reach.ts";
import { rollPairing } from "../mechanics/rolls.ts";
import { pay, roundOfLastTurn } from "../mechanics/turn.ts";
import { tetherOf } from "../../core/helpers/links.ts";

type Treatment = DataOf<typeof TREATMENT>;
type Kind = Treatment["kind"];

export const ACTIONS_TO_TREAT = 2;

const ROUNDS_AT_RISK = 2;
const BODY_TREATED = { firstAid: "organic", repair: "mechanical" } as const;

/** The First Aid or Repair that a fighter has under way in this fight. */
export function treatmentOf(
  { system: { treatment } }: FlowFighter,
  { fight }: FlowSituation,
): Treatment | null {
  return treatment.actions > 0 && treatment.fight === fight?.id ? treatment : null;
}

/** It can fail until the healer's third turn starts, however long a pause draws it out. */
export function isAtRisk(healer: FlowFighter, situation: FlowSituation): boolean {
  const { fight } = situation;
  const treatment = treatmentOf(healer, situation);
  return !!fight && !!treatment && roundOfLastTurn(healer, fight) < treatment.round + ROUNDS_AT_RISK;
}

export function hasKit(fighter: FlowFighter, kind: Kind): boolean {
  return ofType(fighter.items, "flowKit").some((kit) => kit.system.treats === kind);
}

export const FIRST_AID = defineAction<Handler>({
  id: "firstAid",
  run: (play, order, healer) => treat(play, order, healer, "firstAid"),
});

export const REPAIR = defineAction<Handler>({
  id: "repair",
  run: (play, order, healer) => treat(play, order, healer, "repair"),
});

/** One Action of First Aid or Repair. Outside a combat there are no turns to wait for, so it heals at once. */
function treat(play: FlowPlay, order: Order, healer: FlowFighter, kind: Kind): void {
  const { fight } = play.situation;
  const patient = requirePatient(play, order, healer, kind);
  const begun = treatmentOf(healer, play.situation);
  const carriesOn = begun?.patient === patient.id && begun.kind === kind;
  if (begun && begun.actions >= ACTIONS_TO_TREAT)
    refuse(text("combat-flow.refuse.treated", { name: healer.name }));
  pay(play, order, healer, "action");
  requireBeside(play, order, healer, patient);

  play.title = text(`combat-flow.activity.${kind}`);
  if (!fight) return heal(play, healer, patient, kind);
  const names = { name: healer.name, patient: patient.name };
  if (carriesOn) {
    play.update(healer, { treatment: { actions: begun.actions + 1 } });
    play.note(text("combat-flow.treatment.carriesOn", names));
    return;
  }
  endTreatment(play, healer, text("combat-flow.treatment.gaveUp"));
  const round = roundOfLastTurn(healer, fight);
  const tether = tetherOf(play.situation, healer, patient);
  play.update(healer, {
    treatment: { fight: fight.id, round, kind, patient: patient.id, actions: 1, tether },
  });
  play.note(text("combat-flow.treatment.begins", names));
}

/** With nobody targeted, the patient is whoever is being treated already, or else the healer. */
function requirePatient(play: FlowPlay, order: Order, healer: FlowFighter, kind: Kind): FlowFighter {
  requireKit(healer, kind);
  const begun = treatmentOf(healer, play.situation);
  const usual = begun?.kind === kind ? begun.patient : healer.id;
  const patient = order.targets.length > 0 ? play.target(order) : play.fighter(usual);
  const { name } = patient;
  if (patient.system.body !== BODY_TREATED[kind])
    refuse(text(`combat-flow.refuse.wrongBody.${kind}`, { name }), "target");
  if (!isHurt(patient)) refuse(text("combat-flow.refuse.unhurt", { name }), "target");
  return patient;
}

function requireKit(fighter: FlowFighter, kind: Kind): void {
  if (!hasKit(fighter, kind)) refuse(text(`combat-flow.refuse.noKit.${kind}`, { name: fighter.name }));
}

function requireBeside(play: FlowPlay, order: Order, healer: FlowFighter, other: FlowFighter): void {
  if (other !== healer) requireWithin(play, order, rangeTo(play, order, healer, other), MELEE_RANGE);
}

function rollTreatment(play: FlowPlay, healer: FlowFighter, kind: Kind): number {
  const dice = rollPairing(play, healer, play.situation.rules.rolls[kind]);
  const amount = play.sum(text(`combat-flow.activity.${kind}`), [dice], { secret: healer.id });
  play.verdict("good", text(`combat-flow.treatment.done.${kind}`), { detail: amount });
  return amount;
}

function heal(play: FlowPlay, healer: FlowFighter, patient: FlowFighter, kind: Kind): void {
  regainHp(play, patient, rollTreatment(play, healer, kind));
}

/** Our ruling: the healing is rolled as the healer's next turn starts, once both Actions are spent. */
export function finishTreatment(play: FlowPlay, healer: FlowFighter): void {
  const treatment = treatmentOf(healer, play.situation);
  if (!treatment) return;
  const patient = play.situation.fighters.get(treatment.patient);
  if (isDown(healer)) return endTreatment(play, healer, text("combat-flow.treatment.healerDown"));
  if (!patient) return endTreatment(play, healer, text("combat-flow.treatment.patientLeft"));
  if (treatment.actions < ACTIONS_TO_TREAT) return;
  play.title ??= text(`combat-flow.activity.${treatment.kind}`);
  heal(play, healer, patient, treatment.kind);
  forgetTreatment(play, healer);
}

/** Ends a treatment under way, with all its progress lost. */
export function endTreatment(play: FlowPlay, healer: FlowFighter, why: Text): void {
  const treatment = treatmentOf(healer, play.situation);
  if (!treatment) return;
  const activity = text(`combat-flow.activity.${treatment.kind}`);
  play.title ??= activity;
  play.note(text("combat-flow.treatment.fails", { name: healer.name, activity, why }), {
    about: healer.id,
    tone: "bad",
  });
  forgetTreatment(play, healer);
}

export function forgetTreatment(play: FlowPlay, healer: FlowFighter): void {
  play.update(healer, { treatment: initialData(TREATMENT) });
}

/** An attack on the healer ends the treatment. One on the patient does not. */
export function interruptByAttack(play: FlowPlay, target: FlowFighter, hit: boolean): void {
  if (isAtRisk(target, play.situation) && (hit || play.situation.rules.missInterrupts))
    endTreatment(play, target, text("combat-flow.treatment.attacked"));
}

/** Our ruling: it makes no difference which of the two moved away. */
export function interruptByMove(play: FlowPlay, mover: FlowFighter): void {
  const { situation } = play;
  for (const healer of situation.fighters.values()) {
    const patient = isAtRisk(healer, situation) && situation.fighters.get(healer.system.treatment.patient);
    if (!patient || (mover !== healer && mover !== patient)) continue;
    if (tenths(gap(situation, healer, patient) ?? 0) > MELEE_RANGE)
      endTreatment(play, healer, text("combat-flow.treatment.patientLeft"));
  }
}

export const STOP_TREATING = defineAction({ id: "stopTreating", run: stopTreating });

function stopTreating(play: FlowPlay, _order: Order, healer: FlowFighter): void {
  if (!treatmentOf(healer, play.situation))
    refuse(text("combat-flow.refuse.notTreating", { name: healer.name }));
  endTreatment(play, healer, text("combat-flow.treatment.gaveUp"));
}

const REPAIR_GEAR_CHOICES = defineChoices({ gear: textChoice() });

export const REPAIR_GEAR = defineAction({ id: "repairGear", choices: REPAIR_GEAR_CHOICES, run: repairGear });

/** Mends the mechanic's own item, or the target's named by the choice `gear`. Our ruling: the roll restores durability. */
function repairGear(play: FlowPlay, order: Order, mechanic: FlowFighter): void {
  requireKit(mechanic, "repair");
  const owner = order.item === undefined ? play.target(order) : mechanic;
  const item = requireItem(owner, order.item ?? REPAIR_GEAR_CHOICES.gear(order));
  if (!isDurable(item) || item.system.durability.value >= item.system.durability.max)
    refuse(text("combat-flow.refuse.undamaged", { item: item.name }));
  if (play.situation.fight) refuse(text("combat-flow.refuse.firefight"));
  requireBeside(play, order, mechanic, owner);

  play.title = text("combat-flow.offer.repairGear", { item: item.name });
  const { value, max } = item.system.durability;
  setDurability(play, owner, item, Math.min(max, value + rollTreatment(play, mechanic, "repair")));
}
