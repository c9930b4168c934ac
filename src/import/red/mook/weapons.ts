import { clamp, type Patch } from "../../../rules/core/data.ts";
import { parseFormula } from "../../../rules/core/dice.ts";
import { text, type Text } from "../../../rules/core/text.ts";
import type { Weapon } from "../../../rules/red/model/types.ts";
import { tidyName, wordsOf } from "../../names.ts";
import { blank, restated } from "../person.ts";
import type { Stock } from "../stock.ts";

type Quality = Weapon["system"]["quality"];

export interface StatedWeapon {
  readonly name: string;
  readonly damage?: string;
  readonly attack?: number;
  readonly rof?: number;
  readonly magazine?: number;
  readonly quality?: Quality;
  readonly skill?: string;
}

const PISTOLS = ["medium-pistol", "medium-pistol", "heavy-pistol", "very-heavy-pistol"];
const BLADES = ["light-melee-weapon", "medium-melee-weapon", "heavy-melee-weapon", "very-heavy-melee-weapon"];
const ANY_WEAPON = ["light-melee-weapon", ...PISTOLS.slice(1), "assault-rifle"];

/** Everyday words for a weapon, and the stock ones that they mean at one die, two dice and so on. */
const KINDS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^(?:pistol|handgun|revolver|magnum)s?$/, PISTOLS],
  [/^(?:knife|knives|shiv|dagger|switchblade|scalpel)s?$/, ["light-melee-weapon"]],
  [/^sniper$/, ["sniper-rifle"]],
  [/^(?:rifle|carbine)s?$/, ["assault-rifle"]],
  [/^(?:melee|blade|sword|katana|machete|axe|bat|club|baton|pipe|crowbar)s?$/, BLADES],
  [/^(?:wrench|hammer|sledgehammer|chain|chainsaw|spear|claw|bite|knuckle|cleaver|staff|whip)s?$/, BLADES],
];

const QUALITY_WORDS = /\b(?:(?:poor|standard|excellent)[ -]quality|[pse]q)\b|^(?:poor|excellent)\b/gi;

export function qualityIn(name: string): Quality | undefined {
  const words = wordsOf(name);
  if (words.includes("poor") || words.includes("pq")) return "poor";
  return words.includes("excellent") || words.includes("eq") ? "excellent" : undefined;
}

export function withoutQuality(name: string): string {
  return tidyName(tidyName(name).replace(QUALITY_WORDS, "").replace("()", "")) || name;
}

/** The stock weapon that a name stands for, if it gives any clue. */
export function modelFor({ name, damage }: StatedWeapon, stock: Stock): Weapon | undefined {
  const words = wordsOf(name);
  const keys = KINDS.find(([pattern]) => words.some((word) => pattern.test(word)))?.[1];
  return stock.weaponIn(name) ?? (keys && byDice(keys, damage, stock));
}

/** Our ruling: a weapon whose name says nothing is a gun, unless it does 1d6 or its owner can only fight hand to hand. */
export function weaponFor(
  stated: StatedWeapon,
  { stock, melee, remarks }: { readonly stock: Stock; readonly melee: boolean; readonly remarks: Text[] },
): Weapon {
  const { damage, attack, rof, skill } = stated;
  const magazine = stated.magazine && Math.max(0, stated.magazine);
  const name = withoutQuality(stated.name);
  let model = skill === "Brawling" ? byDice(BLADES, "2d6", stock) : modelFor(stated, stock);
  if (!model) {
    model = byDice(melee ? BLADES : ANY_WEAPON, damage, stock) ?? blank("weapon", name);
    remarks.push(text("import.remark.weaponKind", { name, kind: model.name }));
  }
  if (rof !== undefined && rof !== clamp(rof, 1, 2)) remarks.push(text("import.remark.rof", { name, rof }));
  const patch: Patch<Weapon["system"]> = {
    damage,
    attack,
    skill,
    rof: rof === undefined ? rof : clamp(rof, 1, 2),
    quality: stated.quality ?? qualityIn(stated.name),
    ...(!model.system.melee && { magazine: { standard: magazine }, loaded: magazine }),
  };
  return restated(model, patch, name);
}

function byDice(keys: readonly string[], damage: string | undefined, { library }: Stock): Weapon | undefined {
  const dice = parseFormula(damage ?? "")?.pools[0]?.count ?? 2;
  return library.find("weapon", keys[clamp(dice, 1, keys.length) - 1] ?? "");
}
