import type { Order } from "../../core/order.ts";
import type { Answers, Question } from "../../core/outcome.ts";
import { declaredBy } from "../../core/helpers/reactions.ts";
import { refuse } from "../../core/refusal.ts";
import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { rollCheck, spendLuck } from "./check.ts";
import type { Defence, Defender, Person, XyberPlay } from "../model/game.ts";
import { bestSkill, luckLeft, skillTerms } from "../derive/stats.ts";
import { isDown } from "../model/statuses.ts";
import { MELEE_SKILLS } from "../model/vocabulary.ts";
import { CIRCUMSTANCE_CHOICES } from "./modifiers.ts";

const DEFENCES = ["defend", "luck1", "luck3", "stand"] as const;

const LUCK: Readonly<Record<Defence, number>> = { defend: 0, luck1: 1, luck3: 3, stand: 0 };

/** How a target meets an attack at arm's length. It costs no action, but they must be awake and see it coming. */
export function defenceOf(order: Order, target: Person | null): Defender["defence"] {
  const unaware =
    CIRCUMSTANCE_CHOICES.unaware(order) || CIRCUMSTANCE_CHOICES.circumstances(order).includes("ambush");
  if (!target || unaware || isDown(target)) return "stand";
  const [value] = declaredBy(order, target.id);
  if (value === undefined)
    return ({ ask: "ask", always: "defend", never: "stand" } as const)[target.system.defence];
  const declared = DEFENCES.find((defence) => defence === value);
  return declared ?? refuse(text("refuse.option", { name: target.name, value, options: DEFENCES }));
}

export function defenceQuestions(
  play: XyberPlay,
  attacker: Person,
  defenders: readonly Defender[],
): Question[] {
  return defenders.flatMap(({ target, defence }) => {
    if (target === null || defence !== "ask") return [];
    const defender = play.fighter(target);
    // An NPC's Luck is one of its hidden numbers.
    const luck = defender.type === "xyberCharacter" ? luckLeft(defender) : 0;
    const options = DEFENCES.filter((id) => LUCK[id] <= luck).map((id) => ({
      id,
      label: text(`xyberpunk.answer.${id}`),
    }));
    const asked = text("xyberpunk.ask.defend", { name: defender.name, attacker: attacker.name });
    return [{ fighter: target, text: asked, options, fallback: ["defend"] }];
  });
}

/** Fills in the answers to `defenceQuestions`. */
export function withAnswers<D extends Defender>(defenders: readonly D[], answers: Answers): D[] {
  const waiting = [...answers];
  return defenders.map((defender) => {
    if (defender.defence !== "ask") return defender;
    const picked = waiting.shift()?.[0];
    return { ...defender, defence: DEFENCES.find((defence) => defence === picked) ?? "defend" };
  });
}

export function defenceTerms(target: Person): Term[] {
  return skillTerms(target, bestSkill(target, ["dodge", "athletics", ...MELEE_SKILLS]));
}

/** The total to beat, which is 0 for no defence. Ruling: so is a fumbled one. */
export function rollDefence(play: XyberPlay, target: Person, defence: Defender["defence"]): number {
  if (defence === "stand" || defence === "ask" || isDown(target)) return 0;
  const luck = spendLuck(play, target, Math.min(LUCK[defence], luckLeft(target)));
  const terms = [...defenceTerms(target), luck];
  const about = target.id;
  const { total, fumbled } = rollCheck(play, target, { label: text("xyberpunk.sum.defence"), terms, about });
  play.note(fumbled ? text("xyberpunk.card.defenceFumbled") : text("xyberpunk.card.defends", { total }), {
    quiet: !fumbled,
    about,
  });
  return fumbled ? 0 : total;
}
