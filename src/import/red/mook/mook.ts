import { merge } from "../../../rules/core/data.ts";
import { initialData } from "../../../rules/core/shape.ts";
import { text } from "../../../rules/core/text.ts";
import { hitPointsFor, type Stats } from "../../../rules/red/derive/profile.ts";
import { statOfSkill } from "../../../rules/red/derive/skills.ts";
import { ACTORS } from "../../../rules/red/model/actors.ts";
import type { Effect } from "../../../rules/red/model/effects.ts";
import { LOCATIONS } from "../../../rules/red/model/items.ts";
import { STATS } from "../../../rules/red/model/skills.ts";
import type { RedActor, RedGear } from "../../../rules/red/model/types.ts";
import { OFF_STAGE } from "../../../simulation/catalogue.ts";
import { paragraphs } from "../../html.ts";
import type { Context, Imported } from "../imported.ts";
import { keyOf, tidyName } from "../../names.ts";
import { itemId, leftover, portraitFor, restated } from "../person.ts";
import { isStat, skillNamed } from "../vocabulary.ts";
import { armorFor, cappedBy } from "./armor.ts";
import type { Draft } from "./draft.ts";
import { weaponsOf } from "./arms.ts";
import { remarksOn, untrainedWeapons } from "./doubts.ts";

const INITIAL = initialData(ACTORS.mook);

/** Makes an NPC of a draft: what was stated stands, and the packs and the formulas give the rest. */
export function mookFrom(draft: Draft, context: Context): Imported {
  const { figures, role } = draft;
  const remarks = [...draft.remarks];
  const stats = statsOf(draft);
  const stated = figures.get("maxHp") ?? figures.get("hp");
  const max = stated || hitPointsFor(stats);
  const value = Math.min(max, figures.get("currentHp") ?? figures.get("hp") ?? max);

  const { weapons, unknown, blows } = weaponsOf(draft, { stock: context.stock, stats, remarks });
  const armor = armorFor(draft, context, remarks);
  const gear = [...draft.gear.values()]
    .map((entry) => gearFor(entry, draft, context))
    .filter(
      ({ type, system }) =>
        type === "gear" || ![...weapons, ...armor].some((each) => each.system.key === system.key),
    );
  const items = [...weapons, ...armor, ...gear].map((item, i) => ({ ...item, id: itemId(i) }));

  const totals = [...draft.totals.values()].map(({ name, total, isLevel }) => {
    const id = skillNamed(keyOf(name));
    const stat = isLevel ? statOfSkill(id ?? name) : null;
    return {
      name: id ? id.replace(/^.|[A-Z]/g, (letter) => ` ${letter.toUpperCase()}`).trim() : name,
      total: total + (stat ? stats[stat] : 0),
    };
  });
  for (const [name, total] of blows)
    if (total !== undefined && !totals.some((each) => keyOf(each.name).startsWith(keyOf(name))))
      totals.push({ name, total });

  const system = merge(INITIAL, {
    stats,
    hp: { value, max },
    maxHp: stated || null,
    role,
    rank: figures.get("rank"),
    reputation: { level: figures.get("reputation") },
    totals,
    combatNumber: figures.get("combatNumber"),
    initiative: figures.get("initiative"),
    notes: paragraphs(draft.notes),
  });
  const name = tidyName(draft.name) || context.say(text("import.name.mook"));
  const img = portraitFor("mook", items);
  const fighter: RedActor<"mook"> = {
    ...OFF_STAGE,
    id: "",
    name,
    img,
    type: "mook",
    side: "hostile",
    system,
    items,
  };
  const untrained = untrainedWeapons(fighter);
  return {
    fighter,
    count: figures.get("count") ?? 1,
    guessed: [
      ...STATS.filter((stat) => !figures.has(stat)).map((stat) => `stat.${stat}`),
      ...(stated ? [] : ["maxHp"]),
      ...(draft.hasArmor ? [] : LOCATIONS.map((location) => `sp.${location}`)),
      ...unknown.map((index) => `kind.${itemId(index)}`),
      ...untrained.map(({ id }) => `attack.${id}`),
    ],
    remarks: remarksOn(fighter, draft, remarks),
    source: draft.source,
  };
}

/** A Death Save is rolled against BODY, so it stands for a BODY that is not stated. NPCs have no LUCK unless it is. */
function statsOf({ figures }: Draft): Stats {
  const stats = { ...INITIAL.stats, luck: 0, body: figures.get("deathSave") ?? INITIAL.stats.body };
  for (const stat of STATS) stats[stat] = figures.get(stat) ?? stats[stat];
  return stats;
}

function gearFor(
  { name, quantity }: { name: string; quantity?: number },
  draft: Draft,
  { stock }: Context,
): RedGear {
  const item = stock.ammoNamed(name) ?? stock.named(name)[0];
  if (!item) return leftover(name, "", quantity);
  switch (item.type) {
    case "ammo":
      return restated(item, { quantity });
    case "drug":
    case "gear":
      return restated(item, { quantity }, name);
    case "armor":
      return cappedBy(draft, item);
    case "cyberware":
      return restated(item, { effects: item.system.effects.filter((each) => !isCounted(each, draft)) }, name);
    default:
      return item;
  }
}

/** A printed number already counts the chrome that raises it. */
function isCounted({ kind, on }: Effect, { figures, totals }: Draft): boolean {
  if (kind === "skill") return totals.has(skillNamed(keyOf(on)) ?? keyOf(on));
  return kind.startsWith("stat") && isStat(on) && figures.has(on);
}
