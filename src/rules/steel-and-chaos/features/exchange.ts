import type { Answers } from "../../core/outcome.ts";
import { text, type Text } from "../../core/text.ts";
import { versus } from "../../core/helpers/verdicts.ts";
import { useActions } from "../mechanics/actions.ts";
import { strikeBack } from "./counter.ts";
import { answers, rollD20 } from "../mechanics/d20.ts";
import { batterShield, takeDamage, wouldHarm } from "../mechanics/damage.ts";
import { blowsPast, defencesAgainst, rollWithImpact, shieldOf, type Defence } from "./defences.ts";
import type { Combatant, SteelPlay } from "../model/game.ts";
import type { Blow, Hit, Impact, Pause } from "../model/hit.ts";
import { NO_DEFENCE, questionFor, settledChoice } from "./standing-choice.ts";
import { damageText, rollDamage } from "../mechanics/strike.ts";

/** Takes hits one at a time: defence, damage, roll with impact. It pauses wherever the target must choose. */
export function settle(play: SteelPlay, [hit, ...queue]: readonly Hit[]): void {
  if (hit) carryOn(play, { hit, queue }, null);
}

export function resume(play: SteelPlay, pause: Pause, [picks]: Answers): void {
  carryOn(play, pause, picks?.[0] ?? NO_DEFENCE);
}

/** Lands damage on a target who may first roll with it. */
export function offerRoll(play: SteelPlay, impact: Impact, queue: readonly Hit[] = []): void {
  carryOn(play, { impact, queue }, null);
}

function carryOn(play: SteelPlay, pause: Pause, answer: string | null): void {
  const { target, declared } = "hit" in pause ? pause.hit : pause.impact;
  const defender = play.situation.fighters.get(target);
  if (!defender) {
    play.note(text("card.targetGone"));
    return settle(play, pause.queue);
  }

  const open = openDefences(play, pause, defender);
  const choice = answer ?? settledChoice(defender, open, declared);
  if (choice === null) return play.ask([questionFor(defender, open, questionText(pause, defender))], pause);
  const defence = open.find(({ id }) => id === choice);
  if (defence) useActions(play, defender, defence.actions);
  else if (choice !== NO_DEFENCE) play.note(text("steel-and-chaos.card.defenceGone"), { about: target });

  if ("hit" in pause) return defend(play, pause, defender, defence);
  takeDamage(play, defender, defence ? rollWith(play, pause.impact, defence) : pause.impact);
  settle(play, pause.queue);
}

function openDefences({ situation }: SteelPlay, pause: Pause, defender: Combatant): Defence[] {
  if ("hit" in pause) return defencesAgainst(pause.hit, defender, situation);
  const { impact } = pause;
  const blunt = { ...impact, damage: impact.damage.filter((each) => each.blunt) };
  return impact.strike && wouldHarm(defender, blunt, situation.rules)
    ? rollWithImpact(defender, situation)
    : [];
}

function questionText(pause: Pause, { name }: Combatant): Text {
  if ("impact" in pause) {
    const { damage, strike } = pause.impact;
    return text("steel-and-chaos.ask.roll", {
      name,
      damage: damage.map(damageText),
      total: strike?.total ?? 0,
    });
  }
  const { allows, strike } = pause.hit;
  if (allows === "naturalTwenty") return text("steel-and-chaos.ask.unaware", { name });
  if (strike.face === 20) return text("steel-and-chaos.ask.naturalTwenty", { name });
  return text("steel-and-chaos.ask.defend", { name, total: strike.total });
}

function defend(
  play: SteelPlay,
  { hit, queue }: { readonly hit: Hit; readonly queue: readonly Hit[] },
  defender: Combatant,
  defence: Defence | undefined,
): void {
  // The counter is rolled before the hit lands, so that both blows fall even if the first one kills.
  if (defence?.counter) play.note(text("steel-and-chaos.card.counter"), { about: defender.id });
  const reply = defence?.counter && strikeBack(play, hit, defence.counter);
  const rest = reply ? [reply, ...queue] : queue;
  const blows = defence && defence.id !== "counter" ? rollDefence(play, hit, defender, defence) : hit.blows;
  if (blows.length === 0) return settle(play, rest);

  announceHit(play, hit);
  const impact = { ...hit, damage: rollDamage(play, { ...hit, blows }) };
  if (hit.allows === "anyDefence" && !defence?.counter) return offerRoll(play, impact, rest);
  takeDamage(play, defender, impact);
  settle(play, rest);
}

/** Gives the blows that get through. */
function rollDefence(
  play: SteelPlay,
  hit: Hit,
  defender: Combatant,
  { id, terms = [] }: Defence,
): readonly Blow[] {
  const about = defender.id;
  const name = text(`steel-and-chaos.defence.${id}`);
  const roll = rollD20(play, { label: name, terms, by: about, about });
  const needsTwenty = id === "naturalTwenty" || hit.strike.face === 20;
  const detail = needsTwenty
    ? text("steel-and-chaos.card.natural", { face: roll.face })
    : versus(roll.total, hit.strike.total);
  if (needsTwenty ? roll.face !== 20 : !answers(roll, hit.strike)) {
    play.note(text("steel-and-chaos.card.defenceFails", { name, detail }), { about });
    return hit.blows;
  }

  if (id !== "parry" && id !== "counterParry") {
    play.verdict("bad", text("steel-and-chaos.verdict.dodged"), { about, detail });
    return [];
  }
  const through = blowsPast(id, hit, defender);
  if (through.length > 0) play.note(text("steel-and-chaos.card.parriesOne", { detail }), { about });
  else play.verdict("bad", text("steel-and-chaos.verdict.parried"), { about, detail });
  const shield = hit.feet !== null && shieldOf(defender);
  if (shield) batterShield(play, defender, shield, rollDamage(play, hit));
  return through;
}

/** Ruling: halved damage rounds down. */
function rollWith(play: SteelPlay, impact: Impact, { terms = [] }: Defence): Impact {
  const { target: about, strike } = impact;
  if (!strike) return impact;
  const name = text("steel-and-chaos.defence.roll");
  const roll = rollD20(play, { label: name, terms, by: about, about });
  const detail = versus(roll.total, strike.total);
  if (!answers(roll, strike)) {
    play.note(text("steel-and-chaos.card.defenceFails", { name, detail }), { about });
    return impact;
  }
  const damage = impact.damage.map((each) =>
    each.blunt ? { ...each, amount: Math.floor(each.amount / 2) } : each,
  );
  play.note(text("steel-and-chaos.card.rolledWith", { detail, damage: damage.map(damageText) }), { about });
  return { ...impact, damage };
}

function announceHit(play: SteelPlay, { target: about, critical, strike, minimum, spot }: Hit): void {
  const verdict = text(critical ? "steel-and-chaos.verdict.critical" : "verdict.hit");
  play.verdict("good", verdict, { about, detail: versus(strike.total, minimum) });
  if (spot) play.note(text("steel-and-chaos.card.spot", { spot }), { about });
  else if (spot !== null) play.note(text("steel-and-chaos.card.unnamedSpot"), { about });
}
