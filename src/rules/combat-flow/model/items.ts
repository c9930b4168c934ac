import { ITEM_BASICS } from "../../core/fighter.ts";
import { choice, count, flag, formula, group } from "../../core/shape.ts";
import { pairing } from "./terms.ts";

const DURABLE = { ...ITEM_BASICS, durability: group({ value: count(3), max: count(3, { min: 1 }) }) };

const HANDHELD = {
  /** Something that takes no hands, such as a cyberarm, is always wielded. */
  hands: count(1, { max: 8 }),
  held: flag(),
  block: group({ bonus: count(), stops: count() }),
  ...DURABLE,
};

export const ITEMS = {
  flowWeapon: {
    kind: choice(["melee", "ranged", "thrown"], "melee", "combat-flow.kind"),
    damage: formula("1d6"),
    aimRolls: count(1, { min: 1, max: 10 }),
    aim: pairing("melee", "ref"),
    size: choice(["miniature", "light", "standard"], "standard", "combat-flow.size"),
    range: count(),
    radius: count(),
    magazine: count(),
    loaded: count(),
    reload: choice(["action", "bonus", "either"], "action", "combat-flow.cost"),
    quantity: count(1),
    firearm: flag(),
    parriesRanged: flag(),
    ...HANDHELD,
  },
  flowShield: HANDHELD,
  flowArmor: { armor: count(1), worn: flag(true), ...DURABLE },
  flowKit: { treats: choice(["firstAid", "repair"], "firstAid", "combat-flow.activity"), ...ITEM_BASICS },
  flowTechnique: ITEM_BASICS,
  flowRule: ITEM_BASICS,
};
