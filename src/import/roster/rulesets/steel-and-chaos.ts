import { STEEL_AND_CHAOS_BASICS } from "../../../rules/steel-and-chaos/basics.ts";
import type { Steel } from "../../../rules/steel-and-chaos/model/game.ts";
import type { Roster } from "../roster.ts";

export const STEEL_AND_CHAOS_ROSTER: Roster<Steel> = {
  ruleset: STEEL_AND_CHAOS_BASICS,
  npc: "steelNpc",
  carries: ["steelGun", "steelMelee", "steelArmor"],
  needs: ["hp", "sdc", "level", "actions", "attributes"],
  armor: { type: "steelArmor", fields: ["body", "rating"] },
  ownWeapon: "steelMelee",
  aliases: [
    { path: "hp", names: "M.D.C.", implies: { mega: true } },
    { path: "level", names: "Lvl" },
    { path: "actions", names: "Attacks, Attacks per melee, APM" },
    { path: "attributes.spd", names: "Speed" },
    { path: "bonuses.initiative", names: "Init" },
    { path: "guns", names: "W.P." },
    { path: "melee", names: "W.P." },
    { path: "armor.body", names: "M.D.C.", implies: { armor: { mega: true } } },
    { path: "armor.body", names: "S.D.C." },
    { path: "armor.rating", names: "A.R." },
  ],
  omits: ["speed"],
};
