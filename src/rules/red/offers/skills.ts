import type { Offer } from "../../core/offer.ts";
import type { Option } from "../../core/outcome.ts";
import { text, type Word } from "../../core/text.ts";
import type { Profile } from "../derive/profile.ts";
import { skillLabel } from "../derive/skills.ts";
import { canCheck, CHECK } from "../features/skills/skill-check.ts";
import { SKILL_IDS, skillIdOf, STATS, type SkillId } from "../model/skills.ts";
import type { RedSituation } from "../model/types.ts";
import { flagInput, numberInput, offer, oneInput, rolled } from "./inputs.ts";

/** Our ruling: what usually resists a skill. Any other is met by the same skill. */
const RESISTED_BY: Readonly<Partial<Record<SkillId, SkillId>>> = {
  acting: "humanPerception",
  bribery: "concentration",
  conversation: "humanPerception",
  forgery: "criminology",
  humanPerception: "acting",
  interrogation: "resistTortureDrugs",
  perception: "stealth",
  persuasion: "concentration",
  pickPocket: "perception",
  stealth: "perception",
  tracking: "stealth",
};

const RESISTANCES: readonly Option[] = [
  ...SKILL_IDS.map((id) => ({ id, label: text(`red.skill.${id}`) })),
  ...STATS.map((id) => ({ id, label: text(`red.stat.${id}`) })),
];

/** A skill or a stat, as a line of a skill list has it. */
export interface Rollable {
  readonly name: string;
  readonly label: Word;
  readonly stat: string | null;
}

/** A roll against a DV that Shift asks for, or against nothing. */
export function checkOffer(actor: Profile, { fight }: RedSituation, { name, label }: Rollable): Offer {
  return offer(CHECK, "sheet", {
    ...rolled(actor, numberInput("dv"), ...(fight ? [flagInput("takesAction")] : [])),
    label,
    choices: { skill: name },
    targets: [],
  });
}

/** A roll against the user's target. Shift asks what they resist with. */
export function opposedOffer(actor: Profile, rival: Profile, { name, label, stat }: Rollable): Offer {
  const id = skillIdOf(name);
  const usual = id ? (RESISTED_BY[id] ?? id) : name;
  const against = canCheck(rival, usual) ? usual : (stat ?? "int");
  const resistance = RESISTANCES.find((each) => each.id === against);
  const own = { id: against, label: skillLabel(against) };
  return offer(CHECK, "sheet", {
    ...rolled(actor, oneInput("against", resistance ? RESISTANCES : [own, ...RESISTANCES])),
    label: text("red.title.opposed", { skill: label, opponent: rival.person.name }),
    hint: text("red.opposedBy", {
      skill: label,
      opponent: rival.person.name,
      against: (resistance ?? own).label,
    }),
    choices: { skill: name, against },
  });
}
