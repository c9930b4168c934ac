import { currentTargets } from "../../foundry/situation.ts";
import { say } from "../../foundry/words.ts";
import { objection } from "../../rules/core/engine/attempt.ts";
import type { Fighter } from "../../rules/core/fighter.ts";
import type { BurstOdds, Odds, Offer } from "../../rules/core/offer.ts";
import type { Order } from "../../rules/core/order.ts";
import type { ActionMenu, Ruleset } from "../../rules/core/ruleset.ts";
import type { Situation } from "../../rules/core/situation.ts";
import { text } from "../../rules/core/text.ts";

/** What `parts/button` draws. */
export interface ButtonView {
  /** Stays the same from one render to the next, so that the keyboard's focus survives. */
  readonly id: string;
  readonly action: string;
  readonly label: string;
  readonly detail: string;
  readonly glyph: string | undefined;
  readonly group: Offer["group"];
  readonly blocked: boolean;
  /** Why it is blocked, or else what it does. */
  readonly tip: string;
  readonly odds: string;
}

/** Turns offers into buttons for one render, and remembers which button stands for which. */
export class Buttons {
  readonly #offers = new Map<string, { readonly fighter: string; readonly offer: Offer }>();

  constructor(
    readonly ruleset: Ruleset,
    readonly actionMenu: ActionMenu,
    readonly situation: Situation,
    /** Makes the ids unique on the page. */
    readonly prefix: string,
  ) {}

  view(fighter: Fighter, offer: Offer): ButtonView {
    const { action, item, choices = {}, targets = currentTargets() } = offer;
    const order: Order = { actor: fighter.id, action, item, choices, targets, byGm: game.user.isGM };
    // An offer that opens a dialog cannot be judged until that is filled in.
    const refusal = offer.ask ? null : objection(this.ruleset, this.situation, order);
    const blocked = !!refusal && (!refusal.remedy || refusal.remedy === "waiver");
    const odds = blocked ? null : this.#odds(order);
    // A small button, such as an Aimed Shot's, leaves the chance of a drop to its tip.
    const brief = offer.group !== "attack";
    const tucked =
      odds && brief && game.user.isGM && text("offer.oddsTip", { odds: worded(odds, { brief: false }) });
    const hints = [tucked, offer.hint, hasDialog(offer) && !offer.ask ? text("offer.shiftHint") : undefined];

    const stem = [this.prefix, action, item, ...Object.values(choices)].join("-").replace(/[^\w-]/g, "_");
    let id = stem;
    for (let n = 2; this.#offers.has(id); n++) id = `${stem}-${n}`;
    this.#offers.set(id, { fighter: fighter.id, offer });

    return {
      id,
      action,
      label: say(offer.label),
      detail: say(offer.detail ?? ""),
      glyph: offer.glyph,
      group: offer.group,
      blocked,
      tip: (blocked ? [refusal.reason] : hints)
        .map((words) => say(words || ""))
        .join(" ")
        .trim(),
      odds: odds ? worded(odds, { brief }) : "",
    };
  }

  find(id: string): { readonly fighter: string; readonly offer: Offer } | undefined {
    return this.#offers.get(id);
  }

  #odds(order: Order): Odds | BurstOdds | null {
    // An area is aimed at a point and sends no targets, but its odds are against whoever is targeted.
    const targets = order.targets.length > 0 ? order.targets : currentTargets();
    return this.actionMenu.odds({ ...order, targets, waived: true }, this.situation, {
      openOnly: !game.user.isGM,
    });
  }
}

/** Players get the chance against the range alone, so that the odds never reveal an NPC's numbers. */
function worded(odds: Odds | BurstOdds, { brief }: { readonly brief: boolean }): string {
  if (!game.user.isGM)
    return odds.open === null ? "" : say(text("offer.openOdds", { hit: percent(odds.open) }));
  const hit = percent(odds.hit);
  if ("rounds" in odds) return say(text("offer.burstOdds", { hit, rounds: odds.rounds.toFixed(1) }));
  if (odds.harmless) return say(text("offer.openOdds", { hit }));
  const { losses = [{ amount: odds.damage, unit: text("field.hp") }] } = odds;
  const damage = losses.map(({ amount, unit }) => text("offer.loss", { amount: amount.toFixed(1), unit }));
  return say(text(brief ? "offer.briefOdds" : "offer.fullOdds", { hit, damage, drop: percent(odds.drop) }));
}

export function hasDialog({ inputs = [], takes = [] }: Offer): boolean {
  return inputs.length + takes.length > 0;
}

/** Rounding never turns a chance into a certainty. */
function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-12) return "<1";
  return rounded === 100 && chance < 1 - 1e-12 ? ">99" : String(rounded);
}
