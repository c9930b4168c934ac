import { say, typeLabel } from "../../../foundry/words.ts";
import { currentSp } from "../../../rules/core/helpers/armor.ts";
import { text, type Word } from "../../../rules/core/text.ts";
import { isFoundation } from "../../../rules/red/derive/chrome-tree.ts";
import { partsOf, quantityOf, type Goods, type Holder } from "../../../rules/red/derive/goods.ts";
import { isImplant, type Implant } from "../../../rules/red/derive/implants.ts";
import { skillLabel } from "../../../rules/red/derive/skills.ts";
import { labelOf } from "../../../rules/red/mechanics/goods.ts";
import { LOCATIONS } from "../../../rules/red/model/items.ts";
import type { ButtonView } from "../../offers/buttons.ts";
import { bonusFacts, effectFacts } from "../effect-facts.ts";

type Fact = Word | false;

/** One row of `red/market/goods`. */
export interface GoodsView {
  readonly name: string;
  readonly img: string;
  readonly facts: readonly string[];
  readonly price?: string;
  readonly buttons: readonly ButtonView[];
}

/** Something that a holder has, with how many there are and what is fitted to it. */
export function heldView(holder: Holder, item: Goods, buttons: readonly ButtonView[]): GoodsView {
  const parts = partsOf(holder, item).map(({ name }) => name);
  return {
    name: say(labelOf({ item, quantity: quantityOf(item) })),
    img: item.img,
    facts: worded([...factsOf(item), parts.length > 0 && text("red.market.with", { parts })]),
    buttons,
  };
}

export function eurobucks(amount: number): string {
  return say(text("red.card.eurobucks", { amount: figure(amount) }));
}

export function figure(amount: number): string {
  return amount.toLocaleString(game.i18n.lang).replace("-", "−");
}

export function worded(facts: readonly Fact[]): string[] {
  return facts.flatMap((fact) => (fact ? say(fact) : []));
}

/** What a buyer wants to know of a thing. */
export function factsOf(item: Goods): Fact[] {
  return [...ownFacts(item), ...(isImplant(item) ? implantFacts(item) : [])];
}

export function ownFacts(item: Goods): Fact[] {
  switch (item.type) {
    case "weapon": {
      const { damage, rof, skill, quality, magazine } = item.system;
      return [
        damage,
        text("red.sheet.rof", { rof }),
        magazine.standard > 0 && text("red.market.holds", { rounds: magazine.standard }),
        skillLabel(skill),
        quality !== "standard" && text(`red.quality.${quality}`),
      ];
    }
    case "armor": {
      const { sp, penalty } = item.system;
      const covered = LOCATIONS.filter((at) => sp[at] > 0).map((at) =>
        text("red.sheet.armorAt", {
          location: text(`red.location.${at}`),
          now: currentSp(item.system, at),
          whole: sp[at],
        }),
      );
      return [...covered, penalty > 0 && text("red.sheet.armorPenalty", { penalty })];
    }
    case "shield":
      return [text("red.market.hp", { hp: item.system.hp.value })];
    case "ammo":
      return [item.system.damage];
    case "cyberware":
    case "gear":
      return bonusFacts(item);
    case "attachment":
    case "drug":
      return effectFacts(item.system.effects);
    case "clothing":
      return [];
    default:
      return [typeLabel("Item", item.type)];
  }
}

function implantFacts(piece: Implant): Fact[] {
  const { family, holds, slots, size, paired, lossDice, lossHalved, fixedLoss } = piece.system.implant;
  const dice = text(lossHalved ? "red.market.halfDice" : "red.market.dice", { dice: lossDice });
  const isOption = !isFoundation(piece) && family !== "none";
  return [
    isOption && text(`red.family.${family}`),
    isOption && size > 1 && text("red.market.takesSlots", { slots: size }),
    holds !== "none" && text("red.market.hasSlots", { slots }),
    paired && text("red.market.paired"),
    lossDice + fixedLoss > 0 &&
      text(paired ? "red.market.lossEach" : "red.market.loss", { loss: lossDice > 0 ? dice : fixedLoss }),
  ];
}
