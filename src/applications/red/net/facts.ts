import { signed, text, type Word } from "../../../rules/core/text.ts";
import { isAttacker, plainAmount, type Slotted } from "../../../rules/red/derive/deck.ts";
import type { NetEffect } from "../../../rules/red/model/net.ts";

/** What something in a deck is and does, in a few words each. */
export function slottedFacts(item: Slotted): Word[] {
  if (item.type === "hardware") return [text(`red.net.feature.${item.system.feature}`)];
  const { programClass, atk, netEffects } = item.system;
  const attacks = item.type === "blackIce" || isAttacker(item);
  return [
    text(`red.net.class.${programClass}`),
    ...(attacks ? [text("red.net.figure", { label: text("red.field.atk"), value: atk })] : []),
    ...netEffects.map(effectFact),
  ];
}

export function effectFact(effect: NetEffect): Word {
  const { kind, amount } = effect;
  const on = effect.on.map((each) => text(`red.net.on.${each}`));
  const what = text(`red.net.effect.${kind}`);
  if (kind === "boost") return text("red.net.figure", { label: on, value: signed(plainAmount(effect)) });
  const sized = amount ? text("red.net.figure", { label: what, value: amount }) : what;
  return on.length > 0 ? text("red.net.effectOn", { effect: sized, on }) : sized;
}
