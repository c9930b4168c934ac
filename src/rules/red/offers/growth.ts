import type { Offer } from "../../core/offer.ts";
import { text, type Word } from "../../core/text.ts";
import { rankIn } from "../derive/roles.ts";
import { skillLabel } from "../derive/skills.ts";
import { IMPROVE, nextLevel, nextRank, type Improvement } from "../features/advancement/improve.ts";
import { MOST_RANK, ROLES, type Role } from "../model/campaign.ts";
import type { Character } from "../model/types.ts";
import { offer, oneInput, textInput } from "./inputs.ts";

/** Buys a skill's next level. A skill that can go no higher, or that Medicine gives, has no such button. */
export function raiseSkillOffer(character: Character, skill: string): Offer | undefined {
  const next = nextLevel(character, skill);
  return next.barred ? undefined : raiseOffer(skillLabel(skill), next, { skill });
}

export function raiseRoleOffer(character: Character, role: Role): Offer | undefined {
  const next = nextRank(character, role);
  return next.level > MOST_RANK ? undefined : raiseOffer(text(`red.role.${role}`), next, { role });
}

export function newRoleOffer(character: Character): Offer | undefined {
  const open = ROLES.filter((role) => role !== "none" && rankIn(character, role) === 0);
  const [first] = open;
  if (!first) return undefined;
  const { price, barred } = nextRank(character, first);
  const options = open.map((id) => ({ id, label: text(`red.role.${id}`) }));
  return offer(IMPROVE, "action", {
    targets: [],
    label: text("red.growth.newRole"),
    detail: text("red.growth.price", { price }),
    hint: barred ?? text("red.growth.newRoleTip", { price }),
    glyph: "plus",
    inputs: [oneInput("role", options)],
    ask: true,
  });
}

/** For a language, a science, an instrument or a form that the sheet does not list yet. */
export function newSkillOffer(): Offer {
  return offer(IMPROVE, "item", {
    targets: [],
    label: text("red.growth.newSkill"),
    hint: text("red.growth.newSkillTip"),
    glyph: "plus",
    inputs: [textInput("skill")],
    ask: true,
  });
}

function raiseOffer(
  name: Word,
  { level, price }: Improvement,
  choices: { readonly skill: string } | { readonly role: string },
): Offer {
  return offer(IMPROVE, "action", {
    targets: [],
    choices,
    label: text("red.growth.raise", { name, level }),
    detail: text("red.growth.price", { price }),
    hint: text("red.growth.raiseTip", { name, level, price }),
    glyph: "angles-up",
  });
}
