import * as v from "valibot";
import type { Data } from "../../rules/core/data.ts";
import { allGoods, findGoods, isGoods, quantityOf, type Holder } from "../../rules/red/derive/goods.ts";
import { installedImplants, isImplant, tollOf, type Implant } from "../../rules/red/derive/implants.ts";
import { humanityOf } from "../../rules/red/derive/profile.ts";
import { rolesOf } from "../../rules/red/derive/roles.ts";
import {
  MAKER_SPECIALTIES,
  MEDICINE_SPECIALTIES,
  MOST_RANK,
  ROLES,
  type Role,
} from "../../rules/red/model/campaign.ts";
import { fold } from "../../rules/red/model/skills.ts";
import type { RedSituation } from "../../rules/red/model/types.ts";
import { BadInput, notOneOf } from "../bad-input.ts";
import type { Catalogue } from "../catalogue.ts";
import { WHOLE } from "../shorthand.ts";
import { typedGear } from "./gear.ts";

const RANK = v.pipe(WHOLE, v.maxValue(MOST_RANK));
const HUMANITY_PER_EMP = 10;

/** The keys of a fighter for what happens between fights. */
export const CAMPAIGN_SHORTHAND = {
  roles: v.optional(v.record(v.string(), v.pipe(RANK, v.minValue(1)))),
  maker: v.optional(v.record(v.picklist(MAKER_SPECIALTIES), RANK)),
  medicine: v.optional(v.record(v.picklist(MEDICINE_SPECIALTIES), RANK)),
  money: v.optional(WHOLE),
  ip: v.optional(WHOLE),
  chrome: v.optional(v.array(v.string()), []),
  humanity: v.optional(v.pipe(v.number(), v.integer())),
};

type Spec = v.InferOutput<v.ObjectSchema<typeof CAMPAIGN_SHORTHAND, undefined>>;

/** The choice that a step's `item` goes to, for the actions whose item the actor need not have. */
const ITEM_CHOICES = new Map([
  ["buy", "goods"],
  ["install", "goods"],
  ["give", "items"],
  ["loot", "items"],
  ["sell", "items"],
  ["operate", "implant"],
  ["harvest", "implant"],
]);

export function campaignOf({ roles, maker, medicine, money, ip }: Spec, place: string): Data {
  const held = Object.entries(roles ?? {}).map(([name, rank]) => {
    const role = ROLES.find((each) => each !== "none" && each === fold(name));
    if (!role) throw notOneOf(`${place}.roles`, name, ROLES.slice(1).map(englishRole));
    return { role, rank };
  });
  const [first = { role: "none" }, ...otherRoles] = held;
  return { maker, medicine, money, ...(ip !== undefined && { ip }), ...(roles && { ...first, otherRoles }) };
}

/** The pieces that `chrome` names. A paired option that is named once is both of its halves. */
export function chromeOf({ chrome }: Spec, catalogue: Catalogue, place: string): Implant[] {
  const implants = typedGear(catalogue.items).filter(isImplant);
  const pieces = chrome.map((name, i) => {
    const at = `${place}.chrome[${i}]`;
    const piece = findGoods(implants, name);
    if (piece) return piece;
    throw new BadInput(at, `${catalogue.item(name, at).name} is not an implant`);
  });
  return pieces.flatMap((piece, i) => {
    const odd = pieces.filter((each) => each === piece).length % 2 === 1;
    return piece.system.implant.paired && odd && pieces.lastIndexOf(piece) === i ? [piece, piece] : [piece];
  });
}

/** With no `humanity`, it is at the maximum that `chrome` leaves. An implant in `gear` costs none. */
export function humanityLossOf(
  { humanity }: Spec,
  chrome: readonly Implant[],
  emp: number,
  place: string,
): Data {
  const whole = emp * HUMANITY_PER_EMP;
  if (humanity === undefined)
    return chrome.length > 0 ? { humanityLoss: chrome.reduce((sum, piece) => sum + tollOf(piece), 0) } : {};
  if (humanity > whole)
    throw new BadInput(`${place}.humanity`, `${humanity} is over the ${whole} that EMP ${emp} allows`);
  return { humanityLoss: whole - humanity };
}

/** A name that nobody has and no pack knows is a slip of the pen. Any other is for the rules to refuse. */
export function goodsStep({ action, item }: Data, place: string, situation: RedSituation): Data {
  const choice = typeof action === "string" && ITEM_CHOICES.get(action);
  if (!choice || typeof item !== "string") return {};
  const known = [...[...situation.fighters.values()].flatMap(({ items }) => items), ...allGoods(situation)];
  if (!findGoods(known, item))
    throw new BadInput(`${place}.item`, `no item is named ${JSON.stringify(item)}`);
  return { item: undefined, [choice]: item };
}

export function campaignReport(holder: Holder): Data {
  const goods: Record<string, number> = {};
  const installed = holder.type === "container" ? [] : installedImplants(holder);
  for (const item of holder.items.filter(isGoods)) {
    if (!installed.some((piece) => piece === item))
      goods[item.name] = (goods[item.name] ?? 0) + quantityOf(item);
  }
  const { money } = holder.system;
  if (holder.type === "container") return { money, goods };
  const { value, max } = humanityOf(holder);
  return {
    money,
    ip: holder.type === "character" ? holder.system.ip : 0,
    humanity: value,
    maxHumanity: max,
    roles: Object.fromEntries(rolesOf(holder).map(({ role, rank }) => [englishRole(role), rank])),
    chrome: installed.map(({ name }) => name),
    goods,
  };
}

function englishRole(role: Role): string {
  return role.replace(/^./, (first) => first.toUpperCase());
}
