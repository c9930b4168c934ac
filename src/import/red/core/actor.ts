import { merge, type Patch } from "../../../rules/core/data.ts";
import { initialData } from "../../../rules/core/shape.ts";
import { text } from "../../../rules/core/text.ts";
import { HOUSE_RULES } from "../../../rules/red/model/house-rules.ts";
import { humanityOf, maxHpOf, profileOf, type Stats } from "../../../rules/red/derive/profile.ts";
import { skillTotal } from "../../../rules/red/derive/skills.ts";
import { ACTORS } from "../../../rules/red/model/actors.ts";
import { STATS } from "../../../rules/red/model/skills.ts";
import type { RedActor, Person, RedGear } from "../../../rules/red/model/types.ts";
import { OFF_STAGE } from "../../../simulation/catalogue.ts";
import type { Imported } from "../imported.ts";
import { tidyName } from "../../names.ts";
import { excerpt, quote } from "../../source.ts";
import { leftover, portraitFor, restated, withTwoHands } from "../person.ts";
import { hasChanges } from "./effects.ts";
import type { Fields } from "./fields.ts";
import type { Inventory } from "./inventory.ts";
import { gearFrom, kept } from "./items.ts";
import { ledgersOf, lifeOf, notesOf } from "./life.ts";
import { pictureOf } from "./origin.ts";
import { rolesIn } from "./roles.ts";
import { levelsOf, skillsOf, totalsOf, type Skill } from "./skills.ts";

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
  "wealth",
  "weapons",
];
const USED_BY_CHARACTERS = [...USED, "improvementPoints", "lifepath", "lifestyle"];

/** @param carried Its items, but for those that become actors of their own. */
export function personFrom(inventory: Inventory, carried: readonly Fields[]): Imported {
  const { actor } = inventory;
  const { skills, unused: spareSkills } = skillsOf(inventory);
  const { role, unused: spareRoles } = rolesIn(inventory);
  const made = carried
    .filter((item) => !["skill", "role"].includes(item.text("type")))
    .flatMap((from) => gearFrom(from, inventory).map((gear) => ({ from, gear })));
  const spare = [
    ...[...spareSkills, ...spareRoles].map((item) => kept(item, inventory)),
    ...leftovers(inventory),
  ];

  const bare = personOf(inventory, { skills, role, items: made.map(({ gear }) => gear) });
  const fitted = made.map(({ from, gear }) => withAttackModifier(gear, from, { person: bare, inventory }));
  const unstated = STATS.filter((stat) => actor.count(`system.stats.${stat}.value`) === undefined);
  for (const stat of unstated) {
    const value = quote(actor.text(`system.stats.${stat}.value`));
    if (value !== "") inventory.remark("stat", actor, { stat: text(`red.stat.${stat}`), value });
  }
  checkHumanity(bare, inventory);
  return {
    fighter: { ...bare, img: pictureOf(actor) ?? bare.img, items: [...withTwoHands(fitted), ...spare] },
    count: bare.type === "mook" ? 1 : 0,
    guessed: unstated.map((stat) => `stat.${stat}`),
    source: summaryOf(inventory),
    remarks: inventory.remarks.splice(0),
  };
}

/** Its Humanity is kept, and its maximum and its EMP follow from the rules. */
function checkHumanity(person: Person, inventory: Inventory): void {
  if (person.type !== "character") return;
  const { actor } = inventory;
  const { value, max } = humanityOf(person);
  const emp = Math.max(0, Math.floor(value / HUMANITY_PER_EMP));
  const figures = [
    ["humanity", "derivedStats.humanity.value", value],
    ["maxHumanity", "derivedStats.humanity.max", max],
    ["emp", "stats.emp.value", emp],
  ] as const;
  for (const [key, path, used] of figures) {
    const stated = actor.integer(`system.${path}`) ?? used;
    if (stated !== used) inventory.remark(key, actor, { stated, used });
  }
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
}

function personOf(inventory: Inventory, { skills, role, items }: Parts): Person {
  const { actor, context } = inventory;
  const system = actor.at("system");
  const name = tidyName(actor.text("name")) || context.say(text("import.name.mook"));
  const stats = statsOf(system);
  const isCharacter = actor.text("type") === "character";
  const emp = system.count("stats.emp.max", 99) ?? stats.emp;
  const humanity = system.integer("derivedStats.humanity.value") ?? stats.emp * HUMANITY_PER_EMP;
  // A mook's Humanity is often left as it was made, so it counts only where it agrees with its EMP.
  const hasHumanity =
    isCharacter || (stats.emp <= emp && Math.floor(humanity / HUMANITY_PER_EMP) === stats.emp);
  const common = {
    ...role,
    stats: hasHumanity ? { ...stats, emp } : stats,
    humanityLoss: hasHumanity ? Math.max(0, emp * HUMANITY_PER_EMP - humanity) : 0,
    money: system.integer("wealth.value"),
    ledgers: ledgersOf(system),
    luckSpent: Math.max(0, stats.luck - (system.count("stats.luck.value") ?? stats.luck)),
    deathSaves: system.count("derivedStats.deathSave.penalty"),
    reputation: { level: system.count("reputation.value", 10) },
    notes: notesOf(system, context),
  };
  const basics = { ...OFF_STAGE, id: "", name, items };

  if (!isCharacter) {
    const data = merge(initialData(ACTORS.mook), common);
    const mook: RedActor<"mook"> = {
      ...basics,
      type: "mook",
      side: "hostile",
      img: portraitFor("mook", items),
      system: data,
    };
    // A total counts chrome, and the rules add a drug or gear to it by themselves.
    const sober = { ...mook, items: items.filter(({ type }) => type !== "drug" && type !== "gear") };
    const totals = totalsOf(skills, profileOf(sober, RULES).unarmored);
    return { ...mook, system: { ...data, totals, ...hitPoints(mook, system) } };
  }
  const data = merge(initialData(ACTORS.character), { ...common, ...levelsOf(skills), ...lifeOf(system) });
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
  if (gear.type !== "weapon" || gear.system.host !== "") return gear;
  const stated = from.integer("system.attackmod") ?? 0;
  // A Smartgun Link gives its own bonus, as an attachment.
  const hasLink = inventory.partsOf(from).some((part) => /smartgun/i.test(part.text("name")));
  const modifier = hasLink ? stated : inventory.upgraded(from, "attackmod", stated);
  if (modifier === 0 || (modifier === 1 && gear.system.quality === "excellent")) return gear;
  const attack = skillTotal(profileOf(person, RULES), gear.system.skill) + modifier;
  if (person.type === "character") inventory.remark("fixedAttack", from, { attack });
  return restated(gear, { attack });
}

/** Everything else on the actor, such as what a fork has added, as one piece of gear. */
function leftovers(inventory: Inventory): RedGear[] {
  const { actor, context } = inventory;
  const used = actor.text("type") === "character" ? USED_BY_CHARACTERS : USED;
  const rest = Object.entries(actor.at("system").data).filter(
    ([key, value]) => !used.includes(key) && isFilled(value),
  );
  if (hasChanges(actor)) {
    inventory.remark("effects", actor);
    rest.push(["effects", actor.data.effects]);
  }
  if (rest.length === 0) return [];
  const gear = leftover(context.say(text("import.name.rest")), JSON.stringify(Object.fromEntries(rest)));
  const fields = rest.map(([key]) => quote(key)).filter((key) => key !== "effects");
  if (fields.length > 0) inventory.remark("fields", actor, { fields, gear: gear.name });
  return [{ ...gear, id: inventory.spareId() }];
}

function isFilled(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.values(value).some(isFilled) : Boolean(value);
}
