import { joined } from "../../core/data.ts";
import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import type { HouseRules } from "../model/house-rules.ts";
import { fold, STATS, type Stat } from "../model/skills.ts";
import type { Person } from "../model/types.ts";
import { armorPenalty } from "./armor.ts";
import { activeEffects, amountOf, has, termsOf, type Active } from "./effects.ts";
import { chromeToll } from "./implants.ts";

export type WoundState = "unhurt" | "lightly" | "seriously" | "mortally" | "dead";

export type Stats = Readonly<Record<Stat, number>>;

/** All that follows from a person's stored data and gear. An action works it out once for each person in it. */
export interface Profile {
  readonly person: Person;
  readonly effects: readonly Active[];
  /** After cyberware and drugs, and before armor. */
  readonly unarmored: Stats;
  /** After armor too. MOVE is after injuries and wounds as well. */
  readonly stats: Stats;
  readonly armorPenalty: number;
  readonly maxHp: number;
  readonly woundState: WoundState;
  /** Taken off every Action. */
  readonly penalties: readonly Term[];
}

const SERIOUS_PENALTY = [{ label: text("red.wound.seriously"), value: -2 }];
const GRAPPLE_PENALTY = [{ label: text("red.term.grapple"), value: -2 }];
const MORTAL_MOVE_PENALTY = 6;
const NATURAL_LIMIT = 10;
const HUMANITY_PER_EMP = 10;

/** In the order that they apply. A frame sets BODY outright, so it comes after what only adds to it. */
const BOOSTS = ["statUpToTen", "statAtLeast", "stat"];

export function profileOf(person: Person, rules: HouseRules): Profile {
  const effects = activeEffects(person);
  const own = boostedStats(person, effects);
  const unarmored = has(effects, "wornFrame") ? framed(own, effects) : own;
  const penalty = armorPenalty(person);
  const maxHp = person.system.maxHp ?? hitPointsFor(own);
  const woundState = person.statuses.includes("dead") ? "dead" : woundStateAt(person.system.hp.value, maxHp);
  const lamed = amountOf(effects, "move") - (person.system.hp.value < 1 ? MORTAL_MOVE_PENALTY : 0);
  const stats = penalty === 0 && lamed === 0 ? unarmored : burdened(unarmored, penalty, lamed);

  let penalties = termsOf(effects, "allActions");
  if (woundState === "mortally")
    penalties = joined(penalties, [{ label: text("red.wound.mortally"), value: -rules.mortalPenalty }]);
  if (woundState === "seriously" && !has(effects, "ignorePain"))
    penalties = joined(penalties, SERIOUS_PENALTY);
  if (isGrappling(person)) penalties = joined(penalties, GRAPPLE_PENALTY);
  return { person, effects, unarmored, stats, armorPenalty: penalty, maxHp, woundState, penalties };
}

export function maxHpOf(person: Person): number {
  return person.system.maxHp ?? hitPointsFor(ownStats(person));
}

/** STATs without a worn frame, which counts neither for HP nor for Death Saves. */
export function ownStats(person: Person): Stats {
  return boostedStats(person, activeEffects(person));
}

function framed(stats: Stats, effects: readonly Active[]): Stats {
  return { ...stats, body: Math.max(stats.body, ...termsOf(effects, "wornFrame").map(({ value }) => value)) };
}

export function hitPointsFor({ body, will }: Pick<Stats, "body" | "will">): number {
  return 10 + 5 * Math.ceil((body + will) / 2);
}

/** Below this many HP, and not at it, a person is Seriously Wounded. */
export function seriousThreshold(maxHp: number): number {
  return Math.ceil(maxHp / 2);
}

export function woundStateAt(hp: number, maxHp: number): WoundState {
  if (hp < 1) return "mortally";
  if (hp < seriousThreshold(maxHp)) return "seriously";
  return hp < maxHp ? "lightly" : "unhurt";
}

/** Implants that came with an older or an imported character can leave `value` above `max`, until it next changes. */
export function humanityOf(person: Pick<Person, "system" | "items">): { value: number; max: number } {
  return {
    value: humanityLeft(person),
    max: person.system.stats.emp * HUMANITY_PER_EMP - chromeToll(person),
  };
}

function humanityLeft({ system }: Pick<Person, "system">): number {
  return system.stats.emp * HUMANITY_PER_EMP - system.humanityLoss;
}

export function luckOf({ system }: Pick<Person, "system">): { value: number; max: number } {
  return { value: Math.max(0, system.stats.luck - system.luckSpent), max: system.stats.luck };
}

export function deathSavePenalty({ person, effects }: Profile): number {
  return amountOf(effects, "deathSave") + person.system.deathSaves;
}

export function isGrappling({ system: { grapple } }: Person): boolean {
  return grapple.holding !== "" || grapple.heldBy !== "";
}

export function isAwake({ statuses }: Person): boolean {
  return statuses.length === 0 || !(statuses.includes("dead") || statuses.includes("unconscious"));
}

function boostedStats(person: Person, effects: readonly Active[]): Stats {
  const { stats, humanityLoss } = person.system;
  if (effects.some(isBoost)) return boosted(person, effects);
  return humanityLoss === 0 ? stats : withHumanityLoss(person);
}

function withHumanityLoss(person: Person): Record<Stat, number> {
  const { int, ref, dex, tech, cool, will, luck, move, body } = person.system.stats;
  const emp = Math.max(0, Math.floor(humanityLeft(person) / HUMANITY_PER_EMP));
  return { int, ref, dex, tech, cool, will, luck, move, body, emp };
}

function isBoost({ kind }: Active): boolean {
  return BOOSTS.includes(kind);
}

function boosted(person: Person, effects: readonly Active[]): Stats {
  const stats = withHumanityLoss(person);
  for (const step of BOOSTS) {
    for (const { kind, value, on } of effects) {
      const stat = kind === step && STATS.find((each) => each === fold(on));
      if (!stat) continue;
      const now = stats[stat];
      if (kind === "stat") stats[stat] = Math.max(0, now + value);
      else stats[stat] = Math.max(now, kind === "statAtLeast" ? value : Math.min(NATURAL_LIMIT, now + value));
    }
  }
  return stats;
}

/** Armor can take MOVE to 0. Injuries and wounds stop at 1. */
function burdened(stats: Stats, armor: number, lamed: number): Stats {
  const less = (stat: number): number => Math.max(0, stat - armor);
  const move = less(stats.move);
  return { ...stats, ref: less(stats.ref), dex: less(stats.dex), move: move && Math.max(1, move + lamed) };
}
