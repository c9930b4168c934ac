import type { Offer } from "../../core/offer.ts";
import { text } from "../../core/text.ts";
import { numberOf } from "../derive/floors.ts";
import { holdOf, isDemon, keyOf, nameOf, nodesOf, type Demon, type Ice } from "../derive/run.ts";
import { lostNodes } from "../features/netrun/demons.ts";
import { preyOf } from "../features/netrun/ice.ts";
import { OPERATE_DEVICE } from "../features/netrun/operating.ts";
import { demonTargets, TAKE_OVER } from "../features/netrun/take-over.ts";
import type { Architecture, RedSituation } from "../model/types.ts";
import { offer } from "./inputs.ts";
import { deviceOffers } from "./run.ts";

/** The GM's buttons for an ICE or a Demon. They are orders to its line in the tracker, or else to the architecture. */
export function takeOverOffers(situation: RedSituation, net: Architecture, entity: Ice | Demon): Offer[] {
  const ice = entity.item.id;
  if (!isDemon(entity)) {
    const prey = preyOf(situation, entity);
    const label = prey && text("red.net.attackThem", { name: nameOf(prey) });
    return label ? [offer(TAKE_OVER, "action", { targets: [], label, choices: { ice } })] : [];
  }
  const zaps = demonTargets(situation, net).map((target) => {
    const label = text("red.net.zapThem", { name: nameOf(target) });
    return offer(TAKE_OVER, "action", { targets: [], label, choices: { ice, target: keyOf(target) } });
  });
  const retakes = lostNodes(situation, net).map((node) => {
    const label = text("red.net.retake", { depth: numberOf(net.system.floors, node) });
    return offer(TAKE_OVER, "action", {
      targets: [],
      label,
      choices: { ice, deed: "control", floor: node.id },
    });
  });
  const works = nodesOf(net)
    .filter((node) => isDemon(holdOf(situation, net, node).by))
    .flatMap(({ links }) => links)
    .flatMap((link) =>
      deviceOffers(situation, net, link)
        .filter(({ action }) => action === OPERATE_DEVICE.id)
        .map((each): Offer => ({
          ...each,
          action: TAKE_OVER.id,
          group: "action",
          label: text("red.title.attack", { name: link.name, how: each.label }),
          choices: { ...each.choices, ice, deed: "operate" },
        })),
    );
  return [...retakes, ...works, ...zaps];
}

export function loneTurretOffer(): Offer {
  return offer(TAKE_OVER, "action", { targets: [] });
}
