import { libraryOf } from "../../foundry/library.ts";
import { say } from "../../foundry/words.ts";
import { ofType, type Gear } from "../../rules/core/fighter.ts";
import { initialData } from "../../rules/core/shape.ts";
import { totalOf } from "../../rules/core/sum.ts";
import { text, type Text, type Word } from "../../rules/core/text.ts";
import { stoppingPower } from "../../rules/red/derive/armor.ts";
import { hasMagazine } from "../../rules/red/derive/magazine.ts";
import { profileOf, type Profile } from "../../rules/red/derive/profile.ts";
import { rolesOf } from "../../rules/red/derive/roles.ts";
import { skillLabel, skillLines } from "../../rules/red/derive/skills.ts";
import { weaponBase } from "../../rules/red/features/attack/method.ts";
import { RED } from "../../rules/red/index.ts";
import { HOUSE_RULES } from "../../rules/red/model/house-rules.ts";
import { LOCATIONS } from "../../rules/red/model/items.ts";
import { STATS } from "../../rules/red/model/skills.ts";
import type { Person, RedGear, Weapon } from "../../rules/red/model/types.ts";
import { CHOICES } from "./arrival.ts";
import type { Batch } from "./batch.ts";
import type { Entry } from "./entry.ts";
import { reportOn } from "./report.ts";
import { twinsOf } from "./save.ts";

const MOST_REMARKS = 12;

/** One value that the GM can type over. */
type Field = (name: string, label: Word, value: string | number) => object;

/**
 * What the preview shows. It is all plain text, and an actor's notes are never part of it.
 * @param most How many actors to show. Each has dozens of controls.
 */
export function previewOf(batch: Batch, most: number): object {
  const { entries, arrivals } = batch;
  const twins = twinsOf(arrivals);
  const hasOthers = arrivals.length > entries.length;
  const hasReport =
    hasOthers || entries.filter(({ read }) => read.origin).length > 1 || batch.folders.length > 0;
  const chosen = new Set([...twins.keys()].map(({ choice }) => choice));
  const kinds = libraryOf(RED).all("weapon");
  return {
    faults: batch.faults.map(say),
    report: hasReport && reportOn(batch),
    remarks: hasReport ? [] : listed(batch.remarks),
    twins: twins.size > (hasOthers ? 0 : 1) && say(text("import.twins", { actors: twins.size })),
    updatesAll: chosen.size === 1 && chosen.has("update"),
    skipsAll: chosen.size === 1 && chosen.has("skip"),
    more: entries.length > most && say(text("import.showMore", { actors: entries.length - most })),
    cards: entries.slice(0, most).map((entry, key) => ({
      ...cardOf(entry, key, kinds),
      saved: entry.actor && entry.saved && say(text(`import.saved.${entry.saved.by}`)),
      choices:
        twins.has(entry) &&
        CHOICES.map((id) => ({ id, label: say(text(`import.choice.${id}`)), selected: id === entry.choice })),
    })),
  };
}

function cardOf(
  { fighter, read, name, count, guessed, fault, actor }: Entry,
  key: number,
  kinds: readonly Gear[],
): object {
  const profile = profileOf(fighter, initialData(HOUSE_RULES));
  const { hp } = fighter.system;
  const id = `flatline-import-${key}`;
  const field: Field = (field, label, value) => ({
    id: `${id}-${field.replace(/\W/g, "-")}`,
    key,
    field,
    label: say(label),
    value,
    isGuess: guessed.has(field),
    isLocked: actor !== undefined,
  });
  const skills = skillLines(profile).filter(({ level }) => level !== 0);
  const options = (chosen: string): object[] =>
    kinds.map(({ name, system }) => ({ name, value: system.key, selected: system.key === chosen }));
  return {
    id,
    key,
    name,
    count,
    img: fighter.img,
    source: read.source,
    isNpc: fighter.type === "mook",
    vitals: [
      ...(hp.value < hp.max ? [field("hp", text("import.hpNow"), hp.value)] : []),
      field("maxHp", text("import.hp"), hp.max),
      ...LOCATIONS.map((location) =>
        field(
          `sp.${location}`,
          text("import.spAt", { location: text(`red.location.${location}`) }),
          stoppingPower(fighter, location),
        ),
      ),
    ],
    stats: STATS.map((stat) => field(`stat.${stat}`, text(`red.stat.${stat}`), profile.unarmored[stat])),
    tags: tagsOf(fighter, profile).map(say),
    weapons: ofType(fighter.items, "weapon").map((weapon) => ({
      name: weapon.name,
      title: field(`name.${weapon.id}`, text("import.name.weapon"), weapon.name),
      fields: [
        field(`damage.${weapon.id}`, text("import.damage"), weapon.system.damage),
        field(`attack.${weapon.id}`, text("import.attack"), totalOf(weaponBase(profile, weapon).terms)),
        field(`rof.${weapon.id}`, text("import.rof"), weapon.system.rof),
      ],
      kind: {
        ...field(`kind.${weapon.id}`, text("import.kind"), ""),
        isOwn: weapon.system.key === "",
        options: options(weapon.system.key),
      },
      facts: factsOf(weapon).map(say),
    })),
    kinds: options(""),
    skills: skills.map(({ name: skill, label, total }) => field(`skill.${skill}`, label, total)),
    gear: say(fighter.items.filter(({ type }) => type !== "weapon").map(counted)),
    fault: fault && say(fault),
    remarks: listed(read.remarks),
  };
}

function tagsOf(person: Person, { armorPenalty: penalty }: Profile): Text[] {
  const { combatNumber = null, initiative = null } = person.type === "mook" ? person.system : {};
  return [
    ...rolesOf(person).map(({ role, rank }) =>
      text("import.pair", { name: text(`red.role.${role}`), value: rank }),
    ),
    combatNumber !== null && text("import.combatNumber", { number: combatNumber }),
    initiative !== null && text("import.initiative", { number: initiative }),
    penalty > 0 && text("import.penalty", { penalty }),
  ].filter((tag) => tag !== false);
}

function factsOf(weapon: Weapon): Word[] {
  const { skill, quality, loaded, autofire } = weapon.system;
  return [
    skillLabel(skill),
    quality !== "standard" && text(`red.quality.${quality}`),
    autofire > 0 && text("import.autofire", { autofire }),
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
