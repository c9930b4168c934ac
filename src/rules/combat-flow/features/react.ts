import type { Option } from "../../core/outcome.ts";
import { text, type Text } from "../../core/text.ts";
import { versus } from "../../core/helpers/verdicts.ts";
import { usualGuard } from "./best-guard.ts";
import { AVOIDED, NO_RELIEF, takeHits, type Relief } from "./damage.ts";
import type { Choice, Decision, Defence, FlowFighter, FlowPlay, FlowRules } from "../model/game.ts";
import { setDurability } from "../derive/gear.ts";
import { isDown } from "../derive/health.ts";
import { BLOCK_SUCCEEDS_AT, guardDice, guardsAgainst, reliefOf, type Guard } from "./reactions.ts";
import { rollPairing } from "../mechanics/rolls.ts";
import { spendReaction } from "../mechanics/turn.ts";

/** The defender sees the aim totals and may pick one reaction, from those that their REF and gear allow. */
export function reactionChoice(play: FlowPlay, defence: Defence): Choice {
  const { strike, defender } = defence;
  const { rules } = play.situation;
  const guards = guardsAgainst(defender, strike.manner, play.situation);
  const threat = { aim: Math.max(...strike.hits), damage: strike.damage };
  const options = guards.map((guard) => optionFor(defender, guard, rules));
  return {
    text: text("combat-flow.ask.reaction", { name: defender.name, aims: strike.hits }),
    options: [...options, { id: "none", label: text("combat-flow.ask.takeIt") }],
    usual: usualGuard(defender, guards, threat, rules)?.reaction ?? "none",
    take(pick: string): Decision["kind"] | null {
      const guard = guards.find(({ reaction }) => reaction === pick);
      if (guard) return react(play, defence, guard);
      if (pick !== "none")
        play.note(text("combat-flow.card.cannotReact", { name: defender.name }), { about: defender.id });
      takeHits(
        play,
        strike,
        defender,
        strike.hits.map(() => NO_RELIEF),
      );
      return null;
    },
  };
}

function optionFor(defender: FlowFighter, guard: Guard, rules: FlowRules): Option {
  const { reaction: id, stops } = guard;
  const reaction = text(`combat-flow.reaction.${id}`);
  if (!defender.player) return { id, label: reaction };
  const data = { reaction, dice: guardDice(defender, guard, rules), stops };
  return { id, label: text(stops > 0 ? "combat-flow.ask.guardStops" : "combat-flow.ask.guard", data) };
}

/** Our ruling: a reaction is rolled once, and compared with each aim roll that hit. */
function react(play: FlowPlay, { strike, defender }: Defence, guard: Guard): Decision["kind"] | null {
  const { rules } = play.situation;
  const { reaction, pairing, gear, bonus } = guard;
  const { id } = defender;
  spendReaction(play, defender);
  const terms = [rollPairing(play, defender, pairing), { label: gear.map(({ name }) => name), value: bonus }];
  const total = play.sum(text(`combat-flow.reaction.${reaction}`), terms, { about: id, secret: id });

  const reliefs = strike.hits.map((aim) => {
    const relief = reliefOf(guard, total, aim, rules);
    const helped = relief.tenths + relief.points > 0;
    play.verdict(helped ? "bad" : "good", verdictOf(guard, relief), {
      detail: versus(total, aim),
      about: id,
    });
    return relief;
  });
  takeHits(play, strike, defender, reliefs);
  if (total >= BLOCK_SUCCEEDS_AT && strike.hits.some((aim) => total <= aim))
    checkDurability(play, defender, guard);

  if (isDown(defender) || !strike.hits.some((aim) => total > aim)) return null;
  if (reaction === "parry") return "counter";
  return reaction === "lunge" ? "lunge" : null;
}

function verdictOf({ reaction }: Guard, { tenths, points }: Relief): Text {
  const blocks = reaction === "block" || reaction === "blockWeapons";
  if (!blocks && tenths === AVOIDED.tenths) return text(`combat-flow.avoided.${reaction}`);
  if (tenths > 0) return text("combat-flow.card.evadeShare", { percent: tenths * 10 });
  if (points > 0) return text("combat-flow.card.blocked");
  return text("combat-flow.card.reactionFails", { reaction: text(`combat-flow.reaction.${reaction}`) });
}

/** Our ruling: each item that blocked rolls once an attack, and loses a point of durability on a low face. */
function checkDurability(play: FlowPlay, owner: FlowFighter, { gear }: Guard): void {
  const { sides, failsOn } = play.situation.rules.durabilityCheck;
  for (const item of gear) {
    const face = play.diceFor("save", owner.id).roll(sides);
    const die = { label: `1d${sides}`, faces: [face], value: face };
    play.sum(text("combat-flow.card.durabilityCheck", { item: item.name, failsOn }), [die], {
      quiet: true,
      about: owner.id,
    });
    if (face > failsOn) continue;
    const left = item.system.durability.value - 1;
    setDurability(play, owner, item, left);
    if (left === 0)
      play.note(text("combat-flow.card.breaks", { item: item.name }), { about: owner.id, tone: "bad" });
  }
}
