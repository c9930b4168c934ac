import { defineAction } from "../../../core/action.ts";
import { defineChoices, numberChoice, oneOf, textChoice } from "../../../core/choices.ts";
import type { Data } from "../../../core/data.ts";
import { requireItem } from "../../../core/helpers/lookup.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import {
  allGoods,
  findGoods,
  isGoods,
  listPrice,
  lotOf,
  referenceTo,
  type Goods,
} from "../../derive/goods.ts";
import { isImplant } from "../../derive/implants.ts";
import { lookUp } from "../../derive/lookup.ts";
import { ammoKey } from "../../derive/magazine.ts";
import { profileOf, type Profile } from "../../derive/profile.ts";
import { makerPoints, REPAIR_SKILLS } from "../../derive/roles.ts";
import { baseOf } from "../../derive/skills.ts";
import { MOST_MONEY, requireCharacter, spendMoney } from "../../mechanics/accounts.ts";
import { requireAwake, requireCalm } from "../../mechanics/budget.ts";
import { judge, ROLL_CHOICES, rollCheck } from "../../mechanics/checks.ts";
import { copyGoods } from "../../mechanics/goods.ts";
import { MINUTES_IN_A_DAY, workTime } from "../../mechanics/work-time.ts";
import { PROJECT_KINDS, TECH_UPGRADES } from "../../model/campaign.ts";
import { fold } from "../../model/skills.ts";
import type { Character, Person, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { passDays } from "../medicine/rest.ts";
import { categoryOf } from "../trade/prices.ts";
import { needsPoint } from "./ability.ts";
import { upgraded } from "./upgrades.ts";

export type Project = Character["system"]["projects"][number];

const SUPER_LUXURY = 10_000;
export const CHEAPEST_INVENTION = 500;

/** The DV, the time and the materials of a project on something of a price. */
export function projectTerms(
  situation: Pick<RedSituation, "library">,
  kind: Project["kind"],
  price: number,
): { dv: number; minutes: number; materials: number } {
  const months = Math.max(1, Math.ceil(price / SUPER_LUXURY));
  const parts =
    price >= SUPER_LUXURY ? Math.floor(price / 2) : lookUp(situation, "fabrication-materials", price);
  return {
    dv: lookUp(situation, "project-dv", price),
    minutes: 60 * months * lookUp(situation, "project-hours", price),
    materials: { fabrication: parts, upgrade: categoryOf(situation, price), invention: 0 }[kind],
  };
}

const WORK_CHOICES = defineChoices({ days: numberChoice(null, { max: 3650 }), name: textChoice() });

/** The `place` in the list, from 1, tells two projects of one name apart. */
const WHICH_PROJECT = defineChoices({
  name: textChoice(),
  place: numberChoice(null, { min: 1, max: 1000 }),
});

const PROJECT_CHOICES = defineChoices({
  kind: oneOf(PROJECT_KINDS, "fabrication"),
  goods: textChoice(),
  upgrade: oneOf(TECH_UPGRADES, "none"),
  ammo: textChoice(),
  price: numberChoice(CHEAPEST_INVENTION, { min: CHEAPEST_INVENTION, max: MOST_MONEY }),
  skill: oneOf(REPAIR_SKILLS, null),
});

export const START_PROJECT = defineAction({
  id: "startProject",
  choices: { ...ROLL_CHOICES, ...WORK_CHOICES, ...PROJECT_CHOICES },
  run: startProject,
});

/** Pays for the materials, and works for some `days`, or with none until the attempt is over. */
function startProject(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const tech = requireCharacter(person);
  const kind = PROJECT_CHOICES.kind(order);
  const upgrade = kind === "upgrade" ? PROJECT_CHOICES.upgrade(order) : "none";
  const ammo = PROJECT_CHOICES.ammo(order);
  if (makerPoints(tech, kind) === 0) play.forbid(order, needsPoint(tech, kind));
  const item =
    kind === "invention"
      ? null
      : kind === "upgrade"
        ? toUpgrade(play, order, tech)
        : toFabricate(play, order);
  const name = item?.name ?? (WORK_CHOICES.name(order) || refuse(text("red.refuse.nameTheInvention")));
  const { dv, minutes, materials } = projectTerms(
    play.situation,
    kind,
    item ? listPrice(play.situation, item) : PROJECT_CHOICES.price(order),
  );
  const limit = requireTime(play, order, tech);
  spendMoney(play, order, tech, materials, { cause: "materials", reason: name });

  const subject = !item ? "" : kind === "upgrade" ? item.id : referenceTo(item);
  const skill = PROJECT_CHOICES.skill(order) ?? repairSkillFor(item);
  const project = { name, kind, subject, upgrade, ammo, skill, dv, minutes, worked: 0, passed: false };
  play.update(tech, { projects: [...tech.system.projects, project] });
  play.note(
    text("red.card.projectBegun", { kind: text(`red.specialty.${kind}`), name, dv, time: workTime(minutes) }),
  );
  passDays(play, tech, Math.floor(workOn(play, tech, project, limit, order) / MINUTES_IN_A_DAY));
}

export const WORK = defineAction({
  id: "workOnProject",
  choices: { ...ROLL_CHOICES, ...WORK_CHOICES, ...WHICH_PROJECT },
  run: work,
});

function work(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const tech = requireCharacter(person);
  const minutes = workOn(play, tech, requireProject(order, tech), requireTime(play, order, tech), order);
  passDays(play, tech, Math.floor(minutes / MINUTES_IN_A_DAY));
}

export const DROP_PROJECT = defineAction({
  id: "dropProject",
  choices: WHICH_PROJECT,
  run: dropProject,
});

function dropProject(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const tech = requireCharacter(person);
  const project = requireProject(order, tech);
  replace(play, tech, project, null);
  play.note(text("red.card.projectDropped", { name: project.name }));
}

/**
 * Our ruling: the check comes halfway, which is how a failure wastes half the time. It keeps the materials.
 * @returns The minutes that were worked, which end with the attempt or at the limit.
 */
export function workOn(
  play: RedPlay,
  tech: Character,
  project: Project,
  limit: number,
  order?: RedOrder,
): number {
  const { name, minutes, worked } = project;
  const reached = Math.min(minutes, worked + limit);
  const half = Math.ceil(minutes / 2);
  const passed = project.passed || (reached >= half && check(play, tech, project, order));
  const failed = !passed && reached >= half;
  const spent = (failed ? half : reached) - worked;
  if (spent > 0) play.note(text("red.card.worked", { name, time: workTime(spent) }), { about: tech.id });

  const done = passed && reached === minutes;
  replace(play, tech, project, done ? null : { ...project, passed, worked: failed ? 0 : reached });
  if (done) finish(play, tech, project);
  else if (failed) play.note(text("red.card.projectFailed"), { about: tech.id, tone: "bad" });
  return spent;
}

function check(play: RedPlay, tech: Character, { kind, skill, dv }: Project, order?: RedOrder): boolean {
  const actor = profileOf(tech, play.situation.rules);
  const extra = [{ label: text(`red.specialty.${kind}`), value: makerPoints(tech, kind) }];
  const total = rollCheck(play, actor, { skill: { ...baseOf(actor, skill), inProject: true }, order, extra });
  return judge(play, total, dv, order ? {} : { about: tech.id });
}

function finish(play: RedPlay, tech: Character, { kind, name, subject, upgrade, ammo }: Project): void {
  const said = { about: tech.id, tone: "good" } as const;
  if (kind === "invention") return play.note(text("red.card.invented", { name }), said);
  const item = findGoods(kind === "upgrade" ? tech.items.filter(isGoods) : allGoods(play.situation), subject);
  const changes = item && kind === "upgrade" ? upgraded(item, upgrade, ammo) : {};
  if (!item || !changes) return play.note(text("red.card.projectLost", { name }), { ...said, tone: "bad" });
  if (kind === "fabrication") copyGoods(play, null, tech, { item, quantity: lotOf(play.situation, item) });
  else play.updateItem<Data>(tech, item, changes);
  play.note(
    kind === "upgrade"
      ? text("red.card.upgraded", { name, upgrade: text(`red.upgrade.${upgrade}`) })
      : text("red.card.made", { things: name }),
    said,
  );
}

function toFabricate({ situation }: RedPlay, order: RedOrder): Goods {
  const wanted = PROJECT_CHOICES.goods(order);
  const item =
    findGoods(allGoods(situation), wanted) ?? refuse(text("red.refuse.noSuchGoods", { item: wanted }));
  return item.system.cost > 0 ? item : refuse(text("red.refuse.notForSale", { item: item.name }));
}

function toUpgrade({ situation }: RedPlay, order: RedOrder, tech: Character): Goods {
  const item = requireItem(tech, order.item ?? PROJECT_CHOICES.goods(order));
  const upgrade = PROJECT_CHOICES.upgrade(order);
  const ammo = PROJECT_CHOICES.ammo(order);
  if (!isGoods(item) || isBeingUpgraded(tech, item) || !upgraded(item, upgrade))
    refuse(text("red.refuse.cannotUpgrade", { item: item.name }));
  if (
    upgrade === "specialAmmo" &&
    item.type === "weapon" &&
    !situation.library.find("ammo", ammoKey(item.system.calibre, ammo))
  )
    refuse(text("red.refuse.noSuchGoods", { item: ammo }));
  return item;
}

export function isBeingUpgraded(tech: Person, item: Goods): boolean {
  return tech.type === "character" && tech.system.projects.some(({ subject }) => subject === item.id);
}

function repairSkillFor(item: Goods | null): (typeof REPAIR_SKILLS)[number] {
  if (item?.type === "weapon" && !item.system.traits.includes("implanted")) return "weaponstech";
  if (item?.type === "ammo" || item?.type === "attachment") return "weaponstech";
  if (item?.type === "upgrade") return "landVehicleTech";
  return item && isImplant(item) ? "cybertech" : "basicTech";
}

function requireProject(order: RedOrder, { name, system }: Character): Project {
  const wanted = fold(WHICH_PROJECT.name(order));
  const place = WHICH_PROJECT.place(order);
  return (
    system.projects.find(
      (each, i) => (!wanted || fold(each.name) === wanted) && (!place || place === i + 1),
    ) ?? refuse(text("red.refuse.noProject", { name }))
  );
}

/** @returns The minutes that the order gives to the work. */
function requireTime(play: RedPlay, order: RedOrder, tech: Character): number {
  requireAwake(tech);
  requireCalm(play, order);
  return (WORK_CHOICES.days(order) ?? Infinity) * MINUTES_IN_A_DAY;
}

function replace(play: RedPlay, tech: Character, project: Project, next: Project | null): void {
  play.update(tech, {
    projects: tech.system.projects.flatMap((each) => (each === project ? (next ?? []) : each)),
  });
}
