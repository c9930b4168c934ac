import { say } from "../../../foundry/words.ts";
import { fold } from "../../../rules/core/helpers/names.ts";
import { flag, plainText } from "../../../rules/core/shape.ts";
import { text } from "../../../rules/core/text.ts";
import { isFoundation } from "../../../rules/red/derive/chrome-tree.ts";
import type { Goods } from "../../../rules/red/derive/goods.ts";
import { isImplant } from "../../../rules/red/derive/implants.ts";
import { askingPrice, type Ware } from "../../../rules/red/features/trade/prices.ts";
import { FAMILIES } from "../../../rules/red/model/goods.ts";
import type { RedSituation } from "../../../rules/red/model/types.ts";
import type { OptionView } from "../../forms/field-view.ts";
import { LocalValues } from "../../forms/local-values.ts";
import type { ButtonView } from "../../offers/buttons.ts";
import { eurobucks, factsOf, worded, type GoodsView } from "./goods-view.ts";

const SHELF_OF_TYPE = {
  weapon: "weapon",
  ammo: "ammo",
  attachment: "attachment",
  armor: "armor",
  shield: "armor",
  gear: "gear",
  drug: "drug",
  clothing: "clothing",
  upgrade: "upgrade",
  cyberdeck: "net",
  hardware: "net",
  program: "net",
  blackIce: "net",
  cyberware: "cyberware",
} as const satisfies Record<Goods["type"], string>;

const SHELVES = ["all", "stock", "own", ...new Set(Object.values(SHELF_OF_TYPE))] as const;
const CHROME_SHELVES = FAMILIES.filter((family) => family !== "none" && family !== "cyberlimb");

const FILTERS = {
  shelf: plainText("all"),
  most: plainText(),
  order: plainText("name"),
  affordable: flag(),
};

/** Each row's buttons are tried before they are drawn, so a long list comes a page at a time. */
const PAGE = 40;

export interface CatalogueView {
  readonly search: string;
  readonly shelves: readonly (OptionView & { readonly count: number; readonly inner: boolean })[];
  readonly prices: readonly OptionView[];
  readonly byPrice: boolean;
  readonly affordable: boolean;
  readonly rows: readonly (GoodsView & { readonly reference: string })[];
  readonly more: number;
}

interface Browsing {
  readonly library: RedSituation["library"];
  readonly search: string;
  /** What the buyer has left to spend. */
  readonly money: number;
  readonly buttonsFor?: (ware: Ware) => ButtonView[];
}

/**
 * The shelves and filters over some wares, which `red/market/catalogue` draws. Its window gives `filters` to the
 * controls, and calls `showMore` for the action of that name.
 */
export class Catalogue {
  readonly filters = new LocalValues(FILTERS);
  #asked = "";
  #length = PAGE;

  showMore(): void {
    this.#length += PAGE;
  }

  view(wares: readonly Ware[], { library, search, money, buttonsFor }: Browsing): CatalogueView {
    const { most, order, affordable, shelf: wanted } = this.filters.stored;
    const asked = JSON.stringify([this.filters.stored, search]);
    if (asked !== this.#asked) [this.#asked, this.#length] = [asked, PAGE];

    const limit = Math.min(most ? Number(most) : Infinity, affordable ? Math.max(0, money) : Infinity);
    const words = search.split(/\s+/).map((word) => fold(word));
    const found = wares.filter((ware) => askingPrice(ware) <= limit && matches(ware, words));
    const on = (id: string, among: readonly Ware[]): Ware[] => among.filter((ware) => isOn(id, ware));
    const shelves = shelfList().filter(({ id }) => id === "all" || on(id, wares).length > 0);
    const shelf = shelves.some(({ id }) => id === wanted) ? wanted : "all";
    const leads = (ware: Ware): number =>
      Number(ware.stocked) + Number(shelf !== "all" && isImplant(ware.item) && isFoundation(ware.item));
    const named = ({ item }: Ware): number =>
      Number(words.every((word) => fold(item.name).includes(word))) +
      Number(fold(item.name) === fold(search));
    const listed = on(shelf, found).sort(
      (a, b) =>
        (order === "price" ? askingPrice(a) - askingPrice(b) : named(b) - named(a) || leads(b) - leads(a)) ||
        a.item.name.localeCompare(b.item.name),
    );
    return {
      search,
      shelves: shelves.map((each) => ({
        ...each,
        selected: each.id === shelf,
        count: on(each.id, found).length,
      })),
      prices: (library.find("lookupTable", "price-category")?.system.rows ?? []).map(({ value }) => ({
        id: String(value),
        label: say(text("red.market.upTo", { price: eurobucks(value) })),
        selected: String(value) === most,
      })),
      byPrice: order === "price",
      affordable,
      rows: listed.slice(0, this.#length).map((ware) => rowOf(ware, buttonsFor?.(ware) ?? [])),
      more: Math.max(0, listed.length - this.#length),
    };
  }
}

function shelfList(): { id: string; label: string; inner: boolean }[] {
  return [
    ...SHELVES.map((id) => ({ id, label: say(text(`red.market.shelf.${id}`)), inner: false })),
    ...CHROME_SHELVES.map((id) => ({ id, label: say(text(`red.family.${id}`)), inner: true })),
  ];
}

function isOn(shelf: string, { item, stocked }: Ware): boolean {
  if (shelf === "all") return true;
  if (shelf === "stock") return stocked;
  if (shelf === "own") return !stocked && game.items.has(item.id);
  if (!isImplant(item)) return SHELF_OF_TYPE[item.type] === shelf;
  const { family } = item.system.implant;
  const fitsALimb = family === "cyberlimb" && (shelf === "cyberarm" || shelf === "cyberleg");
  return shelf === "cyberware" || shelf === family || fitsALimb;
}

/** Every word must be in its name, its kind or its facts, so "cybereye" finds the options too. */
function matches({ item }: Ware, words: readonly string[]): boolean {
  if (words.every((word) => word === "")) return true;
  const known = [item.name, item.type, ...worded([text(`red.goods.${item.type}`), ...factsOf(item)])].map(
    (each) => fold(each),
  );
  return words.every((word) => known.some((each) => each.includes(word)));
}

function rowOf(ware: Ware, buttons: readonly ButtonView[]): CatalogueView["rows"][number] {
  const { item, price, lot, left, reference } = ware;
  const { book, page } = item.system.source;
  return {
    reference,
    name: item.name,
    img: item.img,
    price: eurobucks(askingPrice(ware)),
    facts: worded([
      askingPrice(ware) !== price && text("red.market.pairOf", { price: eurobucks(price) }),
      lot > 1 && text("red.market.lot", { lot }),
      ...factsOf(item),
      left !== null && text("red.market.inStock", { left }),
      page > 0 && text(book ? "red.market.bookPage" : "red.market.page", { book, page }),
    ]),
    buttons,
  };
}
