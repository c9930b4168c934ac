import { defineAction } from "../../../core/action.ts";
import { defineChoices, flagChoice, textChoice } from "../../../core/choices.ts";
import { ofType } from "../../../core/fighter.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { requireReach } from "../../mechanics/range.ts";
import { judge, rollCheck, ROLL_CHOICES } from "../../mechanics/checks.ts";
import { isCalled, patientOf } from "../../derive/lookup.ts";
import { profileOf, type Profile, type WoundState } from "../../derive/profile.ts";
import { bestSkill, isTrained, skillTotal } from "../../derive/skills.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { requireAwake, requireCalm, takeAction } from "../../mechanics/budget.ts";
import type { RedOrder, RedPlay } from "../../model/types.ts";
import { knockOut } from "../../mechanics/conditions.ts";
import { gainHp } from "../../mechanics/hit-points.ts";
import type { Injury } from "../../mechanics/injuries.ts";

export type Care = "quickFix" | "treat";

interface Remedy {
  readonly skill: string;
  readonly dv: number;
}

export const STABILIZE_DVS: Readonly<Partial<Record<WoundState, number>>> = {
  lightly: 10,
  seriously: 13,
  mortally: 15,
};

export const STABILIZE = defineAction({ id: "stabilize", choices: ROLL_CHOICES, run: stabilize });

function stabilize(play: RedPlay, order: RedOrder, medic: Profile): void {
  const patient = patientOf(play, order);
  const { name } = patient;
  const { woundState } = profileOf(patient, play.situation.rules);
  const dv =
    STABILIZE_DVS[woundState] ??
    refuse(text(woundState === "dead" ? "red.refuse.dead" : "red.refuse.unhurt", { name }));
  if (patient.system.stable && woundState !== "mortally") refuse(text("red.refuse.alreadyStable", { name }));
  requireReach(play, order, medic.person, patient);
  takeAction(play, order, medic);

  const skill = bestSkill(medic, ["firstAid", "paramedic"]) ?? "firstAid";
  if (!judge(play, rollCheck(play, medic, { skill, order }), dv, { about: patient.id })) return;
  updatePerson(play, patient, { stable: true });
  play.note(text("red.field.stable"), { about: patient.id, tone: "good" });
  if (woundState !== "mortally") return;
  gainHp(play, patient, 1);
  knockOut(play, patient);
}

export function remediesFor({ system }: Injury, care: Care): Remedy[] {
  const dvs = Object.entries<number>(care === "quickFix" ? system.quickFix : system.treatment);
  return dvs.filter(([, dv]) => dv > 0).map(([skill, dv]) => ({ skill, dv }));
}

/** The medic's likeliest way to do it. Only someone trained in Surgery can use it. */
export function bestRemedy(medic: Profile, injury: Injury, care: Care): Remedy | undefined {
  const edge = ({ skill, dv }: Remedy): number => skillTotal(medic, skill) - dv;
  const open = remediesFor(injury, care).filter(
    ({ skill }) => skill !== "surgery" || isTrained(medic.person, skill),
  );
  return open.sort((a, b) => edge(b) - edge(a))[0];
}

const MEND_CHOICES = defineChoices({ injury: textChoice(), cybernetic: flagChoice() });

export const QUICK_FIX = defineAction({
  id: "quickFix",
  choices: { ...ROLL_CHOICES, ...MEND_CHOICES },
  run: mend,
});

export const TREAT = defineAction({ id: "treat", choices: { ...ROLL_CHOICES, ...MEND_CHOICES }, run: mend });

/** A Quick Fix suspends an injury until the next rest, and Treatment removes it. */
function mend(play: RedPlay, order: RedOrder, medic: Profile): void {
  const care = order.action === "treat" ? "treat" : "quickFix";
  const patient = patientOf(play, order);
  const wanted = MEND_CHOICES.injury(order);
  const injuries = ofType(patient.items, "injury").filter((each) => !wanted || isCalled(each, wanted));
  const injury =
    injuries.find(({ system }) => !system.fixed) ??
    injuries[0] ??
    refuse(text("red.refuse.noInjury", { name: patient.name }));
  const item = injury.name;
  requireAwake(medic.person);
  if (care === "treat" && patient === medic.person) refuse(text("red.refuse.treatSelf"));
  if (care === "quickFix" && injury.system.fixed) refuse(text("red.refuse.alreadyFixed", { item }));
  const [easiest] = remediesFor(injury, care).sort((a, b) => a.dv - b.dv);
  if (!easiest) refuse(text(`red.refuse.no.${care}`, { item }));
  const remedy = MEND_CHOICES.cybernetic(order)
    ? { skill: "cybertech", dv: easiest.dv }
    : bestRemedy(medic, injury, care);
  if (!remedy) refuse(text("red.refuse.needsSurgery", { item }));
  requireCalm(play, order);
  requireReach(play, order, medic.person, patient);

  play.title = text("red.title.attack", { name: item, how: text(`red.action.${care}`) });
  if (!judge(play, rollCheck(play, medic, { skill: remedy.skill, order }), remedy.dv, { about: patient.id }))
    return;
  const cured = care === "treat" || remediesFor(injury, "treat").length === 0;
  if (cured) play.removeItem(patient, injury);
  else play.updateItem(patient, injury, { fixed: true });
  play.note(text(cured ? "red.card.cured" : "red.card.quickFixed", { item }), {
    about: patient.id,
    tone: "good",
  });
}
