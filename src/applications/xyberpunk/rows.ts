import { currentSp } from "../../rules/core/helpers/armor.ts";
import { ofType } from "../../rules/core/fighter.ts";
import { totalOf } from "../../rules/core/sum.ts";
import { signed, text, type Text } from "../../rules/core/text.ts";
import { spareRounds } from "../../rules/xyberpunk/features/firearms.ts";
import {
  weaponsOf,
  type Firearm,
  type ItemOf,
  type Person,
  type Weapon,
} from "../../rules/xyberpunk/model/game.ts";
import { reachOf } from "../../rules/xyberpunk/mechanics/range.ts";
import { damageModifier, skillTerms } from "../../rules/xyberpunk/derive/stats.ts";
import { findTables } from "../../rules/xyberpunk/model/tables.ts";
import { LOCATIONS } from "../../rules/xyberpunk/model/vocabulary.ts";
import type { RowOptions } from "../sheets/sheet-kit.ts";
import type { Kit } from "./kit.ts";
import type { RowView, SectionView } from "../sheets/views.ts";

export const LISTED_TYPES = ["xyberArmor", "xyberAmmo", "xyberWeapon", "xyberMelee", "xyberGear"];

/** What is in hand comes first. */
export function weaponRows(kit: Kit, person: Person): RowView[] {
  return weaponsOf(person)
    .sort((a, b) => Number(b.system.inHand) - Number(a.system.inHand))
    .map((weapon) => kit.row(weapon, weaponOptions(kit, person, weapon)));
}

/** Every item, so that all can be edited and deleted from one page. */
export function gearSections(kit: Kit, person: Person): SectionView[] {
  const { items } = person;
  // Rows on this page have no buttons, so weapons are listed by their facts alone.
  const quiet = (weapon: Weapon): RowView => ({
    ...kit.row(weapon, { facts: [damageOf(kit, person, weapon)], fields: ["inHand"] }),
    attacks: [],
    extras: [],
  });
  const rows = {
    xyberArmor: ofType(items, "xyberArmor").map((armor) => kit.row(armor, armorOptions(armor))),
    xyberAmmo: ofType(items, "xyberAmmo").map((box) => kit.row(box, ammoOptions(kit, box))),
    xyberWeapon: ofType(items, "xyberWeapon").map(quiet),
    xyberMelee: ofType(items, "xyberMelee").map(quiet),
    xyberGear: ofType(items, "xyberGear").map((gear) => kit.row(gear, { fields: ["quantity"] })),
  };
  const title = (id: string): string => kit.say(text(`xyberpunk.sheet.section.${id}`));
  const strays = items.filter(({ type }) => !(type in rows)).map((item) => kit.row(item));
  return [
    ...Object.entries(rows).map(([type, listed]) => ({ type, title: title(type), rows: listed })),
    { title: title("strays"), rows: strays },
  ];
}

function weaponOptions(kit: Kit, person: Person, weapon: Weapon): RowOptions {
  const { skill, accuracy, inHand } = weapon.system;
  const attack = text("xyberpunk.sheet.attack", {
    total: signed(totalOf(skillTerms(person, skill)) + accuracy),
  });
  const facts = [attack, damageOf(kit, person, weapon)];
  const badge = !inHand && ({ label: text("xyberpunk.sheet.stowed"), tone: "plain" } as const);
  if (weapon.type === "xyberMelee") {
    return { facts: [...facts, weapon.system.edged && text("xyberpunk.field.edged")], badge };
  }
  const { ammo, jammed, loaded, magazine, rof } = weapon.system;
  const spare = text("xyberpunk.sheet.spare", { rounds: spareRounds(person, weapon, ammo) });
  return {
    facts: [...facts, text("xyberpunk.sheet.rof", { rof }), spare, inHand && reaches(kit, weapon)],
    badge: jammed ? { label: text("xyberpunk.field.jammed"), tone: "grave" } : badge,
    meter: { label: text(`xyberpunk.ammo.${ammo}`), value: loaded, max: magazine },
  };
}

function damageOf({ situation }: Kit, person: Person, weapon: Weapon): string {
  const [dice, bonus] =
    weapon.type === "xyberMelee"
      ? [weapon.system.damage, damageModifier(person)]
      : [
          situation.library.find("xyberCalibre", weapon.system.calibre)?.system.damage,
          weapon.system.damageBonus,
        ];
  return `${dice ?? "?"}${bonus === 0 ? "" : signed(bonus)}`;
}

function reaches({ situation }: Kit, firearm: Firearm): Text | undefined {
  const tables = findTables(situation);
  if (!tables) return undefined;
  const close = reachOf(tables, firearm, "close");
  const medium = reachOf(tables, firearm, "medium");
  return text("xyberpunk.sheet.reaches", { close, medium, long: reachOf(tables, firearm, "long") });
}

function armorOptions({ system }: ItemOf<"xyberArmor">): RowOptions {
  const places = LOCATIONS.filter((location) => system.sp[location] > 0).map((location) => {
    const [sp, whole] = [currentSp(system, location), system.sp[location]];
    const told = { where: text(`xyberpunk.location.${location}`), sp, whole };
    return text(sp < whole ? "xyberpunk.sheet.armorWorn" : "xyberpunk.sheet.armorAt", told);
  });
  const ev = system.ev > 0 && text("xyberpunk.sheet.ev", { ev: system.ev });
  return {
    facts: [...places, ev, system.hard && text("xyberpunk.field.hard")],
    fields: ["worn"],
    dimmed: !system.worn,
  };
}

function ammoOptions({ situation }: Kit, { system: { ammo, onlyFor } }: ItemOf<"xyberAmmo">): RowOptions {
  const calibre = situation.library.find("xyberCalibre", onlyFor)?.name ?? onlyFor;
  return {
    facts: [text(`xyberpunk.ammo.${ammo}`), calibre || text("xyberpunk.sheet.anyCalibre")],
    fields: ["quantity"],
  };
}
