import { ofType } from "../../core/fighter.ts";
import type { Offer } from "../../core/offer.ts";
import { text } from "../../core/text.ts";
import { fittedTo, gunsOf, whyNotFit, FIT, UNFIT } from "../features/gear/attachments.ts";
import { fillsAHand, isImplanted, type Holdable } from "../mechanics/hands.ts";
import { isBatteredShield, wearOf, REPAIR } from "../features/gear/repair.ts";
import { capacityOf, hasMagazine, stacksFor } from "../derive/magazine.ts";
import { isPerson, type RedItem, type RedGear, type Weapon } from "../model/types.ts";
import { flagInput, itemOptions, offer, oneInput, rolled, type View, type RollDialog } from "./inputs.ts";
import { RELOAD, UNJAM } from "../features/gear/reload.ts";
import { DRAW, STOW, DROP, WEAR } from "../features/gear/carrying.ts";
import { DOSE, COME_DOWN, ACTIVATE } from "../features/drugs/drugs.ts";
import { END_HAZARD } from "../features/hazards/hazards.ts";
import { isSpare } from "../derive/implants.ts";

/** The small buttons on each item's row. None of them needs a target. */
export function gearOffers(view: View): Offer[] {
  return view.actor.person.items.flatMap((item) =>
    offersFor(view, item).map((each) => ({ targets: [], ...each, item: item.id })),
  );
}

function ownRepairOffers({ actor, situation }: View): Offer[] {
  return situation.fight ? [] : [offer(REPAIR, "item", rolled(actor, flagInput("hired")))];
}

function offersFor(view: View, item: RedGear): Offer[] {
  const { actor } = view;
  if (isSpare(item)) return [];
  switch (item.type) {
    case "weapon":
      return [...upkeepOffers(view, item), ...carryOffers(item)];
    case "shield":
      return [...carryOffers(item), ...(isBatteredShield(item) ? ownRepairOffers(view) : [])];
    case "armor":
      if (item.system.implanted) return [];
      return [
        offer(WEAR, "item", item.system.worn ? { label: text("red.action.takeOff") } : {}),
        ...(wearOf(item) > 0 ? ownRepairOffers(view) : []),
      ];
    case "attachment": {
      if (fittedTo(actor.person, item)) return [offer(UNFIT, "item")];
      const guns = gunsOf(actor.person).filter((gun) => !whyNotFit(actor.person, item, gun));
      return [
        offer(
          FIT,
          "item",
          guns.length > 1 ? { inputs: [oneInput("gun", itemOptions(guns))], ask: true } : {},
        ),
      ];
    }
    case "cyberware":
      if (item.system.seconds === 0 || !item.system.installed) return [];
      return [offer(item.system.until === null ? ACTIVATE : COME_DOWN, "item")];
    case "drug":
      return drugOffers(view, item);
    case "hazard":
      if (item.system.danger === "fire")
        return [
          offer(END_HAZARD, "action", {
            label: text("red.action.putOut"),
            hint: text("red.tip.putOut"),
            glyph: "fire-extinguisher",
          }),
        ];
      return [
        offer(END_HAZARD, "gm", {
          label: text("red.named", { action: text("red.action.endHazard"), name: item.name }),
        }),
      ];
    default:
      return [];
  }
}

function upkeepOffers({ actor: { person } }: View, weapon: Weapon): Offer[] {
  const { loaded, ammo, jammed, melee } = weapon.system;
  const offers = jammed ? [offer(UNJAM, "attack", { glyph: "wrench" })] : [];
  if (melee) return offers;
  const stacks = stacksFor(person, weapon).filter(({ system }) => system.quantity > 0);
  const options = stacks.map(({ name, system }) => ({
    id: system.variety,
    label: text("red.valued", { label: name, value: system.quantity }),
  }));
  const low = hasMagazine(weapon) && loaded < capacityOf(person, weapon);
  const others = options.some(({ id }) => id !== ammo);
  if (!low && !others) return offers;
  const inputs = others
    ? [oneInput("ammo", options, options.find(({ id }) => (id === ammo) === low)?.id)]
    : [];
  return [
    ...offers,
    offer(RELOAD, low && loaded === 0 ? "attack" : "item", { glyph: "rotate", inputs, ask: !low }),
  ];
}

function carryOffers(item: Holdable): Offer[] {
  // An implanted weapon comes out and folds away by itself.
  if (!fillsAHand(item) || (item.type === "weapon" && isImplanted(item))) return [];
  if (item.system.carried === "dropped") return [offer(DRAW, "item", { label: text("red.action.pickUp") })];
  if (item.system.carried === "stowed")
    return [offer(DRAW, "item", item.type === "shield" ? { label: text("red.action.equip") } : {})];
  const corpse = item.type === "shield" && item.system.corpse;
  return [...(corpse ? [] : [offer(STOW, "item")]), ...(isImplanted(item) ? [] : [offer(DROP, "item")])];
}

function drugOffers({ actor, target }: View, drug: RedItem<"drug">): Offer[] {
  const offers = drug.system.until === null ? [] : [offer(COME_DOWN, "item")];
  if (drug.system.quantity === 0) return offers;
  offers.push(offer(DOSE, "item"));
  if (!isPerson(target)) return offers;
  const unwilling = target.side !== actor.person.side;
  const label = text("red.named", { action: text("red.action.give"), name: target.name });
  return [
    ...offers,
    offer(DOSE, "item", {
      label,
      targets: [target.id],
      choices: { unwilling },
      inputs: [flagInput("unwilling", unwilling)],
    }),
  ];
}

/** Someone else's armor, or a vehicle. */
export function repairOffers({ actor, situation, target }: View): Offer[] {
  if (!target || situation.fight) return [];
  const named = (name: string): RollDialog<"hired"> & Pick<Offer, "label" | "targets"> => ({
    label: text("red.named", { action: text("red.action.repair"), name }),
    targets: [target.id],
    ...rolled(actor, flagInput("hired")),
  });
  if (target.type === "vehicle") return [offer(REPAIR, "more", named(target.name))];
  const worn =
    target.side === actor.person.side
      ? ofType(target.items, "armor").filter((armor) => wearOf(armor) > 0 && !armor.system.implanted)
      : [];
  return worn.map(({ id, name }) => offer(REPAIR, "more", { ...named(name), choices: { armor: id } }));
}
