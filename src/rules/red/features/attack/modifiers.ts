import { joined } from "../../../core/data.ts";
import type { Term } from "../../../core/sum.ts";
import { standingTerms, withTerm } from "../../mechanics/checks.ts";
import { abilityBonus } from "../../derive/awareness.ts";
import { attachmentEffects, bestOf, has, termsOf, type Active } from "../../derive/effects.ts";
import type { Profile } from "../../derive/profile.ts";
import type { AttackMethod } from "./method.ts";
import { wholeMetres } from "../../mechanics/range.ts";

const AIMED_SHOT_PENALTY = 8;
const LONG_RANGE = 51;

/** A person's own effects, and those of the attachments on the gun that they are using. */
export function effectsWith(
  { person, effects }: Profile,
  { item }: Pick<AttackMethod, "item">,
): readonly Active[] {
  return item ? joined(effects, attachmentEffects(person, item.id)) : effects;
}

/** Every modifier of an attack that nobody has to declare, in every mode alike. */
export function attackTerms(
  actor: Profile,
  method: Pick<AttackMethod, "base" | "form" | "mode" | "aim" | "item">,
  { metres, opponents }: { readonly metres: number | null; readonly opponents: readonly string[] },
): readonly Term[] {
  const { person } = actor;
  const { form, mode, aim, item } = method;
  let terms = standingTerms(actor, method.base, opponents);
  terms = withTerm(terms, "red.action.aim", person.system.aim);
  terms = withTerm(terms, "red.ability.precisionAttack", abilityBonus(person, "precisionAttack"));
  if (aim) terms = withTerm(terms, "red.term.aimedShot", -AIMED_SHOT_PENALTY);
  if (item?.type === "weapon" && item.system.quality === "excellent") {
    const alreadyCounted = item.system.attack !== null && (mode === "single" || mode === "shell");
    if (!alreadyCounted) terms = withTerm(terms, "red.quality.excellent", 1);
  }

  const effects = effectsWith(actor, method);
  if (effects.length === 0) return terms;
  terms = joined(terms, termsOf(effects, "attack"));
  terms = joined(terms, termsOf(effects, form === "melee" ? "meleeAttack" : "rangedAttack"));
  if (aim) terms = joined(terms, termsOf(effects, "aimedShot"));
  if (has(effects, "neuralLink") && has(effects, "gunLink")) {
    const builtIn = item?.type === "weapon" && item.system.traits.includes("smartLinked");
    terms = builtIn
      ? withTerm(terms, "red.trait.smartLinked", 1)
      : joined(terms, bestOf(effects, "smartgun"));
  }
  const far = mode === "single" && metres !== null && wholeMetres(metres) >= LONG_RANGE;
  return far ? joined(terms, bestOf(effects, "longRange")) : terms;
}
