import * as v from "valibot";
import { migrated } from "../migration/documents.ts";
import { copy, merge, type Data } from "../rules/core/data.ts";
import type { Fighter } from "../rules/core/fighter.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { schemaOf } from "../rules/core/helpers/shape-schema.ts";
import type { Point } from "../rules/core/space.ts";
import { RULESETS, rulesetById } from "../rules/rulesets.ts";
import type { ArenaSetup } from "./arena.ts";
import { BadInput, notOneOf, parse } from "./bad-input.ts";
import { DATA, GEAR_SPEC, OFF_STAGE, systemOf, type Catalogue } from "./catalogue.ts";
import type { Dialect } from "./dialect.ts";
import { DIALECTS } from "./dialects.ts";

const MOST_FIGHTERS = 500;

const FINITE = v.pipe(v.number(), v.finite());

export const METRES = v.pipe(FINITE, v.minValue(0));

export const POINT = v.pipe(
  v.strictTuple([FINITE, FINITE]),
  v.transform(([x, y]): Point => ({ x, y })),
);

const ENVELOPE = v.strictObject({
  ruleset: v.string(),
  preset: v.optional(v.string()),
  houseRules: v.optional(DATA, {}),
  range: v.optional(METRES),
  walls: v.optional(v.array(v.strictTuple([POINT, POINT])), []),
  now: v.optional(FINITE, 0),
  gameTime: v.optional(FINITE, 0),
  fight: v.optional(
    v.strictObject({
      id: v.optional(v.string(), "fight"),
      round: v.pipe(v.number(), v.integer(), v.minValue(1)),
      current: v.nullable(v.string()),
      order: v.optional(v.array(v.string())),
      state: v.optional(DATA, {}),
    }),
  ),
  fighters: DATA,
  steps: v.optional(v.array(DATA), []),
});

const FIGHTER = v.strictObject({
  from: v.optional(v.string()),
  id: v.optional(v.string()),
  type: v.optional(v.string()),
  system: v.optional(DATA, {}),
  gear: v.optional(v.array(GEAR_SPEC), []),
  statuses: v.optional(v.array(v.string()), []),
  side: v.optional(v.string()),
  count: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_FIGHTERS)), 1),
  player: v.optional(v.boolean(), false),
  at: v.optional(POINT),
  size: v.optional(v.strictTuple([METRES, METRES]), [2, 2]),
  moved: v.optional(METRES, 0),
  initiative: v.optional(v.nullable(FINITE), null),
});

/** A scenario file, checked, with its fighters built. Its steps are checked as they are played. */
export interface Scenario extends ArenaSetup, Omit<v.InferOutput<typeof ENVELOPE>, keyof ArenaSetup> {
  readonly dialect: Dialect;
  /** The names under `fighters` in the file, before the dialect added any. */
  readonly listed: readonly string[];
}

export function readScenario(input: unknown, catalogueOf: (ruleset: Ruleset) => Catalogue): Scenario {
  const file = parse(DATA, input, "");
  const envelope = parse(ENVELOPE, inCommonKeys(file, catalogueOf), "");
  const ruleset = rulesetById(envelope.ruleset);
  const dialect = ruleset && DIALECTS[ruleset.id];
  if (!ruleset || !dialect)
    throw notOneOf(
      "ruleset",
      envelope.ruleset,
      RULESETS.map(({ id }) => id),
    );

  const presets = new Map(Object.entries(ruleset.presets));
  const preset = envelope.preset === undefined ? {} : presets.get(envelope.preset);
  if (!preset) throw notOneOf("preset", envelope.preset ?? "", [...presets.keys()]);
  const rules = parse(schemaOf(ruleset.houseRules), merge<Data>(preset, envelope.houseRules), "houseRules");

  const catalogue = catalogueOf(ruleset);
  const fighters: Fighter[] = [];
  for (const [name, written] of Object.entries(envelope.fighters)) {
    if (name.trim() === "") throw new BadInput("fighters", "a fighter needs a name");
    const place = `fighters.${name}`;
    const spec = parse(DATA, written, place);
    const common = parse(FIGHTER, dialect.fighter?.(spec, catalogue, place) ?? spec, place);
    for (const fighter of fightersFrom(name, common, catalogue)) {
      if (fighters.some(({ id }) => id === fighter.id))
        throw new BadInput(place, `there are two of "${fighter.id}"`);
      if (fighters.push(migrated(fighter)) > MOST_FIGHTERS)
        throw new BadInput("fighters", `there are over ${MOST_FIGHTERS}`);
    }
  }
  const listed = Object.keys(file.fighters ?? {});
  return { ...envelope, ruleset, dialect, rules, fighters, listed, library: catalogue.library };
}

function inCommonKeys(file: Data, catalogueOf: (ruleset: Ruleset) => Catalogue): Data {
  const ruleset = typeof file.ruleset === "string" ? rulesetById(file.ruleset) : undefined;
  return (ruleset && DIALECTS[ruleset.id]?.envelope?.(file, catalogueOf(ruleset))) ?? file;
}

function fightersFrom(name: string, spec: v.InferOutput<typeof FIGHTER>, catalogue: Catalogue): Fighter[] {
  const place = `fighters.${name}`;
  const { actors, statuses } = catalogue.ruleset;
  const unknown = spec.statuses.find((status) => !Object.hasOwn(statuses, status));
  if (unknown !== undefined) throw notOneOf(`${place}.statuses`, unknown, Object.keys(statuses));

  const model = spec.from === undefined ? undefined : catalogue.actor(spec.from, `${place}.from`);
  const type = spec.type ?? model?.type ?? Object.keys(actors)[0] ?? "";
  const [width, height] = spec.size;
  const fighter = {
    ...OFF_STAGE,
    img: model?.img ?? "",
    type,
    system: systemOf(actors, type, merge(model?.system ?? {}, spec.system), place),
    items: catalogue.outfit(spec.gear, `${place}.gear`, model?.items),
    statuses: spec.statuses,
    side: spec.side ?? name,
    player: spec.player,
    place: spec.at ? { ...spec.at, width, height, elevation: 0 } : null,
    moved: spec.moved,
    initiative: spec.initiative,
  };
  if (spec.count === 1) return [{ ...copy(fighter), id: spec.id ?? name, name }];
  return Array.from({ length: spec.count }, (_, i) => ({
    ...copy(fighter),
    id: `${name} ${i + 1}`,
    name: `${name} ${i + 1}`,
  }));
}
