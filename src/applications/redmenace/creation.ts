import { ofType, type Gear } from "../../rules/core/fighter.ts";
import { optionOf } from "../../rules/core/helpers/lookup.ts";
import type { Offer } from "../../rules/core/offer.ts";
import { text } from "../../rules/core/text.ts";
import type { Combatant, Menace } from "../../rules/redmenace/model/game.ts";
import type { ButtonView } from "../offers/buttons.ts";
import type { SheetKit } from "../sheets/sheet-kit.ts";

function become(name: string, archetype: string): Offer {
  return { action: "archetype", choices: { archetype }, targets: [], label: name, group: "action" };
}

/** An archetype with no key is in no library, so it is added as an item and applied from the sheet. */
export function droppedArchetype({ type, name, system: { key } }: Gear): Offer | undefined {
  return type === "menaceArchetype" && typeof key === "string" && key ? become(name, key) : undefined;
}

export function archetypeButtons(kit: SheetKit<Menace>, fighter: Combatant): ButtonView[] {
  if (kit.offers.length === 0 || fighter.type === "menaceSummon") return [];
  const held = ofType(fighter.items, "menaceArchetype");
  const blank = held.length === 0 && fighter.type === "menaceCharacter";
  const packed = blank || kit.sheet.editing ? kit.situation.library.all("menaceArchetype") : [];
  const waiting = held.filter(
    ({ system }, i) =>
      i > 0 || !system.moves.every((key) => fighter.items.some((item) => item.system.key === key)),
  );
  return [
    ...waiting.map(({ id, name }): Offer => {
      return {
        action: "archetype",
        item: id,
        targets: [],
        label: text("redmenace.sheet.apply", { name }),
        group: "attack",
      };
    }),
    ...packed.map(({ name, system }) => become(name, system.key)),
  ].map((offer) => kit.button(offer));
}

export function learnButton(kit: SheetKit<Menace>, fighter: Combatant): ButtonView | undefined {
  const options = kit.situation.library
    .all("menaceMove")
    .filter(
      ({ system }) =>
        system.tier === "general" && !fighter.items.some((item) => item.system.key === system.key),
    )
    .map(({ name, system }) => optionOf({ id: system.key, name }))
    .sort((a, b) => a.id.localeCompare(b.id));
  if (kit.offers.length === 0 || options.length === 0) return undefined;
  return kit.button({
    action: "learn",
    targets: [],
    label: text("redmenace.sheet.learn"),
    glyph: "plus",
    group: "item",
    inputs: [{ kind: "one", name: "move", label: text("redmenace.sheet.move"), options }],
    ask: true,
  });
}
