import { say } from "../../foundry/words.ts";
import { ofType } from "../../rules/core/fighter.ts";
import { initialData } from "../../rules/core/shape.ts";
import { totalOf } from "../../rules/core/sum.ts";
import { text, type Text, type Word } from "../../rules/core/text.ts";
import { weaponBase } from "../../rules/red/features/attack/method.ts";
import { HOUSE_RULES } from "../../rules/red/model/house-rules.ts";
import { stoppingPower } from "../../rules/red/derive/armor.ts";
import { hasMagazine } from "../../rules/red/derive/magazine.ts";
import { profileOf, type Profile } from "../../rules/red/derive/profile.ts";
import { skillLabel, skillLines } from "../../rules/red/derive/skills.ts";
import { LOCATIONS } from "../../rules/red/model/items.ts";
import { STATS } from "../../rules/red/model/skills.ts";
import type { Person, RedGear, Weapon } from "../../rules/red/model/types.ts";
import type { Batch, Entry } from "./batch.ts";

const MOST_REMARKS = 30;

/** What the preview shows. It is all plain text, and an actor's notes are never part of it. */
export function previewOf(batch: Batch): object {
  const unsaved = new Set(batch.unsaved);
  return {
    faults: batch.faults.map(say),
    remarks: listed(batch.remarks),
    cards: batch.entries.map((entry, index) => ({
      ...cardOf(entry),
      key: index,
      saved: !unsaved.has(entry),
    })),
  };
}

function cardOf({ read: { fighter, assumed, remarks }, name, count }: Entry): object {
  const profile = profileOf(fighter, initialData(HOUSE_RULES));
  const { hp } = fighter.system;
  const skills = skillLines(profile).filter(({ level }) => level !== 0);
  return {
    name,
    count,
    img: fighter.img,
    isNpc: fighter.type === "mook",
    vitals: [
      { label: say(text("import.hp")), value: hp.value < hp.max ? `${hp.value}/${hp.max}` : hp.max },
      ...LOCATIONS.map((location) => ({
        label: say(text("import.spAt", { location: text(`red.location.${location}`) })),
        value: stoppingPower(fighter, location),
      })),
    ],
    stats: STATS.map((stat) => ({
      label: say(text(`red.stat.${stat}`)),
      value: profile.unarmored[stat],
      assumed: assumed.includes(stat),
    })),
    tags: tagsOf(fighter, profile).map(say),
    weapons: ofType(fighter.items, "weapon").map((weapon) => ({
      name: weapon.name,
      facts: factsOf(weapon, profile).map(say),
    })),
    skills: say(skills.map(({ label, total }) => text("import.pair", { name: label, value: total }))),
    gear: say(fighter.items.filter(({ type }) => type !== "weapon").map(counted)),
    remarks: listed(remarks),
  };
}

function tagsOf(person: Person, { armorPenalty: penalty }: Profile): Text[] {
  const { role, rank } = person.system;
  const { combatNumber = null, initiative = null } = person.type === "mook" ? person.system : {};
  return [
    role !== "none" && text("import.pair", { name: text(`red.role.${role}`), value: rank }),
    combatNumber !== null && text("import.combatNumber", { number: combatNumber }),
    initiative !== null && text("import.initiative", { number: initiative }),
    penalty > 0 && text("import.penalty", { penalty }),
  ].filter((tag) => tag !== false);
}

function factsOf(weapon: Weapon, profile: Profile): Word[] {
  const { damage, rof, skill, quality, loaded } = weapon.system;
  return [
    damage,
    text("red.sheet.rof", { rof }),
    text("import.pair", { name: skillLabel(skill), value: totalOf(weaponBase(profile, weapon).terms) }),
    quality !== "standard" && text(`red.quality.${quality}`),
    hasMagazine(weapon) && text("import.loaded", { loaded }),
  ].filter((fact) => fact !== false);
}

function counted({ name, system }: RedGear): Word {
  return "quantity" in system && system.quantity !== 1
    ? text("import.quantity", { name, quantity: system.quantity })
    : name;
}

function listed(remarks: readonly Text[]): string[] {
  const count = remarks.length - MOST_REMARKS;
  return [...remarks.slice(0, MOST_REMARKS), ...(count > 0 ? [text("import.andMore", { count })] : [])].map(
    say,
  );
}
