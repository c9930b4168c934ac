import { keyOf, wordsOf } from "../../names.ts";
import type { Draft } from "../mook/draft.ts";
import { withoutAsides } from "../stock.ts";
import type { Owner } from "./owners.ts";
import { headingOf, isGroup, type Heading } from "./titles.ts";

const BLOCK = "(?:stat ?block|stats?|block|sheet|profile|numbers)";
const NAME = "([^.,;:()·]{1,60}?)";
const END = "(?= but| except| with| above|[.,;:()·]| [—–-] |$)";
const REFERENCE = new RegExp(
  `\\b(?:same ${BLOCK} as|stats as|^same as|^identical to) (?:the |an? )?${NAME}${END}` +
    `|\\buses? (?:the )?${NAME}(?:['’]s)? ${BLOCK}\\b|^as (?:the |an? )?${NAME},? (?:but|except)\\b`,
  "i",
);
const LOOKED_AT = 400;

/** A name that several NPCs answer to. */
const SHARED = Symbol();

/** For each heading that says "Same stats as Dray", the one NPC of the file that it means. */
export function modelsOf(owners: readonly Owner[]): Map<Owner, Owner> {
  const npcs = owners.filter(({ vitals }) => vitals.size > 0);
  const [byName, byWord] = [
    indexed(npcs, namesOf),
    indexed(npcs, ({ name }) => [...wordsOf(name), /["“](.+)["”]/.exec(name)?.[1] ?? ""]),
  ];
  const models = new Map<Owner, Owner>();
  for (const owner of owners) {
    const model = referencesOf(owner)
      .map((key) => byName.get(key) ?? byWord.get(key))
      .find((each) => each !== undefined && each !== owner);
    if (model && model !== SHARED) models.set(owner, model);
  }
  return models;
}

/** The names that a heading takes its figures from. "Wave 2: use the Ganger block" only sends in more of them. */
export function referencesOf({ vitals, chapter }: Owner): string[] {
  if (vitals.size === 0 && isGroup(withoutAsides(chapter.title))) return [];
  return chapter.blocks
    .flatMap(
      (block) => (block.kind === "line" && REFERENCE.exec(block.text.slice(0, LOOKED_AT))?.slice(1)) || [],
    )
    .flatMap((name) => (name ? bareKey(name) : []));
}

function indexed(
  npcs: readonly Owner[],
  names: (heading: Heading) => readonly string[],
): Map<string, Owner | typeof SHARED> {
  const index = new Map<string, Owner | typeof SHARED>();
  for (const npc of npcs)
    for (const key of new Set(names(headingOf(npc.chapter.title)).map(bareKey).filter(Boolean)))
      index.set(key, index.has(key) ? SHARED : npc);
  return index;
}

function namesOf({ name, rest }: Heading): string[] {
  return [name, ...rest, [name, ...rest].join(" ")];
}

function bareKey(name: string): string {
  return keyOf(withoutAsides(name).replace(new RegExp(` ${BLOCK}$`, "i"), ""));
}

/** Its own figures and skills stand one by one. Weapons, armor or gear of its own replace the whole list. */
export function inherit(heir: Draft, model: Draft): void {
  const hasHp = heir.figures.has("hp") || heir.figures.has("maxHp");
  const own = [
    "count",
    ...(hasHp ? ["hp", "maxHp", "currentHp", "serious"] : []),
    heir.hasArmor && "penalty",
    heir.figures.has("body") && "deathSave",
  ];
  for (const [figure, value] of model.figures)
    if (!heir.figures.has(figure) && !own.includes(figure)) heir.figures.set(figure, value);
  for (const [key, total] of model.totals) if (!heir.totals.has(key)) heir.totals.set(key, total);
  if (heir.weapons.size === 0) for (const [key, weapon] of model.weapons) heir.weapons.set(key, weapon);
  if (heir.gear.size === 0) for (const [key, gear] of model.gear) heir.gear.set(key, gear);
  if (!heir.hasArmor) Object.assign(heir.armor, model.armor);
  if (heir.role === "none") heir.role = model.role;
  heir.remarks.push({ key: "inherited", data: { name: model.name } });
}
