import type { ChoiceReaders } from "../../core/choices.ts";
import { offerOf, type Action, type OfferDetails } from "../../core/action.ts";
import { amountOffer } from "../../core/helpers/gm-tools.ts";
import type { Offer } from "../../core/offer.ts";
import { text } from "../../core/text.ts";
import { combatants, isCombatant, isDesperate, isTurret } from "../derive/cast.ts";
import type { Combatant, MenaceFighter, Scene } from "../model/game.ts";
import { commandInputs, moveOffers } from "./move-offers.ts";
import { movesOf } from "../derive/moves.ts";
import { prolongable, releasable, PROLONG, RELEASE, CLEAR } from "../features/upkeep.ts";
import { CHECK } from "../features/check.ts";
import { DAMAGE, HEAL, DEATH_SAVE, DESPERATE, END_SCENE, DISMISS } from "../features/gm-tools.ts";

const DISMISS_OFFER = offerOf(
  DISMISS,
  { label: text("redmenace.action.dismiss"), glyph: "xmark", group: "more" },
  { targets: [] },
);

export function offers(fighter: MenaceFighter, scene: Scene): Offer[] {
  if (!isCombatant(fighter)) return [DISMISS_OFFER];
  const moves = movesOf(scene, fighter).filter(({ system }) => system.timing === "turn");
  return [
    ...(fighter.system.out
      ? []
      : [...moves.flatMap((move) => moveOffers(scene, fighter, move)), ...otherOffers(scene, fighter)]),
    ...(fighter.type === "menaceSummon" ? [DISMISS_OFFER] : []),
    ...gmOffers(scene, fighter),
  ];
}

function otherOffers(scene: Scene, fighter: Combatant): Offer[] {
  const upkeep = prolongable(scene, fighter).map(({ bearer, condition }) =>
    offerOf(
      PROLONG,
      {
        label: text("redmenace.action.prolong", { effect: condition.name }),
        glyph: "hourglass-half",
        group: "action",
      },
      {
        choices: { effect: condition.move },
        targets: [bearer.id],
        detail: text("redmenace.offer.ap", { ap: condition.upkeep }),
      },
    ),
  );
  const endings = releasable(scene, fighter).map(({ bearer, condition }) =>
    offerOf(
      RELEASE,
      { label: text("redmenace.action.release", { effect: condition.name }), glyph: "ban", group: "action" },
      { choices: { effect: condition.move }, targets: [bearer.id] },
    ),
  );
  const massiveDamage = offerOf(DEATH_SAVE, {
    label: text("redmenace.card.massiveDamage"),
    glyph: "skull",
    group: "action",
  });
  const check = offerOf(
    CHECK,
    { label: text("redmenace.action.check"), glyph: "dice-d20", group: "action" },
    {
      inputs: [
        { kind: "number", name: "dv", label: text("redmenace.offer.dv"), min: 0 },
        ...commandInputs(scene, fighter),
      ],
      takes: ["modifier"],
    },
  );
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
  const forGm = <C extends ChoiceReaders>(
    action: Action<unknown, unknown, C>,
    glyph: string,
    details?: NoInfer<OfferDetails<C>>,
  ): Offer => ({
    ...offerOf(action, { group: "gm", label: text(`redmenace.action.${action.id}`), glyph }, details),
    targets: [],
  });
  const label = text(on ? "redmenace.action.desperate" : "redmenace.action.notDesperate");
  return [
    amountOffer(DAMAGE),
    amountOffer(HEAL),
    forGm(DESPERATE, "triangle-exclamation", { label, choices: { on } }),
    ...(fighter.system.conditions.length > 0 ? [forGm(CLEAR, "broom")] : []),
    ...(unbudgeted ? [forGm(END_SCENE, "flag-checkered")] : []),
  ];
}
