import { say } from "../../../foundry/words.ts";
import { rehearse } from "../../../rules/core/engine/rehearse.ts";
import { objection } from "../../../rules/core/engine/attempt.ts";
import { text } from "../../../rules/core/text.ts";
import { isImplant, type Implant } from "../../../rules/red/derive/implants.ts";
import { humanityOf } from "../../../rules/red/derive/profile.ts";
import { skillLabel } from "../../../rules/red/derive/skills.ts";
import { OUTFIT, startingMoneyLeft } from "../../../rules/red/features/creation/outfit.ts";
import { isBlankChip, waresOf, type Ware } from "../../../rules/red/features/trade/prices.ts";
import { priceOfLine } from "../../../rules/red/features/trade/purchase.ts";
import { RED } from "../../../rules/red/index.ts";
import { SKILL_IDS } from "../../../rules/red/model/skills.ts";
import type { Character, RedSituation } from "../../../rules/red/model/types.ts";
import { eurobucks } from "../market/goods-view.ts";
import type { Draft } from "./draft.ts";
import type { OptionView } from "../../forms/field-view.ts";

type Basket = Draft["system"]["creation"]["basket"];

export interface BasketView {
  readonly money: number;
  readonly fashionMoney: number;
  readonly lines: readonly {
    readonly goods: string;
    readonly name: string;
    readonly count: number | false;
    readonly price: string;
    readonly skills: readonly OptionView[];
  }[];
  /** What the chrome in it will leave. */
  readonly humanity: { readonly value: number; readonly max: number } | undefined;
  /** Why it cannot be bought as it stands. */
  readonly problem: string;
}

/** Goods that have gone from the packs stay listed, so that they can be taken out. */
export function basketView(situation: RedSituation, character: Character, basket: Basket): BasketView {
  const wares = new Map(waresOf(situation, null).map((ware) => [ware.reference, ware]));
  const lines = basket.map(({ goods, quantity, skill }) => {
    const ware = wares.get(goods);
    return { goods, line: ware && { ware, lots: quantity, skill } };
  });
  const order = { actor: character.id, action: OUTFIT.id, targets: [], choices: {}, byGm: false };
  const refusal = objection(RED, situation, order);
  return {
    ...startingMoneyLeft(
      situation,
      lines.flatMap(({ line }) => line ?? []),
    ),
    lines: lines.map(({ goods, line }) => ({
      goods,
      name: line?.ware.item.name ?? goods,
      count: !!line && line.lots * line.ware.lot > 1 && line.lots * line.ware.lot,
      price: line ? eurobucks(priceOfLine(line)) : "",
      skills: line && isBlankChip(line.ware.item) ? chipSkills(line.skill) : [],
    })),
    humanity: rehearse(situation, (play) => {
      RED.resolve(play, { ...order, waived: true });
      return humanityOf(character);
    }),
    problem: refusal ? say(refusal.reason) : "",
  };
}

/** A pair goes in together, and each Skill Chip has a line of its own, for its own skill. */
export function withWare(basket: Basket, ware: Ware): Basket {
  const { reference: goods, item } = ware;
  const at = isBlankChip(item) ? -1 : basket.findIndex((line) => line.goods === goods);
  const line = basket[at];
  return line
    ? basket.with(at, { ...line, quantity: line.quantity + atOnce(ware) })
    : [...basket, { goods, quantity: atOnce(ware), skill: "" }];
}

export function withOneLess(basket: Basket, at: number, ware: Ware | undefined): Basket {
  const line = basket[at];
  const quantity = line && ware ? line.quantity - atOnce(ware) : 0;
  return line && quantity > 0 ? basket.with(at, { ...line, quantity }) : basket.toSpliced(at, 1);
}

function atOnce({ item }: Ware): number {
  return isImplant(item) && item.system.implant.paired ? 2 : 1;
}

function chipSkills(chosen: string): BasketView["lines"][number]["skills"] {
  return [
    { id: "", label: say(text("red.making.chooseSkill")), selected: chosen === "" },
    ...SKILL_IDS.map((id) => ({ id, label: say(skillLabel(id)), selected: id === chosen })),
  ];
}

/** What a new character can buy. Its chrome is listed with the fixed Humanity Loss that it will cost. */
export function startingWares(situation: RedSituation): Ware[] {
  return waresOf(situation, null).map((ware) =>
    isImplant(ware.item) ? { ...ware, item: withoutLossDice(ware.item) } : ware,
  );
}

function withoutLossDice<Piece extends Implant>(piece: Piece): Piece {
  return { ...piece, system: { ...piece.system, implant: { ...piece.system.implant, lossDice: 0 } } };
}
