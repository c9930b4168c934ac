import morphdom from "morphdom";
import { situationFor } from "../../foundry/situation.ts";
import { say } from "../../foundry/words.ts";
import type { Guide, Ruleset } from "../../rules/core/ruleset.ts";
import type { Buttons } from "../offers/buttons.ts";
import type { SheetLayout } from "../ruleset-ui.ts";
import { commonContext } from "./actor-context.ts";
import { SheetKit } from "./sheet-kit.ts";

interface Subject {
  readonly actor: Actor.Implementation;
  readonly ruleset: Ruleset;
  readonly guide: Guide;
  readonly layout: SheetLayout;
}

/** What a ruleset's template draws inside an actor's sheet, and the buttons in it. */
export function bodyOf(
  { actor, ruleset, guide, layout }: Subject,
  sheet: SheetKit["sheet"],
): { context: object; buttons: Buttons } {
  const situation = situationFor(actor, ruleset);
  const fighter = situation.fighters.get(actor.uuid) ?? actor.toFighter();
  const tab = sheet.tab || (layout.tabs?.[0]?.id ?? "");
  const kit = new SheetKit(actor, ruleset, guide, situation, fighter, { ...sheet, tab });
  const context = {
    ...commonContext(kit),
    template: `flatline/${layout.template}`,
    tab,
    tabList: layout.tabs?.map((each) => ({ id: each.id, label: say(each.label), active: each.id === tab })),
    view: layout.view(kit),
  };
  return { context, buttons: kit.allButtons };
}

/**
 * Makes what is on screen match a new render by changing only what differs, which spares most of the layout
 * and leaves the pointer on the same button. Foundry's rich text editor builds its own insides, so a page
 * with one is left for Foundry to replace.
 *
 * @returns Whether it did.
 */
export function patch(shown: HTMLElement, next: HTMLElement): boolean {
  if ([shown, next].some((root) => root.querySelector("prose-mirror"))) return false;
  // What was typed or ticked, and then refused, is not in the markup.
  shown.closest("form")?.reset();
  morphdom(shown, next, { onBeforeElUpdated: (from, to) => !from.isEqualNode(to) });
  return true;
}
