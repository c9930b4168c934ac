import { situationFor } from "../../foundry/situation.ts";
import { say } from "../../foundry/words.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import type { Buttons } from "../offers/buttons.ts";
import type { Layouts, Panel, SheetLayout } from "../ruleset-ui.ts";
import { effectViews, type EffectView } from "./active-effects.ts";
import { commonContext, type CommonContext } from "./actor-context.ts";
import { SheetKit, type SheetState } from "./sheet-kit.ts";
import type { TabView } from "./views.ts";

interface Subject {
  readonly actor: Actor.Implementation;
  readonly ruleset: Ruleset;
  readonly layouts: Layouts;
  readonly layout: SheetLayout;
}

/** A panel's partial, and the view that it is given. */
export interface PanelView {
  readonly template: string;
  readonly view: unknown;
}

interface BodyContext extends CommonContext, PanelView {
  readonly tab: string;
  readonly tabList: readonly TabView[];
  readonly page: PanelView | undefined;
  readonly activeEffects: readonly EffectView[];
}

/** What a ruleset's template draws inside an actor's sheet, and the buttons in it. */
export function bodyOf(
  { actor, ruleset, layouts, layout }: Subject,
  sheet: SheetState,
): { context: BodyContext; buttons: Buttons } {
  const situation = situationFor(actor, ruleset);
  const fighter = situation.fighters.get(actor.uuid) ?? actor.toFighter();
  const tab = sheet.tab || (layout.tabs?.[0]?.id ?? "");
  const kit = new SheetKit(actor, ruleset, layouts, situation, fighter, { ...sheet, tab });
  const tabs = (layout.tabs ?? []).filter((each) => each.shown?.(kit) ?? true);
  // The page that was showing may have gone, as with a change of role.
  const page = tabs.find(({ id }) => id === tab) ?? tabs[0];
  const context = {
    ...commonContext(kit),
    ...panelView(kit, layout),
    tab: page?.id ?? "",
    tabList: tabs.map(({ id, label }) => ({ id, label: say(label), active: id === page?.id })),
    page: page?.template ? { template: `flatline/${page.template}`, view: page.view?.(kit) } : undefined,
    activeEffects: effectViews(actor),
  };
  return { context, buttons: kit.allButtons };
}

export function panelView(kit: SheetKit, panel: Panel): PanelView {
  return { template: `flatline/${panel.template}`, view: panel.view(kit) };
}
