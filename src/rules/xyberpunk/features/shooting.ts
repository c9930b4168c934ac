import { setLoaded } from "../../core/helpers/ammunition.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { requireClearLine } from "../../core/helpers/sight.ts";
import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { bulletAt } from "../mechanics/ballistics.ts";
import { spendLuck, ROLL_CHOICES } from "../mechanics/check.ts";
import { defenceOf, defenceQuestions } from "../mechanics/defence.ts";
import { roundsToFire } from "./firearms.ts";
import {
  optionalTarget,
  otherPerson,
  type Firearm,
  type Gunfire,
  type Person,
  type Shot,
  type XyberPlay,
} from "../model/game.ts";
import { rollGunfire } from "./gunfire.ts";
import { callShot, circumstanceTerms, declaredCircumstances, spendFooting } from "../mechanics/modifiers.ts";
import { mapRange, requireBand } from "../mechanics/range.ts";
import { skillTerms } from "../derive/stats.ts";
import { tablesOf } from "../model/tables.ts";
import { takeAction, takeShot } from "../mechanics/turn.ts";
import type { Band } from "../model/vocabulary.ts";

/** Full auto's modifier counts once for each full group of this many rounds at a target. */
const ROUNDS_PER_STEP = 10;

type Attack = { readonly actor: Person; readonly weapon: Firearm; readonly mode: Gunfire["mode"] };

/** The dice wait for any target at point blank to choose a defence. */
export function shoot(play: XyberPlay, order: Order, attack: Attack): void {
  const gunfire = declareGunfire(play, order, attack);
  const questions = defenceQuestions(play, attack.actor, gunfire.shots);
  if (questions.length > 0) play.ask(questions, gunfire);
  else rollGunfire(play, attack.actor, gunfire);
}

/** Pays for an attack and works out its modifiers, without a roll. */
export function declareGunfire(play: XyberPlay, order: Order, attack: Attack): Gunfire {
  const { actor, weapon, mode } = attack;
  const targets = targetsOf(play, order, mode);
  const fired = roundsToFire(order, weapon, mode);
  const rounds = Math.floor(fired / targets.length);
  if (rounds === 0) refuse(text("xyberpunk.refuse.tooFewRounds", { rounds: fired, targets: targets.length }));

  const haste = mode === "single" ? takeShot(play, actor, order, weapon) : takeAction(play, actor, order);
  const called = mode === "single" ? callShot(play, actor, order) : { terms: [] };
  const declared = declaredCircumstances(play, order);
  const common = [...weaponTerms(play, attack), ...haste, ...called.terms, ...play.declared(order)];
  // Ruling: on full auto, these count for the first target's roll alone.
  const once = [spendLuck(play, actor, ROLL_CHOICES.luck(order)), spendFooting(play, actor)];

  const shots = targets.map((target, i): Shot => {
    if (target && !declared.includes("ricochet")) requireClearLine(play, order, actor.place, target);
    const band = bandTo(play, order, attack, target);
    const pointBlank = band === "pointBlank";
    const maximum = pointBlank && play.situation.rules.pointBlankMax;
    return {
      target: target?.id ?? null,
      defence: pointBlank ? defenceOf(order, target) : "stand",
      band,
      hit: {
        ...bulletAt(play.situation, weapon.system, band ?? "close"),
        location: called.location,
        maximum,
      },
      terms: [
        ...common,
        ...(i === 0 ? once : []),
        aimTerm(actor, target),
        ...modeTerms(play, mode, band, rounds),
        ...circumstanceTerms(play, declared, { actor, target }),
      ],
    };
  });
  setLoaded(play, actor, weapon, weapon.system.loaded - rounds * targets.length);
  play.update(actor, { aim: { bonus: 0 } });

  const spreads = weapon.system.ammo === "shot";
  return { kind: "gunfire", actor: actor.id, weapon: weapon.id, mode, rounds, spreads, shots };
}

/** Only full auto can be split. With no target there is still one roll to make. */
function targetsOf(play: XyberPlay, order: Order, mode: Attack["mode"]): (Person | null)[] {
  if (mode !== "fullAuto" || order.targets.length < 2) return [optionalTarget(play, order)];
  return [...new Set(order.targets)].map((id) => otherPerson(play.fighter(id), order));
}

function bandTo(
  play: XyberPlay,
  order: Order,
  { actor, weapon }: Attack,
  target: Person | null,
): Band | null {
  if (order.range === undefined && !target) return null;
  const measured = order.range === undefined && target ? mapRange(play.situation, actor, target) : null;
  return requireBand(play, order, weapon, measured ?? play.range(order, actor, target));
}

/** A shotgun's listed accuracy is for slugs. Shot adds its barrel's bonus at every range. */
function weaponTerms(play: XyberPlay, { actor, weapon: { system } }: Attack): Term[] {
  const bonus = system.ammo === "shot" ? tablesOf(play.situation).barrels[system.barrel].accuracy : 0;
  return [
    ...skillTerms(actor, system.skill),
    { label: text("xyberpunk.field.accuracy"), value: system.accuracy },
    { label: text("xyberpunk.ammo.shot"), value: bonus },
  ];
}

/** An aim taken with nobody targeted counts against whoever is shot at next. */
function aimTerm({ system: { aim } }: Person, target: Person | null): Term {
  const onTarget = aim.target === "" || aim.target === target?.id;
  return { label: text("xyberpunk.action.aim"), value: onTarget ? aim.bonus : 0 };
}

function modeTerms(play: XyberPlay, mode: Attack["mode"], band: Band | null, rounds: number): Term[] {
  if (mode === "single" || band === null) return [];
  const { burst, fullAuto } = tablesOf(play.situation).bands[band];
  const value = mode === "burst" ? burst : fullAuto * Math.floor(rounds / ROUNDS_PER_STEP);
  return [{ label: text(`xyberpunk.mode.${mode}`), value }];
}
