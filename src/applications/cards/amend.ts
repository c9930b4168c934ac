import { loadRuleset } from "../../foundry/loading.ts";
import { send } from "../../foundry/socket.ts";
import { say, warn } from "../../foundry/words.ts";
import { WORLD } from "../../foundry/world.ts";
import { namedOnCard } from "../../referee/authorise.ts";
import { speakerOf, type Card } from "../../referee/card.ts";
import { LIMITS } from "../../referee/request.ts";
import { text } from "../../rules/core/text.ts";
import { rulesetById } from "../../rules/on-demand.ts";
import { ask } from "../dialogs.ts";
import { AmendForm } from "./amend-form.ts";

/** The refusals of one mistyped field, which must not cost the GM the rest of the form. */
const SLIPS = ["hand.noSuchFace", "hand.noSuchDamage", "referee.malformed"];

/** Lets the GM change a card's aim, dice, damage and injuries. The Referee then works it out again. */
export async function amend(card: Card, refused?: FormData): Promise<void> {
  const ruleset = rulesetById(card.ruleset);
  if (!ruleset) return;
  await loadRuleset(ruleset);
  const situation = WORLD.situation(ruleset, { ...card, fighters: namedOnCard(card) });
  const forms = card.parts.map((part, index) => new AmendForm(card, part, index, ruleset, situation));
  const subject = card.parts.length > 1 ? undefined : (card.parts[0]?.title ?? speakerOf(card)?.name);
  const filled = await ask({
    title: say(
      subject ? text("card.named", { name: subject, what: text("card.amend") }) : text("card.amend"),
    ),
    template: "dialogs/amend",
    context: { parts: forms.map((form) => form.view), limits: LIMITS },
    yes: text("card.amend"),
    refused,
  });
  if (!filled) return;
  // The dice are known by their places, so a card that has changed meanwhile could take the faces wrongly.
  const diceOn = (each: Card | undefined): string => JSON.stringify(each?.parts.map(({ dice }) => dice));
  if (diceOn(WORLD.card(card.id)) !== diceOn(card)) return warn(text("hand.cardChanged"));
  const parts = forms.flatMap((form) => form.read(filled) ?? []);
  if (parts.length === 0) return;
  const reply = await send({ kind: "amend", card: card.id, parts });
  if ("refusal" in reply && SLIPS.includes(reply.refusal.reason.key)) await amend(card, filled);
}
