import { parseFormula } from "../../../rules/core/dice.ts";
import { ofType } from "../../../rules/core/fighter.ts";
import { initialData } from "../../../rules/core/shape.ts";
import { text, type Text } from "../../../rules/core/text.ts";
import { stoppingPower } from "../../../rules/red/derive/armor.ts";
import { profileOf, seriousThreshold } from "../../../rules/red/derive/profile.ts";
import { isTrained, skillLabel, skillTotal, statOfSkill } from "../../../rules/red/derive/skills.ts";
import { HOUSE_RULES } from "../../../rules/red/model/house-rules.ts";
import type { RedActor, Weapon } from "../../../rules/red/model/types.ts";
import { isStat, LEAST_TOTAL } from "../vocabulary.ts";
import { keyOf } from "../../names.ts";
import { quote, type Source } from "../../source.ts";
import type { Draft } from "./draft.ts";
import { worded, type Remark } from "./remarks.ts";
import { withoutQuality } from "./weapons.ts";

type Mook = RedActor<"mook">;

const RULES = initialData(HOUSE_RULES);

const ABLATED = /\bablated(?: down)?(?: to| by|:)? (?:SP ?)?[1-9]/i;
const TOTAL = "([5-9]|[12]\\d)(?![\\dd])";
const MAY_BE_TOTAL = new RegExp(`\\+ ?${TOTAL}|\\b(?:handgun|arms|melee|weapons?|archery)[ :+]{1,3}\\d`, "i");
const IN_NAME = new RegExp(`(?<!\\b(?:mk|mark|model|type|no|series)\\.?) \\(?${TOTAL}\\)?$`, "i");
const TO_HIT = new RegExp(
  `\\b${TOTAL} to[ -]hit|\\b(?:to[ -]hit|atk|attacks?|shoots|hits on)(?: at| with| of| roll)?[ :+]{1,3}(?:1?d10 ?\\+ ?)?${TOTAL}`,
  "i",
);

/** The weapons that attack with a bare STAT, since nothing gives them a total. */
export function untrainedWeapons(mook: Mook): Weapon[] {
  if (mook.system.combatNumber !== null) return [];
  return ofType(mook.items, "weapon").filter(
    ({ system }) => system.attack === null && !isTrained(mook, system.skill),
  );
}

/** What the GM should check: the remarks made while reading, and those that only the finished NPC shows. */
export function remarksOn(mook: Mook, draft: Draft, made: readonly Remark[]): Text[] {
  const { hp, stats } = mook.system;
  const all = [
    ...attacks(mook, draft),
    ...made,
    ...derived(mook, draft),
    ...onlyInProse(draft),
    ...wear(draft),
  ];
  return worded(all, (about) => {
    if (about === "sp")
      return text("import.sp", { head: stoppingPower(mook, "head"), body: stoppingPower(mook, "body") });
    if (about === "hp" || about === "maxHp")
      return text("import.pair", { name: text("import.hp"), value: hp.max });
    return isStat(about)
      ? text("import.pair", { name: text(`red.stat.${about}`), value: stats[about] })
      : undefined;
  });
}

/** At most one doubt about each weapon's attack, with the total that it has. */
function attacks(mook: Mook, draft: Draft): Remark[] {
  const profile = profileOf(mook, RULES);
  const used = ({ system }: Weapon): number =>
    system.attack ??
    (isTrained(mook, system.skill) ? null : mook.system.combatNumber) ??
    skillTotal(profile, system.skill);
  // Where no total is given at all, the preview's mark on the guess says enough.
  const mayHaveTotals =
    draft.totals.size > 0 ||
    [...draft.weapons.values()].some(({ attack }) => attack !== undefined) ||
    draft.notes.some((note) => MAY_BE_TOTAL.test(note));
  const untrained = mayHaveTotals ? untrainedWeapons(mook) : [];
  return ofType(mook.items, "weapon").flatMap((weapon): Remark[] => {
    const { name, system } = weapon;
    const { stray, unclear } =
      [...draft.weapons.values()].find(
        (each) => (each.stray ?? each.unclear) && withoutQuality(each.name) === name,
      ) ?? {};
    const data = { name, used: used(weapon) };
    if (stray) return [{ key: "strayNumber", source: stray.source, data: { ...data, number: stray.number } }];
    if (unclear) return [{ key: "unclearAttack", source: unclear, data }];
    if (system.attack !== null) {
      const stat = statOfSkill(system.skill);
      const isLow = stat && system.attack < (draft.figures.get(stat) ?? LEAST_TOTAL);
      return isLow ? [{ key: "lowAttack", data }] : [];
    }
    const [, number] = IN_NAME.exec(name) ?? [];
    if (number) return [{ key: "strayNumber", data: { ...data, number, text: name } }];
    if ((parseFormula(system.damage)?.bonus ?? 0) >= LEAST_TOTAL)
      return [{ key: "damageBonus", data: { ...data, damage: system.damage } }];
    return untrained.includes(weapon)
      ? [{ key: "noAttack", data: { ...data, skill: skillLabel(system.skill) } }]
      : [];
  });
}

/** Stated numbers that the rules derive and cannot be told, and totals that look like levels. */
function derived({ system, items }: Mook, { figures }: Draft): Remark[] {
  const threshold = seriousThreshold(system.hp.max);
  const serious = figures.get("serious");
  const pairs = [
    // Some write the threshold, and some the first HP below it.
    { key: "serious", stated: serious === threshold - 1 ? threshold : serious, used: threshold },
    { key: "deathSave", stated: figures.get("deathSave"), used: system.stats.body },
    { key: "hp", stated: figures.get("currentHp") ?? figures.get("hp"), used: system.hp.value },
  ];
  const inFights = ["evasion", ...ofType(items, "weapon").map((weapon) => keyOf(weapon.system.skill))];
  const low = system.totals.filter(({ name, total }) => {
    const stat = statOfSkill(name);
    return stat !== null && total < (figures.get(stat) ?? (inFights.includes(keyOf(name)) ? LEAST_TOTAL : 0));
  });
  return [
    ...(low.length > 0 ? [{ key: "levels", data: { skills: low.map(({ name }) => name) } }] : []),
    ...(figures.has("hp") || figures.has("maxHp") ? [] : [{ key: "noHp", data: { used: system.hp.max } }]),
    ...pairs.flatMap(({ key, stated, used }) =>
      stated === undefined || stated === used ? [] : { key, data: { stated, used } },
    ),
  ];
}

/** Wear that only the notes tell of, while the armor is whole. */
function wear({ notes, armor, remarks }: Draft): Remark[] {
  const note = notes.find((each) => ABLATED.test(each));
  const isKnown =
    Object.values(armor).some(({ most }) => most !== undefined) ||
    remarks.some(({ source }) => /ablat/i.test(source?.text ?? ""));
  return note && !isKnown ? [{ key: "unused", data: { text: quote(note) } }] : [];
}

/** Prose is listed only where it may hold a weapon, an attack total or armor that the NPC otherwise lacks. */
function onlyInProse({ prose, weapons, hasArmor, remarks }: Draft): Remark[] {
  const missing = [weapons.size === 0 && /\dd6/i, !hasArmor && /\bSP\W{0,2}\d|(?<![+\d])\d+ SP\b/];
  const sources = missing.flatMap(
    (pattern) => (pattern && prose.find((each) => pattern.test(each.text))) || [],
  );
  const attacks = [...weapons.values()].map(({ attack }) => attack);
  const unusedTotal = prose.find(({ text: words }) => {
    const [, before, after = before] = TO_HIT.exec(words) ?? [];
    return after !== undefined && !attacks.includes(Number(after));
  });
  if (unusedTotal && attacks.includes(undefined)) sources.push(unusedTotal);
  const isListed = ({ line }: Source): boolean =>
    remarks.some(({ key, source }) => key === "unused" && source?.line === line);
  return [...new Set(sources)]
    .filter((source) => !isListed(source))
    .map((source) => ({ key: "prose", source }));
}
