import type { Gear } from "../../rules/core/fighter.ts";
import { initialData } from "../../rules/core/shape.ts";
import { text, type Text } from "../../rules/core/text.ts";
import { isOneSlipFrom, keyOf, tidyName, wordsOf } from "../names.ts";
import { quote } from "../source.ts";
import { Fields } from "./fields.ts";
import { Figures } from "./figures.ts";
import type { RosterContext } from "./roster.ts";
import { counted, DICE, entriesOf } from "./values.ts";

/** An item that an NPC is given, and what was stated about it. */
export interface Carried {
  readonly model: Gear;
  readonly figures: Figures;
  readonly count: number;
}

const MOST_SUGGESTIONS = 4;

const ALIASES = [
  { path: "damage", names: "Dmg" },
  { path: "mega", names: "M.D., M.D.C." },
];

const DAMAGE = `(?:(?:damage|dmg):? ?)?`;

/** Finds the items that a roster names in a ruleset's packs. */
export class Outfitter {
  readonly #stock: Gear[];
  readonly #fields: Map<string, Fields>;

  constructor(private readonly context: RosterContext) {
    const { roster, library } = context;
    this.#stock = roster.carries.flatMap((type) => [
      ...library.all(type),
      ...library.keyless.filter((item) => item.type === type),
    ]);
    this.#fields = new Map(
      roster.carries.map((type) => [
        type,
        new Fields(roster.ruleset.items[type] ?? {}, context, { aliases: ALIASES }),
      ]),
    );
  }

  /** Whether an entry names a pack item just as the pack does. */
  knows(entry: string): boolean {
    return this.#exactly(partsOf(entry).name) !== undefined;
  }

  /** "Grenade x2", "9mm Pistol (AP, loaded 6)" or "Bite 2d6". Undefined, with a remark, if it is none of them. */
  item(entry: string, report: (remark: Text) => void): Carried | undefined {
    const { name, count, dice, details } = partsOf(entry);
    const model = this.#exactly(name) ?? this.#nearest(name, entry, report);
    const fields = this.#fields.get(model?.type ?? "");
    if (!model || !fields) return undefined;
    const figures = new Figures(
      fields,
      this.context,
      (remark) => report(text("import.about", { name: model.name, remark })),
      model.system,
    );
    if (dice && fields.named("damage").length > 0) figures.stateEntry(`damage ${dice}`);
    else if (dice) report(text("roster.remark.ownDamage", { name: model.name, dice }));
    for (const detail of details) figures.stateEntry(detail);
    return { model, figures, count };
  }

  /** An item that no pack has. It takes the picture of one that a pack does. */
  own(type: string, name: string): Gear {
    const img = this.#stock.find((item) => item.type === type)?.img ?? "";
    return { id: "", name, type, img, system: initialData(this.context.roster.ruleset.items[type] ?? {}) };
  }

  #exactly(name: string): Gear | undefined {
    const key = keyOf(name.replace(/armour/i, "armor"));
    return [key, key.replace(/s$/, "")].flatMap((each) =>
      this.#stock.filter((item) => keyOf(item.name) === each),
    )[0];
  }

  /** @param entry The name with what follows it, which may say what kind of thing it is. */
  #nearest(typed: string, entry: string, report: (remark: Text) => void): Gear | undefined {
    const [name, words] = [tidyName(typed), wordsOf(entry)];
    const misspelt = this.#stock.filter(
      (item) => !/\d/.test(name) && name.length > 4 && isOneSlipFrom(keyOf(item.name), keyOf(name)),
    );
    const within = this.#stock
      .filter((item) => wordsOf(item.name).every((word) => words.includes(word)))
      .sort((a, b) => b.name.length - a.name.length);
    const like = misspelt.length === 1 ? misspelt[0] : within[0];
    if (like) {
      report(text("roster.remark.like", { name, item: like.name }));
      return misspelt.includes(like) ? like : { ...like, name };
    }
    const shared = (item: Gear): number =>
      wordsOf(item.name).filter((word) => word.length > 1 && words.includes(word)).length;
    const near = this.#stock.filter((item) => shared(item) > 0).sort((a, b) => shared(b) - shared(a));
    const { ownWeapon } = this.context.roster;
    if (DICE.test(entry) && ownWeapon && name !== "" && near.length === 0) {
      report(text("roster.remark.ownWeapon", { name }));
      return this.own(ownWeapon, name);
    }
    const items = near.slice(0, MOST_SUGGESTIONS).map((item) => item.name);
    report(
      text(items.length > 0 ? "roster.remark.whichItem" : "roster.remark.noItem", {
        name: quote(typed),
        items,
      }),
    );
    return undefined;
  }
}

/** Dice may stand anywhere in an entry, and what follows them is about the item too, as in "Bite 2d6 M.D.". */
function partsOf(entry: string): {
  name: string;
  count: number;
  dice: string | undefined;
  details: string[];
} {
  const { name: whole, count = 1 } = counted(entry);
  const [, dice] = new RegExp(`${DAMAGE}(${DICE.source})`, "i").exec(whole) ?? [];
  const [name = "", ...rest] = whole.split(new RegExp(`[()[\\]]|${DAMAGE}${DICE.source}`, "i"));
  return { name: name.replace(/[\s:–—-]+$/, ""), count, dice, details: rest.flatMap(entriesOf) };
}
