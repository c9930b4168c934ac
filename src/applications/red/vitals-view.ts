import { text } from "../../rules/core/text.ts";
import { luckOf, type Profile } from "../../rules/red/derive/profile.ts";
import { rolesOf } from "../../rules/red/derive/roles.ts";
import { LOCATIONS } from "../../rules/red/model/items.ts";
import type { Character } from "../../rules/red/model/types.ts";
import type { FigureView } from "../sheets/views.ts";
import { forPerson, type Kit } from "./person-kit.ts";

/** What is pinned above a person's pages. */
export interface VitalsView {
  readonly subtitle: string;
  readonly thresholds: readonly { readonly percent: number; readonly label: string | false }[];
  readonly figures: readonly FigureView[];
  /** The way into the making of a character, for one who is blank or was left half made. */
  readonly unmade: { readonly hint: string; readonly label: string } | false;
}

export const vitalsView = forPerson(personVitals);

export function personVitals(kit: Kit, { person }: Profile): VitalsView {
  const { seriousBelow, sp, fullSp, woundState, deathSaveUnder, vitals } = kit.published(person);
  const { hp } = person.system;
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
    subtitle: rolesOf(person)
      .map(({ role, rank }) => kit.say(text("red.sheet.role", { role: text(`red.role.${role}`), rank })))
      .join(" · "),
    unmade: person.type === "character" && unmadeView(kit, person),
    thresholds: [{ percent: (100 * seriousBelow) / vitals.maxHp, label: ahead }],
    figures,
  };
}

function unmadeView(kit: Kit, { system, items }: Character): VitalsView["unmade"] {
  const begun = system.creation.step !== "";
  const blank = system.role === "none" && items.length === 0 && !kit.situation.fight;
  if (!(begun || blank) || !kit.actor.isOwner || kit.actor.inCompendium) return false;
  const [hint, label] = begun ? ["underWay", "resume"] : ["blank", "open"];
  return { hint: kit.say(text(`red.making.${hint}`)), label: kit.say(text(`red.making.${label}`)) };
}
