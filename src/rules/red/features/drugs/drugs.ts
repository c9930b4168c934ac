import { defineAction } from "../../../core/action.ts";
import { defineChoices, flagChoice } from "../../../core/choices.ts";
import { requireFormula, rollFormula } from "../../../core/dice.ts";
import { ofType } from "../../../core/fighter.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { whyNotDodge } from "../attack/guards.ts";
import { requireReach } from "../../mechanics/range.ts";
import { judge, rollCheck, ROLL_CHOICES } from "../../mechanics/checks.ts";
import { endHazard, hazardsOf } from "../../mechanics/conditions.ts";
import { resists } from "../hazards/hazards.ts";
import { gainHp } from "../../mechanics/hit-points.ts";
import { itemOf, patientOf } from "../../derive/lookup.ts";
import { profileOf, type Profile } from "../../derive/profile.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { takeAction } from "../../mechanics/budget.ts";
import { nextTurnStamp } from "../../mechanics/clock.ts";
import type { RedItem, Person, RedOrder, RedPlay } from "../../model/types.ts";
import { rankIn } from "../../derive/roles.ts";
import { changeHumanity } from "../../mechanics/accounts.ts";

type Drug = RedItem<"drug">;

const DOSE_CHOICES = defineChoices({ unwilling: flagChoice() });

export const DOSE = defineAction({ id: "dose", choices: { ...ROLL_CHOICES, ...DOSE_CHOICES }, run: dose });

/** The actor takes a drug, or gives it to the target. Someone `unwilling` must be hit with it. */
function dose(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { situation } = play;
  const drug = itemOf(actor.person, order, "drug");
  const { quantity, instant, humanityLoss } = drug.system;
  const patient = profileOf(patientOf(play, order), situation.rules);
  const { person } = patient;
  const names = { name: person.name, item: drug.name };
  const known =
    person === actor.person ? drug : ofType(person.items, "drug").find(({ name }) => name === drug.name);
  if (quantity === 0) refuse(text("red.refuse.noneLeft", names));
  if (patient.woundState === "dead") refuse(text("red.refuse.dead", names));
  if (instant === "heal" && patient.woundState === "mortally") refuse(text("red.refuse.tooFarGone", names));
  if ((known?.system.readyAt ?? -Infinity) > situation.gameTime)
    play.forbid(order, text("red.refuse.tooSoon", names));
  if (humanityLoss) requireFormula(humanityLoss, drug.name);
  requireReach(play, order, actor.person, person);
  takeAction(play, order, actor);

  play.title = drug.name;
  if (drug.system.pharmaceutical && rankIn(actor.person, "medtech") === 0)
    play.note(text("red.card.notAMedtech", { item: drug.name }));
  play.updateItem(actor.person, drug, { quantity: quantity - 1 });
  play.showChange(actor.person, drug.name, quantity, quantity - 1);
  if (person !== actor.person && DOSE_CHOICES.unwilling(order) && !whyNotDodge(situation, patient, true)) {
    const total = rollCheck(play, actor, { skill: "meleeWeapon", order, opponents: [person.id] });
    if (!judge(play, total, rollCheck(play, patient, { skill: "evasion", opponents: [order.actor] }))) return;
  }
  const fresh = {
    quantity: 0,
    addicted: false,
    until: null,
    readyAt: null,
    humanityHeld: 0,
    relapseUntil: null,
  };
  takeEffect(play, patient, known ?? play.addItem(person, { ...drug, system: { ...drug.system, ...fresh } }));
}

export const COME_DOWN = defineAction({ id: "comeDown", run: comeDown });

/** For when the hours pass at the table and not on the clock. */
function comeDown(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const item = itemOf(person, order, "drug", "cyberware");
  if (item.system.until === null) refuse(text("red.refuse.notActive", { item: item.name }));
  if (item.type === "drug") return endDrug(play, person, item);
  play.updateItem(person, item, { until: null });
  play.note(text("red.card.ended", { item: item.name }));
}

export function endSpentDrugs(play: RedPlay, person: Person, time: number): void {
  for (const item of person.items)
    if (item.type === "drug" && (item.system.until ?? Infinity) <= time) endDrug(play, person, item);
}

export const ACTIVATE = defineAction({ id: "activate", run: activate });

/** Switches on cyberware that runs for a while. */
function activate(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const { gameTime } = play.situation;
  const implant = itemOf(person, order, "cyberware");
  const { installed, seconds, cooldown, readyAt, disabledUntil } = implant.system;
  const names = { name: person.name, item: implant.name };
  if (!installed || seconds === 0 || disabledUntil !== null) refuse(text("red.refuse.cannotActivate", names));
  if ((readyAt ?? -Infinity) > gameTime) play.forbid(order, text("red.refuse.tooSoon", names));
  takeAction(play, order, actor);
  play.updateItem(person, implant, { until: gameTime + seconds, readyAt: gameTime + seconds + cooldown });
  play.note(text("red.card.takesEffect", names));
}

export const LAPSE = defineAction({ id: "lapse", run: lapse });

/** The GM calls for a lost Action, as Blue Glass does. */
function lapse(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const fight = play.situation.fight ?? refuse(text("red.refuse.holdOutsideCombat"));
  play.requireGm(order);
  updatePerson(play, person, { stamps: { noAction: nextTurnStamp(fight, person.id) } });
  play.note(text("red.effect.loseAction"), { about: person.id });
}

function takeEffect(play: RedPlay, { person, stats }: Profile, drug: Drug): void {
  const { gameTime } = play.situation;
  const { instant, seconds, cooldown, humanityLoss, humanityHeld } = drug.system;
  play.note(text("red.card.takesEffect", { item: drug.name }), { about: person.id });
  if (instant === "heal") gainHp(play, person, stats.body + stats.will);
  if (instant === "detox") {
    for (const hazard of hazardsOf(person, "poison", "drug", "sleep")) endHazard(play, person, hazard);
    endSpentDrugs(play, person, Number.MAX_SAFE_INTEGER);
  }
  play.updateItem(person, drug, {
    // A further dose adds its full duration.
    until: seconds > 0 ? Math.max(gameTime, drug.system.until ?? gameTime) + seconds : null,
    readyAt: cooldown > 0 ? gameTime + cooldown : null,
  });
  if (!humanityLoss) return;
  const { faces, total } = rollFormula(play, requireFormula(humanityLoss, drug.name));
  play.sum(text("red.field.humanityLoss"), [{ label: drug.name, value: total, faces }], { about: person.id });
  play.updateItem(person, drug, { humanityHeld: humanityHeld + total });
  changeHumanity(play, person, -total, { cause: "drug", reason: drug.name });
}

function endDrug(play: RedPlay, person: Person, drug: Drug): void {
  const { addictionDv: dv, addicted, humanityHeld } = drug.system;
  play.updateItem(person, drug, { until: null, humanityHeld: 0 });
  play.note(text("red.card.ended", { item: drug.name }), { about: person.id });
  if (dv === 0 || addicted) return;
  const relapses = (drug.system.relapseUntil ?? -Infinity) > play.situation.gameTime;
  if (
    !relapses &&
    resists(play, profileOf(person, play.situation.rules), { skill: "resistTortureDrugs", dv })
  ) {
    if (humanityHeld > 0) changeHumanity(play, person, humanityHeld, { cause: "drug", reason: drug.name });
    return;
  }
  play.updateItem(person, drug, { addicted: true });
  play.note(text("red.field.addicted"), { about: person.id, tone: "grave" });
}
