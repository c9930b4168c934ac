import * as v from "valibot";
import { merge, type Data } from "../../rules/core/data.ts";
import { ofType } from "../../rules/core/fighter.ts";
import { isCombatant } from "../../rules/redmenace/derive/cast.ts";
import type { Menace, MenaceFighter } from "../../rules/redmenace/model/game.ts";
import { vitals } from "../../rules/redmenace/derive/vitals.ts";
import { BadInput, parse } from "../bad-input.ts";
import type { Catalogue } from "../catalogue.ts";
import type { Dialect } from "../dialect.ts";
import { GEAR_LIST, HIT_POINTS, hitPoints, intoSystem, WHOLE, without } from "../shorthand.ts";

const FIGHTER = v.object({
  ...HIT_POINTS,
  archetype: v.optional(v.string()),
  moves: GEAR_LIST,
  charged: v.optional(WHOLE),
  gear: GEAR_LIST,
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
  const { archetype, moves, charged, gear, ...health } = parse(FIGHTER, spec, place);
  const base =
    archetype === undefined
      ? { system: {}, gear: [] }
      : archetypeNamed(archetype, catalogue, `${place}.archetype`);
  const short = { ...hitPoints(health), ...(charged !== undefined && { charging: true, charged }) };
  const rest = without(spec, Object.keys(FIGHTER.entries));
  return {
    ...(spec.minion === true && { type: "menaceNpc" }),
    ...intoSystem(rest, { keys: LIFTED, base: merge<Data>(base.system, short), place }),
    gear: [...base.gear, ...moves, ...gear],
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
  fighter,
  step,
  report,
};
