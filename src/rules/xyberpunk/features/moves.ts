import { defineAction } from "../../core/action.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import { announce } from "../../core/helpers/verdicts.ts";
import { declaredTerms, marginOf, rollCheck, ROLL_CHOICES } from "../mechanics/check.ts";
import { rollDefence } from "../mechanics/defence.ts";
import { drop } from "../mechanics/fumble.ts";
import {
  optionalTarget,
  otherPerson,
  weaponsOf,
  type Move,
  type Person,
  type Weapon,
  type XyberPlay,
} from "../model/game.ts";
import { captiveOf, holderOf, releaseCaptive, setFree } from "../mechanics/letting-go.ts";
import { bestSkill, skillTerms } from "../derive/stats.ts";
import { is } from "../model/statuses.ts";
import { takeAction } from "../mechanics/turn.ts";
import { tetherOf } from "../../core/helpers/links.ts";

/** What a sweep gives the sweeper's next attack, and takes from the target's. */
const SWEEP_EDGE = 2;

/** A grapple opens these. */
const GRIP_MOVES = ["hold", "choke", "throw"] as const;

/** Whom a move is made on, if it can be made at all. */
export function targetOfMove(play: XyberPlay, order: Order, actor: Person, move: Move): Person | null {
  if (move === "strike" || move === "kick") return optionalTarget(play, order);
  const onCaptive = GRIP_MOVES.some((each) => each === move);
  const target = onCaptive ? requireCaptive(play, actor) : otherPerson(play.target(order), order);
  const told = { name: target.name };
  if (move === "disarm" && !weaponInHand(target)) refuse(text("xyberpunk.refuse.unarmed", told));
  if (move === "grapple" && is(target, "grappled")) refuse(text("xyberpunk.refuse.alreadyGrappled", told));
  if (move === "hold" && is(target, "held")) refuse(text("xyberpunk.refuse.alreadyHeld", told));
  return target;
}

/** What a move that lands does besides its damage. */
export function followThrough(play: XyberPlay, move: Move, actor: Person, target: Person): void {
  const inflict = (status: "prone" | "grappled" | "held"): void => {
    play.setStatus(target, status, true);
    play.note(text(`status.${status}`), { about: target.id, tone: "bad" });
  };
  const weapon = weaponInHand(target);
  if (move === "disarm" && weapon) drop(play, target, weapon);
  if (move === "sweep") {
    inflict("prone");
    play.update(target, { footing: -SWEEP_EDGE });
    play.update(actor, { footing: SWEEP_EDGE });
  }
  if (move === "grapple") {
    releaseCaptive(play, actor);
    setFree(play, target);
    inflict("grappled");
    play.update(actor, { captive: target.id, grip: tetherOf(play.situation, actor, target) });
    play.update(target, { heldBy: actor.id });
  }
  if (move === "hold" && captiveOf(play.situation, actor) === target) inflict("held");
  if (move === "throw") {
    setFree(play, target);
    inflict("prone");
  }
}

export const ESCAPE = defineAction({ id: "escape", choices: ROLL_CHOICES, run: escape });

/** Opposed by the holder, who wins a tie. Someone whom nobody holds any longer is simply free. */
function escape(play: XyberPlay, actor: Person, order: Order): void {
  if (!is(actor, "grappled") && !is(actor, "held")) {
    refuse(text("xyberpunk.refuse.notGrappled", { name: actor.name }));
  }
  const haste = takeAction(play, actor, order);
  const holder = holderOf(play.situation, actor);
  if (!holder) return setFree(play, actor);

  const skill = bestSkill(actor, ["dodge", "athletics", "brawling", "martialArts"]);
  const terms = [...skillTerms(actor, skill), ...haste, ...declaredTerms(play, actor, order)];
  const check = rollCheck(play, actor, { label: text("xyberpunk.action.escape"), terms });
  const grip = check.fumbled ? 0 : rollDefence(play, holder, "defend");
  const escaped = !check.fumbled && check.total > grip;
  announce(play, escaped, marginOf(check, grip));
  if (escaped) setFree(play, actor);
}

export const RELEASE = defineAction({ id: "release", run: release });

function release(play: XyberPlay, actor: Person): void {
  setFree(play, requireCaptive(play, actor));
}

function requireCaptive(play: XyberPlay, actor: Person): Person {
  return captiveOf(play.situation, actor) ?? refuse(text("xyberpunk.refuse.noGrip", { name: actor.name }));
}

function weaponInHand(person: Person): Weapon | undefined {
  return weaponsOf(person).find(({ system }) => system.inHand);
}
