import type { ChoiceReaders } from "../../core/choices.ts";
import type { Action } from "../../core/action.ts";
import { requireFormula } from "../../core/dice.ts";
import type { Order } from "../../core/order.ts";
import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { penetrationOf } from "../mechanics/ballistics.ts";
import { declaredTerms, rollCheck, marginOf, ROLL_CHOICES } from "../mechanics/check.ts";
import { dealHits } from "../mechanics/damage.ts";
import { defenceOf, defenceQuestions, rollDefence } from "../mechanics/defence.ts";
import { requireInHand } from "./firearms.ts";
import { fumble } from "../mechanics/fumble.ts";
import {
  findPerson,
  weaponsOf,
  type Blow,
  type Hit,
  type ItemOf,
  type Move,
  type Person,
  type XyberPlay,
  type Handler,
} from "../model/game.ts";
import {
  callShot,
  circumstanceTerms,
  declaredCircumstances,
  spendFooting,
  CALLED_SHOT_CHOICES,
  CIRCUMSTANCE_CHOICES,
} from "../mechanics/modifiers.ts";
import { followThrough, targetOfMove } from "./moves.ts";
import { requireReach } from "../mechanics/range.ts";
import { bestSkill, damageModifier, skillTerms } from "../derive/stats.ts";
import { is } from "../model/statuses.ts";
import { askTheGm } from "../mechanics/strays.ts";
import { tablesOf } from "../model/tables.ts";
import { takeAction } from "../mechanics/turn.ts";
import type { Skill } from "../model/vocabulary.ts";

const AGAINST_DODGE = -2;

type Attack = { readonly actor: Person; readonly move: Move; readonly weapon?: ItemOf<"xyberMelee"> };

const MOVE_CHOICES = { ...CIRCUMSTANCE_CHOICES, ...ROLL_CHOICES };
const BLOW_CHOICES = { ...CALLED_SHOT_CHOICES, ...MOVE_CHOICES };

export const STRIKE = unarmed("strike", BLOW_CHOICES);
export const KICK = unarmed("kick", BLOW_CHOICES);
export const DISARM = unarmed("disarm", MOVE_CHOICES);
export const SWEEP = unarmed("sweep", MOVE_CHOICES);
export const GRAPPLE = unarmed("grapple", MOVE_CHOICES);
export const HOLD = unarmed("hold", MOVE_CHOICES);
export const CHOKE = unarmed("choke", MOVE_CHOICES);
export const THROW = unarmed("throw", MOVE_CHOICES);

function unarmed<C extends ChoiceReaders>(move: Move, choices: C): Action<Handler, never, C> {
  return { id: move, choices, run: (play, actor, order) => melee(play, order, { actor, move }) };
}

/** The dice wait for the target to choose a defence. */
export function melee(play: XyberPlay, order: Order, attack: Attack): void {
  const blow = declareBlow(play, order, attack);
  const questions = defenceQuestions(play, attack.actor, [blow]);
  if (questions.length > 0) play.ask(questions, blow);
  else rollBlow(play, attack.actor, blow);
}

/** Pays for a melee attack and works out its modifiers, without a roll. */
export function declareBlow(play: XyberPlay, order: Order, attack: Attack): Blow {
  const { actor, move, weapon } = attack;
  if (weapon) requireInHand(weapon);
  const haste = takeAction(play, actor, order);
  const target = targetOfMove(play, order, actor, move);
  if (target) requireReach(play, order, actor, target);

  const skill = weapon?.system.skill ?? unarmedSkill(actor);
  const hit = hitOf(play, attack, skill);
  const called = move === "strike" || move === "kick" ? callShot(play, actor, order) : { terms: [] };
  return {
    kind: "blow",
    actor: actor.id,
    weapon: weapon?.id ?? null,
    move,
    target: target?.id ?? null,
    defence: defenceOf(order, target),
    hit: hit && { location: called.location, ...hit },
    terms: [
      ...skillTerms(actor, skill),
      { label: text("xyberpunk.field.accuracy"), value: weapon?.system.accuracy ?? 0 },
      {
        label: text("xyberpunk.term.targetDodging"),
        value: target && is(target, "dodging") ? AGAINST_DODGE : 0,
      },
      ...haste,
      ...called.terms,
      spendFooting(play, actor),
      ...circumstanceTerms(play, declaredCircumstances(play, order), { actor, target }),
      ...declaredTerms(play, actor, order),
    ],
  };
}

/** Both sides roll, and the defender wins a tie. */
export function rollBlow(play: XyberPlay, actor: Person, blow: Blow): void {
  const target = findPerson(play.situation, blow.target) ?? null;
  if (blow.target !== null && !target) return play.note(text("refuse.gone"));
  const about = target?.id;
  const check = rollCheck(play, actor, { label: text("xyberpunk.action.attack"), terms: blow.terms, about });
  if (check.fumbled) {
    play.verdict("bad", text("verdict.miss"), { about, detail: text("xyberpunk.card.fumble") });
    const weapon = weaponsOf(actor).find(({ id }) => id === blow.weapon);
    return askTheGm(play, fumble(play, actor, weapon, blow.hit));
  }

  if (target) {
    const defence = rollDefence(play, target, blow.defence);
    const detail = marginOf(check, defence);
    if (check.total <= defence) return play.verdict("bad", text("verdict.miss"), { about, detail });
    play.verdict("good", text("verdict.hit"), { about, detail });
    if (is(target, "parrying")) play.note(text("xyberpunk.card.parried"), { about });
    followThrough(play, blow.move, actor, target);
  } else {
    play.verdict("plain", check.total, { detail: text("xyberpunk.card.noTarget") });
  }
  if (blow.hit) dealHits(play, target, blow.hit);
}

/** Martial Arts is used when it is trained and at least as good, since it also adds to the damage. */
export function unarmedSkill(person: Person): Skill {
  return person.system.skills.martialArts > 0 ? bestSkill(person, ["martialArts", "brawling"]) : "brawling";
}

/** Ruling: cover is no help in melee, and a choke ignores armor and counts as a hit to the torso. */
function hitOf(play: XyberPlay, { actor, move, weapon }: Attack, skill: Skill): Hit | null {
  const tables = tablesOf(play.situation);
  if (move === "disarm" || move === "sweep" || move === "grapple" || move === "hold") return null;
  const formula = requireFormula(weapon?.system.damage ?? tables.unarmed[move], weapon?.name ?? actor.name);
  const extras: Term[] = [{ label: text("xyberpunk.stat.body"), value: damageModifier(actor) }];
  if (skill === "martialArts") {
    extras.push({ label: text("xyberpunk.skill.martialArts"), value: actor.system.skills.martialArts });
  }
  const hit = { formula, extras, edged: weapon?.system.edged, ...penetrationOf(tables, formula) };
  return move === "choke" ? { ...hit, location: "torso", ignores: "armor" } : { ...hit, ignores: "cover" };
}
