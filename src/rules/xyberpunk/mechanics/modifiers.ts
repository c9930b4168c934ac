import { defineChoices, oneOf, manyOf, flagChoice } from "../../core/choices.ts";
import type { Order } from "../../core/order.ts";
import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import type { Person, XyberPlay } from "../model/game.ts";
import { is } from "../model/statuses.ts";
import { tablesOf } from "../model/tables.ts";
import { CIRCUMSTANCES, LOCATIONS, type Circumstance, type Location } from "../model/vocabulary.ts";

export const CIRCUMSTANCE_CHOICES = defineChoices({
  unaware: flagChoice(),
  circumstances: manyOf(CIRCUMSTANCES),
});

/** The circumstances that the sender declared. The card shows them unfolded. */
export function declaredCircumstances(play: XyberPlay, order: Order): Circumstance[] {
  const declared = CIRCUMSTANCE_CHOICES.circumstances(order);
  const list = declared.map((each) => text(`xyberpunk.modifier.${each}`));
  if (list.length > 0) play.note(text("xyberpunk.card.declared", { list }));
  return declared;
}

/** Declared circumstances and those that show on the tokens, each once. Ruling: the stunned and held are immobile. */
export function circumstanceTerms(
  play: XyberPlay,
  declared: readonly Circumstance[],
  { actor, target }: { readonly actor: Person; readonly target: Person | null },
): Term[] {
  const seen: Partial<Record<Circumstance, boolean>> = {
    blinded: is(actor, "blinded"),
    running: is(actor, "running"),
    moving: target !== null && is(target, "running"),
    immobile: target !== null && (is(target, "stunned") || is(target, "held")),
  };
  const { modifiers } = tablesOf(play.situation);
  return CIRCUMSTANCES.filter((each) => seen[each] || declared.includes(each)).map((each) => ({
    label: text(`xyberpunk.modifier.${each}`),
    value: modifiers[each],
  }));
}

export const CALLED_SHOT_CHOICES = defineChoices({ location: oneOf(["anywhere", ...LOCATIONS], null) });

/** Uses up a called shot: the order's own, or else the one marked on the sheet's body diagram. */
export function callShot(
  play: XyberPlay,
  actor: Person,
  order: Order,
): { location?: Location; terms: Term[] } {
  const location = CALLED_SHOT_CHOICES.location(order) ?? actor.system.calledShot;
  play.update(actor, { calledShot: "anywhere" });
  if (location === "anywhere") return { terms: [] };
  const label = text("xyberpunk.card.called", { where: text(`xyberpunk.location.${location}`) });
  play.note(label);
  return { location, terms: [{ label, value: tablesOf(play.situation).modifiers.calledShot }] };
}

/** Uses up what a sweep left for the next attack. */
export function spendFooting(play: XyberPlay, actor: Person): Term {
  const value = actor.system.footing;
  play.update(actor, { footing: 0 });
  return { label: text("xyberpunk.action.sweep"), value };
}
