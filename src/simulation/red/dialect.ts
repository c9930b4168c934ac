import * as v from "valibot";
import { isData, type Data } from "../../rules/core/data.ts";
import { ofType } from "../../rules/core/fighter.ts";
import { totalOf } from "../../rules/core/sum.ts";
import { hasOwnBlow, unarmedDice, weaponBase } from "../../rules/red/features/attack/method.ts";
import type { HouseRules } from "../../rules/red/model/house-rules.ts";
import { stoppingPower } from "../../rules/red/derive/armor.ts";
import { soloRank } from "../../rules/red/derive/awareness.ts";
import { hasMagazine } from "../../rules/red/derive/magazine.ts";
import { deathSavePenalty, luckOf, profileOf, type Profile } from "../../rules/red/derive/profile.ts";
import {
  bestSkill,
  isMartialArt,
  martialArtsOf,
  skillLines,
  skillTotal,
} from "../../rules/red/derive/skills.ts";
import { fold, skillIdOf } from "../../rules/red/model/skills.ts";
import { isPerson, type Red, type RedFighter, type RedSituation } from "../../rules/red/model/types.ts";
import { conditionMarks, vitals } from "../../rules/red/derive/vitals.ts";
import { BadInput, parse } from "../bad-input.ts";
import type { Dialect } from "../dialect.ts";
import { redFighter } from "./fighter.ts";
import { netReport, netStep, withArchitecture, withDeck } from "./net.ts";
import { isSpare } from "../../rules/red/derive/implants.ts";
import { campaignReport, goodsStep } from "./campaign.ts";

const NAMES = v.optional(v.array(v.string()), []);

const DEFENCES = v.object({ dodge: NAMES, shield: NAMES, humanShield: NAMES });

/** The skills whose English names are more than their ids with spaces put in. */
const PUNCTUATED = [
  "Conceal/Reveal Object",
  "Electronics/Security Tech",
  "Paint/Draw/Sculpt",
  "Photography/Film",
  "Resist Torture/Drugs",
  "Wardrobe & Style",
];

export const RED_DIALECT: Dialect<Red> = {
  envelope: withArchitecture,
  isScenery: ({ type }) => type === "architecture" || type === "netCombatant",
  fighter: (spec, catalogue, place) => redFighter(withDeck(spec, catalogue, place), catalogue, place),
  step,
  report,
};

function step(spec: Data, place: string, situation: RedSituation): Data {
  const reactions: Record<string, string> = {};
  const targets = parse(NAMES, spec.targets, `${place}.targets`).map((name) => name.toLowerCase());
  for (const [choice, names] of Object.entries(parse(DEFENCES, spec, place))) {
    const stranger = spec.point === undefined && names.find((name) => !targets.includes(name.toLowerCase()));
    if (stranger)
      throw new BadInput(`${place}.${choice}`, `${JSON.stringify(stranger)} is not one of the targets`);
    for (const name of names) reactions[name] = choice;
  }
  const defended =
    Object.keys(reactions).length > 0
      ? { reactions: { ...(isData(spec.reactions) ? spec.reactions : {}), ...reactions } }
      : {};
  return {
    ...spec,
    ...defended,
    ...bareHands(spec),
    ...goodsStep(spec, place, situation),
    ...netStep(spec, place, situation),
    dodge: undefined,
    shield: undefined,
    humanShield: undefined,
  };
}

/** Brawling and Martial Arts are written as items, and a `throw` of an item is an attack. */
function bareHands({ action, item }: Data): Data {
  if (typeof item !== "string") return {};
  if (fold(item) === "brawling") return { item: undefined };
  if (isMartialArt(item)) return { item: undefined, unarmed: "martialArts" };
  return action === "throw" ? { action: "attack", mode: "thrown" } : {};
}

function report(fighter: RedFighter, rules: HouseRules, situation: RedSituation): Data {
  const { woundState, maxHp, stats } = vitals(fighter, rules);
  const basics = {
    name: fighter.name,
    hp: fighter.system.hp.value,
    maxHp,
    woundState,
    sp: { head: stoppingPower(fighter, "head"), body: stoppingPower(fighter, "body") },
    move: stats.move ?? 0,
  };
  if (fighter.type === "container") return { ...basics, ...campaignReport(fighter) };
  if (!isPerson(fighter)) return basics;
  const profile = profileOf(fighter, rules);
  const shields = ofType(fighter.items, "shield").map(({ name, system }) => ({ name, hp: system.hp.value }));
  return {
    ...basics,
    injuries: ofType(fighter.items, "injury").map(({ name }) => name.replace(/ \(Head\)$/, "")),
    conditions: [...fighter.statuses.filter((status) => status !== "dead"), ...conditionMarks(fighter)],
    skills: skillsOf(profile),
    weapons: weaponsOf(profile, situation),
    stats: profile.unarmored,
    armorPenalty: profile.armorPenalty,
    luck: luckOf(fighter).value,
    aim: fighter.system.aim,
    deathSavePenalty: deathSavePenalty(profile),
    shields,
    ...campaignReport(fighter),
    net: netReport(fighter, situation),
  };
}

function skillsOf(profile: Profile): Data {
  const totals = skillLines(profile).map(({ name, total }) => [englishName(name), total] as const);
  const rank = soloRank(profile.person);
  const role = rank > 0 ? { "Combat Awareness": rank } : {};
  return { Evasion: skillTotal(profile, "evasion"), ...role, ...Object.fromEntries(totals) };
}

function weaponsOf(profile: Profile, situation: RedSituation): Data[] {
  const weapons = ofType(profile.person.items, "weapon")
    .filter((weapon) => !isSpare(weapon))
    .map((weapon) => {
      const { damage, loaded, quality, jammed, ammo } = weapon.system;
      const attack = totalOf(weaponBase(profile, weapon).terms);
      return {
        name: weapon.name,
        damage,
        attack,
        loaded: hasMagazine(weapon) ? loaded : null,
        quality,
        jammed,
        ammo: ammo || null,
      };
    });
  const unarmed = (name: string, blow: "brawling" | "martialArts", skill: string): Data => {
    return {
      name,
      damage: `${unarmedDice(situation, profile, blow)}d6`,
      attack: skillTotal(profile, skill),
      loaded: null,
    };
  };
  const form = bestSkill(profile, martialArtsOf(profile.person));
  return [
    ...weapons,
    ...(hasOwnBlow(profile, "brawling") ? [] : [unarmed("Brawling", "brawling", "brawling")]),
    ...(form && !hasOwnBlow(profile, "martialArts") ? [unarmed("Martial Arts", "martialArts", form)] : []),
  ];
}

function englishName(name: string): string {
  const id = skillIdOf(name) ?? ["surgery", "medicalTech"].find((each) => each === name);
  if (!id) return name;
  const spaced = id.replace(/[A-Z]/g, " $&").replace(/^./, (first) => first.toUpperCase());
  return PUNCTUATED.find((each) => skillIdOf(each) === id) ?? spaced;
}
