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
import type { Person, Weapon } from "../../rules/red/model/types.ts";
import { counted, type Field, type FiguresView, type ValueView } from "./card.ts";

export interface RedFiguresView extends FiguresView {
  readonly weapons: readonly WeaponView[];
  readonly kinds: readonly KindView[];
}

interface WeaponView {
  readonly name: string;
  readonly title: ValueView;
  readonly fields: readonly ValueView[];
  readonly kind: ValueView & { readonly isOwn: boolean; readonly options: readonly KindView[] };
  readonly facts: readonly string[];
}

/** A weapon of the library, by its key. */
interface KindView {
  readonly name: string;
  readonly value: Gear["system"][string];
  readonly selected: boolean;
}

/** The figures of a RED character or mook, as the preview shows them. */
export function redCard(fighter: Person, field: Field): RedFiguresView {
  const profile = profileOf(fighter, initialData(HOUSE_RULES));
  const kinds: readonly Gear[] = libraryOf(RED).all("weapon");
  const { hp } = fighter.system;
  const skills = skillLines(profile).filter(({ level }) => level !== 0);
  const options = (chosen: string): KindView[] =>
    kinds.map(({ name, system }) => ({ name, value: system.key, selected: system.key === chosen }));
  return {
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
