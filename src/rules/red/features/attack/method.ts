import { ofType } from "../../../core/fighter.ts";
import { defineChoices, oneOf, textChoice } from "../../../core/choices.ts";
import { joined } from "../../../core/data.ts";
import { parseFormula, requireFormula } from "../../../core/dice.ts";
import { requirePacked } from "../../../core/helpers/lookup.ts";
import { memoized } from "../../../core/helpers/memoized.ts";
import { refuse } from "../../../core/refusal.ts";
import { text, type Word } from "../../../core/text.ts";
import { loadedAmmo } from "../../mechanics/ammunition.ts";
import { itemOf, lookUp } from "../../derive/lookup.ts";
import { has } from "../../derive/effects.ts";
import type { Profile } from "../../derive/profile.ts";
import {
  baseOf,
  bestSkill,
  isMartialArt,
  martialArtsOf,
  printedBase,
  statOfSkill,
  type Base,
} from "../../derive/skills.ts";
import type { Blow } from "../../model/actors.ts";
import { skillIdOf } from "../../model/skills.ts";
import type { RedItem, RedOrder, RedSituation, Weapon } from "../../model/types.ts";
import { AIMS, MODES, type Aim, type Form, type Mode, type Payload } from "../../model/strike.ts";

/** What an order attacks with, and how. */
export interface AttackMethod {
  /** How far a melee attack goes, when it is further than usual. */
  readonly reach?: number;
  readonly name: Word;
  readonly mode: Mode;
  readonly form: Form;
  readonly aim: Aim | null;
  /** A weapon, a grenade, or nothing for bare hands and improvised missiles. */
  readonly item: Weapon | RedItem<"ammo"> | null;
  readonly base: Base;
  /** The key of its range table, or "" if it has none. */
  readonly table: string;
  readonly rounds: number;
  /** Whether it takes the whole Action, as all but a plain ROF 2 attack do. */
  readonly whole: boolean;
  readonly payload: Payload;
}

type Unaimed = Omit<AttackMethod, "aim">;

const AUTOFIRE_DAMAGE = "2d6";
const CYBERARM_DICE = 2;
const NO_DAMAGE = { pools: [], bonus: 0, times: 1 };
const COATED = ["harmless"] as const;
const formulaOf = memoized(parseFormula);

export const METHOD_CHOICES = defineChoices({
  aim: oneOf(AIMS, null),
  mode: oneOf(MODES, null),
  damage: textChoice(),
  unarmed: oneOf(["brawling", "martialArts"], "brawling"),
});

export function attackMethodOf(situation: RedSituation, order: RedOrder, actor: Profile): AttackMethod {
  const method = unaimedMethod(situation, order, actor);
  const aim = METHOD_CHOICES.aim(order);
  if (aim && !canAim(method)) refuse(text("red.refuse.cannotAim"));
  // Spreading and then adding a key gives each result a hidden class of its own, which slows every later step.
  const { name, mode, form, item, base, table, rounds, whole, payload } = method;
  return { name, mode, form, aim, item, base, table, rounds, whole: whole || aim !== null, payload };
}

export function canAim({ form, payload }: Unaimed): boolean {
  return (form === "melee" || form === "shot") && !payload.traits.includes("noAim");
}

/** The first is the usual one. */
export function modesOf({ system }: Weapon, ammo: RedItem<"ammo"> | null): Mode[] {
  if (system.melee)
    return system.traits.includes("implanted") || system.host ? ["single"] : ["single", "thrown"];
  const fires = ammo?.system.fires ?? "single";
  const modes: Mode[] = fires === "shell" || system.traits.includes("autofireOnly") ? [] : ["single"];
  if (system.calibre === "shotgun" && fires !== "single") modes.push("shell");
  if (system.autofire > 0) modes.push("autofire");
  if (system.traits.includes("suppressive")) modes.push("suppressive");
  return modes;
}

export function unarmedDice(
  situation: Pick<RedSituation, "library">,
  actor: Profile,
  blow: "brawling" | "martialArts",
): number {
  const dice = lookUp(situation, "unarmed-dice", actor.stats.body);
  return blow === "brawling" && has(actor.effects, "cyberarm") ? Math.max(dice, CYBERARM_DICE) : dice;
}

/** A stat block's typed total stands for the weapon's usual skill. */
export function weaponBase(actor: Profile, { system: { skill, attack, melee } }: Weapon): Base {
  const stat = melee ? "dex" : "ref";
  if (attack === null) return baseOf(actor, skill, stat);
  return printedBase(actor, { name: skill, stat: statOfSkill(skill) ?? stat, total: attack });
}

export function unarmedMethod(situation: RedSituation, actor: Profile, form: string | null): Unaimed {
  const blow = form === null ? "brawling" : "martialArts";
  const base = baseOf(actor, form ?? "brawling", "dex");
  const payload = payloadOf(`${unarmedDice(situation, actor, blow)}d6`, "", null, null, blow);
  return {
    name: base.label,
    mode: "single",
    form: "melee",
    item: null,
    base,
    table: "",
    rounds: 0,
    whole: false,
    payload,
  };
}

function unaimedMethod(situation: RedSituation, order: RedOrder, actor: Profile): Unaimed {
  const { person } = actor;
  const mode = METHOD_CHOICES.mode(order);
  if (order.item !== undefined) {
    const item = itemOf(person, order, "weapon", "ammo");
    if (item.type === "weapon") return weaponMethod(situation, actor, item, mode);
    if (item.system.calibre !== "grenade") refuse(text("red.refuse.wrongItem", { item: item.name }));
    return thrown(actor, item, payloadOf(item.system.damage, item.name, null, item));
  }
  if (mode === "thrown")
    return thrown(actor, null, payloadOf(METHOD_CHOICES.damage(order) || "1d6", person.name, null, null));
  if (mode && mode !== "single") refuseMode(text("red.skill.brawling"), mode);
  if (METHOD_CHOICES.unarmed(order) === "brawling") return unarmedMethod(situation, actor, null);
  const form = bestSkill(actor, martialArtsOf(person));
  return unarmedMethod(
    situation,
    actor,
    form ?? refuse(text("red.refuse.noMartialArts", { name: person.name })),
  );
}

function weaponMethod(situation: RedSituation, actor: Profile, item: Weapon, wanted: Mode | null): Unaimed {
  const { name, system } = item;
  const ammo = loadedAmmo(situation, actor.person, item);
  const modes = modesOf(item, ammo);
  const mode = wanted ?? modes[0] ?? "single";
  if (!modes.includes(mode)) refuseMode(name, mode);
  if (mode === "thrown") return thrown(actor, item, payloadOf(system.damage, name, item, null));

  if (mode === "autofire" || mode === "suppressive") {
    const base = baseOf(actor, "autofire", "ref");
    const payload = payloadOf(AUTOFIRE_DAMAGE, name, item, ammo);
    return {
      name,
      mode,
      form: mode,
      item,
      base,
      table: system.autofireTable,
      rounds: system.special.burst,
      whole: true,
      payload,
    };
  }
  const base = weaponBase(actor, item);
  if (mode === "shell") {
    const damage = ammo?.system.damage || requirePacked(situation, "ammo", "shotgun-shell").system.damage;
    return {
      name,
      mode,
      form: mode,
      item,
      base,
      table: "shell",
      rounds: 1,
      whole: true,
      payload: payloadOf(damage, name, item, ammo),
    };
  }
  const payload = payloadOf(system.damage, name, item, ammo, system.melee ? blowOf(item) : null);
  const whole = system.rof < 2;
  if (system.melee)
    return {
      name,
      mode,
      form: "melee",
      item,
      base,
      table: "",
      rounds: 0,
      whole,
      payload,
    };
  const form = payload.traits.includes("explosive") ? "blast" : "shot";
  return { name, mode, form, item, base, table: system.table, rounds: 1, whole, payload };
}

/** A stat block may list fists as a weapon, and they still meet full SP. */
function blowOf({ system: { skill } }: Weapon): Blow {
  if (skillIdOf(skill) === "brawling") return "brawling";
  return isMartialArt(skill) ? "martialArts" : "weapon";
}

/** Whether an NPC's stat block gave this blow its own damage. That weapon then takes the place of the usual blow. */
export function hasOwnBlow({ person }: Profile, blow: Blow): boolean {
  return (
    person.type === "mook" &&
    ofType(person.items, "weapon").some(
      (weapon) => weapon.system.hands === 0 && weapon.system.carried === "held" && blowOf(weapon) === blow,
    )
  );
}

/** A thrown blade is a shot, so it meets full SP. */
function thrown(actor: Profile, item: AttackMethod["item"], payload: Payload): Unaimed {
  const name = item?.name ?? text("red.action.improvised");
  const form = item?.type === "ammo" ? "blast" : "shot";
  return {
    name,
    mode: "thrown",
    form,
    item,
    base: baseOf(actor, "athletics"),
    table: "thrown",
    rounds: 0,
    whole: true,
    payload,
  };
}

function payloadOf(
  formula: string,
  owner: string,
  weapon: Weapon | null,
  ammo: RedItem<"ammo"> | null,
  blow: Blow | null = null,
): Payload {
  const coating = weapon?.system.coating.hazard;
  const traits = joined(weapon?.system.traits ?? [], coating ? COATED : (ammo?.system.traits ?? []));
  const damage = traits.includes("harmless")
    ? NO_DAMAGE
    : (formulaOf(formula) ?? requireFormula(formula, owner));
  return {
    damage,
    traits,
    ablates: traits.includes("noAblation") ? 0 : (ammo?.system.ablates ?? 1),
    hazard: coating || weapon?.system.special.hazard || (ammo?.system.hazard ?? ""),
    injury: "",
    knocksDown: false,
    blow,
    ignoresSpUnder: weapon?.system.special.ignoresSpUnder ?? 0,
  };
}

function refuseMode(item: Word, mode: Mode): never {
  return refuse(
    mode === "shell"
      ? text("red.refuse.noShells", { item })
      : text("red.refuse.noMode", { item, mode: text(`red.mode.${mode}`) }),
  );
}
