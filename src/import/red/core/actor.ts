import { merge, type Patch } from "../../../rules/core/data.ts";
import { initialData } from "../../../rules/core/shape.ts";
import { text } from "../../../rules/core/text.ts";
import { HOUSE_RULES } from "../../../rules/red/model/house-rules.ts";
import { maxHpOf, profileOf, type Stats } from "../../../rules/red/derive/profile.ts";
import { skillTotal } from "../../../rules/red/derive/skills.ts";
import { ACTORS } from "../../../rules/red/model/actors.ts";
import { STATS } from "../../../rules/red/model/skills.ts";
import type { RedActor, Person, RedGear } from "../../../rules/red/model/types.ts";
import { OFF_STAGE } from "../../../simulation/catalogue.ts";
import { stripped } from "../../html.ts";
import type { Context, Imported } from "../imported.ts";
import { tidyName } from "../../names.ts";
import { excerpt } from "../../source.ts";
import { itemId, leftover, portraitFor, restated, withTwoHands } from "../person.ts";
import { hasChanges } from "./effects.ts";
import type { Fields } from "./fields.ts";
import { Inventory } from "./inventory.ts";
import { gearFrom, kept } from "./items.ts";
import { levelsOf, roleOf, skillsOf, totalsOf, type Skill } from "./skills.ts";

const RULES = initialData(HOUSE_RULES);
const HUMANITY_PER_EMP = 10;

/** Read here, or stale copies of what the items and the rules give. */
const USED = [
  "stats",
  "derivedStats",
  "externalData",
  "roleInfo",
  "installedItems",
  "information",
  "reputation",
];

export function personFrom(actor: Fields, context: Context): Imported {
  const inventory = new Inventory(actor, context);
  const { skills, unused: spareSkills } = skillsOf(inventory);
  const { role, unused: spareRoles } = roleOf(inventory);
  const made = inventory.items
    .filter((item) => !["skill", "role"].includes(item.text("type")))
    .flatMap((from) => gearFrom(from, inventory).map((gear) => ({ from, gear })))
    .map(({ from, gear }, i) => ({ from, gear: { ...gear, id: itemId(i) } }));
  const guns = new Map(made.flatMap(({ from, gear }) => (gear.type === "weapon" ? [[from, gear.id]] : [])));
  const spare = [
    ...[...spareSkills, ...spareRoles].map((item) => kept(item, inventory)),
    ...leftovers(inventory),
  ];

  const bare = personOf(actor, { skills, role, items: made.map(({ gear }) => gear), context });
  const fitted = made.map(({ from, gear }) =>
    gear.type === "attachment"
      ? restated(gear, { host: guns.get(inventory.hostOf(from) ?? from) })
      : withAttackModifier(gear, from, { person: bare, inventory }),
  );
  const items = [
    ...withTwoHands(fitted),
    ...spare.map((item, i) => ({ ...item, id: itemId(made.length + i) })),
  ];
  return {
    fighter: { ...bare, items },
    count: bare.type === "mook" ? 1 : 0,
    guessed: STATS.filter((stat) => !actor.has(`system.stats.${stat}.value`)).map((stat) => `stat.${stat}`),
    source: summaryOf(inventory),
    remarks: inventory.remarks,
  };
}

/** An export is too long to show, so this is what it says of the values in the preview. */
function summaryOf({ actor, items }: Inventory): string {
  const stated = (owner: Fields, paths: readonly string[]): string[] =>
    paths.flatMap((path) => (owner.text(`system.${path}`) ? `${path}: ${owner.text(`system.${path}`)}` : []));
  const figures = [
    "level",
    "rank",
    "damage",
    "rof",
    "weaponSkill",
    "attackmod",
    "headLocation.sp",
    "bodyLocation.sp",
  ];
  return excerpt([
    ...stated(actor, [
      "derivedStats.hp.value",
      "derivedStats.hp.max",
      ...STATS.map((stat) => `stats.${stat}.value`),
    ]),
    ...items
      .filter((item) => item.integer("system.level") !== 0)
      .map((item) => [`${item.text("type")}: ${item.text("name")}`, ...stated(item, figures)].join(", ")),
  ]);
}

interface Parts {
  readonly skills: readonly Skill[];
  readonly role: Patch<Person["system"]>;
  readonly items: readonly RedGear[];
  readonly context: Context;
}

function personOf(actor: Fields, { skills, role, items, context }: Parts): Person {
  const system = actor.at("system");
  const name = tidyName(actor.text("name")) || context.say(text("import.name.mook"));
  const stats = statsOf(system);
  const common = {
    ...role,
    stats,
    luckSpent: Math.max(0, stats.luck - (system.count("stats.luck.value") ?? stats.luck)),
    deathSaves: system.count("derivedStats.deathSave.penalty"),
    reputation: { level: system.count("reputation.value", 10) },
    notes: notesOf(system),
  };
  const basics = { ...OFF_STAGE, id: "", name, items };

  if (actor.text("type") !== "character") {
    const data = merge(initialData(ACTORS.mook), common);
    const mook: RedActor<"mook"> = {
      ...basics,
      type: "mook",
      side: "hostile",
      img: portraitFor("mook", items),
      system: data,
    };
    // A total counts chrome, and the rules add a drug to it by themselves.
    const sober = { ...mook, items: items.filter(({ type }) => type !== "drug") };
    const totals = totalsOf(skills, profileOf(sober, RULES).unarmored);
    return { ...mook, system: { ...data, totals, ...hitPoints(mook, system) } };
  }
  const emp = system.count("stats.emp.max", 99) ?? stats.emp;
  const humanity = system.integer("derivedStats.humanity.value") ?? stats.emp * HUMANITY_PER_EMP;
  const data = merge(initialData(ACTORS.character), {
    ...common,
    ...levelsOf(skills),
    stats: { ...stats, emp },
    humanityLoss: Math.max(0, emp * HUMANITY_PER_EMP - humanity),
    money: system.integer("wealth.value"),
  });
  const character: RedActor<"character"> = {
    ...basics,
    type: "character",
    side: "friendly",
    img: portraitFor("character", items),
    system: data,
  };
  return { ...character, system: { ...data, ...hitPoints(character, system) } };
}

/** A STAT left null is 0, as that system rolls it. */
function statsOf(system: Fields): Stats {
  const stats = { ...ACTORS.mook.stats.initial };
  for (const stat of STATS) stats[stat] = system.count(`stats.${stat}.value`, 99) ?? 0;
  return { ...stats, luck: Math.max(stats.luck, system.count("stats.luck.max", 99) ?? 0) };
}

/** The stored maximum stands. Where it is the formula's, it goes on following BODY and WILL. */
function hitPoints(person: Person, system: Fields): Pick<Person["system"], "hp" | "maxHp"> {
  const formula = maxHpOf(person);
  const max = system.count("derivedStats.hp.max") || formula;
  return {
    hp: { value: system.count("derivedStats.hp.value", max) ?? max, max },
    maxHp: max === formula ? null : max,
  };
}

/** Excellent quality already adds 1, so only another modifier needs a typed total. */
function withAttackModifier(
  gear: RedGear,
  from: Fields,
  { person, inventory }: { person: Person; inventory: Inventory },
): RedGear {
  if (gear.type !== "weapon") return gear;
  const stated = from.integer("system.attackmod") ?? 0;
  // A Smartgun Link gives its own bonus, as an attachment.
  const hasLink = inventory.partsOf(from).some((part) => /smartgun/i.test(part.text("name")));
  const modifier = hasLink ? stated : inventory.upgraded(from, "attackmod", stated);
  if (modifier === 0 || (modifier === 1 && gear.system.quality === "excellent")) return gear;
  const attack = skillTotal(profileOf(person, RULES), gear.system.skill) + modifier;
  if (person.type === "character") inventory.remark("fixedAttack", from, { attack });
  return restated(gear, { attack });
}

/** The actor's own notes, then whatever else was written about it, such as a lifepath. */
function notesOf(system: Fields): string {
  const { notes: _notes, ...information } = system.at("information").data;
  const written = [information, system.at("lifepath").data].flatMap((group) =>
    Object.entries(group).flatMap(([key, value]) =>
      typeof value === "string" && stripped(value) !== ""
        ? `${key.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase()}: ${value}`
        : [],
    ),
  );
  return [system.text("information.notes"), ...written].map(stripped).join("");
}

/** Everything else on the actor, such as Improvement Points and a lifestyle, as one piece of gear. */
function leftovers(inventory: Inventory): RedGear[] {
  const { actor, context } = inventory;
  const rest = Object.entries(actor.at("system").data).filter(
    ([key, value]) => !USED.includes(key) && isFilled(value),
  );
  if (hasChanges(actor)) {
    inventory.remark("effects", actor);
    rest.push(["effects", actor.data.effects]);
  }
  return rest.length > 0
    ? [leftover(context.say(text("import.name.rest")), JSON.stringify(Object.fromEntries(rest)))]
    : [];
}

function isFilled(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.values(value).some(isFilled) : Boolean(value);
}
