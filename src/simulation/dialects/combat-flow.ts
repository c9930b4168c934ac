import * as v from "valibot";
import type { Flow, FlowFighter } from "../../rules/combat-flow/model/game.ts";
import { armorOf, isDurable, isWielded, usesRounds } from "../../rules/combat-flow/derive/gear.ts";
import { vitals } from "../../rules/combat-flow/derive/health.ts";
import { isData, type Data } from "../../rules/core/data.ts";
import { ofType } from "../../rules/core/fighter.ts";
import { parse } from "../bad-input.ts";
import type { Catalogue } from "../catalogue.ts";
import type { Dialect } from "../dialect.ts";
import { GEAR_LIST, HIT_POINTS, hitPoints, intoSystem, itemFields, WHOLE, without } from "../shorthand.ts";

const FIGHTER = v.object({ ...HIT_POINTS, gear: GEAR_LIST });

const GEAR = v.object({ name: v.string(), type: v.optional(v.string()), durability: v.optional(WHOLE) });

/** Keys of a fighter that are the same in its `system`. */
const LIFTED = ["traits", "skills", "body", "hands", "standing"];

function fighter(spec: Data, catalogue: Catalogue, place: string): Data {
  const { gear, ...health } = parse(FIGHTER, spec, place);
  return {
    ...intoSystem(without(spec, Object.keys(FIGHTER.entries)), {
      keys: LIFTED,
      base: hitPoints(health),
      place,
    }),
    gear: gear.map((each, i) => item(isData(each) ? each : { name: each }, catalogue, `${place}.gear[${i}]`)),
  };
}

/** Weapons and shields start in hand. */
function item(spec: Data, catalogue: Catalogue, place: string): Data {
  const { name, type, durability } = parse(GEAR, spec, place);
  const handheld = ["flowWeapon", "flowShield"].includes(type ?? catalogue.item(name, place).type);
  const fields = durability === undefined ? spec : { ...spec, durability: { value: durability } };
  return itemFields(fields, place, handheld ? { held: true } : {});
}

/** `reaction` declares the same reaction for every target. */
function step({ reaction, ...spec }: Data, place: string): Data {
  if (reaction === undefined) return spec;
  const choice = parse(v.string(), reaction, `${place}.reaction`);
  const targets = parse(v.array(v.string()), spec.targets, `${place}.targets`);
  return { reactions: Object.fromEntries(targets.map((name) => [name, choice])), ...spec };
}

function report(each: FlowFighter): Data {
  const { name, system, items, statuses } = each;
  const { woundState, marks } = vitals(each);
  return {
    name,
    hp: system.hp.value,
    maxHp: system.hp.max,
    woundState,
    armor: armorOf(each),
    conditions: [...new Set([...statuses, ...marks])],
    treatment: system.treatment.actions,
    weapons: ofType(items, "flowWeapon").map((weapon) => ({
      name: weapon.name,
      damage: weapon.system.damage,
      held: isWielded(weapon),
      loaded: usesRounds(weapon) ? weapon.system.loaded : null,
    })),
    durability: items
      .filter(isDurable)
      .map((gear) => ({ name: gear.name, value: gear.system.durability.value })),
  };
}

export const COMBAT_FLOW_DIALECT: Dialect<Flow> = {
  fighter,
  step,
  report,
};
