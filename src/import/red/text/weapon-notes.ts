import { keyOf } from "../../names.ts";
import { isAmmunition } from "../stock.ts";
import { skillNamed } from "../vocabulary.ts";
import { totalIn } from "./attack-cell.ts";
import { soundsLikeProse } from "./prose.ts";

/** What the free text beside a weapon says of it. A column of its own wins over any of these. */
export interface WeaponNotes {
  readonly type: string;
  readonly skill: string;
  readonly attack: string;
  readonly rof: string;
  readonly magazine: string;
  /** What it is loaded with. */
  readonly load: string;
  /** Ammunition that is counted, and so is gear. */
  readonly spare: readonly string[];
  /** Clauses about ammunition that are none of those. */
  readonly unclear: readonly string[];
}

const LOOKED_AT = 400;
const CLAUSE_BREAK = / ?[·;,] ?|\. | [—–-] /;
const TYPE =
  /^(?:(?:light|medium|heavy|very heavy|vh) melee\b|(?:melee|(?:medium|heavy|very heavy|vh) pistol)$)/i;
const SKILL = /^([\p{L} ]{4,20}?)(?::? (\+?\d{1,2}))?$/u;
const ROF = /^ROF:? ?(\d)$/i;
const MAGAZINE = /^(?:mag(?:azine)?:? ?(\d{1,3})|(\d{1,3})[ -](?:rounds?|rds|shots)(?: mag(?:azine)?)?)$/i;
const LOAD = /^(?:loaded with |w\/ ?)?((?:[\p{L}-]+ ){1,2}(?:ammo|ammunition|rounds))(?: loaded)?$/iu;
const SPARE = /^[\p{L} -]{3,40} [x×] ?\d{1,3}$|^\d{1,3}[x×]? [\p{L} -]{3,40}$/u;

/** A clause counts only when it is nothing but one of these, so that "Athletics DV15 or fall" is no skill. */
export function weaponNotes(cell: string): WeaponNotes {
  const clauses = cell.slice(0, LOOKED_AT).replace(/\.$/, "").split(CLAUSE_BREAK);
  const first = (pattern: RegExp): string[] => clauses.map((each) => pattern.exec(each)).find(Boolean) ?? [];
  const [, skill = "", total = ""] =
    clauses.map((each) => SKILL.exec(each) ?? []).find(([, name = ""]) => isForAttacks(name)) ?? [];
  const [, labelled, counted = ""] = first(MAGAZINE);
  const ammo = clauses.filter((each) => isAmmunition(each) && !MAGAZINE.test(each) && !isOfTime(each));
  const spare = ammo.filter((each) => SPARE.test(each) && !soundsLikeProse(each));
  const [loaded, load = ""] = first(LOAD);
  return {
    type: first(TYPE)[0] ?? "",
    skill,
    attack: totalIn(total),
    rof: first(ROF)[1] ?? "",
    magazine: labelled ?? counted,
    load,
    spare,
    unclear: ammo.filter((each) => each !== loaded && !spare.includes(each) && /\d/.test(each)),
  };
}

function isForAttacks(name: string): boolean {
  return /^(?:handgun|shoulderArms|heavyWeapons|archery|meleeWeapon|brawling|athletics)$/.test(
    skillNamed(keyOf(name)) ?? "",
  );
}

/** A round is a few seconds, too. */
function isOfTime(clause: string): boolean {
  return /\bround\b|(?:\/|\b(?:for|every|after|in) )\d+ rounds/i.test(clause);
}
