import { text } from "../../../rules/core/text.ts";
import { chromeTree, FLESH, slotsUsed, type Site } from "../../../rules/red/derive/chrome-tree.ts";
import { looseGoods } from "../../../rules/red/derive/goods.ts";
import { chromeToll, isImplant, tollOf, wornHost, type Implant } from "../../../rules/red/derive/implants.ts";
import { humanityOf, type Profile } from "../../../rules/red/derive/profile.ts";
import { cyberpsychosisAt } from "../../../rules/red/mechanics/accounts.ts";
import type { Family } from "../../../rules/red/model/goods.ts";
import type { Person } from "../../../rules/red/model/types.ts";
import { fittingOffers, therapyOffers, uninstallOffer } from "../../../rules/red/offers/chrome.ts";
import type { ButtonView } from "../../offers/buttons.ts";
import type { RowView } from "../../sheets/views.ts";
import type { Kit } from "../person-kit.ts";
import { activeBadge } from "../rows.ts";
import { factsOf, ownFacts } from "./goods-view.ts";
import { accountView, type AccountView } from "./ledger-view.ts";
import { gauge } from "../../sheets/gauge.ts";

/** What `red/market/branch` draws: a piece or a part of the body, with all that is in it. */
interface Branch {
  /** A part of the body has a `title` instead. */
  readonly row?: RowView;
  readonly title?: string;
  readonly slots?: Slots;
  readonly branches: readonly Branch[];
}

interface Slots {
  readonly pips: readonly { readonly used: boolean }[];
  readonly label: string;
  /** The shop's shelf for what would fill a free one. */
  readonly shelf: Family | false;
}

interface ChromeView {
  readonly humanity: AccountView;
  readonly percent: number;
  readonly emp: number;
  readonly toll: string;
  readonly state: string | false;
  readonly therapy: readonly ButtonView[];
  readonly tree: readonly Branch[];
  readonly spares: readonly Branch[];
}

export function chromeView(kit: Kit, profile: Profile): ChromeView {
  const { person } = profile;
  const { value, max } = humanityOf(person);
  const state = cyberpsychosisAt(value);
  const toll = chromeToll(person);
  const spares = looseGoods(person)
    .filter(isImplant)
    .map((piece) => {
      const extras = fittingOffers(kit.situation, person, piece).map((offer) => kit.button(offer));
      return { row: { ...kit.row(piece, { facts: factsOf(piece) }), extras }, branches: [] };
    });
  return {
    humanity: accountView(kit, person, "humanity"),
    percent: gauge(value, max + toll).percent,
    emp: kit.published(person).effectiveStats.emp,
    toll: toll > 0 ? kit.say(text("red.chrome.toll", { toll })) : "",
    state: !!state && kit.say(text(`red.cyberpsychosis.${state}`, { name: person.name })),
    therapy: therapyOffers(kit.situation).map((offer) => kit.button(offer)),
    tree: treeOf(kit, person),
    spares,
  };
}

function treeOf(kit: Kit, person: Person): Branch[] {
  const { sites, loose } = chromeTree(person);
  const branchOf = (piece: Implant): Branch => {
    const site = sites.find(({ holder }) => holder === piece);
    return { row: installedRow(kit, person, piece), branches: [], ...(site && contentsOf(site)) };
  };
  const contentsOf = (site: Site): Branch => ({
    slots: slotsOf(kit, site),
    branches: site.pieces.map(branchOf),
  });

  const roots = sites.flatMap((site): Branch[] => {
    const { holder, family, pieces, id } = site;
    if (holder) return holder.type === "gear" ? [{ row: kit.row(holder), ...contentsOf(site) }] : [];
    if (family === "none") return pieces.map(branchOf);
    const flesh = family === "cyberarm" ? "red.chrome.fleshArms" : "red.chrome.fleshLegs";
    const title = kit.say(text(id === FLESH ? flesh : `red.family.${family}`));
    return pieces.length > 0 ? [{ title, ...contentsOf(site) }] : [];
  });
  const title = kit.say(text("red.chrome.loose"));
  return loose.length > 0 ? [...roots, { title, branches: loose.map(branchOf) }] : roots;
}

function installedRow(kit: Kit, person: Person, piece: Implant): RowView {
  const toll = wornHost(person, piece) ? 0 : tollOf(piece);
  const row = kit.row(piece, {
    facts: [...ownFacts(piece), toll > 0 && text("red.chrome.ownToll", { toll })],
    badge: piece.type === "cyberware" && activeBadge(piece),
  });
  const switches = piece.type === "cyberware" ? row.extras : [];
  return { ...row, extras: [...switches, kit.button(uninstallOffer(person, piece))] };
}

function slotsOf(kit: Kit, site: Site): Slots | undefined {
  const { slots, family } = site;
  if (slots === null) return undefined;
  const used = slotsUsed(site);
  return {
    pips: Array.from({ length: Math.max(slots, used) }, (_, i) => ({ used: i < used })),
    label: kit.say(text("red.chrome.slots", { used, slots })),
    shelf: used < slots && family,
  };
}
