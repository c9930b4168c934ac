import * as v from "valibot";
import { actorAt, currentTargets, situationFor } from "../foundry/situation.ts";
import { warn } from "../foundry/words.ts";
import type { Choices } from "../rules/core/order.ts";
import { icon, text } from "../rules/core/text.ts";
import { perform } from "./offers/perform.ts";
import { loadLayouts } from "./ruleset-uis.ts";

/** A button of an actor's, as a macro names it. With only an item, it is that item's first button. */
export interface Shortcut {
  readonly actor: string;
  readonly item?: string;
  readonly action?: string;
  readonly choices?: Choices;
}

const DROP = v.variant("type", [
  v.object({ type: v.literal("Item"), uuid: v.string() }),
  v.object({
    type: v.literal("FlatlineShortcut"),
    name: v.string(),
    shortcut: v.looseObject({ actor: v.string() }),
  }),
]);

/** Makes a macro of an owned item or a dragged button. False tells Foundry that the drop is dealt with. */
export function onHotbarDrop(data: unknown, slot: number): false | undefined {
  const { success, output: drop } = v.safeParse(DROP, data);
  if (!success) return undefined;
  if (drop.type === "FlatlineShortcut") {
    void assign(slot, { name: drop.name, img: icon("perspective-dice-six-faces-random") }, drop.shortcut);
    return false;
  }
  const [actor = "", id = ""] = drop.uuid.split(".Item.");
  const item = actorAt(actor)?.items.get(id);
  if (!item?.ruleset) return undefined;
  void assign(slot, { name: item.name, img: item.img }, { actor, item: id });
  return false;
}

/** Does what a click on the sheet's button would, with its dialogs. Macros call this as `flatline.use`. */
export async function use({ actor: uuid, item, action, choices }: Shortcut): Promise<void> {
  const actor = actorAt(uuid);
  if (!actor?.ruleset) return warn(text("hotbar.gone"));
  if (item && !actor.items.has(item)) return warn(text("refuse.noItem", { name: actor.name }));
  const { actionMenu } = await loadLayouts(actor.ruleset);
  const situation = situationFor(actor, actor.ruleset);
  const targets = currentTargets().flatMap((id) => situation.fighters.get(id) ?? []);
  const offers = actionMenu
    .offers(situation.fighters.get(uuid) ?? actor.toFighter(), situation, targets)
    .filter((offer) => offer.item === item && (action ?? offer.action) === offer.action);
  const offer = offers.find(({ group }) => group === "attack") ?? offers[0];

  if (action) {
    const label = offer?.label ?? action;
    await perform(actor, {
      ...offer,
      action,
      item,
      choices,
      label,
      group: "sheet",
      ask: offer?.ask && !choices,
    });
  } else if (offer) await perform(actor, offer);
  else warn(text("hotbar.nothing", { item: actor.items.get(item ?? "")?.name ?? actor.name }));
}

async function assign(
  slot: number,
  look: { name: string; img: string | null },
  shortcut: Shortcut,
): Promise<void> {
  // As JSON, a name or a choice cannot break out of its string and into the script.
  const command = `flatline.use(${JSON.stringify(shortcut)});`;
  const existing = game.macros.find((macro) => macro.command === command && macro.isOwner);
  const macro = existing ?? (await Macro.implementation.create({ ...look, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
