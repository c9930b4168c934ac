import { defineChoices, oneOf, flagChoice } from "../../core/choices.ts";
import type { Order } from "../../core/order.ts";
import type { Term } from "../../core/sum.ts";
import { text, type Text } from "../../core/text.ts";
import { versus } from "../../core/helpers/verdicts.ts";
import type { FlowFighter, FlowPlay, Manner } from "../model/game.ts";
import { EDGES, rollPairing, type Edge } from "./rolls.ts";
import type { Pairing } from "../model/terms.ts";

/** A reason for Advantage or Disadvantage. */
export type Sway = { readonly edge: Exclude<Edge, "normal">; readonly why: Text };

export interface Aim {
  readonly pairing: Pairing;
  readonly rolls: number;
  readonly sways: readonly Sway[];
  readonly modifiers: readonly Term[];
  /** For a counter, its target: it stands in their part of the card. */
  readonly about?: string;
}

export const AIM_CHOICES = defineChoices({
  unaware: flagChoice(),
  flanking: flagChoice(),
  edge: oneOf(EDGES, "normal"),
});

/** Cover spoils any attack that does not flank it. Our ruling: lying prone helps at range and hurts in melee. */
export function swaysAgainst(target: FlowFighter | undefined, manner: Manner, order?: Order): Sway[] {
  const sways: Sway[] = [];
  const flanking = !!order && AIM_CHOICES.flanking(order);
  const declared = order ? AIM_CHOICES.edge(order) : "normal";
  if (target?.statuses.includes("inCover") && !flanking)
    sways.push({ edge: "disadvantage", why: text("combat-flow.sway.cover") });
  if (target?.statuses.includes("prone"))
    sways.push({
      edge: manner === "melee" ? "advantage" : "disadvantage",
      why: text("combat-flow.sway.prone"),
    });
  if (declared !== "normal") sways.push({ edge: declared, why: text("combat-flow.sway.declared") });
  return sways;
}

/** Our ruling: Advantage and Disadvantage cancel, and neither stacks. */
export function edgeOf(sways: readonly Sway[]): Edge {
  const [first] = sways;
  return first && sways.every(({ edge }) => edge === first.edge) ? first.edge : "normal";
}

/** Makes an attack's aim rolls, and gives the totals of those that exceed the DC. */
export function rollAims(play: FlowPlay, attacker: FlowFighter, aim: Aim): number[] {
  const { pairing, rolls, sways, modifiers, about } = aim;
  const { dc } = play.situation.rules;
  const edge = edgeOf(sways);
  const totals = Array.from({ length: rolls }, (_, i) => {
    const label = rolls > 1 ? text("combat-flow.card.aimOf", { n: i + 1 }) : text("combat-flow.card.aim");
    const terms = [rollPairing(play, attacker, pairing, edge), ...modifiers];
    return play.sum(label, terms, { about, secret: attacker.id });
  });
  const hits = totals.filter((total) => total > dc);

  const detail = versus(totals, dc);
  const several = text("combat-flow.card.hits", { hits: hits.length, rolls });
  const counter = text(hits.length > 0 ? "combat-flow.card.counterHits" : "combat-flow.card.counterMisses");
  if (about) play.verdict(hits.length > 0 ? "bad" : "good", counter, { detail, about });
  else if (hits.length === 0) play.verdict("bad", text("verdict.miss"), { detail });
  else play.verdict("good", rolls > 1 ? several : text("verdict.hit"), { detail });
  for (const sway of sways)
    play.note(text("combat-flow.sway.line", { edge: text(`combat-flow.edge.${sway.edge}`), why: sway.why }), {
      about,
    });
  if (sways.length > 0 && edge === "normal") play.note(text("combat-flow.sway.cancel"), { about });
  return hits;
}
