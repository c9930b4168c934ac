import { merge, same } from "../../../rules/core/data.ts";
import { parseFormula } from "../../../rules/core/dice.ts";
import { initialData } from "../../../rules/core/shape.ts";
import { text, type Text } from "../../../rules/core/text.ts";
import { hitPointsFor, seriousThreshold, type Stats } from "../../../rules/red/derive/profile.ts";
import { statOfSkill } from "../../../rules/red/derive/skills.ts";
import { ACTORS } from "../../../rules/red/model/actors.ts";
import type { Effect } from "../../../rules/red/model/effects.ts";
import { STATS } from "../../../rules/red/model/skills.ts";
import type { RedActor, RedGear, Weapon } from "../../../rules/red/model/types.ts";
import { OFF_STAGE } from "../../../simulation/catalogue.ts";
import { paragraphs } from "../../html.ts";
import type { Context, Imported } from "../imported.ts";
import { keyOf, tidyName } from "../../names.ts";
import { itemId, leftover, portraitFor, restated } from "../person.ts";
import { isStat, skillNamed } from "../vocabulary.ts";
import { armorFor, cappedBy } from "./armor.ts";
import type { Draft } from "./draft.ts";
import { weaponFor } from "./weapons.ts";

const INITIAL = initialData(ACTORS.mook);

/** Makes an NPC of a draft: what was stated stands, and the packs and the formulas give the rest. */
export function mookFrom(draft: Draft, context: Context): Imported {
  const { figures, role } = draft;
  const remarks = [...draft.remarks];
  const stats = statsOf(draft);
  const stated = figures.get("maxHp") ?? figures.get("hp");
  const max = stated || hitPointsFor(stats);
  const value = Math.min(max, figures.get("currentHp") ?? figures.get("hp") ?? max);

  const { weapons, brawling } = weaponsOf(draft, { context, stats, remarks });
  const armor = armorFor(draft, context, remarks);
  const gear = [...draft.gear.values()]
    .map((entry) => gearFor(entry, draft, context))
    .filter(
      ({ type, system }) =>
        type === "gear" || ![...weapons, ...armor].some((each) => each.system.key === system.key),
    );
  const items = [...weapons, ...armor, ...gear].map((item, i) => ({ ...item, id: itemId(i) }));

  const totals = [...draft.totals.values()].map(({ name, total }) => {
    const id = skillNamed(keyOf(name));
    return {
      name: id ? id.replace(/^.|[A-Z]/g, (letter) => ` ${letter.toUpperCase()}`).trim() : name,
      total,
    };
  });
  if (brawling !== undefined && !draft.totals.has("brawling"))
    totals.push({ name: "Brawling", total: brawling });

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
  return {
    fighter,
    count: figures.get("count") ?? 1,
    assumed: STATS.filter((stat) => !figures.has(stat)),
    remarks: [...remarks, ...doubts(draft, fighter)],
  };
}

/** A Death Save is rolled against BODY, so it stands for a BODY that is not stated. NPCs have no LUCK unless it is. */
function statsOf({ figures }: Draft): Stats {
  const stats = { ...INITIAL.stats, luck: 0, body: figures.get("deathSave") ?? INITIAL.stats.body };
  for (const stat of STATS) stats[stat] = figures.get(stat) ?? stats[stat];
  return stats;
}

/** Everyone can brawl, so Brawling is a weapon only when its damage is not the one that BODY gives. */
function weaponsOf(
  { weapons: stated, figures, totals }: Draft,
  { context: { stock }, stats, remarks }: { context: Context; stats: Stats; remarks: Text[] },
): { weapons: Weapon[]; brawling: number | undefined } {
  const rows = stock.library.find("lookupTable", "unarmed-dice")?.system.rows ?? [];
  const fists = parseFormula(`${rows.find(({ upTo }) => stats.body <= upTo)?.value}d6`);
  const melee = totals.has("meleeWeapon") && !totals.has("handgun");
  const weapons: Weapon[] = [];
  let brawling = stated.size === 0 ? figures.get("attack") : undefined;
  for (const each of stated.values()) {
    const attack = each.attack ?? figures.get("attack");
    const unarmed = /^(?:brawl(?:ing)?|unarmed|fists?|punch)$/.test(keyOf(each.name));
    if (unarmed) brawling = attack;
    if (unarmed && (!each.damage || same(parseFormula(each.damage), fists))) continue;
    const weapon = weaponFor(
      { ...each, attack, ...(unarmed && { skill: "Brawling" }) },
      { stock, melee, remarks },
    );
    weapons.push(weapons.length === 0 ? restated(weapon, { carried: "held" }) : weapon);
  }
  return { weapons, brawling };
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

/** Stated numbers that the rules derive and cannot be told, and totals that look like levels. */
function doubts({ figures }: Draft, { system }: RedActor<"mook">): Text[] {
  const derived = [
    { key: "serious", stated: figures.get("serious"), used: seriousThreshold(system.hp.max) },
    { key: "deathSave", stated: figures.get("deathSave"), used: system.stats.body },
    { key: "hp", stated: figures.get("currentHp") ?? figures.get("hp"), used: system.hp.value },
  ];
  const low = system.totals.filter(({ name, total }) => {
    const stat = statOfSkill(name);
    return stat !== null && total < (figures.get(stat) ?? 0);
  });
  return [
    ...derived.flatMap(({ key, stated, used }) =>
      stated === undefined || stated === used ? [] : text(`import.remark.${key}`, { stated, used }),
    ),
    ...(low.length > 0 ? [text("import.remark.levels", { skills: low.map(({ name }) => name) })] : []),
    ...(figures.has("hp") || figures.has("maxHp")
      ? []
      : [text("import.remark.noHp", { used: system.hp.max })]),
  ];
}
