import type { Offer } from "../../core/offer.ts";
import type { Option } from "../../core/outcome.ts";
import { text, type Text } from "../../core/text.ts";
import { chromeTree, hasRoom, isSameModel, slotsUsed } from "../derive/chrome-tree.ts";
import { allGoods, findGoods, looseGoods, referenceTo } from "../derive/goods.ts";
import { installedImplants, isImplant, wornHost, type Implant } from "../derive/implants.ts";
import { profileOf } from "../derive/profile.ts";
import { isTrained } from "../derive/skills.ts";
import { needsNoSurgery } from "../features/cyberware/fitting.ts";
import { INSTALL, surgeryFor, UNINSTALL, unpaired } from "../features/cyberware/install.ts";
import { HARVEST, OPERATE } from "../features/cyberware/surgery.ts";
import { THERAPY } from "../features/cyberware/therapy.ts";
import type { Person, RedSituation } from "../model/types.ts";
import { offer, oneInput, rolled } from "./inputs.ts";

/** A surgeon can take any piece from a corpse, and anyone can pull out a chip. */
export function harvestable(searcher: Person, corpse: Person): Implant[] {
  if (!corpse.statuses.includes("dead")) return [];
  const surgeon = isTrained(searcher, "surgery");
  return installedImplants(corpse).filter(({ system }) => surgeon || system.implant.family === "chipware");
}

export function harvestOffer(situation: RedSituation, medic: Person, corpse: Person, piece: Implant): Offer {
  return offer(HARVEST, "action", {
    targets: [corpse.id],
    choices: { implant: piece.id },
    detail: surgeryDv(situation, piece),
    ...rolled(profileOf(medic, situation.rules)),
  });
}

function surgeryDv(situation: RedSituation, piece: Implant): Offer["detail"] {
  const surgery = surgeryFor(situation, piece);
  return surgery ? text("red.market.dv", { dv: surgery.system.dv }) : undefined;
}

/** Paid surgery for a carried piece, and a Medtech's own. It asks where the piece goes if there is a choice. */
export function fittingOffers(situation: RedSituation, person: Person, piece: Implant): Offer[] {
  const common = { item: piece.id, targets: [] };
  const price = fittingPrice(situation, person, piece);
  const cost = price > 0 ? eurobucks(price) : undefined;
  const hosts = hostOptions(person, piece);
  const where = hosts.length > 1 || hosts.some(({ worn }) => worn) ? [oneInput("host", hosts)] : [];
  const paid = offer(INSTALL, "action", { ...common, detail: cost, inputs: where, ask: where.length > 0 });
  if (feeFor(situation, person, piece) === 0 || !isTrained(person, "surgery")) return [paid];
  const roll = rolled(profileOf(person, situation.rules));
  const detail = surgeryDv(situation, piece);
  return [offer(OPERATE, "item", { ...common, ...roll, detail, hint: text("red.chrome.operate") }), paid];
}

/** The other half of a pair goes in with it, and is bought if it is not carried. */
function fittingPrice(situation: RedSituation, person: Person, piece: Implant): number {
  const fee = feeFor(situation, person, piece);
  if (unpaired(person, [piece]).length === 0) return fee;
  const half = looseGoods(person)
    .filter(isImplant)
    .find((each) => each !== piece && isSameModel(each, piece));
  const listed = findGoods(allGoods(situation), referenceTo(piece));
  return fee + (half ? feeFor(situation, person, half) : (listed?.system.cost ?? 0));
}

function feeFor(situation: RedSituation, person: Person, piece: Implant): number {
  const free = piece.system.implant.prepaid || needsNoSurgery(person, piece);
  return free ? 0 : (surgeryFor(situation, piece)?.system.cost ?? 0);
}

/** It asks first, unless the piece can go back in at no cost. */
export function uninstallOffer(person: Person, piece: Implant): Offer {
  const ask = !needsNoSurgery(person, piece) && !wornHost(person, piece);
  return offer(UNINSTALL, "item", { item: piece.id, targets: [], hint: text("red.chrome.uninstall"), ask });
}

/** The paid courses that bring Humanity back. */
export function therapyOffers({ library }: RedSituation): Offer[] {
  return (["standard", "extreme"] as const).flatMap((kind) => {
    const course = library.find("service", `therapy-${kind}`);
    if (!course) return [];
    const hint = text("red.chrome.therapy", { dice: course.system.humanityDice });
    const look = { label: course.name, detail: eurobucks(course.system.cost), hint };
    return offer(THERAPY, "action", { ...look, targets: [], choices: { kind } });
  });
}

function hostOptions(person: Person, piece: Implant): (Option & { readonly worn: boolean })[] {
  return chromeTree(person)
    .sites.filter((site) => site.id !== "" && hasRoom(site, piece))
    .map((site) => {
      const name = site.holder?.name ?? text("red.chrome.flesh");
      const label = text("red.chrome.host", { name, used: slotsUsed(site), slots: site.slots ?? 0 });
      return { id: site.id, label, worn: site.holder?.type === "gear" };
    });
}

function eurobucks(amount: number): Text {
  return text("red.card.eurobucks", { amount });
}
