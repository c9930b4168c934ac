import { clamp, type Patch } from "../../../rules/core/data.ts";
import { parseFormula } from "../../../rules/core/dice.ts";
import type { Weapon } from "../../../rules/red/model/types.ts";
import { keyOf, tidyName, wordsOf } from "../../names.ts";
import type { Source } from "../../source.ts";
import { blank, restated } from "../person.ts";
import type { Stock } from "../stock.ts";
import { skillNamed, type Reach } from "../vocabulary.ts";
import type { Remark } from "./remarks.ts";

type Quality = Weapon["system"]["quality"];

export interface StatedWeapon {
  readonly name: string;
  readonly damage?: string;
  readonly attack?: number;
  readonly rof?: number;
  readonly magazine?: number;
  readonly quality?: Quality;
  readonly skill?: string;
  readonly loaded?: number;
  readonly autofire?: number;
  /** What kind of weapon it is said to be, apart from its name. */
  readonly type?: string;
  readonly reach?: Reach;
  /** A number beside it that nothing explains. */
  readonly stray?: { readonly number: number; readonly source: Source };
  /** What was given as its attack, where that is no one total. */
  readonly unclear?: Source;
}

const PISTOLS = ["medium-pistol", "medium-pistol", "heavy-pistol", "very-heavy-pistol"];
const BLADES = ["light-melee-weapon", "medium-melee-weapon", "heavy-melee-weapon", "very-heavy-melee-weapon"];
const ANY_WEAPON = ["light-melee-weapon", ...PISTOLS.slice(1), "assault-rifle"];

const GUNS = [...PISTOLS, "assault-rifle"];
const AUTOMATICS = ["smg", "smg", "heavy-smg", "heavy-smg", "assault-rifle"];

const BY_SKILL: ReadonlyMap<string, readonly string[]> = new Map([
  ["handgun", PISTOLS],
  ["shoulderArms", ["assault-rifle"]],
  ["archery", ["bow"]],
  ["heavyWeapons", ["grenade-launcher"]],
  ["meleeWeapon", BLADES],
  ["brawling", BLADES],
]);

/** Everyday words for a weapon, and the stock ones that they mean at one die, two dice and so on. */
const KINDS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^(?:pistol|handgun|revolver|magnum)s?$/, PISTOLS],
  [/^(?:knife|knives|shiv|dagger|switchblade|scalpel)s?$/, ["light-melee-weapon"]],
  [/^sniper$/, ["sniper-rifle"]],
  [/^(?:rifle|carbine)s?$/, ["assault-rifle"]],
  [
    /^(?:melee|(?:mono)?(?:blade|sword|katana)|monowire|wakizashi|tanto|sabre|saber|rapier|machete|axe|bat|club|baton|pipe|crowbar|bottle|nunchaku)s?$/,
    BLADES,
  ],
  [
    /^(?:wrench|hammer|sledgehammer|chain|chainsaw|spear|claw|bite|knuckle|cleaver|staff|whip|mace|cudgel|talon|fang|hatchet|sledge|maul|mallet)s?$/,
    BLADES,
  ],
];

/** What a gun is said, in brackets, to be loaded with. "Basic or AP rounds" leaves it open. */
const LOAD = /\((?![^()]*(?: or |\/))(?:AP|shells|[^()]{0,40}\b(?:ammo|ammunition|rounds))\)/i;

const QUALITY_WORDS = /\b(?:(?:poor|standard|excellent)[ -]quality|[pse]q)\b|^(?:poor|excellent)\b/gi;

export function qualityIn(name: string): Quality | undefined {
  const words = wordsOf(name);
  if (words.includes("poor") || words.includes("pq")) return "poor";
  return words.includes("excellent") || words.includes("eq") ? "excellent" : undefined;
}

export function withoutQuality(name: string): string {
  return (
    tidyName(
      tidyName(name)
        .replace(QUALITY_WORDS, "")
        .replace(/\(\)|(?<=\p{Ll}{3})\.$/gu, ""),
    ) || name
  );
}

/** The stock weapon that a name stands for, if it gives any clue. */
export function modelFor({ name, damage }: StatedWeapon, stock: Stock): Weapon | undefined {
  const words = wordsOf(name);
  const keys = KINDS.find(([pattern]) => words.some((word) => pattern.test(word)))?.[1];
  const model = stock.weaponIn(name) ?? (keys && byDice(keys, damage, stock));
  // "Popup Ranged Weapon (SMG)" is an SMG in an arm.
  if (!model?.system.traits.includes("implanted")) return model;
  const inside = stock.weaponIn(/\(.*\)/.exec(name)?.[0] ?? "");
  return inside
    ? restated(inside, { traits: [...new Set([...inside.system.traits, ...model.system.traits])] })
    : model;
}

/**
 * Our ruling: a weapon of which nothing says what it is, is a gun, unless it does 1d6 or `melee` is set.
 * Its kind is then a guess.
 */
export function weaponFor(
  stated: StatedWeapon,
  { stock, melee, remarks }: { readonly stock: Stock; readonly melee: boolean; readonly remarks: Remark[] },
): { weapon: Weapon; isGuess: boolean } {
  const { damage, attack, rof, skill, autofire } = stated;
  const magazine = stated.magazine && Math.max(0, stated.magazine);
  const name = withoutQuality(stated.name);
  const bySkill = BY_SKILL.get(skillNamed(keyOf(skill ?? "")) ?? "");
  const reach = bySkill === BLADES ? "melee" : stated.reach;
  const known = [stated.name, stated.type ?? ""]
    .flatMap((each) => modelFor({ name: each, damage }, stock) ?? [])
    // A bow has no magazine, so it may be listed among the blades.
    .find(({ system }) => !reach || system.melee === (reach === "melee") || system.calibre === "arrow");
  const guns = autofire ? AUTOMATICS : reach === "ranged" || magazine ? GUNS : undefined;
  const guesses = reach === "melee" ? BLADES : (bySkill ?? guns ?? (melee ? BLADES : ANY_WEAPON));
  const model = known ?? byDice(guesses, damage, stock) ?? blank("weapon", name);
  const isGuess = !known && reach !== "melee";
  if (isGuess) remarks.push({ key: "weaponKind", data: { name, kind: model.name } });
  if (rof !== undefined && rof !== clamp(rof, 1, 2))
    remarks.push({ key: "rof", data: { name, rof, used: clamp(rof, 1, 2) } });
  const [load = ""] = LOAD.exec(`(${stated.type ?? ""}) ${name}`) ?? [];
  const patch: Patch<Weapon["system"]> = {
    damage,
    attack,
    skill,
    ammo: load ? stock.specialAmmoIn(load, model.system.calibre)?.system.variety : undefined,
    rof: rof === undefined ? rof : clamp(rof, 1, 2),
    quality: stated.quality ?? qualityIn(stated.name),
    ...(!model.system.melee && { magazine: { standard: magazine }, loaded: stated.loaded ?? magazine }),
    ...(!model.system.melee &&
      autofire && {
        autofire: clamp(autofire, 0, 99),
        autofireTable: model.system.autofireTable || "smg-autofire",
      }),
  };
  return { weapon: restated(model, patch, name), isGuess };
}

function byDice(keys: readonly string[], damage: string | undefined, { library }: Stock): Weapon | undefined {
  const dice = parseFormula(damage ?? "")?.pools[0]?.count ?? 2;
  return library.find("weapon", keys[clamp(dice, 1, keys.length) - 1] ?? "");
}
