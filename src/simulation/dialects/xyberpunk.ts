import * as v from "valibot";
import { merge, type Data } from "../../rules/core/data.ts";
import { ofType } from "../../rules/core/fighter.ts";
import { wornSp } from "../../rules/xyberpunk/armor.ts";
import { isPerson, type Xyberpunk } from "../../rules/xyberpunk/game.ts";
import { btm, luckLeft, statOf } from "../../rules/xyberpunk/stats.ts";
import { LIMBS, LOCATIONS, TRACK_LENGTH } from "../../rules/xyberpunk/vocabulary.ts";
import { mortalLevel, woundsOf, woundState } from "../../rules/xyberpunk/wounds.ts";
import { parse } from "../bad-input.ts";
import { DATA } from "../catalogue.ts";
import type { Dialect } from "../dialect.ts";

const WHOLE = v.pipe(v.number(), v.integer(), v.minValue(0));

const FIGHTER = v.object({
  stats: v.optional(DATA, {}),
  skills: v.optional(DATA, {}),
  wounds: v.optional(v.pipe(WHOLE, v.maxValue(TRACK_LENGTH))),
  sp: v.optional(v.union([WHOLE, DATA])),
  system: v.optional(DATA, {}),
  gear: v.optional(v.array(v.union([v.string(), DATA])), []),
});

const COMMON_GEAR_KEYS = ["name", "as", "id", "type", "system"];

export const XYBERPUNK_DIALECT: Dialect<Xyberpunk> = {
  choices: [
    ...["mode", "rounds", "width", "location", "circumstances", "unaware", "luck", "ammo"],
    ...["skill", "dv", "asAction", "amount", "sp", "locations", "what"],
  ],

  fighter(spec, _catalogue, place) {
    const { stats, skills, wounds, sp, system, gear } = parse(FIGHTER, spec, place);
    const hp = wounds === undefined ? {} : { hp: { value: TRACK_LENGTH - wounds } };
    return {
      ...without(spec, Object.keys(FIGHTER.entries)),
      system: merge<Data>({ stats, skills, ...hp }, system),
      gear: [...gear.map(commonGear), ...(sp === undefined ? [] : [plainArmor(sp)])],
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

/** Any other key beside a gear's name is one of its fields: `{ "name": "9mm Pistol", "ammo": "ap" }`. */
function commonGear(spec: string | Data): string | Data {
  if (typeof spec === "string") return spec;
  const fields = without(spec, COMMON_GEAR_KEYS);
  return merge<Data>({ system: fields }, without(spec, Object.keys(fields)));
}

/** One soft layer with no EV: the same SP all over, or an SP for each location named. */
function plainArmor(sp: number | Data): Data {
  const everywhere = Object.fromEntries(LOCATIONS.map((location) => [location, sp]));
  return { name: "Armor", type: "xyberArmor", system: { sp: typeof sp === "number" ? everywhere : sp } };
}

function without(data: Data, keys: readonly string[]): Data {
  return Object.fromEntries(Object.entries(data).filter(([key]) => !keys.includes(key)));
}
