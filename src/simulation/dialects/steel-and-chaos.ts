import * as v from "valibot";
import { isData, isList, mapValues, type Data, type Json } from "../../rules/core/data.ts";
import { ofType } from "../../rules/core/fighter.ts";
import { METRES_PER_FOOT } from "../../rules/core/space.ts";
import { actionsBorrowed, actionsLeft } from "../../rules/steel-and-chaos/mechanics/actions.ts";
import { ACTORS } from "../../rules/steel-and-chaos/model/actors.ts";
import { attacksOf } from "../../rules/steel-and-chaos/derive/arsenal.ts";
import { totalsFor } from "../../rules/steel-and-chaos/offers/attack-offers.ts";
import type { Combatant, Steel } from "../../rules/steel-and-chaos/model/game.ts";
import { conditionOf, isMortal } from "../../rules/steel-and-chaos/derive/vitals.ts";
import { BadInput, parse } from "../bad-input.ts";
import type { Dialect } from "../dialect.ts";
import { intoSystem, itemFields } from "../shorthand.ts";

const STORED = Object.values(ACTORS).flatMap((shape) => Object.keys(shape));
const FEET = v.pipe(v.number(), v.finite(), v.minValue(0));

/** What a bare number or word stands for, by the key that it is under. */
const SHORTHAND: Readonly<Record<string, (value: Json) => Json>> = {
  hp: fullPool,
  sdc: fullPool,
  body: (value) => (typeof value === "number" ? { value } : value),
  bonuses: (value) => underEach(value, "handToHand"),
  guns: (value) => underEach(value, "tier"),
  melee: (value) => (isData(value) ? mapValues(value, trained) : value),
};

export const STEEL_AND_CHAOS_DIALECT: Dialect<Steel> = {
  fighter(spec: Data, _catalogue, place: string): Data {
    const { gear, ...rest } = intoSystem(writtenOut(spec), { keys: STORED, place });
    if (!isList(gear)) return gear === undefined ? rest : { ...rest, gear };
    const expand = (item: Json, i: number): Json =>
      isData(item) ? itemFields(writtenOut(item), `${place}.gear[${i}]`) : item;
    return { ...rest, gear: gear.map(expand) };
  },

  step({ feet, ...step }: Data, place: string): Data {
    if (feet === undefined) return step;
    if (step.range !== undefined) throw new BadInput(place, "give feet or range, not both");
    return { ...step, range: parse(FEET, feet, `${place}.feet`) * METRES_PER_FOOT };
  },

  report(fighter, rules, { fight, library }): Data {
    const { name, system, items, statuses, initiative } = fighter;
    return {
      name,
      hp: system.hp.value,
      maxHp: system.hp.max,
      sdc: isMortal(fighter) ? fighter.system.sdc.value : null,
      mega: system.mega,
      woundState: conditionOf(fighter),
      conditions: statuses,
      initiative: initiative === null ? null : Math.round(initiative),
      actions: fight && { left: actionsLeft(fighter, fight), borrowed: actionsBorrowed(fighter, fight) },
      parts: partsLeft(system.parts),
      armor: ofType(items, "steelArmor").map((armor) => ({
        name: armor.name,
        body: armor.system.body.value,
        parts: partsLeft(armor.system.parts),
      })),
      guns: ofType(items, "steelGun").map((gun) => ({ name: gun.name, loaded: gun.system.loaded })),
      attacks: Object.fromEntries(
        attacksOf(fighter, library).map((attack) => [
          attack.id,
          totalsFor(fighter, attack, { rules, library })?.bonuses ?? null,
        ]),
      ),
    };
  },
};

function writtenOut(spec: Data): Data {
  return mapValues(spec, (value, key) =>
    value !== undefined && Object.hasOwn(SHORTHAND, key) ? (SHORTHAND[key]?.(value) ?? value) : value,
  );
}

function fullPool(value: Json): Json {
  return typeof value === "number" ? { value, max: Math.max(0, value) } : value;
}

function underEach(values: Json, key: string): Json {
  return isData(values) ? mapValues(values, (value) => (isData(value) ? value : { [key]: value })) : values;
}

function trained(skill: Json | undefined): Json | undefined {
  return isData(skill) ? { trained: true, ...skill } : skill;
}

function partsLeft(parts: Combatant["system"]["parts"]): Data {
  return Object.fromEntries(parts.map(({ name, value }) => [name, value]));
}
