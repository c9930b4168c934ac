import { ofType } from "../../core/fighter.ts";
import type { Offer } from "../../core/offer.ts";
import { text, type Word } from "../../core/text.ts";
import { looseItems } from "../mechanics/hands.ts";
import { hazardsOf } from "../mechanics/conditions.ts";
import {
  bestRemedy,
  remediesFor,
  STABILIZE_DVS,
  STABILIZE,
  QUICK_FIX,
  TREAT,
  type Care,
} from "../features/medicine/mending.ts";
import { MOST_DAYS, REST } from "../features/medicine/rest.ts";
import { profileOf } from "../derive/profile.ts";
import { isPerson, type Person } from "../model/types.ts";
import { flagInput, itemOptions, numberInput, offer, oneInput, rolled, type View } from "./inputs.ts";
import { GRAB, ESCAPE, LET_GO, CHOKE, THROW, HUMAN_SHIELD } from "../features/grapple/grapple.ts";
import { ASSIST } from "../features/hazards/hazards.ts";
import { FACEDOWN, RECOGNIZE, DECLARE_BEATEN } from "../features/reputation/facedown.ts";

export function grappleOffers({ actor, situation, target }: View): Offer[] {
  const { holding, heldBy, shield } = actor.person.system.grapple;
  const other = isPerson(target) ? target : null;
  const offers = [];
  if (heldBy) offers.push(offer(ESCAPE, "action", { targets: [], glyph: "link-slash", ...rolled(actor) }));
  if (holding) {
    const captive = { targets: [] };
    const name = situation.fighters.get(holding)?.name;
    if (name !== undefined)
      offers.push(
        offer(CHOKE, "action", captive),
        offer(THROW, "action", { ...captive, label: text("red.throwThem", { name }) }),
        ...(shield ? [] : [offer(HUMAN_SHIELD, "action", captive)]),
      );
    offers.push(offer(LET_GO, "action", captive));
  }
  if (other?.system.grapple.holding) {
    if (other.id !== heldBy)
      offers.push(offer(ESCAPE, "action", { label: text("red.action.breakHold"), ...rolled(actor) }));
  } else if (!holding) {
    offers.push(offer(GRAB, "action", { glyph: "hand", ...rolled(actor) }));
  }
  const held = other ? looseItems(other) : [];
  if (held[0])
    offers.push(
      offer(GRAB, "more", {
        label: text("red.action.takeItem"),
        choices: { take: held[0].id },
        ...rolled(actor, oneInput("take", itemOptions(held))),
      }),
    );
  return offers;
}

export function careOffers(view: View): Offer[] {
  const { actor, situation, target } = view;
  const { person } = actor;
  const other = isPerson(target) && !target.statuses.includes("dead") ? target : null;
  // An enemy's injuries are not the medic's to list until they are down.
  const patients =
    other && (other.side === person.side || other.system.hp.value < 1) ? [other, person] : [person];
  const offers = patients.flatMap((patient) => [
    ...stabilizeOffers(view, patient),
    ...(situation.fight ? [] : mendOffers(view, patient)),
  ]);
  if (other && hazardsOf(other, "fire", "sleep").length > 0)
    offers.push(offer(ASSIST, "action", { label: labelFor(view, "assist", other) }));
  if (!situation.fight)
    offers.push(
      offer(REST, "more", {
        targets: [],
        inputs: [numberInput("days", { initial: 1, min: 1, max: MOST_DAYS })],
        ask: true,
      }),
    );
  return offers;
}

export function reputationOffers({ actor, situation }: View): Offer[] {
  const { reputation, cowedBy } = actor.person.system;
  return [
    offer(FACEDOWN, "more", rolled(actor)),
    ...(reputation.level > 0 ? [offer(RECOGNIZE, "more")] : []),
    ...cowedBy.map(({ id, name }) =>
      offer(DECLARE_BEATEN, "more", {
        label: text("red.named", {
          action: text("red.action.declareBeaten"),
          name: situation.fighters.get(id)?.name ?? name,
        }),
        choices: { rival: id },
        targets: [],
      }),
    ),
  ];
}

function stabilizeOffers(view: View, patient: Person): Offer[] {
  const { woundState } = profileOf(patient, view.situation.rules);
  const dv = STABILIZE_DVS[woundState];
  if (!dv || (patient.system.stable && woundState !== "mortally")) return [];
  const more = {
    label: labelFor(view, "stabilize", patient),
    detail: text("red.dv", { dv }),
    targets: [patient.id],
    glyph: "kit-medical",
  };
  return [
    offer(STABILIZE, woundState === "mortally" ? "action" : "more", { ...more, ...rolled(view.actor) }),
  ];
}

function mendOffers({ actor }: View, patient: Person): Offer[] {
  const own = patient === actor.person;
  return ofType(patient.items, "injury").flatMap((injury) => {
    const cares: Care[] = [
      ...(injury.system.fixed ? [] : (["quickFix"] as const)),
      ...(own ? [] : (["treat"] as const)),
    ];
    return cares.flatMap((care) => {
      const remedy = bestRemedy(actor, injury, care) ?? remediesFor(injury, care)[0];
      if (!remedy || injury.system.until !== null) return [];
      const where = own
        ? { item: injury.id }
        : { label: text("red.named", { action: text(`red.action.${care}`), name: injury.name }) };
      return offer(care === "treat" ? TREAT : QUICK_FIX, own ? "item" : "action", {
        ...where,
        detail: text("red.dv", { dv: remedy.dv }),
        choices: { injury: injury.id },
        targets: [patient.id],
        ...rolled(actor, flagInput("cybernetic")),
      });
    });
  });
}

function labelFor({ actor }: View, action: string, { id, name }: Person): Word {
  const label = text(`red.action.${action}`);
  return id === actor.person.id ? label : text("red.named", { action: label, name });
}
