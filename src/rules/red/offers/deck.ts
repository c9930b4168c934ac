import type { Offer } from "../../core/offer.ts";
import { text } from "../../core/text.ts";
import { deckOf, isSlotted } from "../derive/deck.ts";
import {
  BYPASS,
  CRACK_LOCK,
  isLockedOut,
  LOAD_DECK,
  PLUG_IN,
  RESTORE_BACKUP,
  UNLOAD_DECK,
} from "../features/netrun/rig.ts";
import { offer, rolled, type View } from "./inputs.ts";

/** What a sheet offers of netrunning. All that is done inside an architecture is in `run.ts`, which loads later. */
export function deckOffers({ actor, target }: View): Offer[] {
  const { person } = actor;
  const bypass = target?.type === "device" && !target.system.bypassed;
  const offers = bypass ? [offer(BYPASS, "action", { glyph: "screwdriver", ...rolled(actor) })] : [];
  const deck = deckOf(person);
  if (!deck) return offers;

  if (person.items.some((item) => item.type === "program" && item.system.backedUp))
    offers.push(offer(RESTORE_BACKUP, "action", { targets: [], glyph: "floppy-disk" }));
  if (person.system.run.architecture) return offers;
  if (isLockedOut(person))
    offers.push(offer(CRACK_LOCK, "action", { targets: [], glyph: "dna", ...rolled(actor) }));
  for (const item of person.items) {
    const own = { item: item.id, targets: [] };
    if (item.type === "cyberdeck" && item !== deck) offers.push(offer(PLUG_IN, "item", own));
    if (isSlotted(item))
      offers.push(offer(item.system.host === deck.id ? UNLOAD_DECK : LOAD_DECK, "item", own));
  }
  return [
    ...offers,
    { ...lookOf("jackIn"), group: "action", glyph: "plug" },
    { ...lookOf("scanner"), group: "more", glyph: "wifi", targets: [], ...rolled(actor) },
  ];
}

/** These two are named and not imported, which would bring every rule of a run into the first sheet. */
function lookOf(action: "jackIn" | "scanner"): Pick<Offer, "action" | "label" | "hint"> {
  return { action, label: text(`red.action.${action}`), hint: text(`red.tip.${action}`) };
}
