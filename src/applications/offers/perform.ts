import type { ActOptions } from "../../documents/act-options.ts";
import { say, warn } from "../../foundry/words.ts";
import type { Reply } from "../../referee/request.ts";
import type { Offer } from "../../rules/core/offer.ts";
import type { Refusal } from "../../rules/core/refusal.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import { text } from "../../rules/core/text.ts";
import { confirm } from "../dialogs.ts";
import { hasDialog } from "./buttons.ts";
import { askAbout } from "./offer-dialog.ts";
import { pickPoint } from "./pick-point.ts";

/** The actors with a request on its way. A click on one of them is ignored until it is answered. */
const waiting = new Set<string>();

/** Takes an offered action, and asks for whatever the Referee says is missing. It tells whether it was taken. */
export async function perform(
  actor: Actor.Implementation,
  offer: Offer,
  { configure = false } = {},
): Promise<boolean> {
  if (waiting.has(actor.uuid)) return false;
  const start: ActOptions = { item: offer.item, choices: offer.choices, targets: offer.targets, quiet: true };
  let options = start;
  let more = offer.ask || (configure && hasDialog(offer)) ? await askAbout(offer, about(actor, offer)) : {};
  while (more) {
    options = { ...options, ...more, choices: { ...options.choices, ...more.choices } };
    const reply = await request(actor, offer.action, options);
    if (!("refusal" in reply)) return true;
    const refusal = withLabel(reply.refusal, offer);
    more = await remedy(refusal, { actor, offer, options });
    if (more || !isWorthRetyping(refusal, offer)) continue;
    more = await askAbout(
      { ...offer, choices: options.choices },
      { ...about(actor, offer), earlier: options },
    );
    options = start;
  }
  return false;
}

/** The rules call a wrong number by its key, as a macro does. Whoever typed it knows it by its label. */
function withLabel(refusal: Refusal, { inputs = [] }: Offer): Refusal {
  const { key, data } = refusal.reason;
  const input = key === "refuse.number" && inputs.find(({ name }) => name === data?.name);
  return input ? { ...refusal, reason: text(key, { ...data, name: input.label }) } : refusal;
}

/** A dialog that was typed into comes back as it was, so that one slip does not cost the whole form. */
function isWorthRetyping({ remedy }: Refusal, { ask, inputs = [] }: Offer): boolean {
  return !remedy && !!ask && inputs.some(({ kind }) => kind === "number" || kind === "text");
}

function about(
  actor: Actor.Implementation,
  { item = "" }: Offer,
): { ruleset: Ruleset | undefined; subject: string } {
  return { ruleset: actor.ruleset, subject: actor.items.get(item)?.name ?? actor.name };
}

async function request(actor: Actor.Implementation, action: string, options: ActOptions): Promise<Reply> {
  waiting.add(actor.uuid);
  try {
    return await (action === "attack" ? actor.attack(options.item, options) : actor.act(action, options));
  } finally {
    waiting.delete(actor.uuid);
  }
}

async function remedy(
  { reason, remedy }: Refusal,
  { actor, offer, options }: { actor: Actor.Implementation; offer: Offer; options: ActOptions },
): Promise<ActOptions | null> {
  if (remedy === "range" && options.range === undefined) {
    return askAbout({ ...offer, inputs: [], takes: ["range"] }, { ...about(actor, offer), missing: reason });
  }
  if (remedy === "point" && !options.point && canvas.ready) {
    const point = await pickPoint(reason, offer.area);
    return point && { point };
  }
  if (remedy === "waiver" && !options.appeal && game.users.activeGM) {
    const yes = text(game.user.isGM ? "offer.allow" : "offer.askGm");
    return (await confirm({ title: say(offer.label), message: reason, yes })) ? { appeal: true } : null;
  }
  warn(reason);
  return null;
}
