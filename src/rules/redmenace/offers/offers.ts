import { amountOffer } from "../../core/helpers/gm-tools.ts";
import type { Offer } from "../../core/offer.ts";
import { text } from "../../core/text.ts";
import { combatants, isCombatant, isDesperate, isTurret } from "../derive/cast.ts";
import type { Combatant, MenaceFighter, Scene } from "../model/game.ts";
import { commandInputs, moveOffers } from "./move-offers.ts";
import { movesOf } from "../derive/moves.ts";
import { prolongable, releasable } from "../features/upkeep.ts";

const DISMISS: Offer = {
  action: "dismiss",
  label: text("redmenace.action.dismiss"),
  glyph: "xmark",
  group: "more",
  targets: [],
};

export function offers(fighter: MenaceFighter, scene: Scene): Offer[] {
  if (!isCombatant(fighter)) return [DISMISS];
  const moves = movesOf(scene, fighter).filter(({ system }) => system.timing === "turn");
  return [
    ...(fighter.system.out
      ? []
      : [...moves.flatMap((move) => moveOffers(scene, fighter, move)), ...otherOffers(scene, fighter)]),
    ...(fighter.type === "menaceSummon" ? [DISMISS] : []),
    ...gmOffers(scene, fighter),
  ];
}

function otherOffers(scene: Scene, fighter: Combatant): Offer[] {
  const upkeep = prolongable(scene, fighter).map(({ bearer, condition }): Offer => ({
    action: "prolong",
    choices: { effect: condition.move },
    targets: [bearer.id],
    label: text("redmenace.action.prolong", { effect: condition.name }),
    detail: text("redmenace.offer.ap", { ap: condition.upkeep }),
    glyph: "hourglass-half",
    group: "action",
  }));
  const endings = releasable(scene, fighter).map(({ bearer, condition }): Offer => ({
    action: "release",
    choices: { effect: condition.move },
    targets: [bearer.id],
    label: text("redmenace.action.release", { effect: condition.name }),
    glyph: "ban",
    group: "action",
  }));
  const massiveDamage: Offer = {
    action: "deathSave",
    label: text("redmenace.card.massiveDamage"),
    glyph: "skull",
    group: "action",
  };
  const check: Offer = {
    action: "check",
    label: text("redmenace.action.check"),
    glyph: "dice-d20",
    group: "action",
    inputs: [
      { kind: "number", name: "dv", label: text("redmenace.offer.dv"), min: 0 },
      ...commandInputs(scene, fighter),
    ],
    takes: ["modifier"],
  };
  return [
    ...(fighter.system.hp.value === 0 ? [massiveDamage] : []),
    ...upkeep,
    ...endings,
    ...(isTurret(fighter) ? [] : [check]),
  ];
}

function gmOffers(scene: Scene, fighter: Combatant): Offer[] {
  const on = !isDesperate(scene, fighter);
  // A turret or an onlooker is in no combat itself, though one is going on around it.
  const unbudgeted =
    !scene.fight && (fighter.system.turns > 0 || combatants(scene).every(({ system }) => system.turns === 0));
  const all: (Omit<Offer, "group"> | false)[] = [
    amountOffer("damage"),
    amountOffer("heal"),
    {
      action: "desperate",
      choices: { on },
      label: text(on ? "redmenace.action.desperate" : "redmenace.action.notDesperate"),
      glyph: "triangle-exclamation",
    },
    fighter.system.conditions.length > 0 && {
      action: "clear",
      label: text("redmenace.action.clear"),
      glyph: "broom",
    },
    unbudgeted && { action: "endScene", label: text("redmenace.action.endScene"), glyph: "flag-checkered" },
  ];
  return all.flatMap((offer) => (offer ? [{ ...offer, group: "gm" as const, targets: [] }] : []));
}
