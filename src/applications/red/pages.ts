import { text } from "../../rules/core/text.ts";
import type { Profile } from "../../rules/red/derive/profile.ts";
import type { Red } from "../../rules/red/model/types.ts";
import type { Page } from "../ruleset-ui.ts";
import type { SectionView } from "../sheets/views.ts";
import { fightView, type FightView } from "./fight-view.ts";
import { lifeView } from "./life-view.ts";
import { lifepathView } from "./lifepath.ts";
import { chromeView } from "./market/chrome-view.ts";
import { accountView, ledgersView, type AccountView } from "./market/ledger-view.ts";
import { deckView, hasDeckPage, type DeckView } from "./net/deck-view.ts";
import { forPerson, type Kit } from "./person-kit.ts";
import { rolesView } from "./roles/roles-view.ts";
import { gearRows } from "./rows.ts";
import { skillsView, type SkillsView } from "./skills-view.ts";
import { personVitals, type VitalsView } from "./vitals-view.ts";

/** The tabs of a character's sheet, in order. */
export const PAGES: readonly Page<Red>[] = [
  page("fight", fightView),
  page("deck", deckView, hasDeckPage),
  page("skills", skillsView),
  page("roles", rolesView),
  page("gear", gearView),
  page("chrome", chromeView),
  page("ledger", ledgersView),
  page("life", lifeView),
  page("story", ({ actor }) => lifepathView(actor)),
];

/**
 * A tab called `red.sheet.tab.<id>`, which `templates/red/pages/<id>.hbs` draws from its `view`.
 * @param shown For a page that only some characters have.
 */
function page(
  id: string,
  view: (kit: Kit, profile: Profile) => unknown,
  shown?: (profile: Profile) => boolean,
): Page<Red> {
  return {
    id,
    label: text(`red.sheet.tab.${id}`),
    template: `red/pages/${id}`,
    view: forPerson(view),
    shown: shown && ((kit): boolean => forPerson((_, profile) => shown(profile))(kit) === true),
  };
}

interface GearView {
  readonly money: AccountView;
  readonly gear: readonly SectionView[];
}

function gearView(kit: Kit, { person }: Profile): GearView {
  return { money: accountView(kit, person, "money"), gear: gearRows(kit, person) };
}

/** A mook has everything on one page. */
export const mookView = forPerson(
  (kit, profile): VitalsView & FightView & SkillsView & GearView & DeckView => ({
    ...personVitals(kit, profile),
    ...fightView(kit, profile),
    ...skillsView(kit, profile),
    ...gearView(kit, profile),
    ...deckView(kit, profile),
  }),
);
