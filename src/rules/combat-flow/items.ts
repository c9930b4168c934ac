import { ITEM_BASICS } from "../core/fighter.ts";
import { choice, count, flag, group, plainText } from "../core/shape.ts";
import { pairing } from "./terms.ts";

const DURABLE = { ...ITEM_BASICS, durability: group({ value: count(3), max: count(3, { min: 1 }) }) };

const HANDHELD = {
  ...DURABLE,
  /** Something that takes no hands, such as a cyberarm, is always wielded. */
  hands: count(1, { max: 8 }),
  held: flag(),
  block: group({ bonus: count(), stops: count() }),
};

export const ITEMS = {
  flowWeapon: {
    kind: choice(["melee", "ranged", "thrown"], "melee", "combat-flow.kind"),
    size: choice(["miniature", "light", "standard"], "standard", "combat-flow.size"),
    aim: pairing("melee", "ref"),
    aimRolls: count(1, { min: 1, max: 10 }),
    damage: plainText("1d6"),
    range: count(),
    firearm: flag(),
    magazine: count(),
    loaded: count(),
    reload: choice(["action", "bonus", "either"], "action", "combat-flow.cost"),
    radius: count(),
    quantity: count(1),
    parriesRanged: flag(),
    ...HANDHELD,
  },
  flowShield: HANDHELD,
  flowArmor: { armor: count(1), worn: flag(true), ...DURABLE },
  flowKit: { treats: choice(["firstAid", "repair"], "firstAid", "combat-flow.activity"), ...ITEM_BASICS },
  flowTechnique: ITEM_BASICS,
  flowRule: ITEM_BASICS,
};
