import * as v from "valibot";
import { isData, merge, type Data } from "../../rules/core/data.ts";
import { ofType } from "../../rules/core/fighter.ts";
import { isCombatant } from "../../rules/redmenace/cast.ts";
import type { Menace, MenaceFighter } from "../../rules/redmenace/game.ts";
import { vitals } from "../../rules/redmenace/vitals.ts";
import { BadInput, parse } from "../bad-input.ts";
import { DATA, type Catalogue } from "../catalogue.ts";
import type { Dialect } from "../dialect.ts";

const COUNT = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)));
const GEAR = v.optional(v.array(v.union([v.string(), DATA])), []);

const FIGHTER = v.object({
  archetype: v.optional(v.string()),
  moves: GEAR,
  hp: COUNT,
  maxHp: COUNT,
  charged: COUNT,
  system: v.optional(DATA, {}),
  gear: GEAR,
});

const ARCHETYPE = v.object({
  hp: v.number(),
  melee: v.number(),
  range: v.number(),
  defense: v.number(),
  moves: v.array(v.string()),
});

/** Keys of a fighter that are the same in its `system`. */
const LIFTED = ["melee", "range", "defense", "ap", "desperate", "reactions", "minion"];

function entries(spec: Data, keep: (key: string) => boolean = () => true): Data {
  return Object.fromEntries(Object.entries(spec).filter(([key, value]) => value !== undefined && keep(key)));
}

function archetypeNamed(name: string, catalogue: Catalogue, place: string): { system: Data; gear: string[] } {
  const item = catalogue.item(name, place);
  if (item.type !== "menaceArchetype") throw new BadInput(place, `"${name}" is not an archetype`);
  const { hp, moves, ...scores } = parse(ARCHETYPE, item.system, place);
  const names = moves.flatMap(
    (key) =>
      catalogue.items.find(({ type, system }) => type === "menaceMove" && system.key === key)?.name ?? [],
  );
  return { system: { hp: { value: hp, max: hp }, ...scores }, gear: [item.name, ...names] };
}

function fighter(spec: Data, catalogue: Catalogue, place: string): Data {
  const { archetype, moves, hp, maxHp, charged, system, gear } = parse(FIGHTER, spec, place);
  const base =
    archetype === undefined
      ? { system: {}, gear: [] }
      : archetypeNamed(archetype, catalogue, `${place}.archetype`);
  const short = {
    ...entries(spec, (key) => LIFTED.includes(key)),
    ...(charged !== undefined && { charging: true, charged }),
    hp: entries({ value: hp ?? maxHp, max: maxHp }),
  };
  return {
    ...(spec.minion === true && { type: "menaceNpc" }),
    ...entries(spec, (key) => !LIFTED.includes(key) && !(key in FIGHTER.entries)),
    system: merge<Data>(merge<Data>(base.system, short), system),
    gear: [...base.gear, ...moves, ...gear].map((each) => (isData(each) ? each : { name: each })),
  };
}

/** Naming a move is enough to use it. */
function step(spec: Data): Data {
  return spec.move === undefined ? spec : { action: "use", ...spec };
}

function report(subject: MenaceFighter): Data {
  const { name } = subject;
  const { woundState } = vitals(subject);
  if (!isCombatant(subject)) return { name, woundState };
  const { hp, tempHp, ap, charged, desperate, conditions, lost } = subject.system;
  const owned = ofType(subject.items, "menaceMove");
  return {
    name,
    hp: hp.value,
    maxHp: hp.max,
    tempHp: tempHp.value,
    woundState,
    ap,
    charged,
    desperate,
    conditions: conditions.map((condition) => condition.name),
    lostMoves: lost.map((id) => owned.find((move) => move.id === id)?.name ?? id),
  };
}

export const REDMENACE_DIALECT: Dialect<Menace> = {
  choices: [
    "move",
    "type",
    "pick",
    "ap",
    "again",
    "commanded",
    "says",
    "effect",
    "archetype",
    "amount",
    "skill",
    "dv",
    "on",
  ],
  fighter,
  step,
  report,
};
