import { actorAt, situationFor } from "../../foundry/situation.ts";
import { inform, typeLabel, warn } from "../../foundry/words.ts";
import { same } from "../../rules/core/data.ts";
import { text } from "../../rules/core/text.ts";
import { draftOf, saveEdit } from "../forms/editable.ts";
import { perform } from "../offers/perform.ts";
import { loadLayouts } from "../ruleset-uis.ts";
import { editableOf } from "./document-form.ts";

/** Two stacks may differ in these and still be the same thing. */
const UNTOLD = ["quantity", "description", "cost", "key"];

/** Deals with an item dropped on a sheet. False leaves it to Foundry, which adds it or sorts it. */
export async function takeDrop(
  actor: Actor.Implementation,
  item: Item.Implementation,
  { ctrlKey, metaKey }: DragEvent,
): Promise<boolean> {
  const { ruleset } = actor;
  if (!ruleset || item.parent === actor) return false;
  if (item.ruleset !== ruleset) {
    warn(text("sheet.otherGame", { item: item.name, game: text(`${ruleset.id}.name`) }));
    return true;
  }
  const layouts = await loadLayouts(ruleset);
  const { sheets, stacking = [] } = layouts;
  const copies = actor.inCompendium || (game.user.isGM && (ctrlKey || metaKey));
  const giver = copies ? undefined : actorAt(item.parent?.uuid ?? "");
  const handOver = giver && layouts.handOverOffer?.(item.toGear(), giver.toFighter(), actor.toFighter());
  if (handOver) await perform(giver, handOver);
  if (handOver || !actor.isOwner) return true;

  const layout = sheets.find(({ types }) => types.includes(actor.type));
  const offer = layout?.dropped?.(item.toGear());
  const stack = stacking.includes(item.type) && actor.items.find((each) => isSameThing(each, item));
  const objection = layout?.whyNotTake?.(item.toGear(), actor.toFighter(), situationFor(actor, ruleset));
  if (objection) {
    warn(objection);
  } else if (offer) {
    await perform(actor, offer);
  } else if (!layout?.lists.includes(item.type)) {
    warn(text("sheet.notListed", { item: item.name, type: typeLabel("Item", item.type), name: actor.name }));
  } else if (stack) {
    // A quick second drop builds on the first, which may still be on its way.
    const pile = editableOf(stack);
    const quantity = Number(draftOf(pile).quantity) + Number(item.stored.quantity);
    await saveEdit(pile, { quantity });
    inform(text("sheet.stacked", { item: stack.name, name: actor.name, quantity }));
  } else return false;
  return true;
}

function isSameThing(a: Item.Implementation, b: Item.Implementation): boolean {
  if (a.type !== b.type || a.name !== b.name) return false;
  return Object.entries(a.ruleset?.items[a.type] ?? {}).every(
    ([key, { internal }]) => internal || UNTOLD.includes(key) || same(a.stored[key], b.stored[key]),
  );
}
