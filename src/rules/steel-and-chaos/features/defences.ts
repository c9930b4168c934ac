import { ofType } from "../../core/fighter.ts";
import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { nextAction } from "../mechanics/actions.ts";
import { fightsPaired, hasHands, meleeSkill } from "../derive/arsenal.ts";
import { bonusTerms, prowessTerm } from "../derive/bonuses.ts";
import { counterTo, type Counter } from "./counter.ts";
import type { Armor, Combatant, HouseRules, SteelSituation } from "../model/game.ts";
import type { Blow, Hit } from "../model/hit.ts";
import { strikeTable } from "../model/tables.ts";
import { isOut } from "../derive/vitals.ts";

export type RolledDefence = "parry" | "dodge" | "autoDodge";

/** Something that a fighter can do about a hit. */
export interface Defence {
  readonly id: RolledDefence | "naturalTwenty" | "counter" | "counterParry" | "roll";
  readonly actions: number;
  /** Whether its action would come out of the next round. */
  readonly borrows: boolean;
  /** The bonuses to its roll, if it has one that bonuses can help. */
  readonly terms?: readonly Term[];
  readonly counter?: Counter;
}

export function defencesAgainst(hit: Hit, defender: Combatant, situation: SteelSituation): Defence[] {
  if (hit.allows === "nothing" || isOut(defender)) return [];
  const source = nextAction(defender, situation.fight);
  const paid = { actions: 1, borrows: source === "borrowed" };
  const free = { actions: 0, borrows: false };
  if (hit.allows === "naturalTwenty") return source ? [{ id: "naturalTwenty", ...paid }] : [];

  const { handToHand, autoDodge } = defender.system;
  const terms = (id: RolledDefence): Term[] =>
    hit.feet === null ? meleeDefence(id, defender) : gunfireDefence(id, defender, hit.feet, situation);
  const defences: Defence[] = [];
  if (canParry(hit, defender) && (handToHand || source === "own"))
    defences.push({ id: "parry", ...(handToHand ? free : paid), terms: terms("parry") });
  if (hit.allows === "parry") return defences;
  if (autoDodge !== null) defences.push({ id: "autoDodge", ...free, terms: terms("autoDodge") });
  if (source) defences.push({ id: "dodge", ...paid, terms: terms("dodge") });

  const counter = source === "own" ? counterTo(hit, defender, situation) : null;
  if (!counter) return defences;
  const parriesToo = hit.feet === null && handToHand && fightsPaired(defender);
  if (parriesToo) return [...defences, { id: "counterParry", ...paid, counter, terms: terms("parry") }];
  return [...defences, { id: "counter", ...paid, counter }];
}

/** The blows that a successful defence lets through. A parry stops one weapon of a pair, unless the defender has a pair free. */
export function blowsPast(id: Defence["id"], { blows }: Hit, defender: Combatant): readonly Blow[] {
  return id === "counterParry" || (id === "parry" && !fightsPaired(defender)) ? blows.slice(1) : [];
}

/** Rolling with a blunt blow, a blast or a fall. Only a dodge can borrow its action. */
export function rollWithImpact(defender: Combatant, { fight }: SteelSituation): Defence[] {
  if (isOut(defender) || nextAction(defender, fight) !== "own") return [];
  return [{ id: "roll", actions: 1, borrows: false, terms: bonusTerms(defender, "roll") }];
}

export function meleeDefence(id: RolledDefence, defender: Combatant): Term[] {
  if (id === "autoDodge") return [prowessTerm(defender), autoDodgeTerm(defender)];
  const terms = [prowessTerm(defender), ...bonusTerms(defender, id)];
  if (id === "dodge") return terms;
  const skills = ofType(defender.items, "steelMelee").map((weapon) => meleeSkill(defender, weapon).parry);
  return [...terms, { label: text("steel-and-chaos.term.proficiency"), value: Math.max(0, ...skills) }];
}

/** Training does not count against guns. Ruling: P.P. and other bonuses still do. */
export function straightDefence(id: RolledDefence, defender: Combatant, rules: HouseRules): Term[] {
  if (rules.straightRolls === "bare") return [];
  const own = id === "autoDodge" ? [autoDodgeTerm(defender)] : bonusTerms(defender, id, ["other"]);
  return [prowessTerm(defender), ...own];
}

export function shieldOf({ items }: Combatant): Armor | undefined {
  return ofType(items, "steelArmor").find(
    ({ system }) => system.shield && system.worn && system.body.value > 0,
  );
}

function gunfireDefence(
  id: RolledDefence,
  defender: Combatant,
  feet: number,
  situation: SteelSituation,
): Term[] {
  const { closeRange, closeDefence } = strikeTable(situation);
  const label = text("steel-and-chaos.term.closeRange", { feet: closeRange });
  return [
    ...straightDefence(id, defender, situation.rules),
    { label, value: feet <= closeRange ? closeDefence : 0 },
  ];
}

/** Ruling: parrying a shot takes a shield, or the GM's permission. */
function canParry({ feet }: Hit, defender: Combatant): boolean {
  return (
    hasHands(defender) && (feet === null || defender.system.parriesShots || shieldOf(defender) !== undefined)
  );
}

function autoDodgeTerm({ system }: Combatant): Term {
  return { label: text("steel-and-chaos.defence.autoDodge"), value: system.autoDodge ?? 0 };
}
