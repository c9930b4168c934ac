import { ofType } from "../../rules/core/fighter.ts";
import { totalOf } from "../../rules/core/sum.ts";
import { icon, text, type Text } from "../../rules/core/text.ts";
import { attackTerms } from "../../rules/red/features/attack/modifiers.ts";
import { hasOwnBlow, weaponBase } from "../../rules/red/features/attack/method.ts";
import { isUncounted } from "../../rules/red/mechanics/ammunition.ts";
import { isConcealable } from "../../rules/red/features/gear/attachments.ts";
import { isSpare } from "../../rules/red/derive/implants.ts";
import { ammoKey, hasMagazine, stacksFor } from "../../rules/red/derive/magazine.ts";
import type { Profile } from "../../rules/red/derive/profile.ts";
import { knowsMartialArts, baseOf, type Base } from "../../rules/red/derive/skills.ts";
import { LOCATIONS } from "../../rules/red/model/items.ts";
import type { RedItem, Person, RedGear, Weapon } from "../../rules/red/model/types.ts";
import type { RowOptions } from "../sheets/sheet-kit.ts";
import type { RowView, SectionView } from "../sheets/views.ts";
import { bonusFacts, effectFacts } from "./effect-facts.ts";
import { DECK_TYPES } from "./net/deck-view.ts";
import type { Kit } from "./person-kit.ts";

/** What is in hand, then the other weapons, then anything else that can attack, then bare hands. */
export function weaponRows(kit: Kit, profile: Profile): RowView[] {
  const { items } = profile.person;
  // A character's carried implants are on the chrome page.
  const weapons = ofType(items, "weapon")
    .filter((weapon) => kit.sheet.editing || profile.person.type === "mook" || !isSpare(weapon))
    .map((weapon) => kit.row(weapon, weaponOptions(kit, profile, weapon)));
  const others = items.filter((item) => item.type !== "weapon" && isToHand(kit, item));
  const brawling = attackFact(profile, baseOf(profile, "brawling", "dex"), null);
  const isReplaced = hasOwnBlow(profile, "brawling") && !knowsMartialArts(profile.person);
  const unarmed =
    kit.sheet.editing || isReplaced
      ? []
      : [kit.unarmedRow(text("red.sheet.unarmed"), icon("punch"), { facts: [brawling] })];
  return [...weapons, ...others.map((item) => kit.row(item, toHandOptions(kit, item))), ...unarmed];
}

export function ailmentRows(kit: Kit, { items }: Person): RowView[] {
  const injuries = ofType(items, "injury").map((injury) => {
    const badge = injury.system.fixed && ({ label: text("red.sheet.quickFixed"), tone: "good" } as const);
    return kit.row(injury, {
      badge,
      facts: [text(`red.location.${injury.system.location}`), ...effectFacts(injury.system.effects)],
    });
  });
  const hazards = ofType(items, "hazard").map((hazard) => {
    return kit.row(hazard, { facts: [hazard.system.damage, ...effectFacts(hazard.system.effects)] });
  });
  return [...injuries, ...hazards];
}

const GEAR_TYPES = [
  "armor",
  "shield",
  "ammo",
  "attachment",
  "drug",
  "gear",
  "clothing",
  "upgrade",
  "cyberware",
  "specialMove",
] as const;

/** The item types that a person's sheet has a place for. */
export const LISTED_TYPES = ["weapon", "injury", "hazard", ...GEAR_TYPES, ...DECK_TYPES];

/** Everything that is not on the fight page, a section for each type. */
export function gearRows(kit: Kit, { items, type: owner }: Person): SectionView[] {
  // A mook has one page, so what stands among its weapons is not shown again.
  const listed = items.filter((item) => owner !== "mook" || !isToHand(kit, item));
  return GEAR_TYPES.map((type) => ({
    type,
    title: kit.say(text(`red.sheet.section.${type}`)),
    rows: listed.filter((item) => item.type === type).map((item) => kit.row(item, gearOptions(kit, item))),
  }));
}

function isToHand({ offers }: Kit, item: RedGear): boolean {
  return item.type === "shield" || offers.some((offer) => offer.item === item.id && offer.group === "attack");
}

function toHandOptions(kit: Kit, item: RedGear): RowOptions {
  if (item.type !== "ammo" || kit.sheet.editing) return gearOptions(kit, item);
  return { facts: [item.system.damage, text("red.sheet.left", { left: item.system.quantity })] };
}

function weaponOptions(kit: Kit, profile: Profile, weapon: Weapon): RowOptions {
  const { damage, rof, quality, carried, jammed, loaded, calibre, ammo, melee } = weapon.system;
  const spare = stacksFor(profile.person, weapon).reduce((rounds, { system }) => rounds + system.quantity, 0);
  const special =
    ammo !== "basic" && (kit.situation.library.find("ammo", ammoKey(calibre, ammo))?.name ?? ammo);
  return {
    facts: [
      damage,
      text("red.sheet.rof", { rof }),
      attackFact(profile, weaponBase(profile, weapon), weapon),
      quality !== "standard" && text(`red.quality.${quality}`),
      !melee && special,
      !melee && !isUncounted(profile.person, weapon) && text("red.sheet.spare", { spare }),
      kit.sheet.editing && isConcealable(profile.person, weapon) && text("red.trait.concealable"),
    ],
    badge: jammed ? { label: text("red.field.jammed"), tone: "grave" } : carriedBadge(carried),
    meter: hasMagazine(weapon) && {
      label: text("red.sheet.rounds"),
      value: loaded,
      max: kit.published(weapon).capacity,
    },
  };
}

/** What a plain attack adds to its die, beside the skill's own total when they differ. */
function attackFact(profile: Profile, base: Base, item: Weapon | null): Text {
  const form = item && !item.system.melee ? "shot" : "melee";
  const method = { base, item, form, mode: "single", aim: null } as const;
  const total = totalOf(attackTerms(profile, method, { metres: null, opponents: [] }));
  const usual = totalOf(base.terms);
  return text(total === usual ? "red.sheet.total" : "red.sheet.changedTotal", {
    skill: base.label,
    total,
    usual,
  });
}

function gearOptions(kit: Kit, item: RedGear): RowOptions {
  switch (item.type) {
    case "armor":
      return {
        facts: armorFacts(kit, item),
        fields: item.system.implanted ? [] : ["worn"],
        dimmed: !item.system.worn,
      };
    case "shield":
      return {
        badge: carriedBadge(item.system.carried),
        meter: { label: text("field.hp"), ...item.system.hp },
      };
    case "ammo":
      return { facts: [item.system.damage], fields: ["quantity"] };
    case "attachment": {
      const host = kit.fighter.items.find(({ id }) => id === item.system.host);
      return {
        facts: [
          host && text("red.sheet.fittedTo", { weapon: host.name }),
          ...effectFacts(item.system.effects),
        ],
      };
    }
    case "cyberware":
      return {
        badge: activeBadge(item),
        facts: bonusFacts(item),
        fields: kit.sheet.editing ? ["installed"] : [],
        dimmed: !item.system.installed,
      };
    case "drug": {
      const badge = item.system.addicted && ({ label: text("red.field.addicted"), tone: "bad" } as const);
      return {
        badge: activeBadge(item) || badge,
        facts: effectFacts(item.system.effects),
        fields: ["quantity"],
      };
    }
    case "gear":
      return {
        facts: bonusFacts(item),
        fields: item.system.effects.length > 0 ? ["equipped", "quantity"] : ["quantity"],
      };
    case "clothing":
      return { fields: ["worn", "quantity"] };
    default:
      return {};
  }
}

export function activeBadge({ system }: RedItem<"cyberware" | "drug">): RowOptions["badge"] {
  if ("disabledUntil" in system && system.disabledUntil !== null)
    return { label: text("red.sheet.shorted"), tone: "grave" };
  return system.until !== null && { label: text("red.sheet.active"), tone: "good" };
}

function carriedBadge(carried: Weapon["system"]["carried"]): RowOptions["badge"] {
  return (
    carried !== "stowed" && {
      label: text(`red.carried.${carried}`),
      tone: carried === "held" ? "good" : "bad",
    }
  );
}

function armorFacts(kit: Kit, armor: RedItem<"armor">): (Text | false)[] {
  const { system } = armor;
  const { currentSp } = kit.published(armor);
  const covered = LOCATIONS.filter((location) => system.sp[location] > 0);
  return [
    ...covered.map((location) => {
      return text("red.sheet.armorAt", {
        location: text(`red.location.${location}`),
        now: currentSp[location],
        whole: system.sp[location],
      });
    }),
    system.penalty > 0 && text("red.sheet.armorPenalty", { penalty: system.penalty }),
  ];
}
