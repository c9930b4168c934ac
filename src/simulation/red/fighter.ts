import * as v from "valibot";
import { merge, valueAt, type Data } from "../../rules/core/data.ts";
import type { Fighter } from "../../rules/core/fighter.ts";
import { schemaOf } from "../../rules/core/helpers/shape-schema.ts";
import { maxHpOf } from "../../rules/red/derive/profile.ts";
import { statOfSkill } from "../../rules/red/derive/skills.ts";
import { ABILITIES, ACTORS } from "../../rules/red/model/actors.ts";
import { perSkill, skillIdOf, STATS } from "../../rules/red/model/skills.ts";
import { BadInput, parse } from "../bad-input.ts";
import { DATA, GEAR_SPEC, OFF_STAGE, type Catalogue } from "../catalogue.ts";
import { WHOLE, without } from "../shorthand.ts";
import { CAMPAIGN_SHORTHAND, campaignOf, chromeOf, humanityLossOf } from "./campaign.ts";
import { redGear, typedGear } from "./gear.ts";

const LEVEL = v.pipe(WHOLE, v.maxValue(10));

const SHORTHAND = {
  stats: v.optional(v.record(v.picklist(STATS), WHOLE), {}),
  skills: v.optional(v.record(v.string(), WHOLE), {}),
  hp: v.optional(WHOLE),
  maxHp: v.optional(v.pipe(WHOLE, v.minValue(1))),
  injuries: v.optional(v.array(v.string()), []),
  awareness: v.optional(v.record(v.picklist(ABILITIES), LEVEL)),
  reputation: v.optional(LEVEL),
  cowardice: v.optional(v.boolean()),
  deathSaves: v.optional(WHOLE),
  in: v.optional(v.string()),
  driving: v.optional(v.boolean()),
  ...CAMPAIGN_SHORTHAND,
};

const FIGHTER = v.object({
  ...SHORTHAND,
  from: v.optional(v.string()),
  type: v.optional(v.string()),
  system: v.optional(DATA, {}),
  gear: v.optional(v.array(v.unknown()), []),
});

type Spec = v.InferOutput<typeof FIGHTER>;

const MOST_RANK = 10;

/** Unless its `system` says otherwise, a fighter starts unhurt and never dodges a shot unasked. */
export function redFighter(written: Data, catalogue: Catalogue, place: string): Data {
  const spec = parse(FIGHTER, written, place);
  const common = without(written, Object.keys(SHORTHAND));
  const model = spec.from === undefined ? undefined : catalogue.actor(spec.from, `${place}.from`);
  const type = spec.type ?? model?.type ?? "character";
  if (type !== "character" && type !== "mook") {
    const own = type === "container" ? ["hp", "money"] : ["hp"];
    const stray = Object.keys(SHORTHAND).find((key) => !own.includes(key) && written[key] !== undefined);
    if (stray) throw new BadInput(`${place}.${stray}`, "only a character or a mook has this");
    return {
      ...common,
      system: merge<Data>(
        { hp: { value: spec.hp }, ...(type === "container" && { money: spec.money }) },
        spec.system,
      ),
    };
  }

  const injuries = spec.injuries.map((name, i) => {
    const injury = catalogue.item(name, `${place}.injuries[${i}]`);
    if (injury.type !== "injury")
      throw new BadInput(`${place}.injuries[${i}]`, `${injury.name} is not a Critical Injury`);
    return injury.name;
  });
  const chrome = chromeOf(spec, catalogue, place);
  const implanted = chrome.map(({ name }) => ({ name, system: { implant: { adapted: true } } }));
  const gear = [...redGear([...spec.gear, ...implanted], catalogue, `${place}.gear`), ...injuries];
  const emp = Number(
    valueAt(spec.system, "stats.emp") ??
      spec.stats.emp ??
      valueAt(model?.system, "stats.emp") ??
      ACTORS.mook.stats.initial.emp,
  );
  const system = merge<Data>(
    {
      ...personOf(spec, place),
      ...skillsOf(spec, type, model, place),
      ...campaignOf(spec, place),
      ...humanityLossOf(spec, chrome, emp, place),
    },
    spec.system,
  );

  const stored = merge<Data>(model?.system ?? {}, system);
  const items = typedGear(
    catalogue.outfit(parse(v.array(GEAR_SPEC), gear, `${place}.gear`), `${place}.gear`, model?.items),
  );
  const basics = { ...OFF_STAGE, id: "", name: "", img: "", side: "", items };
  const max = maxHpOf(
    type === "mook"
      ? { ...basics, type, system: parse(schemaOf(ACTORS.mook), stored, `${place}.system`) }
      : { ...basics, type, system: parse(schemaOf(ACTORS.character), stored, `${place}.system`) },
  );
  if ((spec.hp ?? 0) > max) throw new BadInput(`${place}.hp`, `${spec.hp} is over the maximum of ${max}`);
  return { ...common, gear, system: merge<Data>({ hp: { value: spec.hp ?? max, max } }, system) };
}

function personOf(spec: Spec, place: string): Data {
  const { stats, maxHp, awareness, deathSaves } = spec;
  const rank = Object.values(awareness ?? {}).reduce((sum, points) => sum + points, 0);
  if (rank > MOST_RANK)
    throw new BadInput(`${place}.awareness`, `${rank} points are over the highest rank, ${MOST_RANK}`);
  return {
    defence: "never",
    stats,
    maxHp,
    deathSaves,
    reputation: { level: spec.reputation, cowardice: spec.cowardice },
    seat: { vehicle: spec.in, driving: spec.driving },
    ...(awareness && {
      role: "solo",
      rank,
      awareness: { ...Object.fromEntries(ABILITIES.map((ability) => [ability, 0])), ...awareness },
    }),
  };
}

/** A mook's are totals, and a character's are levels. */
function skillsOf({ skills: written }: Spec, type: string, model: Fighter | undefined, place: string): Data {
  const entries = Object.entries(written);
  if (type === "mook") {
    const typed = parse(schemaOf(ACTORS.mook), model?.type === type ? model.system : {}, place).totals;
    return { totals: [...entries.map(([name, total]) => ({ name, total })), ...typed] };
  }
  const skills: Record<string, number> = model ? {} : perSkill(() => 0);
  const customSkills = [];
  for (const [name, level] of entries) {
    const [id, stat] = [skillIdOf(name), statOfSkill(name)];
    if (!stat) throw new BadInput(`${place}.skills`, `no skill is named ${JSON.stringify(name)}`);
    if (id) skills[id] = level;
    else customSkills.push({ name, stat, level });
  }
  return { skills, customSkills: customSkills.length > 0 ? customSkills : undefined };
}
