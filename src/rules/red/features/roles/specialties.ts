import { defineAction } from "../../../core/action.ts";
import { defineChoices, numberChoice, textChoice, textsChoice } from "../../../core/choices.ts";
import { requirePacked } from "../../../core/helpers/lookup.ts";
import { refuse } from "../../../core/refusal.ts";
import { text, type Text } from "../../../core/text.ts";
import { findGoods } from "../../derive/goods.ts";
import type { Profile } from "../../derive/profile.ts";
import {
  medicineLevel,
  MOST_MEDICINE_POINTS,
  type MakerSpecialty,
  type MedicineSpecialty,
} from "../../derive/roles.ts";
import { spendMoney } from "../../mechanics/accounts.ts";
import { requireAwake, requireCalm } from "../../mechanics/budget.ts";
import { judge, ROLL_CHOICES, rollCheck } from "../../mechanics/checks.ts";
import { copyGoods, labelOf } from "../../mechanics/goods.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { timeTaken } from "../../mechanics/work-time.ts";
import { MAKER_SPECIALTIES, MEDICINE_SPECIALTIES, MOST_RANK } from "../../model/campaign.ts";
import type { RedItem, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { requireRank } from "./ability.ts";

const POINTS = numberChoice(null, { max: MOST_RANK });

/** Each rank gives a point in two different specialties. */
export function whyNotMaker(rank: number, points: Readonly<Record<MakerSpecialty, number>>): Text | null {
  return whyNotPoints(Object.values(points), { total: 2 * rank, each: rank });
}

export function whyNotMedicine(
  rank: number,
  points: Readonly<Record<MedicineSpecialty, number>>,
): Text | null {
  return whyNotPoints(Object.values(points), { total: rank, each: MOST_MEDICINE_POINTS });
}

function whyNotPoints(
  points: readonly number[],
  { total, each }: { readonly total: number; readonly each: number },
): Text | null {
  if (points.some((spent) => spent > each)) return text("red.refuse.specialtyTooHigh", { most: each });
  const spent = points.reduce((sum, value) => sum + value, 0);
  return spent > total ? text("red.refuse.tooManyPoints", { spent, most: total }) : null;
}

const MAKER_CHOICES = defineChoices({
  field: POINTS,
  upgrade: POINTS,
  fabrication: POINTS,
  invention: POINTS,
});

export const MAKER = defineAction({ id: "maker", choices: MAKER_CHOICES, run: divideMaker });

/** A specialty that is left out keeps its points. */
function divideMaker(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const rank = requireRank(person, "tech");
  const maker = { ...person.system.maker };
  for (const specialty of MAKER_SPECIALTIES) {
    maker[specialty] = MAKER_CHOICES[specialty](order) ?? maker[specialty];
    play.showChange(
      person,
      text(`red.specialty.${specialty}`),
      person.system.maker[specialty],
      maker[specialty],
    );
  }
  const reason = whyNotMaker(rank, maker);
  if (reason) refuse(reason);
  const before = person.system.maker;
  const most = rank - ranksPlaced(Object.values(before));
  if (MAKER_SPECIALTIES.some((each) => maker[each] < before[each]))
    play.forbid(order, text("red.refuse.choiceStays"));
  else if (MAKER_SPECIALTIES.some((each) => maker[each] - before[each] > Math.max(0, most)))
    play.forbid(order, text("red.refuse.twoSpecialties"));
  updatePerson(play, person, { maker });
}

/** How many ranks have had both their points placed. */
function ranksPlaced(points: readonly number[]): number {
  const spent = points.reduce((sum, value) => sum + value, 0);
  return Math.min(Math.floor(spent / 2), spent - Math.max(...points));
}

const MEDICINE_CHOICES = defineChoices({
  surgery: POINTS,
  pharmaceuticals: POINTS,
  cryosystem: POINTS,
  drugs: textsChoice(),
});

export const MEDICINE = defineAction({ id: "medicine", choices: MEDICINE_CHOICES, run: divideMedicine });

export function pharmaceuticals({ library }: Pick<RedSituation, "library">): RedItem<"drug">[] {
  return library.all("drug").filter(({ system }) => system.pharmaceutical);
}

function divideMedicine(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const rank = requireRank(person, "medtech");
  const medicine = { ...person.system.medicine };
  for (const specialty of MEDICINE_SPECIALTIES) {
    medicine[specialty] = MEDICINE_CHOICES[specialty](order) ?? medicine[specialty];
    play.showChange(
      person,
      text(`red.specialty.${specialty}`),
      person.system.medicine[specialty],
      medicine[specialty],
    );
  }
  const reason = whyNotMedicine(rank, medicine);
  if (reason) refuse(reason);
  const drugs = [...new Set(MEDICINE_CHOICES.drugs(order).map((name) => requireDrug(play, name)))];
  if (drugs.length > medicine.pharmaceuticals)
    refuse(text("red.refuse.tooManyDrugs", { most: medicine.pharmaceuticals }));
  const before = person.system.pharmaceuticals;
  // Drugs that are named join those already known, and push them out only when the points run short.
  const known = [...new Set([...drugs.map(({ system }) => system.key), ...before])].slice(
    0,
    medicine.pharmaceuticals,
  );
  if (
    MEDICINE_SPECIALTIES.some((each) => medicine[each] < person.system.medicine[each]) ||
    before.some((key) => !known.includes(key))
  )
    play.forbid(order, text("red.refuse.choiceStays"));
  updatePerson(play, person, { medicine, pharmaceuticals: known });
  if (drugs.length > 0) play.note(drugs.map(({ name }) => name));
}

const BATCH_CHOICES = defineChoices({ drug: textChoice() });

export const MAKE_DRUGS = defineAction({
  id: "makeDrugs",
  choices: { ...ROLL_CHOICES, ...BATCH_CHOICES },
  run: makeDrugs,
});

/** A batch has as many doses as the Medical Tech skill has levels. A point that is free unlocks the drug. */
function makeDrugs(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const { pharmaceuticals: known, medicine } = person.system;
  requireRank(person, "medtech");
  const drug = requireDrug(
    play,
    BATCH_CHOICES.drug(order) || (known[0] ?? refuse(text("red.refuse.nameADrug"))),
  );
  const { materials, dv } = requirePacked(play.situation, "service", "pharmaceuticals").system;
  if (!known.includes(drug.system.key)) {
    if (known.length < medicine.pharmaceuticals)
      updatePerson(play, person, { pharmaceuticals: [...known, drug.system.key] });
    else play.forbid(order, text("red.refuse.drugNotKnown", { name: person.name, item: drug.name }));
  }
  requireAwake(person);
  requireCalm(play, order);
  spendMoney(play, order, person, materials, { cause: "materials", reason: drug.name });

  play.note(timeTaken(1));
  if (!judge(play, rollCheck(play, actor, { skill: "medicalTech", order }), dv)) return;
  const batch = { item: drug, quantity: Math.max(1, medicineLevel(person, "medicaltech")) };
  copyGoods(play, null, person, batch);
  play.note(text("red.card.made", { things: labelOf(batch) }), { tone: "good" });
}

function requireDrug({ situation }: RedPlay, item: string): RedItem<"drug"> {
  return findGoods(pharmaceuticals(situation), item) ?? refuse(text("red.refuse.noSuchDrug", { item }));
}
