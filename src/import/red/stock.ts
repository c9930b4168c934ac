import { ofType, type Gear } from "../../rules/core/fighter.ts";
import { Library } from "../../rules/core/situation.ts";
import { ammoKey } from "../../rules/red/derive/magazine.ts";
import { ITEMS, type HitLocation } from "../../rules/red/model/items.ts";
import type { RedItem, RedGear, Weapon } from "../../rules/red/model/types.ts";
import { memoized } from "../../rules/core/helpers/memoized.ts";
import { wordsOf } from "../names.ts";

const SHORTHAND = new Map([
  ["v", "very"],
  ["vh", "veryheavy"],
  ["vheavy", "veryheavy"],
  ["h", "heavy"],
  ["hvy", "heavy"],
  ["m", "medium"],
  ["med", "medium"],
  ["l", "light"],
  ["lt", "light"],
  ["laj", "lightarmorjack"],
  ["maj", "mediumarmorjack"],
  ["haj", "heavyarmorjack"],
  ["armour", "armor"],
  ["armourjack", "armorjack"],
  ["leather", "leathers"],
  ["ar", "assaultrifle"],
  ["ir", "infrared"],
  ["foot", "feet"],
  ["submachine", "smg"],
  ["ap", "armorpiercing"],
]);

const CALIBRES: readonly (readonly [RegExp, string])[] = [
  [/veryheavypistol/, "veryHeavyPistol"],
  [/heavy(?:pistol|smg)/, "heavyPistol"],
  [/mediumpistol|smg/, "mediumPistol"],
  [/shotgun|slug|shell/, "shotgun"],
  [/rifle/, "rifle"],
  [/arrow|bow/, "arrow"],
  [/grenade|flashbang/, "grenade"],
  [/rocket/, "rocket"],
];

const AMMUNITION = /^(?:ammo|ammunition|(?:round|bullet|slug|shell|arrow|grenade|rocket|flashbang)s?)$/;
const PLAIN_AMMUNITION =
  /^(?:basic|standard|very|heavy|veryheavy|medium|pistol|smg|shotgun|assault|sniper|rifle|frag|of|\d+)$/;

const MOST_WORDS = 12;

/** The packs' items, found by the names that people really write. */
export class Stock {
  readonly #byName = new Map<string, RedGear[]>();

  /** Kept apart, since a stat block's "Sword" or "Armor" is never the program. */
  readonly #unlisted = new Map<string, RedGear[]>();

  readonly library: Library<RedGear>;

  constructor(shelves: Library) {
    const library = new Library(Object.keys(ITEMS).flatMap((type) => shelves.all(type).filter(isRedGear)));
    this.library = library;
    const types = ["weapon", "armor", "shield", "attachment", "cyberware", "drug", "gear", "injury"] as const;
    for (const item of types.flatMap((type): RedGear[] => library.all(type))) {
      const name = spelledOut(withoutAsides(item.name)).join("");
      for (const key of new Set([name, name.replace(/(?<=melee)weapon$|^implanted|^bulletproof/, "")]))
        this.#byName.set(key, [...(this.#byName.get(key) ?? []), item]);
    }
    const others = ["upgrade", "cyberdeck", "hardware", "program", "blackIce", "demon"] as const;
    for (const item of others.flatMap((type): RedGear[] => library.all(type))) {
      const key = spelledOut(item.name).join("");
      this.#unlisted.set(key, [...(this.#unlisted.get(key) ?? []), item]);
    }
  }

  /** Like `named`, where the type is known. It also finds upgrades and netrunning gear. */
  ofType<Type extends RedGear["type"]>(type: Type, name: string): RedItem<Type>[] {
    const unlisted = this.#unlisted.get(spelledOut(withoutAsides(name)).join("")) ?? [];
    return ofType([...this.named(name), ...unlisted], type);
  }

  /** The items with just this name, whatever is added in brackets, and in the plural too. */
  readonly named = memoized((name): readonly RedGear[] => {
    const key = spelledOut(withoutAsides(name)).join("");
    return this.#byName.get(key) ?? this.#byName.get(key.replace(/s$/, "")) ?? [];
  });

  /** The kind of weapon that a name mentions: "Gatekeeper (Shotgun)" is a shotgun. */
  weaponIn(name: string): Weapon | undefined {
    return this.#mentioned(name).find((item) => item.type === "weapon");
  }

  armorIn(name: string, location: HitLocation): RedItem<"armor"> | undefined {
    return this.#mentioned(name)
      .filter((item) => item.type === "armor")
      .find(({ system }) => system.sp[location] > 0);
  }

  /** "VH Pistol Ammo" or "Smoke Grenade". A kind that the packs lack is not taken for a basic one. */
  readonly ammoNamed = memoized((name): RedItem<"ammo"> | undefined => {
    const words = spelledOut(name);
    const key = words.join("");
    const calibre = isAmmunition(name) && CALIBRES.find(([pattern]) => pattern.test(key))?.[1];
    if (!calibre) return undefined;
    const fitting = this.library.all("ammo").filter(({ system }) => system.calibre === calibre);
    const special = this.specialAmmoIn(name, calibre);
    const isPlain = words.every((word) => AMMUNITION.test(word) || PLAIN_AMMUNITION.test(word));
    return (
      special ?? (isPlain ? (this.library.find("ammo", ammoKey(calibre, "basic")) ?? fitting[0]) : undefined)
    );
  });

  /** The ammunition of a calibre, other than basic, that some words mention. */
  specialAmmoIn(words: string, calibre: string): RedItem<"ammo"> | undefined {
    const key = spelledOut(words).join("");
    return this.library
      .all("ammo")
      .filter(({ system }) => system.calibre === calibre && system.variety !== "basic")
      .filter(({ system }) => wordsOf(system.variety).every((word) => key.includes(word)))
      .sort((a, b) => b.system.variety.length - a.system.variety.length)[0];
  }

  /** The items under the longest run of words that names any. */
  readonly #mentioned = memoized((name): readonly RedGear[] => {
    const words = spelledOut(name);
    let longest = "";
    for (const from of words.keys()) {
      let key = "";
      for (const word of words.slice(from)) {
        key += word;
        const known = this.#byName.has(key) ? key : key.replace(/s$/, "");
        if (known.length > longest.length && this.#byName.has(known)) longest = known;
      }
    }
    return this.#byName.get(longest) ?? [];
  });
}

/** An item's type fixes its shape, which its pack or its data model has checked. */
function isRedGear(item: Gear): item is RedGear {
  return Object.hasOwn(ITEMS, item.type);
}

export function isAmmunition(name: string): boolean {
  const words = wordsOf(name);
  return words.some((word) => AMMUNITION.test(word)) && !words.includes("launcher");
}

export function withoutAsides(name: string): string {
  return name.replace(/\([^()]*\)|\[[^[\]]*\]/g, " ").trim();
}

function spelledOut(name: string): string[] {
  return wordsOf(name)
    .slice(0, MOST_WORDS)
    .map((word) => SHORTHAND.get(word) ?? word);
}
