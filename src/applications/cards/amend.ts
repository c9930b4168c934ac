import { send } from "../../foundry/socket.ts";
import { say } from "../../foundry/words.ts";
import { WORLD } from "../../foundry/world.ts";
import { namedOnCard } from "../../referee/authorise.ts";
import type { Card } from "../../referee/card.ts";
import type { Input } from "../../rules/core/offer.ts";
import { text } from "../../rules/core/text.ts";
import { rulesetById } from "../../rules/on-demand.ts";
import { askAbout } from "../offers/offer-dialog.ts";

/** Lets the GM change an attack's target, range or modifier. The Referee works it out again with the same dice. */
export async function amend(card: Card): Promise<void> {
  const [ruleset, part] = [rulesetById(card.ruleset), card.parts[0]];
  if (!ruleset || !part?.order) return;
  const { order } = part;

  const { fighters } = WORLD.situation(ruleset, { ...card, fighters: namedOnCard(card) });
  const others = [...fighters.values()]
    .filter(({ id }) => id !== order.actor)
    .map(({ id, name }) => ({ id, label: name }));
  const [only] = order.targets.length === 1 ? order.targets : [];
  const options = only ? others : [{ id: "", label: text("card.sameTargets") }, ...others];
  const target: Input = { name: "target", kind: "one", label: text("card.target"), options, initial: only };

  const filled = await askAbout(
    {
      label: text("card.amend"),
      hint: text("card.amendHint"),
      inputs: [target],
      takes: ["modifier", "range"],
    },
    { ruleset, subject: say(part.title ?? ""), earlier: order },
  );
  if (!filled) return;
  const picked = filled.choices?.target;
  const targets = typeof picked === "string" && picked ? [picked] : undefined;
  await send({
    kind: "amend",
    card: card.id,
    targets,
    range: filled.range,
    modifiers: filled.modifiers?.slice(),
  });
}
