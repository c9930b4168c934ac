import { ofType } from "../../../rules/core/fighter.ts";
import { REDMENACE_BASICS } from "../../../rules/redmenace/basics.ts";
import type { Menace } from "../../../rules/redmenace/model/game.ts";
import type { Roster } from "../roster.ts";

export const REDMENACE_ROSTER: Roster<Menace> = {
  ruleset: REDMENACE_BASICS,
  npc: "menaceNpc",
  carries: ["menaceMove", "menaceArchetype"],
  needs: ["hp", "melee", "range", "defense"],
  aliases: [
    { path: "hp", names: "Hit points, Health" },
    { path: "range", names: "Ranged" },
    { path: "defense", names: "Defence, DEF" },
  ],
  omits: ["ap", "out", "tempHp"],

  /** An archetype gives its four numbers and its moves. */
  granted(items, library) {
    const [archetype] = ofType(items, "menaceArchetype");
    if (!archetype) return { system: {}, items: [] };
    const { hp, melee, range, defense, moves } = archetype.system;
    const lacking = moves.filter((key) => !items.some(({ system }) => system.key === key));
    return {
      system: { hp: { value: hp, max: hp }, melee, range, defense },
      items: lacking.flatMap((key) => library.find("menaceMove", key) ?? []),
    };
  },
};
