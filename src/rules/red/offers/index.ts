import { amountOffer } from "../../core/helpers/gm-tools.ts";
import type { Offer } from "../../core/offer.ts";
import { text } from "../../core/text.ts";
import { DAMAGE, DAMAGE_LOCATIONS, HEAL } from "../features/damage/direct.ts";
import { isAwake, profileOf } from "../derive/profile.ts";
import { isPerson, type RedFighter, type RedSituation } from "../model/types.ts";
import { attackOffers } from "./attacks.ts";
import { campaignOffers } from "./campaign.ts";
import { deckOffers } from "./deck.ts";
import { gearOffers, repairOffers } from "./gear.ts";
import { flagInput, numberInput, offer, oneInput, rolled, type View } from "./inputs.ts";
import { careOffers, grappleOffers, reputationOffers } from "./people.ts";
import { turnOffers, vehicleOffers } from "./turn.ts";
import { CHECK } from "../features/skills/skill-check.ts";
import { REFILL_LUCK } from "../features/turn/simple-actions.ts";
import { DEATH_SAVE } from "../features/medicine/death-saves.ts";
import { LAPSE } from "../features/drugs/drugs.ts";
import { HAZARD } from "../features/hazards/hazards.ts";

export function offers(
  fighter: RedFighter,
  situation: RedSituation,
  targets: readonly RedFighter[],
): Offer[] {
  if (!isPerson(fighter)) return damageOffers(fighter);
  const actor = profileOf(fighter, situation.rules);
  const [first = null] = targets;
  const view = { actor, situation, target: targets.length === 1 && first?.id !== fighter.id ? first : null };
  const dying =
    actor.woundState === "mortally" ? [offer(DEATH_SAVE, "action", { targets: [], glyph: "skull" })] : [];
  // Someone who is down keeps their weapons' buttons, which say why they are off.
  const actions = isAwake(fighter)
    ? [
        ...deckOffers(view),
        ...vehicleOffers(view),
        ...grappleOffers(view),
        ...turnOffers(view),
        ...repairOffers(view),
        ...reputationOffers(view),
        ...campaignOffers(view),
      ]
    : [];
  const check = offer(
    CHECK,
    "sheet",
    rolled(actor, numberInput("dv"), ...(situation.fight ? [flagInput("takesAction")] : [])),
  );
  return [
    ...attackOffers(view),
    ...gearOffers(view),
    ...dying,
    ...careOffers(view),
    ...actions,
    check,
    ...damageOffers(fighter),
    ...gmOffers(view),
  ];
}

function damageOffers(fighter: RedFighter): Offer[] {
  const locations = DAMAGE_LOCATIONS.filter((id) => isPerson(fighter) || id !== "head").map((id) => ({
    id,
    label: text(`red.against.${id}`),
  }));
  const how = [
    oneInput("location", locations),
    flagInput("halfArmor"),
    numberInput("ablates", { initial: 1 }),
    ...(isPerson(fighter) ? [flagInput("critical")] : []),
  ];
  return [
    amountOffer(DAMAGE, { inputs: fighter.type === "cover" ? [] : how, hint: text("red.tip.damage") }),
    amountOffer(HEAL, { hint: text("red.tip.heal") }),
  ];
}

function gmOffers({ actor: { person }, situation }: View): Offer[] {
  const hazards = situation.library
    .all("hazard")
    .filter(({ system }) => system.danger !== "smoke" && system.danger !== "ram");
  const inputs = [
    oneInput(
      "hazard",
      hazards.map(({ name, system }) => ({ id: system.key, label: name })),
    ),
    numberInput("metres"),
    flagInput("ledge"),
    flagInput("inhaled"),
  ];
  const drugged = person.items.some(
    (item) => item.type === "drug" && (item.system.until !== null || item.system.addicted),
  );
  return [
    offer(HAZARD, "gm", { targets: [], glyph: "triangle-exclamation", inputs, ask: true }),
    ...(person.system.luckSpent > 0 ? [offer(REFILL_LUCK, "gm", { targets: [], glyph: "clover" })] : []),
    ...(drugged && situation.fight ? [offer(LAPSE, "gm", { targets: [] })] : []),
  ];
}
