import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { standingTerms } from "../checks/roll.ts";
import { abilityBonus } from "../person/awareness.ts";
import { attachmentEffects, bestOf, has, termsOf, type Active } from "../person/effects.ts";
import type { Profile } from "../person/profile.ts";
import type { Means } from "./means.ts";
import { wholeMetres } from "./range.ts";

const AIMED_SHOT_PENALTY = 8;
const LONG_RANGE = 51;

/** A person's own effects, and those of the attachments on the gun that they are using. */
export function effectsWith({ person, effects }: Profile, { item }: Means): readonly Active[] {
  const fitted = item ? attachmentEffects(person, item.id) : [];
  return fitted.length > 0 ? [...effects, ...fitted] : effects;
}

/** Every modifier of an attack that nobody has to declare, in every mode alike. */
export function attackTerms(
  actor: Profile,
  means: Means,
  { metres, opponents }: { readonly metres: number | null; readonly opponents: readonly string[] },
): Term[] {
  const { person } = actor;
  const { form, mode, aim, item } = means;
  const terms = standingTerms(actor, means.base, opponents);
  const add = (key: string, value: number): void =>
    void (value === 0 || terms.push({ label: text(key), value }));

  add("red.action.aim", person.system.aim);
  add("red.ability.precisionAttack", abilityBonus(person, "precisionAttack"));
  if (aim) add("red.term.aimedShot", -AIMED_SHOT_PENALTY);
  if (item?.type === "weapon" && item.system.quality === "excellent") {
    const alreadyCounted = item.system.attack !== null && (mode === "single" || mode === "shell");
    if (!alreadyCounted) add("red.quality.excellent", 1);
  }

  const effects = effectsWith(actor, means);
  if (effects.length === 0) return terms;
  terms.push(
    ...termsOf(effects, "attack"),
    ...termsOf(effects, form === "melee" ? "meleeAttack" : "rangedAttack"),
  );
  if (aim) terms.push(...termsOf(effects, "aimedShot"));
  if (has(effects, "neuralLink") && has(effects, "gunLink")) terms.push(...bestOf(effects, "smartgun"));
  if (mode === "single" && metres !== null && wholeMetres(metres) >= LONG_RANGE)
    terms.push(...bestOf(effects, "longRange"));
  return terms;
}
