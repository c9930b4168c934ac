import type { NamedModels } from "../../data/models.ts";
import { currentTargets } from "../../foundry/situation.ts";
import { say } from "../../foundry/words.ts";
import { valueAt, type Json } from "../../rules/core/data.ts";
import type { Gear } from "../../rules/core/fighter.ts";
import type { Offer } from "../../rules/core/offer.ts";
import type { Tone } from "../../rules/core/outcome.ts";
import type { Ruleset, Vitals } from "../../rules/core/ruleset.ts";
import type { Field } from "../../rules/core/shape.ts";
import type { Game, Situation } from "../../rules/core/situation.ts";
import type { Word } from "../../rules/core/text.ts";
import { draftOf } from "../forms/editable.ts";
import { fieldView, type FieldView } from "../forms/field-view.ts";
import { Buttons, type ButtonView } from "../offers/buttons.ts";
import { editableOf } from "./document-form.ts";
import { itemProblems } from "./item-problems.ts";
import type { RowView } from "./views.ts";
import type { SheetRules } from "./sheet-rules.ts";

export interface RowOptions {
  /** Short facts under the name, such as "3d6" and "ROF 2". Anything false or empty is left out. */
  readonly facts?: readonly (Word | false | null | undefined)[];
  /** A warning beside the name, such as "Jammed". */
  readonly badge?: { readonly label: Word; readonly tone: Tone } | false;
  /** The big figure at the right, such as rounds left. */
  readonly meter?: { readonly label: Word; readonly value: number; readonly max?: number } | false;
  /** Paths of the item's fields to edit in place, such as `worn` or `quantity`. */
  readonly fields?: readonly string[];
  readonly dimmed?: boolean;
}

/** How a sheet or the HUD stands, apart from its actor. */
export interface SheetState {
  readonly id: string;
  readonly editing: boolean;
  readonly tab: string;
  readonly search: string;
  readonly unfolded: Readonly<Record<string, boolean>>;
}

/** What a ruleset's layout builds its view from. */
export class SheetKit<G extends Game = Game> {
  readonly vitals: Vitals;
  readonly targets: readonly G["fighter"][];
  readonly offers: readonly Offer[];
  readonly allButtons: Buttons;
  readonly isGm = game.user.isGM;

  constructor(
    readonly actor: Actor.Implementation,
    readonly ruleset: Ruleset<G>,
    readonly layouts: SheetRules<G>,
    readonly situation: Situation<G>,
    readonly fighter: G["fighter"],
    readonly sheet: SheetState,
  ) {
    const { actionMenu } = layouts;
    this.vitals = actor.vitals ?? ruleset.vitals(fighter, situation.rules);
    this.targets = currentTargets().flatMap((id) => situation.fighters.get(id) ?? []);
    const mayAct = actor.isOwner && !actor.inCompendium;
    const offers = mayAct ? actionMenu.offers(fighter, situation, this.targets) : [];
    this.offers = offers.filter(({ group }) => group !== "gm" || this.isGm);
    this.allButtons = new Buttons(ruleset, actionMenu, situation, sheet.id);
  }

  /** The `system` of this actor or of one of its items, with all that its data model derives. */
  published<Type extends keyof NamedModels>(of: {
    readonly id: string;
    readonly type: Type;
  }): NamedModels[Type];
  published({ id }: { readonly id: string }): unknown {
    return (id === this.fighter.id ? this.actor : this.actor.items.get(id))?.system;
  }

  /** One of the actor's stored values, with any edit that is still on its way. */
  draft(path: string): Json | undefined {
    return valueAt(draftOf(editableOf(this.actor)), path);
  }

  /** Words a text for the template. */
  say(what: Word): string {
    return say(what);
  }

  /** Buttons for those of the fighter's offers that pass a test. */
  buttons(test: (offer: Offer) => boolean): ButtonView[] {
    return this.offers.filter(test).map((offer) => this.button(offer));
  }

  /** A button for any offer, the ruleset's or one that the layout makes up. */
  button(offer: Offer): ButtonView {
    return this.allButtons.view(this.fighter, offer);
  }

  /** An item as `parts/rows` draws it, with its own `attack` and `item` buttons. */
  row(item: Gear, { facts = [], badge, meter, fields = [], dimmed }: RowOptions = {}): RowView {
    const { id, name, img } = item;
    const own = (offer: Offer): boolean => (offer.item ?? "") === id;
    return {
      id,
      name,
      img,
      dimmed,
      facts: facts.flatMap((fact) => (fact || fact === 0 ? say(fact) : [])),
      problems: itemProblems(this.ruleset, this.layouts, item, this.fighter).map(({ message }) =>
        say(message),
      ),
      badge: badge && { ...badge, label: say(badge.label) },
      meter: meter && { ...meter, label: say(meter.label) },
      fields: fields.flatMap((path) => this.itemField(item, path) ?? []),
      attacks: this.buttons((offer) => own(offer) && offer.group === "attack"),
      extras: this.buttons((offer) => own(offer) && offer.group === "item"),
    };
  }

  /** A row for attacks that need no item, such as a punch. It gets the `attack` and `item` offers that name none. */
  unarmedRow(name: Word, img: string, options?: RowOptions): RowView {
    return this.row({ id: "", name: say(name), img, type: "", system: {} }, options);
  }

  /** One of an item's fields, to edit inside an element that has its `data-item-id`. */
  itemField(item: Gear, path: string): FieldView | undefined {
    const root: Field = { kind: "group", fields: this.ruleset.items[item.type] ?? {}, initial: {} };
    const inside = (field: Field | undefined, key: string): Field | undefined =>
      field?.kind === "group" ? field.fields[key] : undefined;
    const field = path.split(".").reduce(inside, root);
    const owner = { ruleset: this.ruleset.id, prefix: `${this.sheet.id}-${item.id}` };
    const document = this.actor.items.get(item.id);
    const value = document && valueAt(draftOf(editableOf(document)), path);
    return field && { ...fieldView(field, value, owner, path), hint: undefined };
  }
}
