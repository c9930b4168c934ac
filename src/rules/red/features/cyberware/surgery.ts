import { defineAction } from "../../../core/action.ts";
import { defineChoices, textChoice } from "../../../core/choices.ts";
import { requireOther } from "../../../core/helpers/lookup.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { isSameModel } from "../../derive/chrome-tree.ts";
import { findGoods, looseGoods } from "../../derive/goods.ts";
import { installedImplants, isImplant, type Implant } from "../../derive/implants.ts";
import { patientOf, requirePerson } from "../../derive/lookup.ts";
import type { Profile } from "../../derive/profile.ts";
import { isTrained } from "../../derive/skills.ts";
import { requireAwake, requireCalm } from "../../mechanics/budget.ts";
import { judge, ROLL_CHOICES, rollCheck } from "../../mechanics/checks.ts";
import { discard, moveGoods } from "../../mechanics/goods.ts";
import { timeTaken } from "../../mechanics/work-time.ts";
import type { Person, RedOrder, RedPlay } from "../../model/types.ts";
import { fitImplants, takeHumanityLoss, takeOut, whyNotInstall } from "./fitting.ts";
import { surgeryFor, unpaired } from "./install.ts";

const HOURS = 4;

const SURGERY_CHOICES = defineChoices({ implant: textChoice(), host: textChoice() });

export const OPERATE = defineAction({
  id: "operate",
  choices: { ...ROLL_CHOICES, ...SURGERY_CHOICES },
  run: operate,
});

/** A Medtech installs a piece that they or the patient carry. Failure destroys it. */
function operate(play: RedPlay, order: RedOrder, medic: Profile): void {
  const patient = patientOf(play, order);
  const host = SURGERY_CHOICES.host(order);
  const spares = [...new Set([medic.person, patient])].flatMap((owner) =>
    looseGoods(owner).filter(isImplant),
  );
  const piece =
    findGoods(spares, order.item ?? SURGERY_CHOICES.implant(order)) ??
    refuse(text("red.refuse.noSpareImplant"));
  const halves = unpaired(patient, [piece]).map(
    () =>
      spares.find((each) => each !== piece && isSameModel(each, piece)) ??
      refuse(text("red.refuse.needsPair", { item: piece.name })),
  );
  if (patient === medic.person && !["none", "mall"].includes(piece.system.implant.clinic))
    play.forbid(order, text("red.refuse.operateOnSelf", { item: piece.name }));
  const reason = whyNotInstall(play.situation, patient, piece, host);
  if (reason && !order.waived) play.forbid(order, reason);

  const ownerOf = (each: Implant): Person => (patient.items.includes(each) ? patient : medic.person);
  const pieces = [piece, ...halves];
  if (halves.length > 0) rehearsePair(play, order, patient, piece, host);
  if (!succeeds(play, order, medic, piece)) {
    play.note(timeTaken(HOURS / 2));
    for (const item of pieces) discard(play, ownerOf(item), { item, quantity: 1 });
    return;
  }
  play.note(timeTaken(HOURS));
  const delivered = pieces.map((item) =>
    ownerOf(item) === patient ? item : moveGoods(play, medic.person, patient, { item, quantity: 1 }),
  );
  takeHumanityLoss(play, patient, fitImplants(play, order, patient, delivered.filter(isImplant), host));
}

/** Both halves must have room before the die is rolled. */
function rehearsePair(play: RedPlay, order: RedOrder, patient: Person, piece: Implant, host: string): void {
  const first = { ...piece, id: "", system: { ...piece.system, installed: true } };
  const reason = whyNotInstall(play.situation, withItem(patient, first), piece, host);
  if (reason && !order.waived) play.forbid(order, reason);
}

function withItem<P extends Person>(person: P, item: object): P {
  return { ...person, items: [...person.items, item] };
}

export const HARVEST = defineAction({
  id: "harvest",
  choices: { ...ROLL_CHOICES, implant: SURGERY_CHOICES.implant },
  run: harvest,
});

/** Takes a piece from a corpse, with its options. A chip is simply pulled out. */
function harvest(play: RedPlay, order: RedOrder, medic: Profile): void {
  const corpse = requirePerson(requireOther(play, order));
  const { name } = corpse;
  if (!corpse.statuses.includes("dead")) play.forbid(order, text("red.refuse.notDead", { name }));
  else if (corpse.player && !order.byGm) play.forbid(order, text("red.refuse.playersGoods", { name }));
  const piece =
    findGoods(installedImplants(corpse), SURGERY_CHOICES.implant(order)) ??
    refuse(text("red.refuse.notThere", { name }));

  const success = succeeds(play, order, medic, piece);
  if (surgeryFor(play.situation, piece)) play.note(timeTaken(HOURS));
  const removed = takeOut(play, corpse, piece);
  for (const item of looseGoods(corpse).filter((each) => removed.some((gone) => gone === each))) {
    if (success) moveGoods(play, corpse, medic.person, { item, quantity: 1 });
    else if (item === piece) discard(play, corpse, { item, quantity: 1 });
  }
}

function succeeds(play: RedPlay, order: RedOrder, medic: Profile, piece: Implant): boolean {
  const surgery = surgeryFor(play.situation, piece);
  requireAwake(medic.person);
  requireCalm(play, order);
  if (!surgery) return true;
  if (!isTrained(medic.person, "surgery"))
    play.forbid(order, text("red.refuse.noSurgeon", { name: medic.person.name }));
  const success = judge(play, rollCheck(play, medic, { skill: "surgery", order }), surgery.system.dv);
  if (!success) play.note(text("red.card.ruined", { item: piece.name }), { tone: "bad" });
  return success;
}
