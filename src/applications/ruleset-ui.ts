import type { Gear } from "../rules/core/fighter.ts";
import type { Offer } from "../rules/core/offer.ts";
import type { Game, Situation } from "../rules/core/situation.ts";
import type { Text } from "../rules/core/text.ts";
import type { ButtonView } from "./offers/buttons.ts";
import type { SheetKit } from "./sheets/sheet-kit.ts";
import type { Link, SheetRules } from "./sheets/sheet-rules.ts";

/** What must be known of a ruleset's interface at start. The rest loads when it is first drawn. */
export interface RulesetUi {
  /** The size of each actor type's sheet. */
  readonly sizes: Readonly<Record<string, { readonly width: number; readonly height: number }>>;
  /** Whether its layouts have a tracker panel. */
  readonly hasPanel?: boolean;
  /** Where the card that ends a combat leads. */
  afterFight?(isGm: boolean): readonly Link[];
  load(): Promise<{ readonly LAYOUTS: Layouts }>;
}

/** What a ruleset adds to the interface. It calls no Foundry API: the shared sheet does that for all of them. */
export interface Layouts<G extends Game = Game> extends SheetRules<G> {
  readonly sheets: readonly SheetLayout<G>[];
  /** Its templates, such as `red/character`. Each is a partial named `flatline/<that>`. */
  readonly templates: readonly string[];
  readonly tracker?: TrackerPanel<G>;
  /** What the HUD shows beneath the attacks and actions. */
  readonly hud?: Panel<G>;
  /** What opens each window that a `Link` can name. */
  readonly windows?: Readonly<Record<string, (opening: Opening) => Promise<unknown>>>;
}

/** What a window is opened on. */
export interface Opening extends Pick<Link, "other" | "page"> {
  /** The UUID of the actor whose sheet or HUD the link is on. A card has none. */
  readonly actor?: string;
}

/** A template and its data. Each view has a type of its own, which only its template needs to know. */
export interface Panel<G extends Game = Game> {
  readonly template: string;
  /** Whatever the template needs beyond the common context, which it finds under `view`. */
  view(kit: SheetKit<G>): unknown;
}

/** A tab. With a template of its own it is drawn by `parts/page`, and its view is built only while it shows. */
export interface Page<G extends Game = Game> extends Partial<Panel<G>> {
  readonly id: string;
  readonly label: Text;
  /** For a page that only some actors have. */
  shown?(kit: SheetKit<G>): boolean;
}

export interface SheetLayout<G extends Game = Game> extends Panel<G> {
  readonly types: readonly string[];
  readonly tabs?: readonly Page<G>[];
  /** The item types that its pages list. Any other is refused when it is dropped. */
  readonly lists: readonly string[];
  /** What someone with limited permission gets in place of its pages. */
  limitedLink?(fighter: G["fighter"]): Link;
  /** Adds listeners of its own to the sheet, as it opens. */
  listen?(root: HTMLElement, actor: Actor.Implementation): void;
  /** An action to take when a given item is dropped on the sheet, instead of adding the item. */
  dropped?(item: Gear): Offer | undefined;
  /** Why this fighter may not have an item that is dropped on the sheet. */
  whyNotTake?(item: G["gear"], fighter: G["fighter"], situation: Situation<G>): Text | null;
}

/** A panel at the head of the combat tracker, which everyone sees. */
export interface TrackerPanel<G extends Game = Game> {
  readonly template: string;
  /** Null shows no panel. */
  view(kit: TrackerKit<G>): unknown;
}

export interface TrackerKit<G extends Game = Game> {
  readonly situation: Situation<G>;
  readonly isGm: boolean;
  /** A button that gives a fighter an order, or nothing for a user who does not own that fighter. */
  button(fighter: G["fighter"], offer: Offer): ButtonView | undefined;
}
