import * as v from "valibot";
import type { Flow, FlowFighter } from "../../rules/combat-flow/game.ts";
import { armorOf, isDurable, isWielded, usesRounds } from "../../rules/combat-flow/gear.ts";
import { vitals } from "../../rules/combat-flow/health.ts";
import { isData, merge, type Data } from "../../rules/core/data.ts";
import { ofType } from "../../rules/core/fighter.ts";
import { parse } from "../bad-input.ts";
import { DATA, type Catalogue } from "../catalogue.ts";
import type { Dialect } from "../dialect.ts";

const COUNT = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)));

const FIGHTER = v.object({
  hp: COUNT,
  maxHp: COUNT,
  system: v.optional(DATA, {}),
  gear: v.optional(v.array(v.union([v.string(), DATA])), []),
});

const GEAR = v.object({
  name: v.string(),
  type: v.optional(v.string()),
  held: v.optional(v.boolean(), true),
  loaded: COUNT,
  durability: COUNT,
  quantity: COUNT,
  system: v.optional(DATA, {}),
});

/** Keys of a fighter that are the same in its `system`. */
const LIFTED = ["traits", "skills", "body", "hands", "standing"];

function entries(spec: Data, keep: (key: string) => boolean): Data {
  return Object.fromEntries(Object.entries(spec).filter(([key, value]) => value !== undefined && keep(key)));
}

function fighter(spec: Data, catalogue: Catalogue, place: string): Data {
  const { hp, maxHp, system, gear } = parse(FIGHTER, spec, place);
  const health = entries({ value: hp ?? maxHp, max: maxHp }, () => true);
  return {
    ...entries(spec, (key) => !LIFTED.includes(key) && !(key in FIGHTER.entries)),
    system: merge<Data>({ ...entries(spec, (key) => LIFTED.includes(key)), hp: health }, system),
    gear: gear.map((each, i) => item(isData(each) ? each : { name: each }, catalogue, `${place}.gear[${i}]`)),
  };
}

/** Weapons and shields start in hand. */
function item(spec: Data, catalogue: Catalogue, place: string): Data {
  const { name, type, held, loaded, durability, quantity, system } = parse(GEAR, spec, place);
  const handheld = ["flowWeapon", "flowShield"].includes(type ?? catalogue.item(name, place).type);
  const short = {
    held: handheld ? held : spec.held,
    loaded,
    durability: durability === undefined ? undefined : { value: durability },
    quantity,
  };
  return {
    ...entries(spec, (key) => !(key in short)),
    system: merge(
      entries(short, () => true),
      system,
    ),
  };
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
  choices: [
    "edge",
    "flanking",
    "unaware",
    "cost",
    "metres",
    "what",
    "gear",
    "skill",
    "trait",
    "dv",
    "amount",
    "armor",
  ],
  fighter,
  step,
  report,
};
