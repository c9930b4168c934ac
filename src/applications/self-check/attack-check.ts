import { CARD_TEXT_CLASS } from "../../foundry/card-text.ts";
import { situationFor } from "../../foundry/situation.ts";
import { send } from "../../foundry/socket.ts";
import { say } from "../../foundry/words.ts";
import { WORLD } from "../../foundry/world.ts";
import type { Card } from "../../referee/card.ts";
import type { Reply } from "../../referee/request.ts";
import { objection } from "../../rules/core/engine/attempt.ts";
import { same, type Data } from "../../rules/core/data.ts";
import type { Offer } from "../../rules/core/offer.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import { text, type Word } from "../../rules/core/text.ts";
import { loadLayouts } from "../ruleset-uis.ts";
import type { Scratch } from "../welcome/scratch.ts";
import { faceOff, type Pair } from "./face-off.ts";
import { fail } from "./finding.ts";
import { requireDrawn } from "./sheet-check.ts";

/** Far more than any action asks. */
const MOST_ANSWERS = 40;
const OPEN = ["waiting", "held"];

/**
 * One unlinked token attacks another from the same actor, on a scene that nobody is viewing. An attack may miss
 * and write nothing, so the target is then hurt by hand and healed, which always writes. Both are undone.
 */
export async function checkAttack(ruleset: Ruleset, scratch: Scratch): Promise<Word> {
  const { pair } = await faceOff(ruleset, scratch);
  const [attacker, target] = pair;
  const { action, item, choices, label } = await usableAttack(ruleset, pair);
  await playAndUndo(scratch, pair, () =>
    attacker.act(action, { item, choices, targets: [target], quiet: true }),
  );

  const bystander = stateOf(attacker);
  await target.update({ system: { hp: { value: 1 } } });
  const hurt = stateOf(target);
  if (!same(stateOf(attacker), bystander)) fail(text("selfCheck.fault.shared"));
  const [, healed] = await playAndUndo(scratch, pair, () => target.heal(1, { quiet: true }));
  if (same(healed, hurt)) fail(text("selfCheck.fault.unhealed"));
  return text("selfCheck.saw.attack", { attack: [attacker.items.get(item ?? "")?.name ?? [], label].flat() });
}

async function usableAttack(ruleset: Ruleset, [attacker, target]: Pair): Promise<Offer> {
  const { actionMenu } = await loadLayouts(ruleset);
  const situation = situationFor(attacker, ruleset);
  const [fighter, foe] = [situation.fighters.get(attacker.uuid), situation.fighters.get(target.uuid)];
  const offers = fighter && foe ? actionMenu.offers(fighter, situation, [foe]) : [];
  const usable = offers.find(({ group, action, item, choices = {}, targets, ask }) => {
    const order = { actor: attacker.uuid, action, item, choices, targets: [target.uuid], byGm: true };
    return group === "attack" && !targets && !ask && !objection(ruleset, situation, order);
  });
  return usable ?? fail(text("selfCheck.fault.noAttack"));
}

/** Plays an action to its end, draws its card and undoes it. Gives the fighters as the action left them. */
async function playAndUndo(scratch: Scratch, pair: Pair, act: () => Promise<Reply>): Promise<Data[]> {
  const before = pair.map(stateOf);
  const id = accepted(await act()) ?? "";
  const message = await scratch.keep(say(text("selfCheck.card")), Promise.resolve(game.messages.get(id)));
  for (let answers = 0; answers < MOST_ANSWERS && OPEN.includes(cardOf(id).state); answers++) {
    accepted(await answerByDefault(cardOf(id)));
  }
  if (cardOf(id).state !== "applied") fail(text("selfCheck.fault.state", { state: cardOf(id).state }));
  if (!message.content.includes(CARD_TEXT_CLASS)) fail(text("selfCheck.belief.content"));
  requireDrawn((await message.renderHTML()).querySelector(".fl-card"), text("selfCheck.card"));

  const after = pair.map(stateOf);
  accepted(await send({ kind: "undo", card: id }, { quiet: true }));
  if (!same(pair.map(stateOf), before)) fail(text("selfCheck.fault.undo"));
  return after;
}

/** The check must pass in a world that holds results, and for a GM who rolls physical dice. */
function answerByDefault({ id, state, parts: [first] }: Card): Promise<Reply> {
  if (state === "held") return send({ kind: "apply", card: id }, { quiet: true });
  if (first?.wanted)
    return send({ kind: "roll", card: id, part: 0, serial: first.dice.length }, { quiet: true });
  const question = first?.prompt?.picks.indexOf(null) ?? 0;
  const picks = [...(first?.prompt?.questions[question]?.fallback ?? [])];
  const serial = first?.answered.length ?? 0;
  return send({ kind: "answer", card: id, part: 0, serial, question, picks }, { quiet: true });
}

function accepted(reply: Reply): string | null {
  return "refusal" in reply ? fail(reply.refusal.reason) : reply.card;
}

function cardOf(id: string): Card {
  return WORLD.card(id) ?? fail(text("selfCheck.fault.noCard"));
}

function stateOf(actor: Actor.Implementation): Data {
  const { system, items, statuses } = actor.toFighter();
  return {
    system,
    items: Object.fromEntries(items.map((item) => [item.id, item])),
    statuses: statuses.toSorted(),
  };
}
