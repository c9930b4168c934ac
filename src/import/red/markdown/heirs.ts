import { keyOf } from "../../names.ts";
import type { Draft } from "../mook/draft.ts";
import { withoutAsides } from "../stock.ts";
import type { Owner } from "./owners.ts";
import { headingOf, isGroup } from "./titles.ts";

const BLOCK = "(?:stat ?block|stats?|block|sheet|profile|numbers)";
const NAME = "([^.,;:()·]{1,60}?)";
const END = "(?= but| except| with| above|[.,;:()·]| [—–-] |$)";
const REFERENCE = new RegExp(
  `\\b(?:same(?: ${BLOCK})? as|stats as|identical to|based on) (?:the |an? )?${NAME}${END}` +
    `|\\buses? (?:the )?${NAME}(?:['’]s)? ${BLOCK}\\b|^as (?:the |an? )?${NAME},? (?:but|except)\\b`,
  "i",
);
const LOOKED_AT = 400;

/** A name that several NPCs answer to. */
const SHARED = Symbol();

/** For each heading that says "Same stats as Dray", the one NPC of the file that it means. */
export function modelsOf(owners: readonly Owner[]): Map<Owner, Owner> {
  const byName = new Map<string, Owner | typeof SHARED>();
  for (const owner of owners.filter(({ vitals }) => vitals.size > 0))
    for (const key of namesOf(owner)) byName.set(key, byName.has(key) ? SHARED : owner);
  const models = new Map<Owner, Owner>();
  // "Wave 2: use the Ganger block" sends in more of an NPC that the file already has.
  for (const owner of owners.filter(
    ({ vitals, chapter }) => vitals.size > 0 || !isGroup(withoutAsides(chapter.title)),
  )) {
    const model = owner.chapter.blocks
      .flatMap((block) =>
        block.kind === "line" ? (REFERENCE.exec(block.text.slice(0, LOOKED_AT))?.slice(1) ?? []) : [],
      )
      .map((name) => (name ? byName.get(bareKey(name)) : undefined))
      .find((each) => each !== undefined && each !== owner);
    if (model && model !== SHARED) models.set(owner, model);
  }
  return models;
}

function namesOf({ chapter: { title } }: Owner): Set<string> {
  const { name, rest } = headingOf(title);
  return new Set([title, name, ...rest].map(bareKey).filter(Boolean));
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
