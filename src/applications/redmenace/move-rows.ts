import type { Offer } from "../../rules/core/offer.ts";
import type { Tone } from "../../rules/core/outcome.ts";
import { text, type Text } from "../../rules/core/text.ts";
import type { Combatant, Menace, Move } from "../../rules/redmenace/model/game.ts";
import { summaryOf } from "../../rules/redmenace/offers/move-offers.ts";
import { effectOf, overLimit } from "../../rules/redmenace/derive/moves.ts";
import type { SheetKit } from "../sheets/sheet-kit.ts";
import type { ButtonView } from "../offers/buttons.ts";
import type { TagView } from "../sheets/views.ts";

export interface MoveView {
  readonly id: string;
  readonly name: string;
  readonly img: string;
  readonly summary: string;
  readonly badge: TagView | undefined;
  readonly timing: string;
  readonly buttons: readonly ButtonView[];
}

/** A move that the fighter owns, as `redmenace/moves` draws it. */
export function moveRow(kit: SheetKit<Menace>, fighter: Combatant, move: Move): MoveView {
  const { id, name, img } = move;
  const badge = badgeOf(kit, fighter, move);
  const offers = kit.offers.filter(({ item }) => item === id);
  return {
    id,
    name,
    img,
    summary: summaryOf(move),
    badge: badge && { label: kit.say(badge.label), tone: badge.tone },
    timing: kit.say(timingOf(move) ?? ""),
    buttons: offers.map((offer) => kit.button({ ...offer, label: shortLabel(fighter, move, offer) })),
  };
}

/** The row already names the move. */
function shortLabel(fighter: Combatant, move: Move, { choices = {} }: Offer): Text {
  const type = choices.type ?? choices.pick;
  if (typeof type === "string") return text(`redmenace.type.${type}`);
  if (!effectOf(move, "charge")) return text("redmenace.sheet.use");
  return text(fighter.system.charging ? "redmenace.sheet.fire" : "redmenace.sheet.charge");
}

/** What stands in place of the buttons, for a move that is never clicked. */
function timingOf({ system: { timing, cost, ap } }: Move): Text | undefined {
  if (timing === "turn") return undefined;
  return cost === "matching" ? text("redmenace.sheet.matching") : text(`redmenace.sheet.${timing}`, { ap });
}

function badgeOf(
  { situation }: SheetKit<Menace>,
  fighter: Combatant,
  move: Move,
): { label: Text; tone: Tone } | undefined {
  const { lost, conditions } = fighter.system;
  if (lost.includes(move.id)) return { label: text("redmenace.sheet.lost"), tone: "grave" };
  if (conditions.some(({ seals }) => seals === move.id))
    return { label: text("redmenace.sheet.locked"), tone: "bad" };
  return overLimit(situation, fighter, move)
    ? { label: text("redmenace.sheet.extra"), tone: "bad" }
    : undefined;
}
