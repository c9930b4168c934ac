import { totalOf } from "../../rules/core/sum.ts";
import { text } from "../../rules/core/text.ts";
import { layerWarnings } from "../../rules/xyberpunk/derive/armor.ts";
import { isPerson, type Person } from "../../rules/xyberpunk/model/game.ts";
import { deathSaveTerms, stunSaveTerms } from "../../rules/xyberpunk/mechanics/saves.ts";
import { btm, luckLeft, statOf } from "../../rules/xyberpunk/derive/stats.ts";
import { SKILLS, STATS } from "../../rules/xyberpunk/model/vocabulary.ts";
import { bodyView, trackView, type BodyView, type TrackView } from "./body-view.ts";
import type { Kit } from "./kit.ts";
import { gearSections, weaponRows } from "./rows.ts";
import type { ButtonView } from "../offers/buttons.ts";
import type { FigureView, RowView, SectionView } from "../sheets/views.ts";

interface StatView {
  readonly label: string;
  readonly value: number;
  readonly lowered: string | false;
  readonly id: string | undefined;
}

interface PersonView {
  readonly subtitle: string;
  readonly track: TrackView;
  readonly body: BodyView;
  readonly figures: readonly FigureView[];
  readonly warnings: readonly string[];
  readonly weapons: readonly RowView[] | false;
  readonly stats: readonly StatView[] | false;
  readonly skills: readonly ButtonView[] | false;
  readonly gear: readonly SectionView[] | false;
}

/** A character's or an NPC's sheet. A character's builds only the page that is showing. */
export function personView(kit: Kit): PersonView | null {
  const { fighter: person } = kit;
  if (!isPerson(person)) return null;
  const showing = (tab: string): boolean => person.type === "xyberNpc" || kit.sheet.tab === tab;
  return {
    subtitle: person.system.role,
    track: trackView(kit, person),
    body: bodyView(kit, person),
    figures: figures(kit, person),
    warnings: layerWarnings(person).map((warning) => kit.say(warning)),
    weapons: showing("fight") && weaponRows(kit, person),
    stats: showing("skills") && statButtons(kit, person),
    skills: showing("skills") && skillButtons(kit, person),
    gear: showing("gear") && gearSections(kit, person),
  };
}

function figures(kit: Kit, person: Person): FigureView[] {
  const save = { sign: "≤", tip: kit.say(text("xyberpunk.sheet.saveTip")) };
  const label = (key: string): string => kit.say(text(key));
  return [
    { ...save, label: label("xyberpunk.sheet.stun"), value: totalOf(stunSaveTerms(person)) },
    { ...save, label: label("xyberpunk.sheet.death"), value: totalOf(deathSaveTerms(person)) },
    { label: label("xyberpunk.term.btm"), value: btm(person), tip: label("xyberpunk.sheet.btmTip") },
    { label: label("xyberpunk.term.luck"), value: luckLeft(person), max: person.system.stats.luck },
  ];
}

function statButtons(kit: Kit, person: Person): StatView[] {
  return STATS.map((stat) => {
    const [base, value] = [person.system.stats[stat], statOf(person, stat)];
    const [button] = kit.buttons(({ action, choices }) => action === "check" && choices?.skill === stat);
    const lowered = value < base && kit.say(text("xyberpunk.sheet.statBase", { base }));
    return { label: kit.say(text(`xyberpunk.stat.${stat}`)), value, lowered, id: button?.id };
  });
}

/** An NPC's small window lists only the skills that it has. */
function skillButtons(kit: Kit, { type, system }: Person): ButtonView[] {
  const shown = SKILLS.filter((skill) => type === "xyberCharacter" || system.skills[skill] > 0);
  const ids: readonly unknown[] = [...shown, ...system.otherSkills.map(({ name }) => name.trim())];
  return kit.buttons(({ action, choices }) => action === "check" && ids.includes(choices?.skill));
}
