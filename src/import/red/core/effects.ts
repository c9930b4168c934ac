import type { Effect, EffectKind } from "../../../rules/red/model/effects.ts";
import { skillIdOf } from "../../../rules/red/model/skills.ts";
import { isStat } from "../vocabulary.ts";
import type { Fields } from "./fields.ts";

const BONUSES: ReadonlyMap<string, EffectKind> = new Map([
  ["allActions", "allActions"],
  ["allActionsHands", "hand"],
  ["allActionsSpeech", "speech"],
  ["universalAttack", "attack"],
  ["ranged", "rangedAttack"],
  ["melee", "meleeAttack"],
  ["aimedShot", "aimedShot"],
  ["initiative", "initiative"],
  ["deathSavePenalty", "deathSave"],
  ["run", "run"],
]);

/** Foundry's modes are numbers up to V13, and words from V14. */
const ADDS = ["2", "add"];
const SETS = ["4", "5", "upgrade", "override"];

/** The Active Effects on an item or an actor that Flatline can apply, and the names of the rest. */
export function effectsOf(
  owner: Fields,
  counts = (effect: Fields): boolean => !effect.flag("disabled"),
): { effects: Effect[]; unread: string[] } {
  const effects: Effect[] = [];
  const unread = new Set<string>();
  for (const effect of owner.each("effects")) {
    if (!counts(effect)) continue;
    for (const [i, change] of [...effect.each("changes"), ...effect.each("system.changes")].entries()) {
      const isOptional = effect.flag(`flags.cyberpunk-red-core.changes.situational.${i}.isSituational`);
      const known = isOptional ? undefined : translated(change);
      if (known) effects.push(known);
      else unread.add(change.text("key"));
    }
  }
  return { effects, unread: [...unread] };
}

export function hasChanges(owner: Fields): boolean {
  const { effects, unread } = effectsOf(owner);
  return effects.length + unread.length > 0;
}

function translated(change: Fields): Effect | undefined {
  const [key, value] = [change.text("key"), change.integer("value")];
  const mode = change.text("type") || change.text("mode");
  const stat = /^system\.stats\.([a-z]{3,4})\.value$/.exec(key)?.[1] ?? "";
  const bonus = /^bonuses\.(\w{1,60})$/.exec(key)?.[1] ?? "";
  if (value === undefined) return undefined;
  if (isStat(stat) && SETS.includes(mode)) return { kind: "statAtLeast", value, on: stat };
  if (bonus === "hasPainSuppression" && value > 0) return { kind: "ignorePain", value: 0, on: "" };
  if (!ADDS.includes(mode)) return undefined;
  if (isStat(stat))
    return stat === "move" && value < 0 ? { kind: "move", value, on: "" } : { kind: "stat", value, on: stat };
  const kind = BONUSES.get(bonus);
  if (kind) return { kind, value, on: "" };
  // A key spells out the slash or ampersand of a skill's name, as in `resistTortureOrDrugs`.
  const skill = skillIdOf(bonus.replace(/(?:Or|And)(?=[A-Z])/g, ""));
  return skill && { kind: "skill", value, on: skill };
}
