import { COMBAT_FLOW_BASICS } from "../../../rules/combat-flow/basics.ts";
import { freeHands, takesHands } from "../../../rules/combat-flow/derive/gear.ts";
import type { Flow } from "../../../rules/combat-flow/model/game.ts";
import type { Roster } from "../roster.ts";

export const COMBAT_FLOW_ROSTER: Roster<Flow> = {
  ruleset: COMBAT_FLOW_BASICS,
  npc: "flowNpc",
  carries: ["flowWeapon", "flowShield", "flowArmor", "flowKit", "flowTechnique"],
  needs: ["hp", "traits", "skills"],
  armor: { type: "flowArmor", fields: ["armor"] },
  ownWeapon: "flowWeapon",
  aliases: [
    { path: "hp", names: "Hit points, Health" },
    { path: "traits.ref", names: "Reflex, Reflexes" },
    { path: "traits.int", names: "Intelligence" },
    { path: "skills.spd", names: "Speed" },
    { path: "skills.ath", names: "Athletics" },
    { path: "skills.aid", names: "First Aid" },
    { path: "skills.mech", names: "Mechanics" },
    { path: "skills.pers", names: "Persuasion" },
    { path: "skills.will", names: "Willpower" },
  ],

  /** It holds as much as it has hands for, in the order listed. */
  readied(fighter) {
    let free = freeHands(fighter);
    return fighter.items.map((item) => {
      if (!takesHands(item) || item.system.held || item.system.hands > free) return item;
      free -= item.system.hands;
      return Object.assign({}, item, { system: { ...item.system, held: true } });
    });
  },
};
