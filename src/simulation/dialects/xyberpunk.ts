import * as v from "valibot";
import type { Data } from "../../rules/core/data.ts";
import { ofType } from "../../rules/core/fighter.ts";
import { wornSp } from "../../rules/xyberpunk/derive/armor.ts";
import { isPerson, type Xyberpunk } from "../../rules/xyberpunk/model/game.ts";
import { btm, luckLeft, statOf } from "../../rules/xyberpunk/derive/stats.ts";
import { LIMBS, LOCATIONS, TRACK_LENGTH } from "../../rules/xyberpunk/model/vocabulary.ts";
import { mortalLevel, woundsOf, woundState } from "../../rules/xyberpunk/derive/wounds.ts";
import { parse } from "../bad-input.ts";
import { DATA } from "../catalogue.ts";
import type { Dialect } from "../dialect.ts";
import { GEAR_LIST, intoSystem, itemFields, WHOLE, without } from "../shorthand.ts";

const FIGHTER = v.object({
  wounds: v.optional(v.pipe(WHOLE, v.maxValue(TRACK_LENGTH))),
  sp: v.optional(v.union([WHOLE, DATA])),
  gear: GEAR_LIST,
});

export const XYBERPUNK_DIALECT: Dialect<Xyberpunk> = {
  fighter(spec, _catalogue, place) {
    const { wounds, sp, gear } = parse(FIGHTER, spec, place);
    const hp = wounds === undefined ? {} : { hp: { value: TRACK_LENGTH - wounds } };
    return {
      ...intoSystem(without(spec, Object.keys(FIGHTER.entries)), {
        keys: ["stats", "skills"],
        base: hp,
        place,
      }),
      gear: [
        ...gear.map((item, i) => itemFields(item, `${place}.gear[${i}]`)),
        ...(sp === undefined ? [] : [plainArmor(sp)]),
      ],
    };
  },

  report(fighter) {
    if (!isPerson(fighter)) return { name: fighter.name, rounds: fighter.system.hp.value };
    const state = woundState(fighter);
    return {
      name: fighter.name,
      wounds: woundsOf(fighter),
      woundState: state,
      mortal: state === "mortal" ? mortalLevel(woundsOf(fighter)) : null,
      ref: statOf(fighter, "ref"),
      btm: btm(fighter),
      luck: luckLeft(fighter),
      sp: Object.fromEntries(LOCATIONS.map((location) => [location, wornSp(fighter, location)])),
      lostLimbs: LIMBS.filter((limb) => fighter.system.lostLimbs[limb]),
      conditions: fighter.statuses,
      weapons: ofType(fighter.items, "xyberWeapon").map(({ name, system: { ammo, loaded, jammed } }) => {
        return { name, ammo, loaded, jammed };
      }),
    };
  },
};

/** One soft layer with no EV: the same SP all over, or an SP for each location named. */
function plainArmor(sp: number | Data): Data {
  const everywhere = Object.fromEntries(LOCATIONS.map((location) => [location, sp]));
  return { name: "Armor", type: "xyberArmor", system: { sp: typeof sp === "number" ? everywhere : sp } };
}
