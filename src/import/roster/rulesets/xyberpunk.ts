import { ofType } from "../../../rules/core/fighter.ts";
import { XYBERPUNK_BASICS } from "../../../rules/xyberpunk/basics.ts";
import { btm } from "../../../rules/xyberpunk/derive/stats.ts";
import { isPerson, type Xyberpunk } from "../../../rules/xyberpunk/model/game.ts";
import type { Roster } from "../roster.ts";

const PART = /head|torso|body|arms|legs/gi;
const PARTS = `(?:${PART.source})(?:(?:, | and | & |/)(?:${PART.source})(?!:? ?\\d)){0,4}`;
const COVERING = new RegExp(
  `(?<=^|[,;] )(?:SP ?)?(\\d{1,2}) (?:on )?(?:\\((${PARTS})\\)|(${PARTS}))(?=$|[,;])`,
  "gi",
);

/** "SP 14 torso, arms" and "Legs 8" as an SP for each location. */
function byLocation(typed: string): string {
  return typed
    .replace(COVERING, (_, sp: string, bracketed: string | undefined, bare: string) =>
      ((bracketed ?? bare).match(PART) ?? []).map((part) => `${part} ${sp}`).join(", "),
    )
    .replace(/(?<=^|[,;] )(arm|leg)s:? (\d{1,2})\b/gi, "Left $1 $2, Right $1 $2");
}

export const XYBERPUNK_ROSTER: Roster<Xyberpunk> = {
  ruleset: XYBERPUNK_BASICS,
  npc: "xyberNpc",
  carries: ["xyberWeapon", "xyberMelee", "xyberArmor", "xyberAmmo", "xyberGear"],
  needs: ["stats"],
  armor: { type: "xyberArmor", fields: ["sp", "ev", "hard"], spelledOut: byLocation },
  ownWeapon: "xyberMelee",
  aliases: [
    { path: "stats.int", names: "Intelligence" },
    { path: "stats.ref", names: "Reflex, Reflexes" },
    { path: "stats.cool", names: "CL" },
    { path: "stats.attr", names: "ATT, Attractiveness" },
    { path: "stats.luck", names: "LK" },
    { path: "stats.ma", names: "Move, Movement" },
    { path: "stats.body", names: "BOD, BT, Body Type" },
    { path: "stats.emp", names: "Empathy" },
    { path: "skills.submachinegun", names: "SMG" },
    { path: "skills.awareness", names: "Notice, Awareness/Notice" },
    { path: "skills.medicalTech", names: "Medtech" },
    { path: "armor.sp", names: "Stopping Power" },
    { path: "armor.sp.torso", names: "Body" },
  ],
  omits: ["lostLimbs"],
  others: { skills: "otherSkills" },
  derived: {
    BTM: { of: (fighter) => (isPerson(fighter) ? btm(fighter) : 0) },
    "Save, Stun Save": { of: (fighter) => (isPerson(fighter) ? fighter.system.stats.body : 0) },
  },

  /** The first weapon is in hand, and each kind of round that is loaded has spares. */
  readied({ items }, library) {
    const first = items.find(({ type }) => type === "xyberWeapon" || type === "xyberMelee");
    const carried = ofType(items, "xyberAmmo").map(({ system }) => system.ammo);
    const loaded = new Set(ofType(items, "xyberWeapon").map(({ system }) => system.ammo));
    return [
      ...items.map((item) => {
        const inHand = item === first;
        if (item.type === "xyberWeapon") return { ...item, system: { ...item.system, inHand } };
        return item.type === "xyberMelee" ? { ...item, system: { ...item.system, inHand } } : item;
      }),
      ...[...loaded].flatMap((ammo) =>
        carried.includes(ammo) ? [] : (library.find("xyberAmmo", ammo) ?? []),
      ),
    ];
  },
};
