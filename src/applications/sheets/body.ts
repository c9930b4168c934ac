import { situationFor } from "../../foundry/situation.ts";
import { say } from "../../foundry/words.ts";
import type { ActionMenu, Ruleset } from "../../rules/core/ruleset.ts";
import type { Buttons } from "../offers/buttons.ts";
import type { SheetLayout } from "../ruleset-ui.ts";
import { commonContext } from "./actor-context.ts";
import { SheetKit } from "./sheet-kit.ts";

interface Subject {
  readonly actor: Actor.Implementation;
  readonly ruleset: Ruleset;
  readonly actionMenu: ActionMenu;
  readonly layout: SheetLayout;
}

/** What a ruleset's template draws inside an actor's sheet, and the buttons in it. */
export function bodyOf(
  { actor, ruleset, actionMenu, layout }: Subject,
  sheet: SheetKit["sheet"],
): { context: object; buttons: Buttons } {
  const situation = situationFor(actor, ruleset);
  const fighter = situation.fighters.get(actor.uuid) ?? actor.toFighter();
  const tab = sheet.tab || (layout.tabs?.[0]?.id ?? "");
  const kit = new SheetKit(actor, ruleset, actionMenu, situation, fighter, { ...sheet, tab });
  const context = {
    ...commonContext(kit),
    template: `flatline/${layout.template}`,
    tab,
    tabList: layout.tabs?.map((each) => ({ id: each.id, label: say(each.label), active: each.id === tab })),
    view: layout.view(kit),
  };
  return { context, buttons: kit.allButtons };
}
