import { clamp, merge } from "../../rules/core/data.ts";
import { parseFormula } from "../../rules/core/dice.ts";
import { ofType } from "../../rules/core/fighter.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { initialData } from "../../rules/core/shape.ts";
import { text } from "../../rules/core/text.ts";
import { maxHpOf, profileOf } from "../../rules/red/derive/profile.ts";
import { skillTotal } from "../../rules/red/derive/skills.ts";
import { HOUSE_RULES } from "../../rules/red/model/house-rules.ts";
import { LOCATIONS, type HitLocation } from "../../rules/red/model/items.ts";
import { isSkillId, type Stat } from "../../rules/red/model/skills.ts";
import type { Person, RedGear, Weapon } from "../../rules/red/model/types.ts";
import { tidyName } from "../names.ts";
import type { Context } from "./imported.ts";
import { nameFor } from "./mook/armor.ts";
import { blank, itemId, restated } from "./person.ts";
import { isStat } from "./vocabulary.ts";

const RULES = initialData(HOUSE_RULES);

/**
 * An actor with one value of its preview typed over. Throws `Refused` at a value that cannot be used.
 * @param field `hp`, `maxHp`, `sp.head`, `stat.ref`, `skill.<name>`, `addSkill`, `addWeapon`, or `<part>.<a weapon's id>`.
 */
export function corrected(person: Person, field: string, typed: string, context: Context): Person {
  const [, kind = field, key = ""] = /^(\w+)\.(.*)$/s.exec(field) ?? [];
  const location = LOCATIONS.find((each) => each === key);
  const { hp } = person.system;
  if (kind === "hp") return withSystem(person, { hp: { ...hp, value: whole(typed, 0, hp.max) } });
  if (kind === "maxHp") return withMaxHp(withSystem(person, { maxHp: whole(typed, 1, 9999) }));
  if (kind === "stat" && isStat(key)) return withStat(person, key, whole(typed, 0, 99));
  if (kind === "sp" && location) return withSp(person, location, whole(typed, 0, 99), context);
  if (kind === "skill") return withTotal(person, key, typed.trim() === "" ? null : whole(typed, 0, 99));
  if (kind === "addSkill") {
    const [, name = "", total = ""] =
      /^(.*\p{L}.*?)[: ]+\+?(\d+)$/u.exec(tidyName(typed)) ?? refuse(text("import.refuse.skill"));
    return withTotal(person, name, whole(total, 0, 99));
  }
  if (kind === "addWeapon") {
    const model = context.stock.library.find("weapon", typed);
    return model ? withItem(person, model) : person;
  }
  const items = person.items.flatMap((item): RedGear | RedGear[] =>
    item.id === key && item.type === "weapon" ? correctedWeapon(item, kind, typed, context) : item,
  );
  return { ...person, items };
}

function correctedWeapon(weapon: Weapon, part: string, typed: string, { stock }: Context): Weapon | [] {
  const { damage, attack, rof, quality, carried } = weapon.system;
  switch (part) {
    case "name":
      return { ...weapon, name: tidyName(typed) || weapon.name };
    case "attack":
      return restated(weapon, { attack: typed.trim() === "" ? null : whole(typed, 0, 99) });
    case "rof":
      return restated(weapon, { rof: whole(typed, 1, 2) });
    case "damage": {
      const formula = typed.toLowerCase().replace(/\s/g, "");
      return parseFormula(formula)
        ? restated(weapon, { damage: formula })
        : refuse(text("import.refuse.dice", { typed }));
    }
    default: {
      // With no kind, the weapon is left out.
      const model = stock.library.find("weapon", typed);
      return model
        ? { ...restated(model, { damage, attack, rof, quality, carried }, weapon.name), id: weapon.id }
        : [];
    }
  }
}

function whole(typed: string, least: number, most: number): number {
  const value = /^\s*\+?\d+\s*$/.test(typed) ? Number(typed) : NaN;
  return value >= least && value <= most
    ? value
    : refuse(text("import.refuse.number", { typed, least, most }));
}

function withSystem<T extends Person>(person: T, system: Partial<Person["system"]>): T {
  return { ...person, system: { ...person.system, ...system } };
}

function withItem(person: Person, item: RedGear): Person {
  let index = person.items.length;
  while (person.items.some(({ id }) => id === itemId(index))) index++;
  return { ...person, items: [...person.items, { ...item, id: itemId(index) }] };
}

/** Someone unhurt stays unhurt. */
function withMaxHp(person: Person): Person {
  const [{ hp }, max] = [person.system, maxHpOf(person)];
  return withSystem(person, { hp: { value: hp.value === hp.max ? max : Math.min(hp.value, max), max } });
}

/** The preview shows a STAT with its chrome, so the stored one moves by as much as the shown one. */
function withStat(person: Person, stat: Stat, value: number): Person {
  const { stats } = person.system;
  const stored = Math.max(0, stats[stat] + value - profileOf(person, RULES).unarmored[stat]);
  return withMaxHp(withSystem(person, { stats: { ...stats, [stat]: stored } }));
}

/** The best piece takes the new SP, and no other is left above it. */
function withSp(person: Person, location: HitLocation, sp: number, { say }: Context): Person {
  const left = ({ system }: Extract<RedGear, { type: "armor" }>): number =>
    system.sp[location] - system.ablation[location];
  const worn = ofType(person.items, "armor").filter(({ system }) => system.worn && system.sp[location] > 0);
  const [best] = worn.toSorted((a, b) => left(b) - left(a));
  const numbers = { sp: { [location]: sp }, ablation: { [location]: 0 } };
  if (!best)
    return sp === 0
      ? person
      : withItem(person, restated(blank("armor", say(nameFor(undefined, location))), numbers));
  const items = person.items.map((item) =>
    item.type === "armor" && worn.includes(item) && (item === best || left(item) > sp)
      ? restated(item, numbers)
      : item,
  );
  return { ...person, items };
}

/** A mook stores the total, and a character the level that gives it. Null takes the skill away. */
function withTotal(person: Person, name: string, total: number | null): Person {
  const isIt = (skill: { readonly name: string }): boolean => skill.name.toLowerCase() === name.toLowerCase();
  const rise = (total ?? -Infinity) - skillTotal(profileOf(person, RULES), name);
  const raised = (level: number): number => clamp(level + rise, 0, 99);
  if (person.type === "mook") {
    const known = person.system.totals.some(isIt);
    const all = known ? person.system.totals : [...person.system.totals, { name, total: total ?? 0 }];
    const totals = all.flatMap((each) =>
      !isIt(each) ? each : total === null ? [] : { ...each, total: known ? raised(each.total) : total },
    );
    return { ...person, system: { ...person.system, totals } };
  }
  const { skills, customSkills } = person.system;
  const patch = isSkillId(name)
    ? { skills: { [name]: raised(skills[name]) } }
    : {
        customSkills: customSkills.map((each) =>
          isIt(each) ? { ...each, level: raised(each.level) } : each,
        ),
      };
  return { ...person, system: merge(person.system, patch) };
}
