import { fold } from "../../rules/core/helpers/names.ts";
import { text } from "../../rules/core/text.ts";
import { pointsIn, soloRank } from "../../rules/red/derive/awareness.ts";
import { capacityOf, hasMagazine } from "../../rules/red/derive/magazine.ts";
import type { Effect } from "../../rules/red/model/effects.ts";
import { LOCATIONS } from "../../rules/red/model/items.ts";
import { STATS } from "../../rules/red/model/skills.ts";
import { isPerson, type RedFighter, type RedGear, type Weapon } from "../../rules/red/model/types.ts";
import { overloaded, overspent, problemIf, type Problem } from "../forms/problems.ts";

const ON_A_STAT = ["stat", "statUpToTen", "statAtLeast"];

/** No rule caps an NPC's STATs, but one above this is more likely two numbers typed into one field. */
const LIKELY_STAT = 20;

export function actorProblems(fighter: RedFighter): Problem[] {
  if (!isPerson(fighter)) return [];
  const [points, rank] = [pointsIn(fighter.system.awareness), soloRank(fighter)];
  const tooHigh = text("red.problem.highStat", { most: LIKELY_STAT });
  return [
    ...STATS.flatMap((stat) => problemIf(fighter.system.stats[stat] > LIKELY_STAT, `stats.${stat}`, tooHigh)),
    ...overspent(fighter.system.luckSpent, fighter.system.stats.luck),
    ...problemIf(points > rank, "awareness", text("red.problem.awareness", { points, rank })),
  ];
}

export function itemProblems(item: RedGear, owner: RedFighter | undefined): Problem[] {
  const effects = "effects" in item.system ? effectProblems(item.system.effects, "effects") : [];
  return [...effects, ...ownProblems(item, owner)];
}

function ownProblems(item: RedGear, owner: RedFighter | undefined): Problem[] {
  switch (item.type) {
    case "weapon":
      return weaponProblems(item, owner);
    case "armor":
      return LOCATIONS.flatMap((location) => {
        const sp = item.system.sp[location];
        return problemIf(
          item.system.ablation[location] > sp,
          `ablation.${location}`,
          text("red.problem.ablation", { sp }),
        );
      });
    case "drug": {
      const { effects, seconds, withdrawal } = item.system;
      return [
        ...problemIf(effects.length > 0 && seconds === 0, "seconds", text("red.problem.noDuration")),
        ...effectProblems(withdrawal, "withdrawal"),
      ];
    }
    case "rangeTable":
      return bandProblems(
        item.system.bands.map(({ metres }) => metres),
        "bands",
        "metres",
      );
    case "lookupTable":
      return bandProblems(
        item.system.rows.map(({ upTo }) => upTo),
        "rows",
        "upTo",
      );
    default:
      return [];
  }
}

function weaponProblems(weapon: Weapon, owner: RedFighter | undefined): Problem[] {
  const { melee, loaded, table, autofire, autofireTable } = weapon.system;
  if (melee) return [];
  return [
    ...overloaded(loaded, hasMagazine(weapon) ? capacityOf(owner ?? { items: [] }, weapon) : 0),
    ...problemIf(!table, "table", text("red.problem.noTable")),
    ...problemIf(autofire > 0 && !autofireTable, "autofireTable", text("red.problem.noAutofireTable")),
  ];
}

function effectProblems(effects: readonly Effect[], list: string): Problem[] {
  return effects.flatMap(({ kind, on }, i) => {
    const isStat = STATS.some((stat) => stat === fold(on));
    return [
      ...problemIf(ON_A_STAT.includes(kind) && !isStat, `${list}.${i}.on`, text("red.problem.needsStat")),
      ...problemIf(kind === "skill" && !on, `${list}.${i}.on`, text("red.problem.needsSkill")),
    ];
  });
}

function bandProblems(limits: readonly number[], list: string, key: string): Problem[] {
  return [
    ...problemIf(limits.length === 0, list, text("red.problem.noRows")),
    ...limits.flatMap((limit, i) =>
      problemIf(limits.indexOf(limit) < i, `${list}.${i}.${key}`, text("red.problem.twice", { limit })),
    ),
  ];
}
