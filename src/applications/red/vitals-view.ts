import { text } from "../../rules/core/text.ts";
import { luckOf, type Profile } from "../../rules/red/derive/profile.ts";
import { LOCATIONS } from "../../rules/red/model/items.ts";
import type { FigureView } from "../sheets/views.ts";
import { forPerson, type Kit } from "./person-kit.ts";

/** What is pinned above a person's pages. */
export interface VitalsView {
  readonly subtitle: string | false;
  readonly thresholds: readonly { readonly percent: number; readonly label: string | false }[];
  readonly figures: readonly FigureView[];
}

export const vitalsView = forPerson(personVitals);

export function personVitals(kit: Kit, { person }: Profile): VitalsView {
  const { seriousBelow, sp, fullSp, woundState, deathSaveUnder, vitals } = kit.published(person);
  const { role, rank, hp } = person.system;
  const figures: FigureView[] = LOCATIONS.map((location) => ({
    label: kit.say(text(`red.sheet.sp.${location}`)),
    value: sp[location],
    max: sp[location] < fullSp[location] && fullSp[location],
  }));
  if (person.type === "character") figures.push({ label: kit.say(text("red.stat.luck")), ...luckOf(person) });
  if (woundState === "mortally")
    figures.push({
      label: kit.say(text("red.sheet.deathSave")),
      sign: "<",
      value: deathSaveUnder,
      tone: "grave",
    });
  // Once it is passed, the header names the wound state.
  const ahead = hp.value >= seriousBelow && kit.say(text("red.sheet.seriousBelow", { hp: seriousBelow }));
  return {
    subtitle: role !== "none" && kit.say(text("red.sheet.role", { role: text(`red.role.${role}`), rank })),
    thresholds: [{ percent: (100 * seriousBelow) / vitals.maxHp, label: ahead }],
    figures,
  };
}
