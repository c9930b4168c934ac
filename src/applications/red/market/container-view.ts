import { text } from "../../../rules/core/text.ts";
import { isGoods, isStack, type Goods } from "../../../rules/red/derive/goods.ts";
import { waresOf } from "../../../rules/red/features/trade/prices.ts";
import { GOODS_TYPES } from "../../../rules/red/model/goods.ts";
import type { Container } from "../../../rules/red/model/types.ts";
import type { Link } from "../../sheets/sheet-rules.ts";
import type { RowView, SectionView } from "../../sheets/views.ts";
import type { Kit } from "../person-kit.ts";
import { eurobucks, factsOf } from "./goods-view.ts";
import { ledgerView } from "./ledger-view.ts";
import { linkInto } from "./links.ts";

interface ContainerView {
  readonly subtitle: string;
  readonly help: string;
  readonly isShop: boolean;
  readonly link: Link;
  readonly cash: ReturnType<typeof ledgerView>;
  readonly sections: readonly SectionView[];
  readonly empty: boolean;
}

/** The sheet of loot, a stash or a shop. */
export function containerView(kit: Kit): ContainerView | null {
  const { fighter: container } = kit;
  if (container.type !== "container") return null;
  const { use, locked } = container.system;
  const link = linkInto(container);
  const goods = container.items.filter(isGoods);
  const rowOf = rowsFor(kit, container);
  const name = text(`red.use.${use}`);
  return {
    subtitle: kit.say(locked ? text("red.container.locked", { use: name }) : name),
    help: kit.say(text(`red.container.help.${use}`)),
    isShop: use === "shop",
    link: { ...link, label: kit.say(text(use === "shop" ? "red.container.browse" : "red.container.search")) },
    cash: ledgerView(kit, container, "money"),
    sections: GOODS_TYPES.map((type) => ({
      type,
      title: kit.say(text(`red.goods.${type}`)),
      rows: goods.filter((item) => item.type === type).map(rowOf),
    })),
    empty: goods.length === 0,
  };
}

function rowsFor(kit: Kit, container: Container): (item: Goods) => RowView {
  const wares = container.system.use === "shop" ? waresOf(kit.situation, container) : [];
  return (item) => {
    const ware = wares.find((each) => each.item === item);
    return kit.row(item, {
      facts: [...factsOf(item), ware && text("red.container.sellsFor", { price: eurobucks(ware.price) })],
      fields: [...(ware ? ["cost"] : []), ...(isStack(item) ? ["quantity"] : [])],
    });
  };
}
